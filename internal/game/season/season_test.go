package season

import (
	"fmt"
	"reflect"
	"slices"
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

func beat(t *Tally, winner, loser roster.ID, rating float64) {
	t.AddDuel(winner, Duel{Against: loser, Beat: true, Rating: rating, Moved: 16})
	t.AddDuel(loser, Duel{Against: winner, Rating: 1184, Moved: -16})
}

func TestTables(t *testing.T) {
	for name, test := range map[string]struct {
		play func(*Tally)
		want []string
	}{
		"every place": {func(t *Tally) {
			for i := range 13 {
				t.AddRun(roster.ID(rune('a'+i)), 12-i)
			}
		}, []string{"1 a 25", "2 b 18", "3 c 15", "4 d 12", "5 e 10", "6 f 8", "7 g 6", "8 h 4", "9 i 2", "10 j 1", "10 k 1", "10 l 1"}},
		"equals share the higher place": {func(t *Tally) {
			t.AddRun("a", 5)
			t.AddRun("b", 5)
			t.AddRun("b", 2)
			t.AddRun("c", 4)
		}, []string{"1 a 25", "1 b 25", "3 c 15"}},
		"first places part equal totals": {func(t *Tally) {
			for i, id := range []roster.ID{"z", "p", "a", "q", "a2"} {
				t.AddRun(id, 9-i)
			}
			for i, id := range []roster.ID{"r", "s", "t", "u", "a"} {
				t.AddCupWins(id, 9-i)
			}
		}, []string{"1 r 25", "1 z 25", "3 a 25", "4 p 18", "4 s 18", "6 t 15", "7 q 12", "7 u 12", "9 a2 10"}},
		"fifteen good days beat thirty-one fair ones": {func(t *Tally) {
			for day := 1; day <= 31; day++ {
				t.AddDaily("always", day, daily.Bout, 99)
				t.AddDaily("often", day/2+1, daily.Maze, 100)
			}
		}, []string{"1 often 25", "2 always 18"}},
		"an opponent counts once, and then the rating": {func(t *Tally) {
			for range 5 {
				beat(t, "a", "x", 1300)
			}
			beat(t, "b", "x", 1210)
			beat(t, "b", "y", 1220)
			beat(t, "c", "y", 1290)
		}, []string{"1 b 25", "2 a 18", "3 c 15"}},
		"a ban voids wins, and the rating that they gave": {func(t *Tally) {
			beat(t, "a", "pest", 1216)
			beat(t, "a", "x", 1230)
			beat(t, "b", "x", 1215)
			beat(t, "c", "pest", 1216)
			t.AddRun("pest", 30)
			t.Ban("pest")
		}, []string{"1 b 25", "2 a 18"}},
		"a win over somebody who has left stands": {func(t *Tally) {
			beat(t, "a", "b", 1216)
			beat(t, "b", "c", 1300)
			t.Remove("b")
		}, []string{"1 a 25"}},
	} {
		tally := new(Tally)
		if test.play(tally); !slices.Equal(summary(tally.table(noRating)), test.want) {
			t.Errorf("%s: got %q", name, summary(tally.table(noRating)))
		}
	}
}

// anyEvent draws from few players and small figures, so that there are many ties.
func anyEvent(t *rapid.T) func(*Tally) {
	ids := rapid.SampledFrom([]roster.ID{"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l"})
	id, other, n, day := ids.Draw(t, "id"), ids.Draw(t, "other"), rapid.IntRange(0, 4).Draw(t, "n"), rapid.IntRange(1, 31).Draw(t, "day")
	events := []func(*Tally){
		func(t *Tally) { t.SetName(id, string(other)) },
		func(t *Tally) { t.Remove(id) },
		func(t *Tally) { t.Ban(id) },
	}
	for range 4 {
		events = append(events,
			func(t *Tally) { t.AddDaily(id, day, daily.Part(n%3), n) },
			func(t *Tally) { t.AddRun(id, n) },
			func(t *Tally) { t.AddCupWins(id, n) },
			func(t *Tally) { beat(t, id, other, float64(1200+n)) })
	}
	return events[rapid.IntRange(0, len(events)-1).Draw(t, "kind")]
}

func anyTable(t *rapid.T) Table {
	tally := new(Tally)
	for range rapid.IntRange(0, 80).Draw(t, "events") {
		anyEvent(t)(tally)
	}
	return tally.table(noRating)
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

func TestAClosedTableNeverChangesWhateverTheClockDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		calendar, finals, latest := NewCalendar(0), map[Month]Table{}, map[Month]bool{}
		for range rapid.IntRange(1, 80).Draw(t, "events") {
			month, event := Month(rapid.IntRange(1, 8).Draw(t, "month")), anyEvent(t)
			if tally, open := calendar.Enter(month); open {
				for earlier := range latest {
					if _, known := finals[earlier]; earlier < month && !known {
						finals[earlier] = calendar.Table(earlier, noRating)
					}
				}
				latest[month] = true
				event(tally)
			}
		}
		for month, final := range finals {
			if now := calendar.Table(month, noRating); !calendar.Closed(month) || !reflect.DeepEqual(now, final) {
				t.Fatalf("month %d was %v, and is %v", month, final, now)
			}
		}
	})
}

func TestAClockThatWasYearsAheadSparesTheMonthsBetween(t *testing.T) {
	calendar := NewCalendar(NewMonth(2026, 12))
	for i, step := range []struct {
		month Month
		open  bool
	}{{NewMonth(2026, 11), false}, {NewMonth(2027, 1), true}, {NewMonth(2031, 1), true}, {NewMonth(2027, 1), false}, {NewMonth(2027, 2), true}} {
		if _, open := calendar.Enter(step.month); open != step.open {
			t.Errorf("step %d: %v is open: %v", i, step.month, open)
		}
	}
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
