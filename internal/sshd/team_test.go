package sshd

import (
	"strings"
	"testing"

	"roshambo/internal/e2e/landmark"
)

func TestWhoeverJoinsALeagueWithTeamsIsAskedForTheirs(t *testing.T) {
	h := serve(t)
	if first := h.run("ada", "", "\n"); strings.Contains(first.Out, "team") {
		t.Errorf("with no teams: %s", first.Out)
	}
	_, err := h.host.SetTeam("ada", "Sales")
	must(t, err)
	for name, test := range map[string]struct{ answers, team string }{"bo": {"2\nOps\n1\n", "Sales"}, "cy": {" SALES\n", "Sales"}, "di": {"\n", ""}} {
		result := h.run(name, "", "\n"+test.answers)
		id, state := h.player(name).ID, h.host.LastRead()
		if state.Team(id) != test.team || state.TeamsToPick(id) != nil || !strings.Contains(result.Out, "  1  Sales\n") {
			t.Errorf("%s is in %q after %+v", name, state.Team(id), result)
		}
	}
	h.open("ed").press("", landmark.Join).press("\r", "› Your team")
}
