package cups_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
	_ "time/tzdata" // for daylight saving on any machine

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/cup"
	"roshambo/internal/game/duel"
	"roshambo/internal/game/season"
	"roshambo/roster"
	"roshambo/rps"
)

var berlin, _ = time.LoadLocation("Europe/Berlin")

func at(text string) time.Time {
	t, _ := time.ParseInLocation("2006-01-02 15:04", text, berlin)
	return t
}

// league has the players P1, P2 and so on, on the morning of a weekly cup.
type league struct {
	*arcadetest.Window
	t   *testing.T
	ids []roster.ID
}

func newLeague(t *testing.T, players int) league {
	l, text := league{t: t}, ""
	for i := range players {
		l.ids, text = append(l.ids, roster.ID(fmt.Sprint("P", i+1))), text+fmt.Sprint("P", i+1, "\n0 0 0 0 100\n")
	}
	l.Window = arcadetest.Open(t, arcadetest.Files{"players.txt": text})
	l.SetTime(at("2027-03-19 09:00"))
	l.must(cups.Create(l.Session, "Friday cup", at("2027-03-19 16:00"), true))
	return l
}

func (l league) must(c cups.Cup, err error) cups.Cup {
	l.t.Helper()
	arcadetest.Must(l.t, err)
	return c
}

func (l league) join(ids ...roster.ID) (c cups.Cup) {
	l.t.Helper()
	for _, id := range ids {
		c = l.must(cups.Join(l.As(id).Session, id, ""))
	}
	return c
}

func (l league) draw() cups.Cup {
	l.t.Helper()
	c := l.join(l.ids...)
	l.SetTime(c.Start)
	return l.must(cups.Draw(l.Referee().Session, c.Number, l.ids))
}

func (l league) find(date string) cups.Cup {
	l.t.Helper()
	return l.must(cups.Find(l.t.Context(), l.Reopen().Session, "friday CUP", date))
}

func ending(outcome rps.Outcome) duel.View {
	return duel.View{Rounds: []duel.Round{{Moves: rps.Round{}}}, Result: duel.Result{Ending: duel.Left, Outcome: outcome}}
}

func (l league) play(c cups.Cup, slot cup.Slot, higherSeed rps.Outcome) cups.Cup {
	l.t.Helper()
	c, _, err := cups.Finish(l.Referee().Session, c, slot, ending(higherSeed))
	return l.must(c, err)
}

func TestACupIsPlayedCountedAndKept(t *testing.T) {
	l := newLeague(t, 5)
	_, err := duels.Finish(l.Referee().Session, "P5", "P1", ending(rps.Win), "") // seeds: P5, P2, P3, P4, P1
	arcadetest.Must(t, err)
	c := l.play(l.draw(), cup.Slot{Index: 1}, rps.Loss)
	c = l.must(cups.Walkover(l.Referee().Session, c, cup.Slot{Round: 1, Index: 1}, []roster.ID{"P3"}))
	c = l.play(c, cup.Slot{Round: 1}, rps.Win)
	_, err = l.Rename("P3", "Cy")
	arcadetest.Must(t, err)
	l.SetTime(c.Start.Add(time.Hour))
	c = l.play(c, cup.Slot{Round: 2}, rps.Loss)
	arcadetest.Equal(t, "the status", c.Status(l.Now()), "won by Cy")
	arcadetest.Equal(t, "cups won", cups.Won(l.LastRead(), "P3"), 1)
	arcadetest.Equal(t, "the winner is rated", duels.RatingOf(l.LastRead(), "P3") > 1200, true)

	book, err := seasons.Read(t.Context(), l.Session)
	arcadetest.Must(t, err)
	for id, want := range map[roster.ID]int{"P1": 1, "P2": 0, "P3": 3, "P4": 0, "P5": 2} {
		arcadetest.Equal(t, string(id)+"'s matches won", book.Row(id).Contests[season.Cups].Figure, want)
	}
	arcadetest.Equal(t, "the latest, that evening", l.find("").Number, c.Number)
	for range 8 { // until the record has dropped it
		next := l.join("P1")
		l.SetTime(next.Start)
		arcadetest.Equal(t, "with one player", l.must(cups.Draw(l.Referee().Session, next.Number, l.ids)).Reason, cups.TooFew)
	}
	arcadetest.Equal(t, "the cups in the record", len(cups.FromStandings(l.Arcade.Latest())), 6)
	arcadetest.Equal(t, "the bracket, from the history", l.find("2027-03-19").Bracket, c.Bracket)
}

func TestAWeeklyCupKeepsItsHourAndOutlastsWeeksWithNoServer(t *testing.T) {
	l := newLeague(t, 2)
	before := arcadetest.SavedHistory(t, l.Dir)
	l.SetTime(at("2027-03-19 16:16"))
	arcadetest.Equal(t, "with no server", l.find("").Status(l.Now()), "called off: no server was running")
	l.SetTime(at("2027-04-20 12:00"))
	arcadetest.Equal(t, "in summer", cups.FormatTime(l.find("").Start), "Fri 23 Apr 2027 16:00 CEST")
	arcadetest.Equal(t, "the history, after reading", arcadetest.SavedHistory(t, l.Dir), before)

	l.SetTime(at("2027-03-20 12:00"))
	l.must(cups.Cancel(l.Session, "Friday cup"))
	l.must(cups.Create(l.Session, "Night", at("2027-03-21 02:30"), true))
	for _, week := range [][2]string{{"03-27", "28 Mar 2027 03:30 CEST"}, {"04-03", "4 Apr 2027 02:30 CEST"}, {"10-30", "31 Oct 2027 02:30 CEST"}, {"11-06", "7 Nov 2027 02:30 CET"}} {
		l.SetTime(at("2027-" + week[0] + " 12:00"))
		arcadetest.Equal(t, "the next start", cups.FormatTime(l.join("P1").Start), "Sun "+week[1])
	}
}

func TestAResultAndItsRatingAreSavedTogetherOrNotAtAll(t *testing.T) {
	l := newLeague(t, 2)
	c := l.draw()
	l.must(cups.Cancel(l.Session, c.Name))
	if _, _, err := cups.Finish(l.Referee().Session, c, cup.Slot{}, ending(rps.Win)); !errors.Is(err, cups.ErrCalledOff) {
		t.Errorf("after a cancel: got %v", err)
	}
	c = l.must(cups.Create(l.Session, "Again", l.Now().Add(time.Minute), false))
	l.ids = append(l.ids, "P3")
	_, err := l.Add("P3")
	arcadetest.Must(t, err)
	c = l.must(cups.Walkover(l.Referee().Session, l.draw(), cup.Slot{Index: 1}, nil))
	if _, _, err := cups.Finish(l.Referee().Session, c, cup.Slot{Index: 1}, ending(rps.Win)); !errors.Is(err, cup.ErrNotReady) {
		t.Errorf("a second result: got %v", err)
	}
	arcadetest.Equal(t, "anybody has a duel", duels.AnyPlayed(l.Arcade.Latest()), false)
}

func TestBadEntriesAreRefusedWithTheCause(t *testing.T) {
	l := newLeague(t, 65)
	refused := func(cause string) func(cups.Cup, error) {
		return func(_ cups.Cup, err error) {
			t.Helper()
			if err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("got %v, want %q", err, cause)
			}
		}
	}
	last, soon := l.As("P65").Session, l.Now().Add(time.Hour)
	refused("in the past")(cups.Create(l.Session, "Old", l.Now(), false))
	refused("100 years")(cups.Create(l.Session, "Far", at("3027-01-01 12:00"), false))
	refused("already a cup named")(cups.Create(l.Session, " friday\u200b CUP", soon, false))
	refused("control characters")(cups.Create(l.Session, "a\x1b[2J", soon, false))
	refused("no such cup")(cups.Cancel(l.Session, "Monday"))
	refused("not joined")(cups.Leave(last, "P65", "Friday cup"))
	refused("joined no cup")(cups.Leave(last, "P65", ""))
	refused("no such cup")(cups.Reschedule(l.Session, "Monday", soon, false))
	refused("in the past")(cups.Reschedule(l.Session, "Friday cup", l.Now(), false))
	refused("100 years")(cups.Reschedule(l.Session, "Friday cup", at("3027-01-01 12:00"), true))
	l.must(cups.Create(l.Session, "Once", soon, false))
	refused("not weekly")(cups.Reschedule(l.Session, "Once", soon, true))
	refused("not weekly")(cups.JoinEveryWeek(last, "P65", "Once"))
	l.must(cups.Cancel(l.Session, "Once"))
	refused("is over")(cups.Reschedule(l.Session, "Once", soon, false))
	l.SetTime(l.join("P65").Start)
	refused("has begun")(cups.Reschedule(l.Session, "Friday cup", soon.AddDate(0, 0, 1), false))
	refused("no weekly cup")(cups.JoinEveryWeek(last, "P65", ""))
	refused("has begun")(cups.Leave(last, "P65", "Friday cup"))
	refused("no cup to join")(cups.Join(last, "P65", ""))
	for i := range 19 {
		l.must(cups.Create(l.Session, fmt.Sprint(i), soon.AddDate(0, 0, 1), false))
	}
	refused("already 20")(cups.Create(l.Session, "More", soon.AddDate(0, 0, 1), false))
}

func TestTheDrawTakesRegularsFirst(t *testing.T) {
	l := newLeague(t, 64)
	for _, name := range []string{"N1", "N2", "N3"} {
		_, err := accounts.Join(l.Visitor().Session, arcadetest.Applicant(arcade.DeviceID(name)), name)
		arcadetest.Must(t, err)
	}
	c := l.join(append([]roster.ID{"N1", "N2", "N3"}, l.ids...)...)
	l.SetTime(c.Start)
	c = l.must(cups.Draw(l.Referee().Session, c.Number, append([]roster.ID{"N3", "N2"}, l.ids[1:]...)))
	arcadetest.Equal(t, "who is drawn", []bool{c.Has("N1"), c.Has("N2"), c.Has("N3"), c.Has("P1"), c.Has("P64")}, []bool{false, true, false, false, true})
	arcadetest.Equal(t, "the entrants", len(l.find("").Entrants), cup.MaxPlayers)
}

func TestAPlaceInEveryWeekEndsWithTwoMissedInARow(t *testing.T) {
	l := newLeague(t, 3)
	l.must(cups.JoinEveryWeek(l.As("P1").Session, "P1", ""))
	arcadetest.Equal(t, "after joining once more", l.join("P1", "P2").EveryWeek("P1"), true)
	for _, week := range []struct {
		what string
		kept bool
	}{{"absent", true}, {"plays", true}, {"absent", true}, {"alone", true}, {"absent", true}, {"no server", true}, {"absent", false}} {
		c := l.join("P3")
		l.SetTime(c.Start)
		switch week.what {
		case "plays":
			l.play(l.must(cups.Draw(l.Referee().Session, c.Number, l.ids)), cup.Slot{}, rps.Loss)
		case "alone":
			l.must(cups.Draw(l.Referee().Session, c.Number, l.ids[:1]))
		case "absent":
			l.must(cups.Draw(l.Referee().Session, c.Number, nil))
		}
		l.SetTime(c.Start.Add(48 * time.Hour))
		next := l.find("")
		arcadetest.Equal(t, week.what, []bool{next.EveryWeek("P1"), next.Has("P2"), next.Has("P3")}, []bool{week.kept, false, false})
	}
}

func TestAWeeklyCupMovesForOneWeekOrForAll(t *testing.T) {
	for _, test := range []struct {
		to        string
		everyWeek bool
		next      string
	}{
		{"2027-03-19 12:00", false, "2027-03-26 16:00"},
		{"2027-03-22 12:00", false, "2027-03-26 16:00"},
		{"2027-03-27 12:00", false, "2027-04-02 16:00"},
		{"2027-03-22 12:00", true, "2027-03-29 12:00"},
	} {
		l := newLeague(t, 2)
		l.join("P2")
		l.must(cups.Reschedule(l.Session, "friday cup", at("2027-03-19 10:00"), false))
		l.must(cups.Reschedule(l.Session, "friday cup", at(test.to), test.everyWeek))
		c := l.find("")
		if !c.Start.Equal(at(test.to)) || !c.Has("P2") || !c.Moved.From.Equal(at("2027-03-19 10:00")) || c.Moved.Weekly != test.everyWeek {
			t.Errorf("%+v: got %+v", test, c)
		}
		arcadetest.Equal(t, "lines", strings.Count(arcadetest.SavedHistory(t, l.Dir), `"cup_move"`), 2)
		l.play(l.draw(), cup.Slot{}, rps.Win)
		if next := l.join("P1"); !next.Start.Equal(at(test.next)) || next.Moved != nil {
			t.Errorf("%+v: the next is %+v", test, next)
		}
	}
}

func TestAnEndThatIsSettledOrThatTheHostHasActedOnStays(t *testing.T) {
	for name, then := range map[string]func(league){
		"settled": func(l league) {
			for range 4 {
				l.SetTime(l.Now().Add(24 * time.Hour))
				arcadetest.Must(t, cups.CatchUp(l.Referee().Session))
			}
		},
		"cancelled": func(l league) { l.must(cups.Cancel(l.Session, "Friday cup")) },
		"moved":     func(l league) { l.must(cups.Reschedule(l.Session, "Friday cup", l.Now().Add(time.Hour), false)) },
	} {
		l := newLeague(t, 1)
		l.draw()
		l.SetTime(at("2027-03-19 15:00"))
		arcadetest.Equal(t, "at first", l.find("2027-03-19").State, cups.Open)
		l.SetTime(at("2027-03-20 15:00"))
		then(l)
		l.SetTime(at("2027-03-19 15:00"))
		arcadetest.Equal(t, name, l.find("2027-03-19").Reason, cups.TooFew)
	}
}

var starts = map[string]string{
	"2027-01-08 16:00":        "Fri 8 Jan 2027 16:00 CET",
	"2027-07-09T16:00:30":     "Fri 9 Jul 2027 16:00 CEST",
	"2027-10-31 02:30+01:00":  "Sun 31 Oct 2027 02:30 CET",
	"2027-01-08T15:00:00Z":    "Fri 8 Jan 2027 16:00 CET",
	"2027-03-28 02:30":        "2027-03-28 02:30 does not exist in Europe/Berlin: the clocks go forward then",
	"2027-10-31 02:30":        "2027-10-31 02:30 comes twice in Europe/Berlin: the clocks go back then; for the first, write 2027-10-31 02:30+02:00",
	"2027-02-30 16:00":        "there is no such time: day out of range",
	"2027-01-08 24:00":        "there is no such time: hour out of range",
	"Friday":                  "a time is written as 2027-01-08 16:00",
	"2027-01-08 16:00 sharp!": "a time is written as 2027-01-08 16:00",
}

func TestParseStart(t *testing.T) {
	for text, want := range starts {
		start, err := cups.ParseStart(text, berlin)
		got := cups.FormatTime(start)
		if err != nil {
			got = err.Error()
		}
		arcadetest.Equal(t, text, got, want)
	}
}

func FuzzParseStart(f *testing.F) {
	for text := range starts {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if start, err := cups.ParseStart(text, berlin); err == nil && start.Year() > 1900 && start.Year() < 9999 {
			if again, err := cups.ParseStart(start.Format(time.RFC3339Nano), berlin); err != nil || !again.Equal(start) {
				t.Errorf("%v reads back as %v, %v", start, again, err)
			}
		}
	})
}

func TestACountdownSaysWhenItChanges(t *testing.T) {
	c := cups.Cup{Start: at("2027-01-08 16:00")}
	for left, want := range map[time.Duration]string{
		time.Second: "in 1 minute", 61 * time.Second: "in 2 minutes", time.Hour: "in 1 hour", 125 * time.Minute: "in 2 h 5 min",
		24*time.Hour + 1: "in 1 day 1 h", 24 * time.Hour: "in 1 day", 48 * time.Hour: "in 2 days",
	} {
		text, changes := c.Countdown(c.Start.Add(-left))
		before, _ := c.Countdown(changes.Add(-1))
		after, _ := c.Countdown(changes)
		if text != want || before != want || after == want {
			t.Errorf("%v: got %q, and then %q and %q; want %q", left, text, before, after, want)
		}
	}
}
