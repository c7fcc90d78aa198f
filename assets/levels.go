package assets

import (
	"embed"
	"fmt"
)

//go:embed levels
var levels embed.FS

// Level returns the file of one of Dungeon's designed levels, from 1, or nothing.
func Level(number int) string {
	data, _ := levels.ReadFile(fmt.Sprintf("levels/%02d.txt", number))
	return string(data)
}
