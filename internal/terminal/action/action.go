// Package action describes what a view lets the player do. One value matches the keys, and feeds
// the help, the clicks and the buttons of a front end that has some.
package action

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/rps"
)

// Action is one thing to do. The zero value is not on offer, and matches no key.
type Action struct {
	ID         ID       // set only in a Frame
	Label      string   // for a button
	Keys       []string // as tea.KeyMsg names them. A tile and a text have none
	Help       Help
	Prominence Prominence
	Risk       Risk
	Buttonless bool   // a pad needs no button for it: a tap on the screen, a swipe or the browser does its work
	Caption    string // for a pad, which has room for more words than Label. A Frame has it as the Label
	Kind       Kind   // nil for a plain button
}

// Help is an action's entry in the help. Actions with the same one are a group, and are listed once.
type Help struct{ Keys, Does string }

// Prominence is how much an action is needed.
type Prominence int8

// The degrees of prominence.
const (
	Minor   Prominence = iota - 1 // only on the help page, and behind a pad's last button
	Normal                        // shown where there is room, in the view's order
	Primary                       // what the view is for
)

// Risk is what an action costs if it was not meant.
type Risk int8

// The risks. An action that first asks "are you sure?" has the risk of the answer yes.
const (
	Safe     Risk = iota
	Spends        // a throw, a turn, an attempt or a clue
	Leaves        // a game or the program, and loses nothing that is saved
	Destroys      // gives a game up, or removes something for good
)

// Kind is what an action is, if it is more than a button: a Throw, a Direction, a Tile, a Text, a Tab or a Skip.
type Kind interface{ kind() }

type (
	// Throw plays a move.
	Throw struct{ Move rps.Move }
	// Direction moves a cursor, or the agent in a maze.
	Direction struct {
		Way  Way
		Walk bool // where its key takes one step, a tap or a swipe goes on to the next junction
	}
	// Tile adds its letter to a word or, if it is used, takes it out again.
	Tile struct {
		Letter   byte // from a to z, or * for a blank
		Points   int
		Required bool // every word must use it
		Used     bool
	}
	// Text is a field, which a Perform sets whole.
	Text struct {
		Value  string
		Number bool
	}
	// Tab opens one of the home screen's tabs. It has no key.
	Tab struct {
		Index int
		Open  bool
	}
	// Skip ends an animation, which is too short to be worth a change of buttons.
	Skip struct{}
)

func (Throw) kind()     {}
func (Direction) kind() {}
func (Tile) kind()      {}
func (Text) kind()      {}
func (Tab) kind()       {}
func (Skip) kind()      {}

// Way is where a Direction points.
type Way int

// The ways.
const (
	Up Way = iota
	Left
	Down
	Right
)

// Enabled reports whether the action is on offer.
func (a Action) Enabled() bool { return a.Label != "" }

// IsBack reports whether this is what esc does. A view has one such action at most.
func (a Action) IsBack() bool { return slices.Contains(a.Keys, "esc") }

// Matches reports whether msg is one of the action's keys.
func (a Action) Matches(msg tea.Msg) bool {
	pressed, isKey := msg.(tea.KeyMsg)
	return isKey && slices.Contains(a.Keys, pressed.String())
}

// As returns the action with another prominence.
func (a Action) As(prominence Prominence) Action {
	a.Prominence = prominence
	return a
}

// Risking returns the action with another risk.
func (a Action) Risking(risk Risk) Action {
	a.Risk = risk
	return a
}

// Captioned returns the action with other words for a pad's button.
func (a Action) Captioned(caption string) Action {
	a.Caption = caption
	return a
}

// WithoutButton returns the action as a Buttonless one.
func (a Action) WithoutButton() Action {
	a.Buttonless = true
	return a
}

// Pointing returns the action as a Direction.
func (a Action) Pointing(way Way) Action {
	a.Kind = Direction{Way: way}
	return a
}
