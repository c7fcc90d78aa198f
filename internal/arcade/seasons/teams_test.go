package seasons_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/season"
	"roshambo/roster"
)

func (l league) setTeam(id roster.ID, team string) {
	l.t.Helper()
	arcadetest.Must(l.t, failure(l.SetTeam(id, team)))
}

func (l league) wantsTeams(month season.Month, want string) {
	l.t.Helper()
	for _, w := range []*arcadetest.Window{l.Window, l.Reopen()} {
		teams, err := seasons.ReadTeams(l.t.Context(), w.Session, month)
		arcadetest.Must(l.t, err)
		var rows []string
		for _, team := range teams {
			rows = append(rows, fmt.Sprint(team.Name, " ", team.Total))
		}
		arcadetest.Equal(l.t, month.String(), strings.Join(rows, ", "), want)
	}
}

func TestAFinalTableKeepsTheTeamsOfItsMonth(t *testing.T) {
	l := newLeague(t, nil)
	arcadetest.Must(t, failure(l.Add("Cy")))
	for i, id := range []roster.ID{"Ada", "Bo", "Cy"} {
		l.bout(id, "2027-01-31", 90-i)
	}
	l.wantsTeams(first, "")
	l.setTeam("Ada", "Ops")
	l.setTeam("Ada", "Sales")
	l.setTeam("Bo", "Law")
	l.wantsTeams(first, "Sales 25, Law 18")

	l.SetTime(february)
	l.setTeam("Ada", "Ops")
	l.setTeam("Ada", "Art")
	l.setTeam("Cy", "Law")
	arcadetest.Must(t, failure(l.Remove("Bo")))
	l.bout("Cy", "2027-02-01", 5)
	l.wantsTeams(first, "Sales 25, Law 18")
	l.wantsTeams(first+1, "Law 25, Art 0")

	for day := range 3 {
		l.SetTime(february.AddDate(0, 0, season.GraceDays+1+day))
		l.setTeam("Ada", fmt.Sprint("Floor ", day))
	}
	arcadetest.Must(t, seasons.SaveFinals(t.Context(), l.Referee().Session))
	if saved := arcadetest.SavedHistory(t, l.Dir); !strings.Contains(saved, `"name":"Ada","team":"Sales","rank":1`) {
		t.Errorf("the table is not saved with its teams:\n%s", saved)
	}
	l.wantsTeams(first, "Sales 25, Law 18")
}

func TestATeamThatIsSetUnderAClockThatIsAheadHoldsAtOnce(t *testing.T) {
	l := newLeague(t, nil)
	l.bout("Ada", "2027-01-31", 90)
	l.SetTime(january.AddDate(1, 0, 0))
	l.setTeam("Ada", "Sales")
	for _, now := range []time.Time{january, february} {
		l.SetTime(now)
		l.wantsTeams(first, "Sales 25")
	}
}
