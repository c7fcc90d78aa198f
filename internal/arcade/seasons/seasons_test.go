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
	"roshambo/internal/game/tower"
	"roshambo/roster"
	"roshambo/rps"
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
	arcadetest.Must(l.t, failure(duels.Finish(l.Referee().Session, winner, loser, end)))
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

func TestARunCountsInTheMonthInWhichItBeganAndEnded(t *testing.T) {
	l := newLeague(t, nil)
	arcadetest.Must(t, l.SetZone("Etc/GMT+5"))
	l.SetTime(february) // and still January there
	l.log("Ada", "tower", `"floors":20,"began":"2027-01-01T04:00:00Z","ended":"2027-01-02T12:00:00Z"`)
	l.log("Ada", "tower", `"floors":4,"began":"2027-01-01T05:00:00Z","ended":"2027-02-01T00:30:00Z"`)
	l.log("Bo", "cup_match", `"counts":2`)
	l.wants(first, "Ada 25 [0 4 0 0], Bo 25 [0 0 0 2]")
}

func TestARunCountsOnceItHasEnded(t *testing.T) {
	l := newLeague(t, nil)
	arcadetest.Must(t, l.Save())
	run, err := json.Marshal(tower.Progress{Best: 6, Runs: 1, Bouts: 8, Run: tower.Run{Cleared: 6, Lives: 1, Began: tower.Time(january.Unix())}})
	arcadetest.Must(t, err)
	arcadetest.SetRecord(t, l.Dir, "Bo", "tower", string(run))
	visit, err := towerplay.Start(l.Session, "Bo")
	arcadetest.Must(t, err)
	l.wants(first, "")
	arcadetest.Must(t, failure(visit.Begin()))
	l.wants(first, "Bo 25 [0 6 0 0]") // as a kill on the last life would leave it
	l.Arcade.BeginShutdown()
	arcadetest.Must(t, failure(visit.Finish()))
	l.wants(first, "") // the life was given back, so the run goes on

	visit, err = towerplay.Start(l.Reopen().Session, "Bo")
	arcadetest.Must(t, err)
	arcadetest.Must(t, errors.Join(failure(visit.Begin()), failure(visit.Finish())))
	l.Window = l.Reopen()
	l.wants(first, "Bo 25 [0 6 0 0]")
}

func TestAFinalTableNeverChanges(t *testing.T) {
	const want = "Ada 50 [90 0 1 0], Bo 18 [80 0 0 0]"
	for name, later := range map[string]func(league){
		"a removal":  func(l league) { arcadetest.Must(l.t, failure(l.Remove("Ada"))) },
		"a rename":   func(l league) { arcadetest.Must(l.t, failure(l.Rename("Ada", "Eve"))) },
		"a ban":      func(l league) { l.ban("Bo") },
		"more duels": func(l league) { l.duel("Bo", "Ada", 2) },
		"a part that is finished after midnight": func(l league) {
			l.bout("Bo", "2027-01-31", 100)
			l.wants(first+1, "")
		},
		"a clock that is set back": func(l league) {
			l.bout("Bo", "2027-02-01", 5)
			l.SetTime(january)
			l.bout("Bo", "2027-01-31", 100)
		},
	} {
		for _, saved := range []bool{false, true} {
			t.Run(fmt.Sprint(name, ", saved: ", saved), func(t *testing.T) {
				l := newLeague(t, nil)
				l.bout("Ada", "2027-01-30", 90)
				l.bout("Bo", "2027-01-30", 80)
				l.duel("Ada", "Bo", 2)
				l.SetTime(february)
				if l.wants(first, want); saved {
					arcadetest.Must(t, seasons.MarkSeen(t.Context(), l.Session, "Bo", first))
				}
				later(l)
				l.wants(first, want)
			})
		}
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
	unseen := func(id roster.ID) bool {
		standings, err := l.CatchUp(t.Context())
		arcadetest.Must(t, err)
		_, exists := seasons.Unseen(standings, id)
		return exists
	}
	for _, id := range []roster.ID{"Ada", "Bo"} {
		arcadetest.Equal(t, "unseen before", unseen(id), true)
		arcadetest.Must(t, seasons.MarkSeen(t.Context(), l.As(id).Session, id, first))
		arcadetest.Equal(t, "unseen after", unseen(id), false)
	}
	arcadetest.Equal(t, "saved tables", strings.Count(arcadetest.SavedHistory(t, l.Dir), `"type":"season"`), 1)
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
	for date, want := range map[time.Time]int{january: 1, february: 28, february.AddDate(1, 0, 0): 29, january.AddDate(0, -1, -1): 2} {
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
	arcadetest.Must(t, seasons.Checkpoint(l.Referee().Session))
	arcadetest.RunSQL(t, l.Dir, `DELETE FROM history WHERE kind = 'duel'`) // so that only the checkpoint knows of them
	l.bout("Bo", "2027-01-31", 2)
	l.ban("Pest")
	l.wants(first, "Ada 25 [0 0 1 0], Bo 25 [42 0 0 0]")
}
