package daily

import (
	"encoding/json"
	"errors"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"roshambo/internal/game/quabble"
)

func wantErr(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got the error %v, want %v", got, want)
	}
}

// play scores 40 in the bout of each day from first to last.
func play(t *testing.T, r *Record, first, last Date) {
	t.Helper()
	for date := first; date <= last; date++ {
		wantErr(t, r.Start(date, Bout), nil)
		wantErr(t, r.FinishBout(Day{Date: date}, bout(20, 10, 0)), nil)
	}
}

func wantStanding(t *testing.T, r Record, today Date, streak, month, lastMonth int) {
	t.Helper()
	if got, want := [...]int{r.Streak(today), r.MonthTotal(today), r.MonthTotal(today.LastMonth())}, [...]int{streak, month, lastMonth}; got != want {
		t.Fatalf("%v: the streak and the months are %v, want %v", today, got, want)
	}
}

func TestAnAttemptCountsFromItsStart(t *testing.T) {
	var r Record
	day := New(newYear, "")
	won := escape(day.Maze, day.Maze.Route(), 0)
	wantErr(t, r.FinishMaze(day, won, false), ErrClosed)
	wantErr(t, r.Start(newYear, Maze), nil)
	wantErr(t, r.Start(newYear, Maze), ErrPlayed)
	wantStanding(t, r, newYear, 1, 0, 0)
	before := r
	wantErr(t, r.FinishMaze(day, won, false), nil)
	wantErr(t, r.FinishMaze(day, won, false), ErrEnded)
	wantStanding(t, r, newYear+3, 1, 100, 0) // from Friday to Monday
	wantStanding(t, r, newYear+4, 0, 100, 0)
	if before.On(newYear).Total() != 0 || before.MonthTotal(newYear) != 0 {
		t.Errorf("a copy changed to %+v", before)
	}
}

func TestTheBoardIsPutAsideAndTakenUpInTwoWindows(t *testing.T) {
	var r Record
	day := New(newYear, "")
	open := func() *quabble.Round {
		wantErr(t, r.Start(newYear, Board), nil)
		return day.NewRound(r.On(newYear).Words, anyDice())
	}
	find := func(round *quabble.Round, at int) {
		_, err := round.Guess(round.Left()[at].Text)
		wantErr(t, errors.Join(err, r.SaveBoard(day, round.Progress())), nil)
	}
	one, other := open(), open()
	other.TakeClue()
	find(other, 1)
	find(one, 0)
	again := open()
	if len(again.Found()) != 2 || len(again.Progress().Clued) != 1 {
		t.Fatalf("it is taken up with %+v", again.Progress())
	}
	wantStanding(t, r, newYear, 1, BoardScore(again), 0)

	givenUp := r
	wantErr(t, givenUp.FinishBoard(day, one.Progress()), nil)
	wantErr(t, givenUp.SaveBoard(day, other.Progress()), ErrEnded)
	wantErr(t, givenUp.Start(newYear, Board), ErrPlayed)

	for !again.Cleared() {
		find(again, 0)
	}
	wantErr(t, r.Start(newYear, Board), ErrPlayed)
	if score := r.On(newYear).Board.Score; score < 90 || score == MaxScore || score != r.MonthTotal(newYear) {
		t.Errorf("cleared with one clue, it scores %d, and the month %d", score, r.MonthTotal(newYear))
	}
}

func TestAPartBelongsToTheDayItBegan(t *testing.T) {
	var r Record
	wantErr(t, r.Start(newYear-1, Bout), nil)
	play(t, &r, newYear, newYear) // in another window, after midnight
	wantErr(t, r.FinishBout(Day{Date: newYear - 1}, bout(25, 5, 0)), nil)
	wantStanding(t, r, newYear, 2, 40, 80)
}

func TestAWeekendAddsToAStreakAndNeverEndsIt(t *testing.T) {
	var r Record
	monday := NewDate(2027, 1, 4)
	for range 52 { // far more weeks than the calendar has spans
		play(t, &r, monday, monday+4)
		monday += 7
	}
	play(t, &r, monday-1, monday-1)
	for today, want := range map[Date]int{monday - 1: 261, monday: 261, monday + 1: 0} {
		if got := r.Streak(today); got != want || !r.Valid() {
			t.Errorf("%v: the streak is %d, want %d, in %+v", today, got, want, r.Played)
		}
	}
}

// Release 2 counted the days of the one span that held today or yesterday.
func TestAStreakOfRelease2NeverShrinks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var c calendar
		for last := newYear; len(c) < maxSpans; last = c[len(c)-1].To {
			from := last + Date(rapid.IntRange(2, 5).Draw(t, "gap"))
			streak := from + Date(rapid.IntRange(0, 2).Draw(t, "closed"))
			c = append(c, span{From: from, Streak: streak, To: streak + Date(rapid.IntRange(0, 9).Draw(t, "days"))})
		}
		for _, s := range c {
			for today := s.From; today <= s.To+1; today++ {
				if got, was := c.streak(today), int(s.To-s.Streak)+1; got < was || !c.valid() {
					t.Fatalf("%v: the streak is %d, and was %d", today, got, was)
				}
			}
		}
	})
}

func TestAClockSetBack(t *testing.T) {
	var r Record
	play(t, &r, newYear, newYear+9)
	wantErr(t, r.Start(newYear+8, Bout), ErrPlayed)
	wantErr(t, r.Start(newYear+2, Bout), ErrClosed)
	wantStanding(t, r, newYear+2, 10, 400, 0)
	play(t, &r, NewDate(1970, 1, 1), NewDate(1970, 1, 5))
	wantErr(t, r.Start(newYear+9, Bout), ErrClosed)
	play(t, &r, newYear+10, newYear+10)
	wantStanding(t, r, newYear+10, 11, 440, 0)
}

func TestAClockOnceSetForward(t *testing.T) {
	for _, ahead := range []Date{2, 3650} {
		var r Record
		for weeks := Date(20); weeks > 0; weeks-- { // enough to fill the calendar
			play(t, &r, newYear-7*weeks, newYear-7*weeks)
		}
		play(t, &r, newYear, newYear+4)
		play(t, &r, newYear+5+ahead, newYear+5+ahead)
		play(t, &r, newYear+5, newYear+6)
		if ahead == 2 {
			wantErr(t, r.Start(newYear+7, Bout), ErrPlayed)
			wantStanding(t, r, newYear+7, 8, 320, 160)
		} else {
			wantStanding(t, r, newYear+6, 7, 280, 160)
		}
	}
}

// The model remembers every day. The clock jumps about, and the record is saved and read at each step.
func TestNoClockGivesASecondAttempt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var r Record
		played, today, forwardOnly := map[Date]bool{}, newYear, true
		jumps := []Date{1, 1, 1, 1, 2, 3, 40, 0, -1, -2, -40, 4000, -4000}[:rapid.SampledFrom([]int{8, 13}).Draw(t, "kinds of jump")]
		for _, jump := range rapid.SliceOfN(rapid.SampledFrom(jumps), 30, 60).Draw(t, "jumps") {
			today, forwardOnly = today+jump, forwardOnly && jump >= 0
			err := r.Start(today, Bout)
			if err == nil && played[today] || err != nil && !played[today] && forwardOnly {
				t.Fatalf("%v, played %t: %v", today, played[today], err)
			}
			played[today] = played[today] || err == nil
			streak := 0
			for date := today; played[date] || date.isWeekend(); date-- {
				if played[date] {
					streak++
				}
			}
			if forwardOnly && r.Streak(today) != streak {
				t.Fatalf("%v: the streak is %d, want %d", today, r.Streak(today), streak)
			}
			data, _ := json.Marshal(r)
			var read Record
			if err := json.Unmarshal(data, &read); err != nil || !reflect.DeepEqual(read, r) || !read.Valid() || len(data) > 800 {
				t.Fatalf("%s (%d bytes) is read as %+v, %v", data, len(data), read, err)
			}
		}
	})
}

func TestTheSavedFormOpensAndIsShared(t *testing.T) {
	const saved = `{"days":[{"date":"2027-03-09","bout":{"started":true,"ended":true,"score":96},` +
		`"board":{"started":true,"ended":false,"score":4},"words":{"found":["aid"],"clued":["aim"]}}],` +
		`"months":[{"first":"2027-02-01","total":900},{"first":"2027-03-01","total":700}],` +
		`"played":[{"from":"2027-02-01","streak":"2027-02-26","to":"2027-03-09"}]}`
	var r Record
	wantErr(t, json.Unmarshal([]byte(saved), &r), nil)
	if data, _ := json.Marshal(r); string(data) != saved {
		t.Errorf("it is saved again as %s", data)
	}
	today := NewDate(2027, 3, 9)
	wantStanding(t, r, today, 12, 700, 900)
	for style, want := range map[Style]string{
		ASCII: "[#########-] bout 96\n[#---------] board 4 so far\n[----------] maze not played",
		Emoji: "🟪🟪🟪🟪🟪🟪🟪🟪🟪⬜ bout 96\n🟨⬜⬜⬜⬜⬜⬜⬜⬜⬜ board 4 so far\n⬜⬜⬜⬜⬜⬜⬜⬜⬜⬜ maze not played",
	} {
		if got := r.Share(today, style); got != "roshambo daily, 9 March 2027\n"+want+"\n100 of 300, 12 days in a row" {
			t.Errorf("got\n%s", got)
		}
	}
}

func BenchmarkSaveBoard(b *testing.B) {
	var r Record
	day := New(newYear, "")
	progress := quabble.Progress{Found: []string{day.NewRound(quabble.Progress{}, anyDice()).Left()[0].Text}}
	for err := r.Start(newYear, Board); b.Loop(); err = r.SaveBoard(day, progress) {
		if err != nil {
			b.Fatal(err)
		}
	}
}

func TestARecordThatPlayCouldNotMakeIsNotValid(t *testing.T) {
	for _, saved := range []string{
		`{"days":[{}]}`,
		`{"played":[{"from":"2027-03-01","streak":"2027-03-01","to":"2027-03-09","rested":9}]}`,
		`{"played":[{"from":"2027-03-01","streak":"2027-03-01","to":"2027-03-09","rested":-1}]}`,
		`{"days":[{"date":"2027-03-09","bout":{"started":true,"score":101}}]}`,
		`{"days":[{"date":"2027-03-09","maze":{"ended":true}}]}`,
		`{"months":[{"first":"2027-03-01","total":-1}]}`,
		`{"months":[{"first":"2027-03-01","total":9301}]}`,
		`{"played":[{"from":"2027-03-09","streak":"2027-03-01","to":"2027-03-09"}]}`,
		`{"played":[{"from":"2027-03-09","streak":"2027-03-09","to":"2027-03-09"},{"from":"2027-03-01","streak":"2027-03-01","to":"2027-03-01"}]}`,
	} {
		var r Record
		if wantErr(t, json.Unmarshal([]byte(saved), &r), nil); r.Valid() {
			t.Errorf("%s is valid", saved)
		}
	}
}

func TestParsePartTakesOnlyAPartsName(t *testing.T) {
	for name, want := range map[string]Part{"bout": Bout, "board": Board, "maze": Maze} {
		if got, ok := ParsePart(name); got != want || !ok {
			t.Errorf("%s: got %v, %t", name, got, ok)
		}
	}
	if got, ok := ParsePart(""); ok {
		t.Errorf("no name gave %v", got)
	}
}
