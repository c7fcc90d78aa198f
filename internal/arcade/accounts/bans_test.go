package accounts_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/duels"
	"roshambo/roster"
)

var noon = time.Date(2027, 1, 8, 12, 0, 0, 0, time.UTC)

func ban(t *testing.T, a *arcadetest.Window, id roster.ID) (duelsVoided int) {
	t.Helper()
	_, voided, err := accounts.Ban(t.Context(), a.Session, id)
	arcadetest.Must(t, err)
	return voided.Duels
}

// figures returns a player's wins, losses, draws and rating.
func figures(t *testing.T, a *arcadetest.Window, id roster.ID) string {
	t.Helper()
	standings := arcadetest.Standings(t, a)
	ranking, at := standings.Ranking(duels.Game), int32(standings.Index(id))
	return fmt.Sprint(ranking.Value(at, 0), ranking.Value(at, 1), ranking.Value(at, 2), ranking.Value(at, 3))
}

func TestABannedKeyStaysOutUntilItIsUnbanned(t *testing.T) {
	a := arcadetest.Open(t, nil)
	id, err := join(a, "key", "Pest")
	arcadetest.Must(t, err)
	ban(t, a, id)
	code, err := accounts.Invite(a.Session, "Ada")
	arcadetest.Must(t, err)
	_, _, connecting := accounts.FindByDevice(a.Visitor().Session, "key")
	_, joining := join(a, "key", "Angel")
	_, linking := join(a, "key", code)
	for way, err := range []error{connecting, joining, linking, accounts.CheckDevice(a.LastRead(), id, "key")} {
		if !errors.Is(err, accounts.ErrBanned) {
			t.Errorf("way %d: got %v", way, err)
		}
	}
	_, err = accounts.Unban(a.Reopen().Session, "PEST")
	arcadetest.Must(t, err)
	if again, err := join(a, "key", "Pest"); err != nil || again == id {
		t.Errorf("after the unban: got %q, %v", again, err)
	}
}

func TestABanVoidsEveryDuel(t *testing.T) {
	a := arcadetest.Open(t, arcadetest.Files{"players.txt": "Ada\n0 0 0 0 1\nBo\n0 0 0 0 1\nCy\n0 0 0 0 1\nPest\n0 0 0 0 1\n"})
	arcadetest.Must(t, a.SetZone("Pacific/Auckland"))
	newYear := time.Date(2026, 12, 31, 11, 0, 0, 0, time.UTC) // in Auckland
	a.SetTime(newYear.Add(-time.Second))
	arcadetest.Duel(t, a, "Ada", "Pest", "ppp", "rrr")
	a.SetTime(newYear)
	arcadetest.Duel(t, a, "Pest", "Bo", "ppp", "rrr")
	for range 4 { // of which the last is unrated
		arcadetest.Duel(t, a, "Ada", "Pest", "p", "r")
	}
	arcadetest.Duel(t, a, "Cy", "Pest", "", "")
	arcadetest.Duel(t, a, "Pest", "Cy", "", "")
	arcadetest.Duel(t, a, "Pest", "Cy", "r--", "r--")
	a.SetTime(noon)

	arcadetest.Equal(t, "duels voided", ban(t, a, "Pest"), 9)
	arcadetest.Equal(t, "the figures", []string{figures(t, a, "Ada"), figures(t, a, "Bo"), figures(t, a, "Cy")}, []string{"0 0 0 1200", "0 0 0 1200", "0 0 0 1200"})
}

func TestABanReachesBackSevenDaysEvenWhenAMonthHasNoMidnight(t *testing.T) {
	october := time.Date(2023, 10, 1, 4, 0, 0, 0, time.UTC) // when Asuncion's clocks went from 00:00 to 01:00
	eighth := october.Add(7*24*time.Hour - time.Hour)
	for at, want := range map[time.Time]time.Time{eighth.Add(-time.Second): october.AddDate(0, -1, 0), eighth: october} {
		a := arcadetest.Open(t, nil)
		a.SetTime(at)
		arcadetest.Must(t, a.SetZone("America/Asuncion"))
		_, event, err := accounts.Ban(t.Context(), a.Session, "Bo")
		arcadetest.Must(t, err)
		arcadetest.Equal(t, "the first season", event.Since, want)
	}
}

func TestABanGivesBackWhatRelease2sDuelsMoved(t *testing.T) {
	line := func(date string) string {
		return `{"v":1,"type":"duel","time":"` + date + `T10:00:00Z","id":"Ada","player":"Ada","against":"Bo","against_id":"Bo","outcome":"win","ending":"left","won":0,"lost":0}` + "\n"
	}
	a := arcadetest.Open(t, arcadetest.Files{
		"output.txt":    "Ada\n0 0 0 0 1\nBo\n0 0 0 0 1\n",
		"history.jsonl": line("2026-12-20") + line("2027-01-05") + line("2027-01-05"),
		"progress.json": `{"version":2,"players":{"Ada":{"name":"Ada","games":{"duels":{"v":1,"wins":3,"gain":43.747}}}}}`,
	})
	a.SetTime(noon)
	arcadetest.Equal(t, "duels voided", ban(t, a, "Bo"), 3)
	arcadetest.Equal(t, "the figures", figures(t, a, "Ada"), "0 0 0 1200")
}
