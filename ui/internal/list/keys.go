package list

import (
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/table"

	"roshambo/ui/internal/view"
)

// moveKeys replaces the table's own, which take d, u, b, f and space.
var moveKeys = table.KeyMap{
	LineUp:     view.Key("↑/k", "up", "up", "k"),
	LineDown:   view.Key("↓/j", "down", "down", "j"),
	PageUp:     view.Key("pgup", "page up", "pgup"),
	PageDown:   view.Key("pgdown", "page down", "pgdown"),
	GotoTop:    view.Key("g", "first", "g", "home"),
	GotoBottom: view.Key("G", "last", "G", "end"),
}

var keys = struct {
	play, add, rename, remove     key.Binding
	filter, sort, reverse, winner key.Binding
	profile, opponent, versus     key.Binding
	keepFilter, clearFilter       key.Binding
}{
	play:        view.Enter("play"),
	add:         view.Key("a", "add", "a"),
	rename:      view.Key("r", "rename", "r"),
	remove:      view.Key("d", "remove", "d"),
	filter:      view.Key("/", "filter", "/"),
	sort:        view.Key("s", "sort", "s"),
	reverse:     view.Key("S", "reverse", "S"),
	winner:      view.Key("w", "winner", "w"),
	profile:     view.Key("i", "profile", "i"),
	opponent:    view.Key("o", "opponent", "o"),
	versus:      view.Key("v", "versus", "v"),
	keepFilter:  view.Enter("keep filter"),
	clearFilter: view.Esc("clear filter"),
}
