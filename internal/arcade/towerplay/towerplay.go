// Package towerplay holds the tower's actions: the bouts of a run, floor by floor.
package towerplay

import (
	"errors"
	"fmt"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/seating"
	"roshambo/internal/game/habit"
	"roshambo/internal/game/tower"
	"roshambo/roster"
	"roshambo/rps"
)

// Visit is one player's stay in the tower. For each floor call Begin, Play for each round, and
// Finish. It is not safe for concurrent use.
//
// A seed makes the rivals predictable, so a seeded visit saves nothing and sets no best. It starts
// a run of its own, and leaves the saved run alone.
type Visit struct {
	session *arcade.Session
	state   State
	dealer  tower.Dealer
	rival   *habit.Seat // nil except between Begin and Finish
	referee *seating.BoutReferee
}

// State is a snapshot of a visit.
type State struct {
	Player   arcade.Player
	Progress tower.Progress
	// The remaining fields describe the latest floor.
	tower.Attempt
	seating.BoutState
	Review    habit.Review // set by Finish
	NewBest   bool         // the player had never cleared it before
	Unsaved   bool         // it was won but saving failed; Finish can be retried
	GivenBack bool         // a shutdown cut it short, so it costs no life
}

// Start loads a player's progress in the tower.
func Start(s *arcade.Session, id roster.ID) (*Visit, error) {
	player, progress, err := towerRecord.Load(s, id)
	if err != nil {
		return nil, err
	}
	v := &Visit{session: s, state: State{Player: player, Progress: *progress}}
	if s.Seeded() {
		v.state.Progress = tower.Progress{Best: progress.Best}
	}
	return v, nil
}

// State returns the visit as it stands.
func (v *Visit) State() State { return v.state }

// Begin starts the next floor of the saved run, or of a new run, against a newly drawn rival. The
// floor is saved as lost at once, and Finish saves a win.
func (v *Visit) Begin() (State, error) {
	var (
		next    = State{Player: v.state.Player, Progress: v.state.Progress}
		rival   *habit.Seat
		referee *seating.BoutReferee
	)
	err := v.save(&next, func(p *tower.Progress) (ended *tower.Run, err error) {
		// Take the floor from the saved record, since another window may have climbed.
		next.Attempt, ended = p.Begin(v.now())
		rival = v.dealer.Seat(next.Floor, v.session.Dice())
		referee, err = seating.NewBoutReferee(next.Floor.Rule(), rival, v.session.Entropy())
		return ended, err
	})
	if err == nil {
		next.BoutState = referee.BoutState()
		v.state, v.rival, v.referee = next, rival, referee
	}
	return v.state, err
}

// Play plays a round against the committed move, and commits to the next.
func (v *Visit) Play(move rps.Move) (_ State, err error) {
	if v.referee == nil {
		return v.state, seating.ErrNoBout
	}
	v.state.BoutState, err = v.referee.Play(move)
	return v.state, err
}

// Finish saves the floor. An unfinished one counts as lost, except in a shutdown. After an error
// the state can still be shown, and Finish can be retried if it is Unsaved.
func (v *Visit) Finish() (State, error) {
	if v.rival == nil {
		return v.state, nil
	}
	if !v.state.Bout.Over() && v.referee != nil && v.session.ShuttingDown() {
		return v.giveBack()
	}
	v.state.Review, v.state.Unsaved, v.referee = v.rival.Review(), false, nil // nothing is played after the confession
	next := v.state
	err := v.save(&next, func(p *tower.Progress) (*tower.Run, error) {
		next.NewBest = next.Bout.Won() && int(next.Floor) > p.Best && !v.session.Seeded()
		return p.Finish(next.Attempt, next.Bout.Won(), v.now())
	})
	switch {
	case err == nil:
		v.state, v.rival = next, nil
		return v.state, nil
	case errors.Is(err, tower.ErrOtherWindow):
		v.rival = nil
		if _, progress, err := towerRecord.Load(v.session, v.state.Player.ID); err == nil {
			v.state.Progress = *progress
		}
		return v.state, fmt.Errorf("this floor counts as lost: %w", err)
	}
	v.state.Unsaved = v.state.Bout.Won() && !errors.Is(err, roster.ErrNotFound)
	return v.state, fmt.Errorf("the floor is not saved: %w", err)
}

func (v *Visit) giveBack() (State, error) {
	v.state.GivenBack, v.rival, v.referee = true, nil, nil
	next := v.state
	err := v.save(&next, func(p *tower.Progress) (*tower.Run, error) { return nil, p.GiveBack(next.Attempt) })
	if err != nil {
		return v.state, fmt.Errorf("this floor counts as lost: %w", err)
	}
	v.state = next
	return v.state, nil
}

func (v *Visit) now() tower.Time { return tower.Time(v.session.Now().Unix()) }

// save edits the player's progress. It logs each floor that is cleared, and the end of a run.
func (v *Visit) save(next *State, edit func(*tower.Progress) (ended *tower.Run, err error)) error {
	if v.session.Seeded() {
		_, err := edit(&next.Progress)
		next.Progress.Best = v.state.Progress.Best
		return err
	}
	return v.session.Write(arcade.AsPlayer(next.Player.ID), func(tx *arcade.Tx) (err error) {
		if next.Player, err = tx.Player(next.Player.ID); err != nil {
			return err
		}
		var ended *tower.Run
		before, _ := towerRecord.Get(tx.State, next.Player.ID) // Edit reports a damaged one
		progress, err := towerRecord.Edit(tx, next.Player.ID, func(p *tower.Progress) (err error) {
			ended, err = edit(p)
			return err
		})
		if err != nil {
			return err
		}
		next.Progress = *progress
		switch {
		case ended != nil:
			return tx.Log(next.Player, endOf(*ended))
		case progress.Run.Cleared > before.Run.Cleared:
			return tx.Log(next.Player, floorsOf(progress.Run))
		}
		return nil
	})
}
