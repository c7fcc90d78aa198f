// Package event holds the messages between the views and the root model.
package event

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/rps"
)

// Request is what a view asks of the root. Views do nothing else to the world.
type Request interface{ request() }

// Requests that any view may make.
type (
	// Back returns to the list.
	Back struct{}
	// Quit ends the program.
	Quit struct{}
	// Wake has Msg sent to the view at a time.
	Wake struct {
		At  time.Time
		Msg tea.Msg
	}
)

// Requests about the roster.
type (
	// AskName opens the form that renames Player, or adds one if it is empty.
	AskName struct{ Player string }
	// SaveName is the answer to AskName.
	SaveName struct{ Player, Name string }
	// AskRemove asks whether to remove a player.
	AskRemove struct{ Player string }
	// Remove removes a player.
	Remove struct{ Player string }
	// Profile shows a player's profile.
	Profile struct{ Player string }
)

// Requests of Rock-Paper-Scissors, in the order of a round.
type (
	// Sit seats a player.
	Sit struct{ Player string }
	// Bid stakes an amount.
	Bid struct{ Amount int64 }
	// Throw plays a move for the amount.
	Throw struct {
		Amount int64
		Move   rps.Move
	}
	// BidAgain returns to the bid.
	BidAgain struct{}
)

// Requests for a versus match.
type (
	// AskLineup opens the form, with a player in the first seat.
	AskLineup struct{ Player string }
	// StartMatch is the answer to AskLineup.
	StartMatch struct {
		Contenders [2]arcade.Contender
		BestOf     int
	}
	// PlayMatch plays a round with the people's moves.
	PlayMatch struct{ Moves [2]rps.Move }
)

// Requests of Quabble.
type (
	// AskOptions opens the form, with a player in the first seat.
	AskOptions struct{ Player string }
	// StartBoards starts a game with its first board.
	StartBoards struct {
		Players []string
		Options arcade.BoardOptions
	}
	// AddWord adds a word to the players' own.
	AddWord struct{ Word string }
	// FinishBoard ends the board as it stands.
	FinishBoard struct{ TimeIsUp bool }
	// NextBoard deals another.
	NextBoard struct{}
)

// Requests of Dungeon.
type (
	// AskLevel opens the choice of a player's levels.
	AskLevel struct{ Player string }
	// StartRun starts a level; with no Player, the one for practice.
	StartRun struct {
		Player string
		Level  int
	}
	// FinishRun ends the run as it stands.
	FinishRun struct{}
)

func (Back) request()        {}
func (Wake) request()        {}
func (AskName) request()     {}
func (SaveName) request()    {}
func (AskRemove) request()   {}
func (Remove) request()      {}
func (Sit) request()         {}
func (Bid) request()         {}
func (Throw) request()       {}
func (BidAgain) request()    {}
func (Profile) request()     {}
func (AskLineup) request()   {}
func (StartMatch) request()  {}
func (PlayMatch) request()   {}
func (Quit) request()        {}
func (AskOptions) request()  {}
func (StartBoards) request() {}
func (AddWord) request()     {}
func (FinishBoard) request() {}
func (NextBoard) request()   {}
func (AskLevel) request()    {}
func (StartRun) request()    {}
func (FinishRun) request()   {}
