package assets

import (
	_ "embed"
	"strings"
)

//go:embed letters.txt
var letters string

// Letter returns the five rows of a large capital, for a letter from a to z:
// # is ink and . nothing. Any other sign is blank.
func Letter(letter byte) (rows []string) {
	for line := range strings.Lines(letters) {
		row := "....."
		if letter >= 'a' && letter <= 'z' {
			row = strings.Fields(line)[letter-'a']
		}
		rows = append(rows, row)
	}
	return rows
}
