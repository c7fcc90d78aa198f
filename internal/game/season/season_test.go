package season

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"roshambo/internal/game/daily"
	"roshambo/roster"
)

func noRating(roster.ID) int { return 1200 }

func summary(table Table) (rows []string) {
	for _, row := range table {
		rows = append(rows, fmt.Sprint(row.Rank, " ", row.ID, " ", row.Total))
	}
	return rows
}

const january = Month(12 * 2027)

// month is a calendar with one month in it.
type month struct {
	*Tally
	calendar *Calendar
}

func newMonth() month {
	calendar := new(Calendar)
	return month{calendar.Enter(january), calendar}
}

func (m month) note(what Change, id roster.ID) { m.calendar.Note(what, id, january) }

func (m month) result() (Table, map[roster.ID][]Wait) {
	return m.calendar.Table(january, january+1, noRating)
}

// side makes a newcomer of an ID that begins with "new".
func side(id roster.ID) Side {
	return Side{ID: id, Newcomer: strings.HasPrefix(string(id), "new"), Threw: true}
}

func beat(t month, winner, loser roster.ID, rating float64) {
	won, lost := side(winner), side(loser)
	won.Rating, won.Moved, lost.Rating, lost.Moved = rating, 16, 1184, -16
	t.AddDuel(won, lost, true)
}

func (m month) played(winner, loser roster.ID) { m.AddMatch(1, 2, side(winner), side(loser), true) }

// unplayed is a walkover or, with no loser, a bye.
func (m month) unplayed(winner, loser roster.ID) {
	won, lost := side(winner), side(loser)
	won.Threw, lost.Threw = false, false
	round := 2
	if loser == "" {
		round = 1
	}
	m.AddMatch(1, round, won, lost, false)
}

func (m month) cupWins(id roster.ID, matches int) {
	for range matches {
		m.played(id, "nobody")
	}
}

func TestTables(t *testing.T) {
	for name, test := range map[string]struct {
		play func(month)
		want []string
	}{
		"every place": {func(t month) {
			for i := range 13 {
				t.AddRun(roster.ID(rune('a'+i)), 12-i)
			}
		}, []string{"1 a 25", "2 b 18", "3 c 15", "4 d 12", "5 e 10", "6 f 8", "7 g 6", "8 h 4", "9 i 2", "10 j 1", "10 k 1", "10 l 1"}},
		"equals share the higher place": {func(t month) {
			t.AddRun("a", 5)
			t.AddRun("b", 5)
			t.AddRun("b", 2)
			t.AddRun("c", 4)
		}, []string{"1 a 25", "1 b 25", "3 c 15"}},
		"first places part equal totals": {func(t month) {
			for i, id := range []roster.ID{"z", "p", "a", "q", "a2"} {
				t.AddRun(id, 9-i)
			}
			for i, id := range []roster.ID{"r", "s", "t", "u", "a"} {
				t.cupWins(id, 9-i)
			}
		}, []string{"1 r 25", "1 z 25", "3 a 25", "4 p 18", "4 s 18", "6 t 15", "7 q 12", "7 u 12", "9 a2 10"}},
		"fifteen good days beat thirty-one fair ones": {func(t month) {
			for day := 1; day <= 31; day++ {
				t.AddDaily("always", day, daily.Bout, 99)
				t.AddDaily("often", day/2+1, daily.Maze, 100)
			}
		}, []string{"1 often 25", "2 always 18"}},
		"an opponent counts once, and then the rating": {func(t month) {
			for range 5 {
				beat(t, "a", "x", 1300)
			}
			beat(t, "b", "x", 1210)
			beat(t, "b", "y", 1220)
			beat(t, "c", "y", 1290)
		}, []string{"1 b 25", "2 a 18", "3 c 15"}},
		"a ban voids wins, and the rating that they gave": {func(t month) {
			beat(t, "a", "pest", 1216)
			beat(t, "a", "x", 1230)
			beat(t, "b", "x", 1215)
			beat(t, "c", "pest", 1216)
			t.AddRun("pest", 30)
			t.note(Banned, "pest")
		}, []string{"1 b 25", "2 a 18"}},
		"a win over somebody who has left stands": {func(t month) {
			beat(t, "a", "b", 1216)
			beat(t, "b", "c", 1300)
			t.note(Removed, "b")
		}, []string{"1 a 25"}},
	} {
		m := newMonth()
		test.play(m)
		if table, _ := m.result(); !slices.Equal(summary(table), test.want) {
			t.Errorf("%s: got %q", name, summary(table))
		}
	}
}

func TestWhichWinsCountAndWhichWait(t *testing.T) {
	for name, test := range map[string]struct {
		play func(month)
		want string // a's duels and cups, and what waits
	}{
		"over a newcomer":               {func(m month) { beat(m, "a", "new", 1); beat(m, "a", "new", 1); m.played("a", "new") }, "0 0 [{duels new} {cups new}]"},
		"who becomes a regular":         {func(m month) { beat(m, "a", "new", 1); m.played("a", "new"); m.note(Regular, "new") }, "1 1 []"},
		"or does next month":            {func(m month) { beat(m, "a", "new", 1); m.calendar.Note(Regular, "new", january+1) }, "0 0 [{duels new}]"},
		"or is removed first":           {func(m month) { beat(m, "a", "new", 1); m.note(Removed, "new") }, "0 0 []"},
		"over somebody who is banned":   {func(m month) { m.played("a", "b"); m.note(Banned, "b"); m.unplayed("a", "b"); m.played("a", "c") }, "0 1 []"},
		"a bye and a walkover alone":    {func(m month) { m.unplayed("a", ""); m.unplayed("a", "b") }, "0 0 []"},
		"and then a final that is lost": {func(m month) { m.unplayed("a", ""); m.unplayed("a", "b"); m.played("c", "a") }, "0 2 []"},
		"or not turned up for":          {func(m month) { m.unplayed("a", ""); m.unplayed("c", "a") }, "0 0 []"},
		"a throw before the walkover":   {func(m month) { m.played("a", "b"); m.unplayed("a", "c") }, "0 1 []"},
		"a cup that is drawn again":     {func(m month) { m.unplayed("a", ""); m.unplayed("a", "b"); m.unplayed("a", ""); m.played("c", "a") }, "0 1 []"},
		"a throw in another cup":        {func(m month) { m.unplayed("a", ""); m.AddMatch(2, 2, side("c"), side("a"), true) }, "0 0 []"},
		"a walkover over a newcomer":    {func(m month) { m.unplayed("a", "new"); m.played("b", "a") }, "0 0 [{cups new}]"},
		"a bye among newcomers":         {func(m month) { m.unplayed("a", ""); m.played("a", "new") }, "0 0 [{cups new} {cups new}]"},
		"and then a regular":            {func(m month) { m.unplayed("a", ""); m.played("a", "new"); m.played("b", "a") }, "0 1 [{cups new}]"},
	} {
		m := newMonth()
		m.AddRun("a", 9)
		test.play(m)
		table, waiting := m.result()
		row := table[slices.IndexFunc(table, func(r Row) bool { return r.ID == "a" })]
		if got := fmt.Sprint(row.Contests[Duels].Figure, row.Contests[Cups].Figure, waiting["a"]); got != test.want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

// anyEvent draws from few players and small figures, so that there are many ties.
func anyEvent(t *rapid.T) func(month) {
	ids := rapid.SampledFrom([]roster.ID{"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l"})
	id, other, n, day := ids.Draw(t, "id"), ids.Draw(t, "other"), rapid.IntRange(0, 4).Draw(t, "n"), rapid.IntRange(1, 31).Draw(t, "day")
	events := []func(month){
		func(t month) { t.SetName(id, string(other)) },
		func(t month) { t.note(Removed, id) },
		func(t month) { t.note(Banned, id) },
	}
	for range 4 {
		events = append(events,
			func(t month) { t.AddDaily(id, day, daily.Part(n%3), n) },
			func(t month) { t.AddRun(id, n) },
			func(t month) { t.cupWins(id, n) },
			func(t month) { beat(t, id, other, float64(1200+n)) })
	}
	return events[rapid.IntRange(0, len(events)-1).Draw(t, "kind")]
}

func anyTable(t *rapid.T) Table {
	m := newMonth()
	for range rapid.IntRange(0, 80).Draw(t, "events") {
		anyEvent(t)(m)
	}
	table, _ := m.result()
	return table
}

// placeOf counts those who are better, as the rule says.
func placeOf(table Table, contest Contest, entry Entry) int {
	place := 1
	for _, row := range table {
		if other := row.Contests[contest]; other.Figure > entry.Figure || other.Figure == entry.Figure && other.Rating > entry.Rating {
			place++
		}
	}
	return place
}

func TestEveryPlaceAndRankCountsThoseWhoAreBetter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := anyTable(t)
		for i, row := range table {
			total, rank := 0, 1
			for _, contest := range Contests() {
				entry, want := row.Contests[contest], 0
				if entry.Figure > 0 {
					want = placeOf(table, contest, entry)
				}
				if total += entry.Points; entry.Place != want || entry.Points != PointsFor(want) {
					t.Fatalf("%v in %v: want place %d", row, contest, want)
				}
			}
			for _, other := range table {
				if other.Total > row.Total || other.Total == row.Total && other.Firsts() > row.Firsts() {
					rank++
				}
			}
			if total == 0 || row.Total != total || row.Rank != rank || i > 0 && table[i-1].Rank > rank || (rank == 1) != (i < len(table.Leaders())) {
				t.Fatalf("row %d is %v: want rank %d and total %d", i, row, rank, total)
			}
		}
	})
}

func TestTheNextGoalIsTheLeastThatGainsAPlace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := anyTable(t)
		for _, row := range append(table, Row{}) {
			for _, contest := range Contests() {
				own := row.Contests[contest]
				goal, exists := table.Next(contest, own)
				at := func(figure int) int { return placeOf(table, contest, Entry{Figure: figure, Rating: own.Rating}) }
				switch {
				case exists == (own.Place == 1):
					t.Fatalf("%v has a goal: %v", own, exists)
				case !exists:
				case goal.Place != at(goal.Figure), own.Place == 0 && goal.Figure != 1,
					own.Place > 0 && (goal.Place >= own.Place || at(goal.Figure-1) != own.Place):
					t.Fatalf("%v has the goal %v", own, goal)
				}
			}
		}
	})
}

func TestMonths(t *testing.T) {
	if month, err := ParseMonth("2026-12"); err != nil || (month+1).InWords() != "January 2027" {
		t.Errorf("got %v, %v", month, err)
	}
	for _, text := range []string{"", "2027", "2027-1", "2027-00", "2027-13", "0000-01", "2027-01-08", " 2027-01", "-001-01", "January"} {
		if month, err := ParseMonth(text); err == nil {
			t.Errorf("%q is %v", text, month)
		}
	}
}

func FuzzParseMonth(f *testing.F) {
	f.Add("2027-01")
	f.Add("2027--1")
	f.Fuzz(func(t *testing.T, text string) {
		if month, err := ParseMonth(text); err == nil && (month.String() != text || month <= 0 || month.Name() == "") {
			t.Errorf("%q is %v", text, month)
		}
	})
}
