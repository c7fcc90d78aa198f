package legacy

import (
	"bytes"
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"roshambo/internal/game/duel"
	"roshambo/roster"
	"roshambo/rps"
)

// A line of the history is never rewritten, since users export it. So an old one is renewed each time it is read.

// The kinds of line that have changed.
const (
	DuelKind  = "duel"      // release 2 left out its reference, its throws and the change of rating
	matchKind = "cup_match" // release 3 left out who threw
	floorKind = "tower_floor"
	// lastLifeKind is what release 3 had for floorKind, and only wrote when a run's last life was at stake.
	lastLifeKind = "tower_last_life"
)

// WithOldKinds adds to some kinds of line those that Renew turns into one of them.
func WithOldKinds[Kind ~string](kinds []Kind) []Kind {
	if slices.Contains(kinds, floorKind) {
		return append(slices.Clip(kinds), lastLifeKind)
	}
	return kinds
}

// Renew returns a line as it would be written today, as far as the line alone can tell.
func (l Line) Renew() Line {
	switch {
	case l.Kind == lastLifeKind:
		l.Kind = floorKind
	case l.Kind == matchKind && !l.field("threw").Exists() && l.field("by").Str == "played":
		winner, _ := json.Marshal(l.Player) // a string cannot fail
		return l.with(fmt.Sprintf(`"threw":[%s]`, winner))
	case l.LacksRating() && l.loserNeverThrew():
		return l.with(`"never_threw":true`)
	}
	return l
}

// LacksRating reports whether a line is a duel's from release 2.
func (l Line) LacksRating() bool { return l.Kind == DuelKind && l.field("duel").Str == "" }

// loserNeverThrew goes by a duel's score.
func (l Line) loserNeverThrew() bool {
	if l.field("sealed").Bool() || l.field("outcome").Str == "draw" {
		return false
	}
	ending, rounds := l.field("ending").Str, l.field("won").Int()+l.field("lost").Int()
	return ending == "left" && rounds == 0 || ending == "missed" && rounds <= 2
}

// Gains is how far each duel that LacksRating moved its challenger's rating, by the line's Number.
type Gains map[int64]float64

// SettleAgain works the gains out from all duels, oldest first. Only three a day count between the same players, so it needs the zone.
func SettleAgain(duels iter.Seq2[Line, error], zone *time.Location) (Gains, error) {
	outcomes := map[string]rps.Outcome{"win": rps.Win, "draw": rps.Tie, "loss": rps.Loss}
	gains, records := Gains{}, map[roster.ID]duel.Record{}
	for l, err := range duels {
		if err != nil || !l.LacksRating() {
			return gains, err
		}
		outcome, known := outcomes[l.field("outcome").Str]
		if !known {
			continue
		}
		c := duel.Challenge{From: l.Player, To: roster.ID(l.field("against_id").Str)}
		before, day := records[c.From].Gain, duel.Day(l.Time.In(zone).Format(time.DateOnly))
		records[c.From], records[c.To] = c.Settle(records[c.From], records[c.To], duel.Result{Ending: duel.PlayedOut, Outcome: outcome}, day)
		gains[l.Number] = records[c.From].Gain - before
	}
	return gains, nil
}

// Rate returns a duel that LacksRating as release 2 counted it: each was rated, and any win earned something.
func (g Gains) Rate(l Line) Line {
	return l.with(fmt.Sprintf(`"rated":true,"moved":[%g,%g]`, g[l.Number], -g[l.Number]))
}

func (l Line) field(name string) gjson.Result { return gjson.GetBytes(l.JSON, name) }

func (l Line) with(fields string) Line {
	l.JSON = slices.Concat(bytes.TrimSuffix(l.JSON, []byte("}")), []byte(","+fields+"}"))
	return l
}
