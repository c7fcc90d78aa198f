// Package ladderplay holds the ladder's actions: bouts against its rivals and the oracle.
package ladderplay

import (
	"fmt"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/seating"
	"roshambo/internal/game/habit"
	"roshambo/internal/game/ladder"
	"roshambo/roster"
	"roshambo/rps"
)

type boutEvent struct {
	Rung  ladder.Rung `json:"rung"`
	Stars int         `json:"stars"` // 0 for a bout that was lost or given up
	seating.BoutMoves
}

func (boutEvent) Kind() arcade.Kind { return seating.KindBout }

// Climb is one player's visit to the ladder. For each bout call Begin, Play for each round, and
// Finish. It is not safe for concurrent use.
//
// A seed makes the rivals predictable, so a seeded climb saves nothing. It starts from the player's
// record, and the rungs that it unlocks last only for the visit.
type Climb struct {
	session *arcade.Session
	state   State
	seat    rungSeat // nil except between Begin and Finish
	referee *seating.BoutReferee
}

// State is a snapshot of a climb.
type State struct {
	Player   arcade.Player
	Progress ladder.Progress

	// The remaining fields describe the latest bout.
	Rung ladder.Rung
	seating.BoutState
	Guess     *seating.Guess // the oracle's, in the last round; nil on a rival's rung
	Review    habit.Review   // set by Finish
	NewBest   bool           // it earned more stars than any before it on its rung
	First     bool           // it was the first win on its rung
	GivenBack bool           // a shutdown cut it short, so it does not count
}

// Expectation returns what the oracle expected in the last round. It is empty against a rival.
func (s State) Expectation() string {
	switch {
	case s.Guess == nil:
		return ""
	case !s.Guess.Made:
		return "I threw at random."
	}
	return s.Guess.Expectation() + "."
}

// Start loads a player's progress on the ladder.
func Start(s *arcade.Session, id roster.ID) (*Climb, error) {
	player, progress, err := ladderRecord.Load(s, id)
	if err != nil {
		return nil, err
	}
	return &Climb{session: s, state: State{Player: player, Progress: *progress}}, nil
}

// State returns the climb as it stands.
func (c *Climb) State() State { return c.state }

// Begin starts a bout on an unlocked rung. The bout is saved as lost at once, and Finish saves a
// win.
func (c *Climb) Begin(rung ladder.Rung) (State, error) {
	next := State{Player: c.state.Player, Progress: c.state.Progress, Rung: rung}
	seat, err := seatOn(c.session, rung, next.Player.ID)
	if err != nil {
		return c.state, err
	}
	referee, err := seating.NewBoutReferee(rung.Rule(), seat, c.session.Entropy())
	if err != nil {
		return c.state, err
	}
	next.BoutState = referee.BoutState()
	err = c.save(&next, nil, func(p *ladder.Progress) error {
		_, err := p.Begin(rung)
		return err
	})
	if err == nil {
		c.state, c.seat, c.referee = next, seat, referee
	}
	return c.state, err
}

// Play plays a round against the committed move, and commits to the next.
func (c *Climb) Play(move rps.Move) (_ State, err error) {
	if c.seat == nil {
		return c.state, seating.ErrNoBout
	}
	c.state.BoutState, err = c.referee.Play(move)
	if top, ok := c.seat.(*oracleSeat); ok {
		c.state.Guess = new(top.guess)
	}
	return c.state, err
}

// Finish saves the bout. An unfinished one counts as lost. After an error the state can still be
// shown, and Finish can be retried.
func (c *Climb) Finish() (State, error) {
	if c.seat == nil {
		return c.state, nil
	}
	if !c.state.Bout.Over() && c.session.ShuttingDown() {
		return c.giveBack()
	}
	c.state.Review = c.seat.Review()
	next := c.state
	event := boutEvent{next.Rung, next.Bout.Stars(), seating.MovesOf(next.Bout.Rounds)}
	err := c.save(&next, event, func(p *ladder.Progress) error {
		if next.Rung > p.Unlocked() { // another process has reset the folder
			return fmt.Errorf("rung %d is %w", next.Rung, ladder.ErrLocked)
		}
		next.First = next.Bout.Won() && p.StarsOn(next.Rung) == 0
		next.NewBest = p.Finish(next.Rung, next.Bout)
		return nil
	})
	if err != nil {
		return c.state, fmt.Errorf("the bout is not saved: %w", err)
	}
	c.state, c.seat = next, nil
	return c.state, nil
}

func (c *Climb) giveBack() (State, error) {
	c.state.GivenBack = true
	next := c.state
	err := c.save(&next, nil, func(p *ladder.Progress) error {
		p.Bouts = max(p.Bouts-1, 0)
		return nil
	})
	if err != nil {
		return c.state, fmt.Errorf("the bout counts as lost: %w", err)
	}
	c.state, c.seat = next, nil
	return c.state, nil
}

// save edits the player's progress, and logs the event unless it is nil.
func (c *Climb) save(next *State, event arcade.Event, edit func(*ladder.Progress) error) error {
	if c.session.Seeded() {
		return edit(&next.Progress)
	}
	return c.session.Write(arcade.AsPlayer(next.Player.ID), func(tx *arcade.Tx) (err error) {
		if next.Player, err = tx.Player(next.Player.ID); err != nil {
			return err
		}
		progress, err := ladderRecord.Edit(tx, next.Player.ID, edit)
		if err != nil {
			return err
		}
		next.Progress = *progress
		if event == nil {
			return nil
		}
		return tx.Log(next.Player, event)
	})
}
