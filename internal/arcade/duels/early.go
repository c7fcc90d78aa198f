package duels

import (
	"context"

	"roshambo/internal/arcade"
	"roshambo/internal/game/duel"
	"roshambo/roster"
	"roshambo/rps"
)

// Release 2 logged a duel without its Ref, throws and change of rating. No upgrade can add them: a line
// of the history is never rewritten, and the rating follows from rules that the store does not know.

// early reports whether release 2 logged the duel.
func (d Saved) early() bool { return d.Ref == "" }

// guessNeverThrew goes by an early duel's score.
func (d Saved) guessNeverThrew() bool {
	if d.Sealed || d.Result.Outcome == rps.Tie {
		return false
	}
	rounds := d.Score.Wins + d.Score.Losses
	return d.Result.Ending == duel.Left && rounds == 0 || d.Result.Ending == duel.Missed && rounds <= 2
}

// earlyDuelsOf returns a player's early duels as they were counted then, when each was rated and any
// win earned something. It finds the changes of rating by settling everybody's early duels again.
func earlyDuelsOf(ctx context.Context, s *arcade.Session, id roster.ID) (played []Saved, _ error) {
	records, state := map[roster.ID]duel.Record{}, s.LastRead()
	for d, err := range readDuels(ctx, s, arcade.Query{}) {
		if err != nil || !d.early() {
			return played, err
		}
		from, to := d.Players[0], d.Players[1]
		before := records[from].Gain
		records[from], records[to] = challengeOf(from, to).Settle(records[from], records[to], d.Result, dayOf(state.InZone(d.Time)))
		if gain := records[from].Gain - before; from == id || to == id {
			d.Moved, d.Rated, d.LoserNeverThrew = [2]float64{gain, -gain}, true, false
			played = append(played, d)
		}
	}
	return played, nil
}
