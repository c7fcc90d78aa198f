package seasons_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/arcade/towerplay"
	"roshambo/internal/game/daily"
	"roshambo/internal/game/duel"
	"roshambo/internal/game/season"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

var (
	january  = time.Date(2027, 1, 31, 23, 0, 0, 0, time.UTC)
	february = january.Add(2 * time.Hour)
	first    = season.NewMonth(2027, 1)
)

type league struct {
	*arcadetest.Window
	t testing.TB
}

func newLeague(t testing.TB, files arcadetest.Files) league {
	w := arcadetest.Open(t, files, arcadetest.Unseeded)
	w.SetTime(january)
	return league{w, t}
}

func failure[T any](_ T, err error) error { return err }

// line is any game's line of the history.
type line struct {
	kind   arcade.Kind
	fields string
}

func (l line) Kind() arcade.Kind { return l.kind }

func (l line) MarshalJSON() ([]byte, error) { return json.RawMessage("{" + l.fields + "}"), nil }

func (l league) log(id roster.ID, kind arcade.Kind, fields string) {
	l.t.Helper()
	arcadetest.Must(l.t, l.Write(arcade.AsHost(), func(tx *arcade.Tx) error { return tx.Log(arcade.Player{ID: id}, line{kind, fields}) }))
}

func (l league) bout(id roster.ID, date string, score int) {
	l.log(id, "daily", fmt.Sprintf(`"date":%q,"part":"bout","score":%d`, date, score))
}

func (l league) duel(winner, loser roster.ID, rounds int) {
	l.t.Helper()
	end := duel.View{Result: duel.Result{Ending: duel.Left, Outcome: rps.Win}}
	for range rounds {
		end.Rounds = append(end.Rounds, duel.Round{Moves: rps.Round{Own: rps.Rock, Other: rps.Scissors}})
	}
	arcadetest.Must(l.t, failure(duels.Finish(l.Referee().Session, winner, loser, end, "")))
}

func (l league) ban(id roster.ID) {
	l.t.Helper()
	_, _, err := accounts.Ban(l.t.Context(), l.Session, id)
	arcadetest.Must(l.t, err)
}

// wants checks a month's table in this process, which has followed the history, and in a new one.
func (l league) wants(month season.Month, want string) {
	l.t.Helper()
	for _, w := range []*arcadetest.Window{l.Window, l.Reopen()} {
		table, err := seasons.ReadTable(l.t.Context(), w.Session, month)
		arcadetest.Must(l.t, err)
		var rows []string
		for _, row := range table {
			c := row.Contests
			rows = append(rows, fmt.Sprint(row.Name, " ", row.Total, " ", []int{c[0].Figure, c[1].Figure, c[2].Figure, c[3].Figure}))
		}
		arcadetest.Equal(l.t, month.String(), strings.Join(rows, ", "), want)
	}
}

func TestABoardCountsAsItStands(t *testing.T) {
	l := newLeague(t, nil)
	board, err := dailies.StartBoard(l.Session, "Bo", daily.NewDate(january.Date()))
	arcadetest.Must(t, err)
	for range 2 {
		arcadetest.Must(t, failure(board.Round.Guess(board.Round.Left()[0].Text)))
		state, err := board.Save()
		arcadetest.Must(t, err)
		l.wants(first, fmt.Sprintf("Bo 25 [%d 0 0 0]", state.Result().Total()))
	}
}

func TestAWinCountsOnlyIfTheLoserThrew(t *testing.T) {
	l := newLeague(t, nil)
	l.duel("Ada", "Bo", 0)
	l.wants(first, "")
	l.duel("Bo", "Ada", 2)
	l.duel("Bo", "Ada", 2)
	l.wants(first, "Bo 25 [0 0 1 0]")
	book, err := seasons.Read(t.Context(), l.Session)
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "the rating", book.Row("Bo").Contests[season.Duels].Rating, duels.RatingOf(l.LastRead(), "Bo"))
}

func TestABanVoidsThisMonthsWinsAndTheirRating(t *testing.T) {
	l := newLeague(t, nil)
	arcadetest.Must(t, failure(l.Add("Pest")))
	l.SetTime(january.AddDate(0, -2, 0))
	l.duel("Ada", "Pest", 2)
	l.SetTime(january)
	l.duel("Ada", "Pest", 2)
	l.duel("Pest", "Bo", 2)
	l.duel("Ada", "Bo", 2)
	l.wants(first, "Ada 25 [0 0 2 0], Pest 18 [0 0 1 0]")
	l.ban("Pest")
	l.wants(first, "Ada 25 [0 0 1 0]")
	book, err := seasons.Read(t.Context(), l.Session)
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "the rating", book.Row("Ada").Contests[season.Duels].Rating, duels.RatingOf(l.LastRead(), "Ada"))
}

func TestARunCountsInTheMonthInWhichItBegan(t *testing.T) {
	l := newLeague(t, nil)
	arcadetest.Must(t, l.SetZone("Etc/GMT+5"))
	l.SetTime(february) // and still January there
	l.log("Ada", "tower", `"floors":20,"began":"2027-01-01T04:00:00Z","ended":"2027-01-02T12:00:00Z"`)
	l.log("Ada", "tower", `"floors":4,"began":"2027-01-01T05:00:00Z","ended":"2027-02-01T00:30:00Z"`)
	l.wants(first, "Ada 25 [0 4 0 0]")
}

// clearFloor wins a floor of the tower, with as many runs as that takes.
func (l league) clearFloor(id roster.ID) {
	l.t.Helper()
	for {
		visit, err := towerplay.Start(l.Session, id)
		arcadetest.Must(l.t, err)
		before := visit.State().Progress
		state, err := visit.Begin()
		for err == nil && !state.Bout.Over() {
			state, err = visit.Play(arcadetest.ReadPlainHabit(state.Bout.Rounds))
		}
		if state.Bout.Won() || err != nil {
			arcadetest.Must(l.t, errors.Join(err, failure(visit.Finish())))
			return
		}
		data, err := json.Marshal(before) // give the life back
		arcadetest.Must(l.t, err)
		arcadetest.SetRecord(l.t, l.Dir, id, "tower", string(data))
	}
}

func TestARunWithLivesLeftAtMidnightCountsWithItsFloorsSoFar(t *testing.T) {
	l := newLeague(t, nil)
	for floors := 1; floors <= 2; floors++ {
		l.clearFloor("Bo")
		l.wants(first, fmt.Sprintf("Bo 25 [0 %d 0 0]", floors))
	}
	l.SetTime(february)
	l.clearFloor("Bo")
	l.wants(first, "Bo 25 [0 2 0 0]")
	l.wants(first+1, "")
}

func TestLinesOfRelease3CountAsTheyDid(t *testing.T) {
	l := newLeague(t, nil)
	l.log("Ada", "tower_last_life", `"floors":6,"began":"2027-01-01T05:00:00Z","ended":"2027-01-02T00:30:00Z","at_stake":true`)
	l.log("Ada", "cup_match", `"cup":1,"round":1,"by":"bye","counts":0`)
	l.log("Bo", "cup_match", `"cup":1,"round":1,"by":"bye","counts":0`)
	l.log("Bo", "cup_match", `"cup":1,"round":2,"by":"played","against_id":"Ada","counts":2`)
	l.SetTime(february)
	l.log("Bo", "ban", `"keys":1,"voids_since":"2027-02-01T00:00:00Z","voided":0`)
	l.wants(first, "Ada 25 [0 6 0 0], Bo 25 [0 0 0 2]")
}

const januarysTable = "Ada 50 [90 0 1 0], Bo 18 [80 0 0 0]"

func playJanuary(t *testing.T) league {
	l := newLeague(t, nil)
	l.bout("Ada", "2027-01-30", 90)
	l.bout("Bo", "2027-01-30", 80)
	l.duel("Ada", "Bo", 2)
	return l
}

// use has Ada play, and a server do its work, on each of some days from a time on.
func (l league) use(from time.Time, days int) {
	l.t.Helper()
	for day := range days {
		l.SetTime(from.AddDate(0, 0, day))
		l.bout("Ada", l.Now().Format(time.DateOnly), 1)
		arcadetest.Must(l.t, seasons.SaveFinals(l.t.Context(), l.Referee().Session))
	}
}

func (l league) savedTables() int {
	return strings.Count(arcadetest.SavedHistory(l.t, l.Dir), `"type":"season"`)
}

func TestAFinalTableNeverChanges(t *testing.T) {
	for name, later := range map[string]func(league){
		"a removal":                              func(l league) { arcadetest.Must(l.t, failure(l.Remove("Ada"))) },
		"a rename":                               func(l league) { arcadetest.Must(l.t, failure(l.Rename("Ada", "Eve"))) },
		"more duels":                             func(l league) { l.duel("Bo", "Ada", 2) },
		"a part that is finished after midnight": func(l league) { l.bout("Bo", "2027-01-31", 100) },
		"a clock that is set back": func(l league) {
			l.SetTime(january)
			l.bout("Bo", "2027-01-31", 100)
			arcadetest.Must(l.t, failure(l.Remove("Ada")))
		},
	} {
		for saved, days := range []int{3, 10} {
			t.Run(fmt.Sprint(name, ", saved: ", saved), func(t *testing.T) {
				l := playJanuary(t)
				l.use(february, days)
				arcadetest.Equal(t, "saved tables", l.savedTables(), saved)
				later(l)
				l.wants(first, januarysTable)
			})
		}
	}
}

func TestADayOfAWrongClockCostsOnlyWhatWasPlayedInIt(t *testing.T) {
	for _, days := range []int{1, 9, 45, 365, -20, -365} {
		t.Run(fmt.Sprint(days), func(t *testing.T) {
			l := newLeague(t, nil)
			arcadetest.Must(t, errors.Join(failure(l.Add("Cy")), failure(l.Add("Pest"))))
			l.use(january.AddDate(0, 0, -2), 3)
			l.duel("Cy", "Pest", 2)
			l.SetTime(january.AddDate(0, 0, days))
			l.ban("Pest")
			for range 2 { // a day has two dates
				l.log("Bo", "daily", fmt.Sprintf(`"date":%q,"part":"maze","score":0`, l.Now().Format(time.DateOnly)))
				arcadetest.Must(t, seasons.SaveFinals(t.Context(), l.Referee().Session))
				l.see("Ada")
				l.SetTime(l.Now().Add(23 * time.Hour))
			}
			l.SetTime(january)
			l.wants(first, "Ada 25 [3 0 0 0]")
			l.bout("Bo", "2027-01-31", 50)
			l.use(february, 12)
			l.wants(first, "Bo 25 [50 0 0 0], Ada 18 [3 0 0 0]")
			l.wants(first+1, "Ada 25 [12 0 0 0]")
			arcadetest.Equal(t, "saved tables, and the real one is shown", []any{l.savedTables(), l.see("Ada")}, []any{1, true})
		})
	}
}

// see shows a player the latest final table, unless they have seen it.
func (l league) see(id roster.ID) (shown bool) {
	l.t.Helper()
	standings, err := l.CatchUp(l.t.Context())
	arcadetest.Must(l.t, err)
	final, shown := seasons.Unseen(standings, id)
	if shown {
		arcadetest.Must(l.t, seasons.MarkSeen(l.t.Context(), l.As(id).Session, id, final))
	}
	return shown
}

func TestABanCorrectsLastMonthForSevenDays(t *testing.T) {
	lastSecond := time.Date(2027, 2, 7, 23, 59, 59, 0, time.UTC)
	for name, test := range map[string]struct {
		used int // days of February
		at   time.Time
		want string
	}{
		"in the last second":      {7, lastSecond, "Ada 25 [90 0 0 0]"},
		"a second later":          {7, lastSecond.Add(time.Second), "Ada 50 [90 0 1 0], A former player 18 [80 0 0 0]"},
		"with the clock set back": {12, february, "Ada 50 [90 0 1 0], A former player 18 [80 0 0 0]"},
	} {
		t.Run(name, func(t *testing.T) {
			l := playJanuary(t)
			l.use(february, test.used)
			l.see("Ada")
			l.SetTime(test.at)
			l.ban("Bo")
			l.wants(first, test.want)
			l.use(february.AddDate(0, 0, 13), 3)
			l.wants(first, test.want)
			arcadetest.Equal(t, "saved, and shown again", []any{l.savedTables(), l.see("Ada")}, []any{1, test.at.Equal(lastSecond)})
		})
	}
}

func TestAnEarlierTableIsNotShownAgainWhenABanEmptiesALaterOne(t *testing.T) {
	l := playJanuary(t)
	l.SetTime(february)
	l.bout("Bo", "2027-02-01", 50)
	l.SetTime(february.AddDate(0, 1, 0))
	arcadetest.Equal(t, "February is shown", l.see("Ada"), true)
	l.ban("Bo")
	arcadetest.Equal(t, "January is shown", l.see("Ada"), false)
}

func TestALockedNameLeavesFinalTablesForGood(t *testing.T) {
	for _, days := range []int{1, 10} {
		l := playJanuary(t)
		l.use(february, days)
		arcadetest.Must(t, errors.Join(failure(l.RenameAndLock("Ada", "Eve")), failure(l.Rename("Ada", "Eva"))))
		l.wants(first, "Eva 50 [90 0 1 0], Bo 18 [80 0 0 0]")
		book, err := seasons.Read(t.Context(), l.Session)
		arcadetest.Must(t, err)
		arcadetest.Equal(t, "the champion", book.Finals[0].Champions[0].Name, "Eva")
	}
}

func TestAWinOverANewcomerWaitsUntilTheirThirdDayOfTheMonth(t *testing.T) {
	for days, want := range map[int]string{-2: "Ada 25 [0 0 1 0]", -1: ""} {
		l := newLeague(t, nil)
		l.SetTime(january.AddDate(0, 0, days))
		arcadetest.Must(t, failure(accounts.Join(l.Visitor().Session, arcadetest.Applicant("key"), "Cy")))
		l.duel("Ada", "Cy", 2)
		l.wants(first, "")
		book, err := seasons.Read(t.Context(), l.Session)
		arcadetest.Must(t, err)
		arcadetest.Equal(t, "what waits", book.Waiting("Ada"), []season.Wait{{Contest: season.Duels, For: "Cy"}})
		for range 2 {
			l.SetTime(l.Now().AddDate(0, 0, 1))
			arcadetest.PlayRounds(t, l.Window, "Cy", opponent.Random, 1)
		}
		l.wants(first, want)
	}
}

func TestTheRosterCountsUntilTheMonthEnds(t *testing.T) {
	l := newLeague(t, nil)
	l.bout("Ada", "2027-01-30", 90)
	l.bout("Bo", "2027-01-30", 80)
	arcadetest.Must(t, failure(l.Rename("Bo", "Cy")))
	l.wants(first, "Ada 25 [90 0 0 0], Cy 18 [80 0 0 0]")
	arcadetest.Must(t, failure(l.Remove("Ada")))
	arcadetest.Must(t, failure(l.Add("Ada")))
	l.wants(first, "Cy 25 [80 0 0 0]")
}

func TestEachPlayerSeesAFinalOnceAndItIsSavedOnce(t *testing.T) {
	l := newLeague(t, nil)
	l.bout("Ada", "2027-01-30", 90)
	l.SetTime(february.AddDate(0, 1, 0))
	l.use(l.Now(), 2)
	l.SetTime(l.Now().AddDate(0, 0, 1))
	for _, id := range []roster.ID{"Ada", "Bo"} {
		arcadetest.Equal(t, "shown, and shown again", []bool{l.see(id), l.see(id)}, []bool{true, false})
	}
	arcadetest.Equal(t, "saved tables", l.savedTables(), 1)
	book, err := seasons.Read(t.Context(), l.Session)
	arcadetest.Must(t, err)
	_, held := book.Holders()
	arcadetest.Equal(t, "January's title is held in March", held, false)
	games := arcadetest.Profile(t, l.Reopen(), "Ada").Games
	arcadetest.Equal(t, "the titles", games[len(games)-1].Facts, []arcade.Fact{{Label: "Champion", Text: "January 2027"}})
}

func TestAFolderHasItsSeasonBeforeAndAfterItsMigrationAndNoneWhenFresh(t *testing.T) {
	l := newLeague(t, arcadetest.Files{"output.txt": "Ada\n0 0 0 0 100\nBo\n0 0 0 0 40\n", "history.jsonl": `
{"v":1,"type":"daily","time":"2027-01-05T10:00:00Z","id":"Ada","player":"Ada","date":"2027-01-05","part":"maze","score":70}
{"v":1,"type":"daily","time":"2027-01-05T10:00:00Z","id":"Ada","player":"Ada","date":"2027-01-45","part":"quiz","score":1e99}
{"v":1,"type":"duel","time":"2027-01-06T10:00:00Z","id":"Ada","player":"Ada","against":"Bo","against_id":"Bo","outcome":"loss","ending":"played_out","won":1,"lost":3}
`})
	l.wants(first, "Ada 25 [70 0 0 0], Bo 25 [0 0 1 0]")
	arcadetest.Equal(t, "saved by reading", arcadetest.SavedHistory(t, l.Dir), "")
	l.bout("Ada", "2027-01-30", 5)
	l.wants(first, "Ada 25 [75 0 0 0], Bo 25 [0 0 1 0]")
	arcadetest.Must(t, failure(l.Reopen().Fresh()))
	l.wants(first, "")
}

func TestDaysLeft(t *testing.T) {
	for date, want := range map[time.Time]string{
		january: "the last day", february: "28 days left", february.AddDate(1, 0, 0): "29 days left", january.AddDate(0, -1, -1): "2 days left",
	} {
		arcadetest.Equal(t, date.String(), seasons.DaysLeft(date), want)
	}
}

func TestACheckpointKeepsAllThatABanNeeds(t *testing.T) {
	l := newLeague(t, nil)
	arcadetest.Must(t, failure(l.Add("Pest")))
	l.duel("Ada", "Pest", 2)
	l.duel("Pest", "Bo", 2)
	l.duel("Ada", "Bo", 2)
	arcadetest.Must(t, l.Write(arcade.AsHost(), func(tx *arcade.Tx) (err error) {
		for i := 0; i < 1000 && err == nil; i++ {
			err = tx.Log(arcade.Player{ID: "Bo"}, line{"daily", `"date":"2027-01-30","part":"bout","score":40`})
		}
		return err
	}))
	l.wants(first, "Ada 25 [0 0 2 0], Bo 25 [40 0 0 0], Pest 18 [0 0 1 0]")
	arcadetest.Must(t, l.Referee().Checkpoint(t.Context()))
	arcadetest.RunSQL(t, l.Dir, `DELETE FROM history WHERE kind = 'duel'`) // so that only the checkpoint knows of them
	l.bout("Bo", "2027-01-31", 2)
	l.ban("Pest")
	l.wants(first, "Ada 25 [0 0 1 0], Bo 25 [42 0 0 0]")
}
