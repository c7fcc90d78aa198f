package cups

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/cup"
	"roshambo/internal/game/duel"
	"roshambo/roster"
	"roshambo/rps"
)

// ErrCalledOff refuses a draw or a result for a cup that is no longer in the expected state,
// usually because it was cancelled.
var ErrCalledOff = errors.New("the cup has been called off")

// refereeTx is a referee's transaction on one cup.
type refereeTx struct {
	*fixture
	tx  *arcade.Tx
	all *schedule
	now time.Time
}

// writeAsReferee changes a cup, provided that it is in the given state, and returns the changed
// cup.
func writeAsReferee(s *arcade.Session, players []roster.ID, number Number, state State, change func(*refereeTx) error) (changed Cup, err error) {
	now := s.Now()
	err = s.Write(arcade.AsReferee(players...), func(tx *arcade.Tx) error {
		return edit(tx, now, func(all *schedule) error {
			f := all.firstComing(func(c Cup) bool { return c.Number == number && c.State == state })
			if f == nil {
				return ErrCalledOff
			}
			c := &refereeTx{f, tx, all, now}
			err := change(c)
			changed = c.Cup
			return err
		})
	})
	return changed, err
}

// Draw begins a cup with up to cup.MaxPlayers of the entrants who are there: regulars first, and then
// by order of joining. It seeds them by rating. With fewer than two it calls the cup off.
func Draw(s *arcade.Session, number Number, there []roster.ID) (Cup, error) {
	return writeAsReferee(s, there, number, Open, func(c *refereeTx) (err error) {
		var regulars, newcomers []Entrant
		for _, e := range c.Entrants {
			switch {
			case !slices.Contains(there, e.ID):
				c.Absent = append(c.Absent, e.ID)
			case c.tx.Regular(e.ID):
				regulars = append(regulars, e)
			default:
				newcomers = append(newcomers, e)
			}
		}
		c.Joined, c.Undone = c.Entrants, nil
		chosen := slices.Concat(regulars, newcomers)
		if len(chosen) < cup.MinPlayers {
			return c.end(TooFew)
		}
		chosen = chosen[:min(len(chosen), cup.MaxPlayers)]
		drawn := slices.DeleteFunc(slices.Clone(c.Entrants), func(e Entrant) bool { return !slices.Contains(chosen, e) })
		slices.SortStableFunc(drawn, func(a, b Entrant) int {
			return cmp.Compare(duels.RatingOf(c.tx.State, b.ID), duels.RatingOf(c.tx.State, a.ID))
		})
		c.State, c.Entrants = Running, drawn
		c.Bracket, err = cup.Draw(len(drawn))
		for slot, match := range c.Bracket.All() {
			if err == nil && match.By == cup.Bye {
				err = c.logMatch(slot, nil)
			}
		}
		return err
	})
}

// Walkover decides a match that was not played. The players in came are those who turned up.
func Walkover(s *arcade.Session, of Cup, slot cup.Slot, came []roster.ID) (Cup, error) {
	players := of.Players(slot)
	return writeAsReferee(s, []roster.ID{players[0].ID, players[1].ID}, of.Number, Running, func(c *refereeTx) error {
		return c.decide(slot, c.Bracket.At(slot).Walkover(func(seed cup.Seed) bool { return slices.Contains(came, c.Entrant(seed).ID) }), nil)
	})
}

// Finish saves a match's result and its ratings in one transaction. The view is the higher seed's.
// Unless the loser threw, the match is a walkover, and no duel is saved.
func Finish(s *arcade.Session, of Cup, slot cup.Slot, end duel.View) (after Cup, finished duels.Finished, err error) {
	players, seeds, score := of.Players(slot), of.Bracket.At(slot).BySeed(), end.Score()
	result := cup.Result{Winner: seeds[0], By: cup.Played, Won: score.Wins, Lost: score.Losses}
	if end.Result.Outcome == rps.Loss {
		result = cup.Result{Winner: seeds[1], By: cup.Played, Won: score.Losses, Lost: score.Wins}
	}
	walkover := !end.Result.Counts() || end.LoserNeverThrew()
	if walkover {
		result = cup.Result{Winner: result.Winner, By: cup.Walkover}
	}
	ids := [2]roster.ID{players[0].ID, players[1].ID}
	after, err = writeAsReferee(s, ids[:], of.Number, Running, func(c *refereeTx) (err error) {
		if !walkover {
			finished, err = duels.Settle(c.tx, c.now, ids, end)
		}
		if err != nil {
			return err
		}
		result.Duel = string(finished.Ref)
		return c.decide(slot, result, whoThrew(ids, end))
	})
	return after, finished, err
}

// whoThrew returns those of a duel's players who threw in any of its rounds.
func whoThrew(players [2]roster.ID, end duel.View) (threw []roster.ID) {
	if slices.ContainsFunc(end.Rounds, func(r duel.Round) bool { return !r.OwnMissed }) {
		threw = append(threw, players[0])
	}
	if slices.ContainsFunc(end.Rounds, func(r duel.Round) bool { return !r.OtherMissed }) {
		threw = append(threw, players[1])
	}
	return threw
}

func (c *refereeTx) decide(slot cup.Slot, result cup.Result, threw []roster.ID) (err error) {
	if c.Bracket, err = c.Bracket.Decide(slot, result); err != nil {
		return err
	}
	if err := c.logMatch(slot, threw); err != nil || slot != c.Bracket.Final() {
		return err
	}
	c.Void = c.restsOn(c.tx.Banned)
	err = c.end("")
	c.all.countTrophy(c.tx.State, c.Cup, 1)
	return err
}

func (c *refereeTx) end(reason Reason) error {
	c.fixture = &fixture{Cup: c.all.end(*c.fixture, reason, c.now)}
	return c.tx.LogLeague(endEvent{c.Cup})
}

func (c *refereeTx) logMatch(slot cup.Slot, threw []roster.ID) error {
	match := c.Bracket.At(slot)
	winner, loser := c.Entrant(match.Winner), c.Entrant(match.Against(match.Winner))
	return c.tx.Log(arcade.Player{ID: winner.ID}, MatchEvent{
		cupRef{c.Number, c.Name}, slot.Round + 1, match.By, loser.Name, loser.ID, match.Won, match.Lost, threw, c.tx.Newcomers(winner.ID, loser.ID),
	})
}
