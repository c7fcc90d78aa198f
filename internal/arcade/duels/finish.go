package duels

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/game/duel"
	"roshambo/roster"
)

// Rating is what a duel did to one player's rating.
type Rating struct {
	Now         int  `json:"now"`
	Change      int  `json:"change"`
	Rated       bool `json:"rated"` // false past the pair's daily limit, or for beating somebody who never threw
	Provisional bool `json:"provisional,omitempty"`
}

// Finished is a duel that is over and saved.
type Finished struct {
	duel.View                  // the challenger's
	Players   [2]arcade.Player // by side
	Ratings   [2]Rating
	Ref       Ref // empty for a result that does not count
}

// Receipt is a random name for a result that may be offered again after a crash.
type Receipt string

// maxReceipts is more than can wait at once.
const maxReceipts = 1000

type receipts struct {
	Saved []Receipt `json:"saved"` // newest first
}

var receiptRecord = arcade.Record[receipts]{Name: "receipts", Version: 1}

var errSavedBefore = errors.New("that result has been saved already")

// Finish saves a live duel, given the challenger's view. It refuses a receipt that it has had before,
// unless that is empty. Only the referee may. Its errors are already redacted.
func Finish(s *arcade.Session, from, to roster.ID, end duel.View, receipt Receipt) (finished Finished, err error) {
	err = s.Write(arcade.AsReferee(from, to), func(tx *arcade.Tx) (err error) {
		if err := takeReceipt(tx, receipt); err != nil {
			return err
		}
		finished, err = Settle(tx, s.Now(), [2]roster.ID{from, to}, end)
		return err
	})
	return finished, err
}

func takeReceipt(tx *arcade.Tx, receipt Receipt) error {
	if receipt == "" {
		return nil
	}
	_, err := receiptRecord.EditLeague(tx, func(r *receipts) error {
		if slices.Contains(r.Saved, receipt) {
			return errSavedBefore
		}
		r.Saved = slices.Insert(r.Saved[:min(len(r.Saved), maxReceipts-1)], 0, receipt)
		return nil
	})
	return err
}

// Settle is Finish inside the caller's transaction, such as one that also updates a cup's bracket.
func Settle(tx *arcade.Tx, now time.Time, ids [2]roster.ID, end duel.View) (Finished, error) {
	return settle(tx, now, ids, end, false)
}

func settle(tx *arcade.Tx, now time.Time, ids [2]roster.ID, end duel.View, sealed bool) (f Finished, err error) {
	f.View = end
	var before, after [2]duel.Record
	for side, id := range ids {
		if f.Players[side], err = tx.Player(id); err != nil {
			return f, err
		}
		if before[side], err = wholeRecord(tx.State, id); err != nil {
			return f, err
		}
	}
	challenge, today := challengeOf(ids[0], ids[1]), dayOf(now)
	rule := challenge.Settle
	if end.LoserNeverThrew() {
		rule = challenge.Forfeit
	}
	after[0], after[1] = rule(before[0], before[1], end.Result, today)
	event := duelEvent{
		Against: f.Players[1].Name, AgainstID: ids[1], Won: end.Score().Wins, Lost: end.Score().Losses, Sealed: sealed,
		NeverThrew: end.LoserNeverThrew(), Rated: end.Result.Counts() && before[0].Rated(challenge.To, today),
		Newcomers: tx.Newcomers(ids[:]...),
	}
	for side, id := range ids {
		counted := after[side].Duels() > before[side].Duels()
		f.Ratings[side] = Rating{after[side].Rating(), after[side].Rating() - before[side].Rating(), event.Rated && counted, after[side].Provisional()}
		event.Moved[side] = after[side].Gain - before[side].Gain
		event.Ratings[side] = after[side].ExactRating()
		err := editDuels(tx, id, func(r *duelsRecord) {
			r.Record = after[side]
			r.Kept = r.Kept || end.Result.Counts()
		})
		if err := cmp.Or(err, putMeetings(tx, id, after[side].Against, today)); err != nil {
			return f, err
		}
	}
	if !end.Result.Counts() {
		return f, nil
	}
	if f.Ref, err = newRef(tx, now); err != nil {
		return f, err
	}
	event.Ref, event.Outcome, event.Ending = f.Ref, duelOutcomes[end.Result.Outcome+1], duelEndings[end.Result.Ending]
	event.Moves, event.OpponentMoves = duel.Throws(end.Rounds)
	return f, tx.Log(f.Players[0], event)
}
