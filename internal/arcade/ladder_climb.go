package arcade

import (
	"errors"
	"fmt"

	"roshambo/internal/game/ladder"
	"roshambo/internal/store"
	"roshambo/rps"
)

const kindBout eventKind = "bout"

type boutEvent struct {
	event
	Rung  ladder.Rung `json:"rung"`
	Stars int         `json:"stars"` // 0 for a bout that was lost or given up
	boutMoves
}

// Climb is one player's visit to the ladder. Each bout is a Begin, a Play for each
// round, and a Finish. It is for one goroutine at a time.
//
// A seed gives the moves away, so a seeded climb saves nothing. It starts from the
// player's record, and its wins unlock rungs for as long as the visit lasts.
type Climb struct {
	session *Session
	state   ClimbState
	person  *keyboard
	seat    confessor // nil unless a bout awaits its Finish
	referee *rps.Referee
}

// ClimbState is a climb as it stood after some action.
type ClimbState struct {
	Player   Player
	Progress ladder.Progress

	// The rest is of the latest bout.
	Rung       ladder.Rung
	Bout       ladder.Bout
	Seal       rps.Commitment // to the other side's next move
	Proof      rps.Proof      // of its last
	Guess      *Guess         // the oracle's, in the last round; nil on a rival's rung
	Confession string         // once it is finished
	NewBest    bool           // it earned more stars than any before it on its rung
	First      bool           // it was the first to be won there
}

// Expectation is what the oracle says of the last round; a rival says nothing.
func (s ClimbState) Expectation() string {
	switch {
	case s.Guess == nil:
		return ""
	case !s.Guess.Made:
		return "I threw at random."
	}
	return s.Guess.Expectation() + "."
}

// Climb takes a player to the ladder.
func (s *Session) Climb(id ID) (*Climb, error) {
	player, progress, err := loadRecord(s, ladderRecord, id)
	if err != nil {
		return nil, err
	}
	return &Climb{session: s, person: newKeyboard(), state: ClimbState{Player: player, Progress: *progress}}, nil
}

// State returns the climb as it stands.
func (c *Climb) State() ClimbState { return c.state }

// Begin starts a bout on an unlocked rung, and saves it as lost until Finish finds it won.
func (c *Climb) Begin(rung ladder.Rung) (ClimbState, error) {
	next := ClimbState{Player: c.state.Player, Progress: c.state.Progress, Rung: rung}
	seat, err := c.session.seatOn(rung, next.Player.ID)
	if err != nil {
		return c.state, err
	}
	referee := rps.NewReferee(c.person, seat)
	if next.Seal, err = referee.Commit(c.session.arcade.config.Entropy); err == nil {
		err = c.save(&next, nil, func(p *ladder.Progress) (err error) {
			next.Bout, err = p.Begin(rung)
			return err
		})
	}
	if err == nil {
		c.state, c.seat, c.referee = next, seat, referee
	}
	return c.state, err
}

// Play plays the sealed round, and seals the next.
func (c *Climb) Play(move rps.Move) (ClimbState, error) {
	if c.seat == nil || c.state.Bout.Over() {
		return c.state, errors.New("no bout is under way")
	}
	c.person.choose(move)
	result, err := c.referee.Play()
	if err != nil {
		return c.state, err
	}
	c.state.Bout, c.state.Proof = c.state.Bout.Play(result.Round), result.Proof
	if top, ok := c.seat.(*topSeat); ok {
		c.state.Guess = new(top.guess)
	}
	c.state.Seal, err = c.referee.Commit(c.session.arcade.config.Entropy)
	return c.state, err
}

// Finish saves the bout; one that is not over is given up. After an error the
// state is still fit to show, and the call can be made again.
func (c *Climb) Finish() (ClimbState, error) {
	if c.seat == nil {
		return c.state, nil
	}
	c.state.Confession = c.seat.Confession()
	next := c.state
	err := c.save(&next, func() historyLine {
		return boutEvent{c.session.arcade.event(kindBout, next.Player), next.Rung, next.Bout.Stars(), movesOf(next.Bout.Rounds)}
	}, func(p *ladder.Progress) error {
		if next.Rung > p.Unlocked() { // another window has started afresh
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

// save edits the player's progress and adds a line to the history, if there is one.
func (c *Climb) save(next *ClimbState, line func() historyLine, edit func(*ladder.Progress) error) error {
	if c.session.Seeded() {
		return edit(&next.Progress)
	}
	return c.session.update(func(change *store.Change) (err error) {
		if next.Player, err = find(change.State, next.Player.ID); err != nil {
			return err
		}
		progress, err := ladderRecord.Edit(change, next.Player.ID, edit)
		if err != nil {
			return err
		}
		if next.Progress = *progress; line == nil {
			return nil
		}
		return logEvent(change, line())
	})
}
