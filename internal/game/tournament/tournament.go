// Package tournament has every seat meet every other, and says which of the
// results are more than chance.
package tournament

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"roshambo/rps"
)

// maxMatches is the most that one pair can play.
const maxMatches = 1_000_000

// Entrant takes a fresh seat for each match.
type Entrant struct {
	Name string
	// Sit is called from several goroutines at once. A seat that is a Closer
	// is closed after its match.
	Sit func(dice *rand.Rand) (rps.Seat, error)
}

// Closer is a seat that must be closed. If the seat failed, Close returns any details of why.
type Closer interface{ Close() (lastWords string) }

// Tournament is who plays, and how much.
type Tournament struct {
	Entrants []Entrant
	Rounds   int // in each match
	Matches  int // for each pair
	// Seed gives each seat its dice in each match, so the results do not depend
	// on the order in which the matches run.
	Seed uint64
}

// Check says why the tournament cannot be played, if it cannot.
func (t Tournament) Check() error {
	switch {
	case len(t.Entrants) < 2:
		return errors.New("a tournament needs at least 2 seats")
	case t.Rounds < 1:
		return errors.New("a match needs at least 1 round")
	case t.Matches < 1 || t.Matches > maxMatches:
		return fmt.Errorf("a pair plays from 1 to %d matches", maxMatches)
	}
	return nil
}

// Progress counts a tournament's rounds. It may be read while that runs.
type Progress struct{ played, total atomic.Int64 }

// Rounds returns how many have been played, and of how many. The total falls
// as matches are dropped after a forfeit.
func (p *Progress) Rounds() (played, total int64) { return p.played.Load(), p.total.Load() }

// totalRounds is capped, so that it cannot overflow.
func (t Tournament) totalRounds() int64 {
	pairs := len(t.Entrants) * (len(t.Entrants) - 1) / 2
	return int64(min(float64(pairs)*float64(t.Matches)*float64(t.Rounds), 1<<62))
}

// Run plays as many matches at once as there are workers. It counts their rounds
// in progress. A forfeit is no error: it is in the table. If ctx ends first,
// Run returns the cause, with a partial table of the matches that were finished.
func (t Tournament) Run(ctx context.Context, workers int, progress *Progress) (Table, error) {
	if err := t.Check(); err != nil {
		return Table{}, err
	}
	progress.total.Store(t.totalRounds())
	board := newScoreboard(len(t.Entrants))
	matches, results := make(chan match), make(chan result)
	var group sync.WaitGroup
	for range max(workers, 1) {
		group.Go(func() {
			for m := range matches {
				r := result{match: m}
				if !board.withdrawn(m) {
					r = t.play(ctx, m, progress)
				}
				progress.total.Add(int64(r.played - t.Rounds))
				results <- r
			}
		})
	}
	go func() {
		for m := range t.schedule() {
			if ctx.Err() != nil {
				break
			}
			matches <- m
		}
		close(matches)
		group.Wait()
		close(results)
	}()

	for r := range results {
		board.record(r)
	}
	stopped := context.Cause(ctx)
	return t.table(board, stopped != nil), stopped
}

// schedule has every pair meet once before any meets again, so that a seat
// which forfeits is found early.
func (t Tournament) schedule() iter.Seq[match] {
	return func(yield func(match) bool) {
		var number uint64
		for range t.Matches {
			for second := range t.Entrants {
				for first := range second {
					number++
					if !yield(match{number, [2]int{first, second}}) {
						return
					}
				}
			}
		}
	}
}
