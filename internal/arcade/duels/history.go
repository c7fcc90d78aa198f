package duels

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/game/duel"
	"roshambo/roster"
	"roshambo/rps"
)

// Kind is the type of a duel's line in the history.
const Kind arcade.Kind = "duel"

// Ref identifies a saved duel. It holds the duel's time, for the history's index, and a serial
// number.
type Ref string

// counter numbers the league's duels.
type counter struct {
	Duels int `json:"duels"`
}

var counterRecord = arcade.Record[counter]{Name: "duel count", Version: 1}

func newRef(tx *arcade.Tx, now time.Time) (ref Ref, err error) {
	_, err = counterRecord.EditLeague(tx, func(c *counter) error {
		c.Duels++
		ref = Ref(fmt.Sprintf("%d-%d", now.Unix(), c.Duels))
		return nil
	})
	return ref, err
}

// duelEvent is from the challenger's side.
type duelEvent struct {
	Against       string      `json:"against"`
	AgainstID     roster.ID   `json:"against_id"`
	Outcome       string      `json:"outcome"`
	Ending        string      `json:"ending"`
	Won           int         `json:"won"`
	Lost          int         `json:"lost"`
	Sealed        bool        `json:"sealed,omitempty"`
	Ref           Ref         `json:"duel"`
	Moves         string      `json:"moves"`
	OpponentMoves string      `json:"opponent_moves"`
	NeverThrew    bool        `json:"never_threw,omitempty"`
	Rated         bool        `json:"rated"`
	Moved         [2]float64  `json:"moved"`
	Ratings       [2]float64  `json:"ratings"`
	Newcomers     []roster.ID `json:"newcomers,omitempty"`
}

func (duelEvent) Kind() arcade.Kind { return Kind }

func (e duelEvent) Other() roster.ID { return e.AgainstID }

// The names that the history uses.
var (
	duelEndings  = [...]string{duel.PlayedOut: "played_out", duel.Missed: "missed", duel.Left: "left"}
	duelOutcomes = [...]string{rps.Loss + 1: "loss", rps.Tie + 1: "draw", rps.Win + 1: "win"}
)

// Saved is a duel read from the history, from the challenger's side.
type Saved struct {
	Time    time.Time
	Players [2]roster.ID // by side
	Against string       // the name that the challenged had then
	Result  duel.Result
	Score   rps.Score // Ties is 0 if there is no Ref
	Sealed  bool
	// LoserNeverThrew means that the winner earned nothing.
	LoserNeverThrew bool

	Ref     Ref // empty if its throws were not kept
	Rounds  []duel.Round
	Rated   bool
	Moved   [2]float64 // the change in each side's rating
	Ratings [2]float64 // afterwards

	Newcomers []roster.ID // those of the players who were not regulars
}

// Parse reads a line of the history, if it is a duel's.
func Parse(line arcade.Line) (_ Saved, ok bool) {
	var e duelEvent
	if line.Kind != Kind || json.Unmarshal(line.JSON, &e) != nil {
		return Saved{}, false
	}
	ending, outcome := slices.Index(duelEndings[:], e.Ending), slices.Index(duelOutcomes[:], e.Outcome)
	rounds, err := duel.ParseThrows(e.Moves, e.OpponentMoves)
	if ending < 1 || outcome < 0 || err != nil {
		return Saved{}, false
	}
	return Saved{
		Time: line.Time, Players: [2]roster.ID{line.Player, e.AgainstID}, Against: e.Against,
		Result: duel.Result{Ending: duel.Ending(ending), Outcome: rps.Outcome(outcome - 1)},
		Score:  rps.Score{Wins: e.Won, Losses: e.Lost, Ties: max(len(rounds)-e.Won-e.Lost, 0)},
		Sealed: e.Sealed, LoserNeverThrew: e.NeverThrew, Ref: e.Ref, Rounds: rounds, Rated: e.Rated, Moved: e.Moved,
		Ratings: e.Ratings, Newcomers: e.Newcomers,
	}, true
}

// Winner returns who won and who lost, unless it was a draw.
func (d Saved) Winner() (winner, loser roster.ID, decided bool) {
	if d.Result.Outcome == rps.Loss {
		return d.Players[1], d.Players[0], true
	}
	return d.Players[0], d.Players[1], d.Result.Outcome == rps.Win
}

// readDuels yields the duels that match a query, and stops after an error.
func readDuels(ctx context.Context, s *arcade.Session, q arcade.Query) iter.Seq2[Saved, error] {
	q.Kinds = []arcade.Kind{Kind}
	return func(yield func(Saved, error) bool) {
		for line, err := range s.History(ctx, q) {
			if d, ok := Parse(line); (ok || err != nil) && !yield(d, err) {
				return
			}
		}
	}
}

var errNoDuel = errors.New("that duel is not in the history")

// Read reads one duel. It needs no right, since anybody could have watched the duel.
func Read(ctx context.Context, s *arcade.Session, ref Ref) (Saved, error) {
	const slack = 2 // seconds, for a clock that was adjusted during the save
	var seconds, number int64
	if _, err := fmt.Sscanf(string(ref), "%d-%d", &seconds, &number); err != nil {
		return Saved{}, errNoDuel
	}
	for d, err := range readDuels(ctx, s, arcade.Query{Since: time.Unix(seconds-slack, 0)}) {
		if err != nil || d.Ref == ref {
			return d, err
		}
	}
	return Saved{}, errNoDuel
}

// Latest returns up to limit of a player's duels, newest first, or of anybody's if id is empty.
func Latest(ctx context.Context, s *arcade.Session, id roster.ID, limit int) (latest []Saved, _ error) {
	for d, err := range readDuels(ctx, s, arcade.Query{Player: id, NewestFirst: true, Expect: limit}) {
		if err != nil {
			return nil, err
		}
		latest = append(latest, d)
		if len(latest) == limit {
			break
		}
	}
	return latest, nil
}
