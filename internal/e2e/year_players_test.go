package e2e

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/arcade/towerplay"
	"roshambo/internal/game/daily"
	"roshambo/internal/lobby"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

// reading predicts the other side's move from the rounds alone. Each guess is a step
// from one cue, and the one that has lately been right most often is believed.
type reading struct {
	latest [5]rps.Round // the newest first
	right  [8][3]float64
}

func (r *reading) cues() [8]rps.Move {
	at := r.latest
	return [...]rps.Move{rps.Rock, at[0].Own, at[1].Own, at[0].Other, at[1].Other, at[2].Other, at[3].Other, at[4].Other}
}

func (r *reading) predict() (move rps.Move) {
	best := -1.0
	for i, cue := range r.cues() {
		for step, right := range r.right[i] {
			if right > best {
				move, best = (cue+rps.Move(step))%3, right
			}
		}
	}
	return move
}

func (r *reading) learn(round rps.Round) {
	const memory = 0.9
	for i, cue := range r.cues() {
		for step := range r.right[i] {
			r.right[i][step] *= memory
		}
		r.right[i][(round.Other+3-cue)%3]++
	}
	copy(r.latest[1:], r.latest[:])
	r.latest[0] = round
}

// colleague is a player of the simulated year. Skill is all that sets one above another.
type colleague struct {
	arcade.Player
	skill     float64  // the chance that a throw answers a reading
	favourite rps.Move // which most other throws are
	holidays  []int    // weeks of the year
	form      reading  // what anybody can learn from their duels
	dice      *rand.Rand
	losesTo   *colleague // the owner of a second account

	session *arcade.Session
	member  *lobby.Member // nil unless they are connected
}

func (c *colleague) chance(p float64) bool { return c.dice.Float64() < p }

func (c *colleague) worksOn(day time.Time) bool {
	_, week := day.ISOWeek()
	return day.Weekday() != time.Saturday && day.Weekday() != time.Sunday && !slices.Contains(c.holidays, week)
}

func (c *colleague) throw(other *reading) rps.Move {
	switch {
	case c.chance(c.skill):
		return other.predict().Counter()
	case c.chance(0.5):
		return c.favourite
	}
	return rps.Move(c.dice.IntN(3))
}

// playDaily plays the day's bout, which is the part that reading wins.
func (c *colleague) playDaily() error {
	bout, err := dailies.StartBout(c.session, c.ID, daily.NewDate(c.session.Now().Date()))
	if err != nil {
		return err
	}
	for rival := new(reading); !bout.BoutState().Bout.Over(); {
		played, err := bout.Play(c.throw(rival))
		if err != nil {
			return err
		}
		rival.learn(played.Bout.Rounds[len(played.Bout.Rounds)-1])
	}
	_, err = bout.Finish()
	return err
}

// climbTower plays a run until its last life is lost.
func (c *colleague) climbTower() error {
	visit, err := towerplay.Start(c.session, c.ID)
	if err != nil {
		return err
	}
	for {
		state, err := visit.Begin()
		for rival := new(reading); err == nil && !state.Bout.Over(); {
			if state, err = visit.Play(c.throw(rival)); err == nil {
				rival.learn(state.Bout.Rounds[len(state.Bout.Rounds)-1])
			}
		}
		if err != nil {
			return err
		}
		if state, err = visit.Finish(); err != nil || state.Progress.Run.Over() {
			return err
		}
	}
}

// gamble bids a fifth of the player's points against dice.
func (c *colleague) gamble() error {
	sitting, err := rpsplay.Start(c.session, c.ID, opponent.Random)
	if err != nil {
		return err
	}
	if _, err := sitting.Commit(min(max(sitting.State().Player.Points/5, 1), opponent.Random.MaxBid())); err != nil {
		return err
	}
	_, err = sitting.Play(c.favourite)
	return err
}

func (c *colleague) challenge(other *colleague) (*lobby.Duel, error) {
	err := cmp.Or(c.member.Challenge(other.ID), other.member.Accept(c.ID))
	_, d := c.member.Reply()
	return d, err
}

// playDuel throws for both sides, until the duel is decided or has had some rounds.
// Its result is then saved in the background.
func playDuel(d *lobby.Duel, a, b *colleague, mostRounds int) error {
	for round := 1; round <= mostRounds; round++ {
		moves := rps.Round{Own: a.throw(&b.form), Other: b.throw(&a.form)}
		if b.losesTo == a {
			moves.Own = moves.Other.Counter()
		} else if a.losesTo == b {
			moves.Other = moves.Own.Counter()
		}
		if err := errors.Join(a.member.Throw(d, round, moves.Own), b.member.Throw(d, round, moves.Other)); err != nil {
			return err
		}
		b.form.learn(moves)
		a.form.learn(moves.Swap())
		if seen := a.member.View(d); seen.Result.Over() || seen.Round() == round { // the last round is shown only once it is saved
			break
		}
	}
	return nil
}
