package tournament

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"sync/atomic"
	"testing"

	"roshambo/rps"
	"roshambo/rps/opponent"
)

type always rps.Move

func (a always) Move() (rps.Move, error) { return rps.Move(a), nil }

func (always) Learn(rps.Round) {}

func constant(move rps.Move) Entrant {
	return Entrant{move.String(), func(*rand.Rand) (rps.Seat, error) { return always(move), nil }}
}

func builtIn(name opponent.Name) Entrant {
	return Entrant{string(name), func(dice *rand.Rand) (rps.Seat, error) { return opponent.New(name, dice) }}
}

func run(t testing.TB, tournament Tournament, workers int) Table {
	t.Helper()
	table, err := tournament.Run(t.Context(), workers, new(Progress))
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestTheTableIsRankedAndItsJSONIsStable(t *testing.T) {
	table := run(t, Tournament{Entrants: []Entrant{constant(rps.Rock), constant(rps.Rock), constant(rps.Paper)}, Rounds: 10, Matches: 2}, 2)
	got, err := json.Marshal(table)
	want := `{"rounds":10,"matches":2,"seats":[` +
		`{"name":"paper","return":1,"error":0,"against":[{"name":"rock","return":1,"error":0},{"name":"rock (2)","return":1,"error":0}]},` +
		`{"name":"rock","return":-0.5,"error":0,"against":[{"name":"paper","return":-1,"error":0},{"name":"rock (2)","return":0,"error":0}]},` +
		`{"name":"rock (2)","return":-0.5,"error":0,"against":[{"name":"paper","return":-1,"error":0},{"name":"rock","return":0,"error":0}]}]}`
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
	if rock := table.Seats[1]; rock.Rounds != (rps.Score{Losses: 20, Ties: 20}) || rock.Opponents != (rps.Score{Losses: 1, Ties: 1}) || table.Seats[0].Opponents.Wins != 2 {
		t.Errorf("got %+v", table.Seats)
	}
	for row := range table.Seats {
		for column, seat := range table.Seats {
			if cell, ok := table.Cell(row, column); ok == (row == column) || ok && (cell.Name != seat.Name || cell.Chance != (cell.Return == 0)) {
				t.Errorf("cell %d, %d is %+v", row, column, cell)
			}
		}
	}
}

func TestASeedGivesOneTableOnAnyNumberOfWorkers(t *testing.T) {
	tournament := Tournament{Entrants: []Entrant{builtIn(opponent.Random), builtIn(opponent.Rookie), builtIn(opponent.Oracle)}, Rounds: 100, Matches: 5}
	first := run(t, tournament, 1)
	if again := run(t, tournament, 8); !reflect.DeepEqual(first, again) {
		t.Errorf("got %+v, then %+v", first, again)
	}
	if tournament.Seed++; reflect.DeepEqual(first, run(t, tournament, 1)) {
		t.Error("another seed gave the same table")
	}
}

func TestEstimate(t *testing.T) {
	for _, c := range []struct {
		rounds  int
		matches [][2]int // wins and losses
		want    Estimate
	}{
		{100, [][2]int{{40, 30}, {50, 30}, {60, 30}}, Estimate{0.2, 0.1 / math.Sqrt(3), true}},
		{100, [][2]int{{49, 30}, {50, 30}, {51, 30}}, Estimate{0.2, 0.01 / math.Sqrt(3), false}},
		{100, [][2]int{{75, 25}}, Estimate{0.5, math.Sqrt(0.75) / 10, false}},
		{1, [][2]int{{1, 0}, {1, 0}}, Estimate{1, 0, true}},
	} {
		var s sample
		for _, m := range c.matches {
			s.add(m[0], m[1])
		}
		got := estimate(c.rounds, s)
		if math.Abs(got.Return-c.want.Return)+math.Abs(got.Error-c.want.Error) > 1e-12 || got.Chance != c.want.Chance {
			t.Errorf("%+v: got %+v", c, got)
		}
		if twice := estimate(c.rounds, s, s); math.Abs(twice.Error*math.Sqrt2-got.Error) > 1e-12 || twice.Return != got.Return {
			t.Errorf("%+v, over two opponents: got %+v", c, twice)
		}
	}
	for freedom, want := range map[int]float64{10: 2.228, 30: 2.042, 120: 1.980} {
		if got := criticalT(freedom); math.Abs(got-want) > 0.005 {
			t.Errorf("t for %d is %v, not %v", freedom, got, want)
		}
	}
}

func TestChanceExplainsRandomPlay(t *testing.T) {
	entrants := make([]Entrant, 30)
	for i := range entrants {
		entrants[i] = builtIn(opponent.Random)
	}
	for _, matches := range []int{1, 2, 10} {
		var cells, beyond float64
		for _, row := range run(t, Tournament{Entrants: entrants, Rounds: 100, Matches: matches}, 2).Seats {
			for _, cell := range row.Against {
				if cells++; !cell.Chance {
					beyond++
				}
			}
		}
		// One in twenty, and two standard errors of 435 pairs.
		if t.Logf("%d matches: %.3f", matches, beyond/cells); beyond/cells > 0.07 {
			t.Errorf("with %d matches, %v of %v results pass for skill", matches, beyond, cells)
		}
	}
}

// crasher fails in its third round, and counts the seats that are open.
type crasher struct {
	rounds int
	open   *atomic.Int64
}

func (c *crasher) Move() (rps.Move, error) {
	if c.rounds == 2 {
		return 0, errors.New("it exited")
	}
	return rps.Rock, nil
}

func (c *crasher) Learn(rps.Round) { c.rounds++ }

func (c *crasher) Close() string {
	c.open.Add(-1)
	return "exit status 3"
}

func TestTheRestPlayOnAfterAForfeit(t *testing.T) {
	var open atomic.Int64
	tournament := Tournament{Rounds: 10, Matches: 20, Entrants: []Entrant{
		{"crasher", func(*rand.Rand) (rps.Seat, error) { open.Add(1); return &crasher{open: &open}, nil }},
		constant(rps.Rock),
		{"absent", func(*rand.Rand) (rps.Seat, error) { return nil, errors.New("it cannot be started") }},
		constant(rps.Paper),
	}}
	var progress Progress
	table, err := tournament.Run(t.Context(), 1, &progress)
	played, total := progress.Rounds()
	left := total - played
	want := []Forfeit{{"crasher", "in round 3 against rock: it exited (exit status 3)"}, {"absent", "it cannot be started"}}
	if err != nil || !reflect.DeepEqual(table.Forfeits, want) || open.Load() != 0 || left != 0 {
		t.Errorf("got %v, %v, with %d seats open and %d rounds left", table.Forfeits, err, open.Load(), left)
	}
	if len(table.Seats) != 2 || table.Seats[0].Return != 1 || len(table.Seats[0].Against) != 1 {
		t.Errorf("got %+v", table.Seats)
	}

	tournament.Entrants = tournament.Entrants[:2]
	if _, err := json.Marshal(run(t, tournament, 1)); err != nil {
		t.Errorf("with one seat left: %v", err)
	}
}

// watcher notes the progress before each of its moves.
type watcher struct {
	always
	progress *Progress
	seen     []string
}

func (w *watcher) Move() (rps.Move, error) {
	w.seen = append(w.seen, fmt.Sprint(w.progress.Rounds()))
	return w.always.Move()
}

func TestProgressMovesWithinAMatch(t *testing.T) {
	w := &watcher{always: always(rps.Rock), progress: new(Progress)}
	entrants := []Entrant{{"watcher", func(*rand.Rand) (rps.Seat, error) { return w, nil }}, constant(rps.Rock)}
	_, err := Tournament{Entrants: entrants, Rounds: 2, Matches: 2}.Run(t.Context(), 1, w.progress)
	if got := fmt.Sprintf("%q", w.seen); got != `["0 4" "1 4" "2 4" "3 4"]` || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestRunRefusesOrStops(t *testing.T) {
	two := []Entrant{constant(rps.Rock), constant(rps.Paper)}
	for _, bad := range []Tournament{{two[:1], 1, 1, 0}, {two, 0, 1, 0}, {two, 1, 0, 0}, {two, 1, maxMatches + 1, 0}} {
		if _, err := bad.Run(t.Context(), 1, new(Progress)); err == nil {
			t.Errorf("%+v was played", bad)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	two[1] = Entrant{"quitter", func(*rand.Rand) (rps.Seat, error) { cancel(); return always(rps.Paper), nil }}
	_, err := Tournament{two, 1000, maxMatches, 0}.Run(ctx, 2, new(Progress))
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAStoppedTournamentKeepsItsFinishedMatches(t *testing.T) {
	// Rock and Paper meet twice, and each meets Scissors once, before Scissors stops it.
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	sittings := 0
	quitter := Entrant{"scissors", func(*rand.Rand) (rps.Seat, error) {
		if sittings++; sittings == 3 {
			cancel()
		}
		return always(rps.Scissors), nil
	}}
	table, err := Tournament{[]Entrant{constant(rps.Rock), constant(rps.Paper), quitter}, 10, 5, 0}.Run(ctx, 1, new(Progress))
	if !errors.Is(err, context.Canceled) || *table.Partial != (Partial{Finished: 4, Planned: 15}) || len(table.Seats) != 3 {
		t.Fatalf("got %+v, %v", table, err)
	}
	for _, row := range table.Seats {
		if row.Return != 0 {
			t.Errorf("%s has beaten one seat and lost to the other, and its return is %v", row.Name, row.Return)
		}
	}
}

func BenchmarkRun(b *testing.B) {
	tournament := Tournament{Entrants: []Entrant{builtIn(opponent.Random), builtIn(opponent.Rookie), builtIn(opponent.Oracle)}, Rounds: 1000, Matches: 10}
	for workers := 1; workers <= 2; workers++ {
		b.Run(fmt.Sprint("workers=", workers), func(b *testing.B) {
			for b.Loop() {
				run(b, tournament, workers)
			}
		})
	}
}
