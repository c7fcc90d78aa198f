package arcade_test

import (
	"context"
	"testing"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
)

type tick struct{}

func (tick) Kind() arcade.Kind { return "tick" }

// ticks is a league with a game that counts its lines since a time.
type ticks struct {
	*arcadetest.Window
	t        *testing.T
	follower *arcade.Follower[int, int]
	recipe   arcade.Recipe[int]
	read     int // lines, since the last check
}

func newTicks(t *testing.T) *ticks {
	l := &ticks{t: t}
	l.recipe.Add = func(n *int, _ arcade.Line) { *n++; l.read++ }
	l.follower = &arcade.Follower[int, int]{
		Name: "ticks", Version: 1, Kinds: []arcade.Kind{"tick"},
		Recipe: func(*arcade.Standings) (arcade.Recipe[int], error) { return l.recipe, nil },
		Value:  func(_ context.Context, _ *arcade.Session, n *int, _ time.Time) (*int, error) { return new(*n), nil },
	}
	l.Window = arcadetest.Open(t, nil, func(c *arcade.Config) { c.Games = []*arcade.Game{{Follower: l.follower}} })
	return l
}

func (l *ticks) add(event arcade.Event, lines int) {
	arcadetest.Must(l.t, l.Write(arcade.AsHost(), func(tx *arcade.Tx) (err error) {
		for i := 0; i < lines && err == nil; i++ {
			err = tx.LogLeague(event)
		}
		return err
	}))
}

func (l *ticks) want(when string, w *arcadetest.Window, count, read int) {
	l.t.Helper()
	l.read = 0
	arcadetest.Standings(l.t, w)
	standings, err := w.CatchUp(l.t.Context())
	arcadetest.Must(l.t, err)
	arcadetest.Equal(l.t, when+": the count, and the lines read", [2]int{*l.follower.In(standings), l.read}, [2]int{count, read})
}

func TestAFollowerReadsEachLineOnce(t *testing.T) {
	l := newTicks(t)
	l.add(tick{}, 3)
	l.want("at first", l.Window, 3, 3)
	arcadetest.Must(t, l.Referee().Checkpoint(t.Context()))
	l.want("with too few lines for a checkpoint", l.Reopen(), 3, 3)
	l.add(tick{}, 1000)
	l.want("later", l.Window, 1003, 1000)
	arcadetest.Must(t, l.Referee().Checkpoint(t.Context()))
	l.add(tick{}, 2)
	l.want("from the checkpoint", l.Reopen(), 1005, 2)
	l.recipe.Key = "other"
	l.want("under another key", l.Reopen(), 1005, 1005)
	l.recipe.Key = ""

	l.follower.Version++
	l.want("in another version", l.Reopen(), 1005, 1005)
	arcadetest.SetRecord(t, l.Dir, "", "ticks", `{"version":2,"gob":"AAAA"}`)
	l.want("with a damaged checkpoint", l.Reopen(), 1005, 1005)

	arcadetest.Must(t, failure(l.Fresh()))
	l.add(tick{}, 1)
	l.want("after a fresh start", l.Window, 1, 1)
}

func TestAFollowerSearchesByTimeOnceEvenIfItFindsNoLineOfItsOwn(t *testing.T) {
	l := newTicks(t)
	l.SetTime(noon)
	l.add(tick{}, 1)
	l.recipe.Since = noon.Add(time.Hour)
	l.SetTime(l.recipe.Since)
	l.add(arcade.RegularEvent{}, 1)
	l.want("at first", l.Window, 0, 0)
	arcadetest.RunSQL(t, l.Dir, `DROP INDEX history_by_time`) // so that another search fails
	l.add(arcade.RegularEvent{}, 1)
	l.want("later", l.Window, 0, 0)
	l.add(tick{}, 1)
	l.want("with a line of its own", l.Window, 1, 1)
}
