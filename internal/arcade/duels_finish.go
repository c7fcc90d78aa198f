package arcade

import (
	"errors"
	"time"

	"roshambo/internal/game/duel"
	"roshambo/internal/store"
	"roshambo/rps"
)

// Rating is what a duel did to one player's rating.
type Rating struct {
	Now    int  `json:"now"`
	Change int  `json:"change"`
	Rated  bool `json:"rated"` // false after a pair's first duels of a day
}

// FinishedDuel is a duel that is over and saved.
type FinishedDuel struct {
	duel.View           // the challenger's
	Players   [2]Player // by side
	Ratings   [2]Rating
}

const kindDuel eventKind = "duel"

type duelEvent struct {
	event
	Against   string `json:"against"`
	AgainstID ID     `json:"against_id"`
	Outcome   string `json:"outcome"`
	Ending    string `json:"ending"`
	Won       int    `json:"won"`
	Lost      int    `json:"lost"`
	Sealed    bool   `json:"sealed,omitempty"`
}

// The history's words.
var (
	duelEndings  = [...]string{duel.PlayedOut: "played_out", duel.Missed: "missed", duel.Left: "left"}
	duelOutcomes = map[rps.Outcome]string{rps.Win: "win", rps.Loss: "loss", rps.Tie: "draw"}
)

// FinishDuel saves a live duel, given the challenger's view of it. It is the
// referee's to call, and so no Session has it. Its errors are fit for anyone to see.
func (a *Arcade) FinishDuel(from, to ID, end duel.View) (finished FinishedDuel, err error) {
	err = a.updateAsReferee(func(c *store.Change) (err error) {
		finished, err = a.settleDuel(c, [2]ID{from, to}, end, false)
		return err
	})
	return finished, err
}

var errCrashed = errors.New("the server could not save the result; its log tells the host why")

// updateAsReferee saves a change that is no connection's, where a panic would end the whole server.
func (a *Arcade) updateAsReferee(apply func(*store.Change) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			a.config.Log.Error("panic", "cause", cause)
			err = errCrashed
		}
	}()
	return a.Visitor().update(apply)
}

func (a *Arcade) settleDuel(c *store.Change, ids [2]ID, end duel.View, sealed bool) (f FinishedDuel, err error) {
	f.View = end
	var before, after [2]duel.Record
	for side, id := range ids {
		if f.Players[side], err = find(c.State, id); err != nil {
			return f, err
		}
		record, err := duelRecord.Get(c.State, id)
		if err != nil {
			return f, err
		}
		before[side] = record.Record
	}
	challenge, today := challengeOf(ids[0], ids[1]), duel.Day(a.config.Now().Format(time.DateOnly))
	after[0], after[1] = challenge.Settle(before[0], before[1], end.Result, today)
	rated := end.Result.Counts() && before[0].Rated(challenge.To, today)
	for side, id := range ids {
		f.Ratings[side] = Rating{after[side].Rating(), after[side].Rating() - before[side].Rating(), rated}
		if err := editDuels(c, id, func(r *duelsRecord) { r.Record = after[side] }); err != nil {
			return f, err
		}
	}
	if !end.Result.Counts() {
		return f, nil
	}
	return f, logEvent(c, duelEvent{
		a.event(kindDuel, f.Players[0]), f.Players[1].Name, ids[1],
		duelOutcomes[end.Result.Outcome], duelEndings[end.Result.Ending], end.Score().Wins, end.Score().Losses, sealed,
	})
}
