package store

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"roshambo/roster"
)

func TestEveryQueryPicksWhatAFilterWould(t *testing.T) {
	f, start := folderWith(t, nil), time.Unix(1_800_000_000, 0)
	var all []Line
	for i := range 4*pageLength + 7 {
		e := Line{Kind: Kind(fmt.Sprint("kind", i%3)), Time: start.Add(time.Duration(i-i%5*3) * time.Minute), Player: roster.ID(fmt.Sprint("p", i%2))} // the clock goes back too
		if i%7 == 0 {
			e.Other = roster.ID(fmt.Sprint("p", 1-i%2))
		}
		all = append(all, e)
	}
	must(t, f.Update(func(c *Change) error {
		for _, e := range all {
			c.now = func() time.Time { return e.Time }
			must(t, c.Log(e.Player, event{e.Kind, e.Other}))
		}
		return nil
	}))
	for i := range 3 * 3 * 3 * 2 {
		q := Query{
			Player: []roster.ID{"", "p1", "nobody"}[i%3], Kinds: [][]Kind{nil, {"kind1"}, {"kind2", "kind0"}}[i/3%3],
			Since: []time.Time{{}, start.Add(time.Hour), start.AddDate(1, 0, 0)}[i/9%3], NewestFirst: i/27 == 1,
		}
		var want []string
		for _, e := range all {
			if (q.Player == "" || q.Player == e.Player || q.Player == e.Other) && (q.Kinds == nil || slices.Contains(q.Kinds, e.Kind)) && !e.Time.Before(q.Since) {
				want = append(want, fmt.Sprint(e.Kind, ":", e.Player))
			}
		}
		if q.NewestFirst {
			slices.Reverse(want)
		}
		if got := history(t, f, q); got != strings.Join(want, " ") {
			t.Errorf("%+v: got %d lines, want %d, or in another order", q, len(strings.Fields(got)), len(want))
		}
	}
}

func TestQueriesUseAnIndexAndSortNothing(t *testing.T) {
	f := played(t)
	must(t, f.view(func(db *database) error {
		kinds := []Kind{"win", "add"}
		for index, q := range map[string]Query{"history_by_player": {Player: "Ada", Kinds: kinds, NewestFirst: true}, "history_by_kind": {Kinds: kinds}} {
			var (
				number       int
				detail, plan string
			)
			query, values := (&pager{Query: q, below: 9}).sql()
			for range db.rows("EXPLAIN QUERY PLAN "+query, values, &number, &number, &number, &detail) {
				plan += detail + "\n"
			}
			if !strings.Contains(plan, index) || strings.Contains(plan, "SCAN") || strings.Contains(plan, "TEMP") {
				t.Errorf("%+v has the plan\n%s", q, plan)
			}
		}
		return nil
	}, nil))
}

func TestAReaderThatWaitsHoldsUpNoSave(t *testing.T) {
	f := played(t)
	for _, err := range f.History(Query{}) {
		must(t, err)
		must(t, win(f, "Ada"))
		must(t, win(openAt(t, f.dir), "Bo"))
	}
	wantSummary(t, f, "Ada=Ada:106:6 Bo=Bob:107:7")
}
