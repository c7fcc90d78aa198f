package opponent

import (
	"slices"
	"strings"
	"testing"

	"roshambo/internal/text/printable"
)

func FuzzParseName(f *testing.F) {
	for _, text := range []string{"random", " Rookie\n", "ORACLE", "", "\x1b[2J"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		name, err := ParseName(text)
		if err != nil && printable.String(err.Error()) != err.Error() ||
			err == nil && (!slices.Contains(Names(), name) || !strings.EqualFold(strings.TrimSpace(text), string(name))) {
			t.Errorf("ParseName(%q) = %q, %v", text, name, err)
		}
	})
}
