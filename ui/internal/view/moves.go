package view

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
)

// Moves are the keys of anything that scrolls.
var Moves = struct{ LineUp, LineDown, PageUp, PageDown, GotoTop, GotoBottom key.Binding }{
	LineUp:     Key("↑/k", "up", "up", "k"),
	LineDown:   Key("↓/j", "down", "down", "j"),
	PageUp:     Key("pgup", "page up", "pgup"),
	PageDown:   Key("pgdown", "page down", "pgdown"),
	GotoTop:    Key("g", "first", "g", "home"),
	GotoBottom: Key("G", "last", "G", "end"),
}

// Turn steps through count choices, going round at the ends.
func Turn(choice, by, count int) int { return ((choice+by)%count + count) % count }

// Wheel is a turn of the mouse wheel: 1 down, -1 up.
type Wheel int

// Step returns how many lines down a key or the wheel moves, given the lines of
// a page and of the whole.
func Step(msg tea.Msg, page, whole int) (lines int, moves bool) {
	pressed, isKey := msg.(tea.KeyMsg)
	switch wheel, isWheel := msg.(Wheel); {
	case !isKey:
		return int(wheel), isWheel
	case key.Matches(pressed, Moves.LineUp):
		return -1, true
	case key.Matches(pressed, Moves.LineDown):
		return 1, true
	case key.Matches(pressed, Moves.PageUp):
		return -page, true
	case key.Matches(pressed, Moves.PageDown):
		return page, true
	case key.Matches(pressed, Moves.GotoTop):
		return -whole, true
	case key.Matches(pressed, Moves.GotoBottom):
		return whole, true
	}
	return 0, false
}
