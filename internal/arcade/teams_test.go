package arcade_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/text/classlist"
	"roshambo/roster"
)

func setTeam(w *arcadetest.Window, id roster.ID, team string) error {
	return failure(w.SetTeam(id, team))
}

func TestATeamsNameFollowsTheRulesOfAPlayers(t *testing.T) {
	w := arcadetest.Open(t, nil)
	arcadetest.Must(t, setTeam(w, "Ada", "Sales"))
	for typed, want := range map[string]string{
		" R&D\u00a0": "R&D", "SALES": "Sales", "Sa\u200bles": "Sales", "": "",
		"SaIes":                 "looks too much like Sales",
		" ":                     "cannot be empty",
		"a\x1b[2J":              "control characters",
		"join:abc":              "as link codes do",
		"Best ★":                "cannot hold ★",
		strings.Repeat("x", 31): "at most 30 characters",
	} {
		err := setTeam(w, "Bo", typed)
		if got := w.LastRead().Team("Bo"); err == nil && got != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %q, %v", typed, got, err)
		}
	}
}

func TestATeamLastsWhileItHasAPlayerAndThereAreAtMostFifty(t *testing.T) {
	w := arcadetest.Open(t, nil)
	list := classlist.List{Teams: map[int]string{}}
	for i := range arcade.MaxTeams + 1 {
		list.Players, list.Teams[i] = append(list.Players, roster.Player{Name: fmt.Sprint("P", i)}), fmt.Sprint("Team ", i)
	}
	if _, err := w.Import(list); !errors.Is(err, arcade.ErrTeam) || len(arcadetest.Standings(t, w).Players) != 2 {
		t.Fatalf("51 teams: got %v", err)
	}
	list.Players = list.Players[:arcade.MaxTeams]
	arcadetest.Must(t, failure(w.Import(list)))
	arcadetest.Equal(t, "one more", fmt.Sprint(setTeam(w, "Ada", "Sales")), `cannot make the team "Sales": a league can have at most 50 teams`)
	arcadetest.Must(t, errors.Join(setTeam(w, "P0", "TEAM 0"), failure(w.Remove("P1")), setTeam(w, "Ada", "Sales")))
	arcadetest.Equal(t, "the first teams", arcadetest.Standings(t, w.Reopen()).Teams()[:3], []string{"Sales", "TEAM 0", "Team 10"})
}

func TestWhoeverJoinedByThemselvesPicksATeamOnce(t *testing.T) {
	w := arcadetest.Open(t, nil, arcadetest.Unseeded)
	for _, name := range []string{"Cy", "Di", "Ed"} {
		arcadetest.Must(t, failure(accounts.Join(w.Visitor().Session, arcadetest.Applicant(arcade.DeviceID(name)), name)))
	}
	asked := func() (ids []roster.ID) {
		for _, p := range arcadetest.Standings(t, w).Players {
			if w.LastRead().TeamsToPick(p.ID) != nil {
				ids = append(ids, p.ID)
			}
		}
		return ids
	}
	arcadetest.Equal(t, "with no teams", asked(), nil)
	arcadetest.Must(t, setTeam(w, "Ada", "Sales"))
	arcadetest.Equal(t, "with teams", asked(), []roster.ID{"Cy", "Di", "Ed"})
	arcadetest.Equal(t, "a new team", fmt.Sprint(w.As("Cy").PickTeam("Cy", "Mine")), `there is no team "Mine"`)
	arcadetest.Must(t, errors.Join(w.As("Cy").PickTeam("Cy", "Sales"), w.As("Di").PickTeam("Di", ""), setTeam(w, "Ed", "")))
	arcadetest.Equal(t, "afterwards", asked(), nil)
	for _, id := range []roster.ID{"Bo", "Cy", "Di", "Ed"} {
		own := w.As(id)
		for _, err := range []error{own.PickTeam(id, "Sales"), setTeam(own, id, "Sales")} {
			if !errors.Is(err, arcade.ErrForbidden) {
				t.Errorf("%s changes teams: got %v", id, err)
			}
		}
	}
	arcadetest.Equal(t, "the team picked", w.LastRead().Team("Cy"), "Sales")
}
