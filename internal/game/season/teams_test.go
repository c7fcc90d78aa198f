package season

import (
	"fmt"
	"strings"
	"testing"
)

func TestATeamScoresItsBestThree(t *testing.T) {
	table := Table{
		{Name: "Ada", Total: 50}, {Name: "Bo", Team: "Ops", Total: 43}, {Name: "Cy", Team: "Sales", Total: 25}, {Name: "Di", Team: "Sales", Total: 12},
		{Name: "Ed", Team: "Sales", Total: 6}, {Name: "Fa", Team: "Sales", Total: 4}, {Name: "Gu", Team: "Law", Total: 1},
	}
	var got []string
	for _, team := range table.Teams("Art", "Sales") {
		got = append(got, fmt.Sprint(team.Rank, " ", team.Name, " ", team.Total, " of ", len(team.Best)))
	}
	if want := "1 Ops 43 of 1, 1 Sales 43 of 3, 3 Law 1 of 1, 0 Art 0 of 0"; strings.Join(got, ", ") != want {
		t.Errorf("got %q", got)
	}
	if teams := table[:1].Teams(); len(teams) > 0 {
		t.Errorf("with no teams: got %v", teams)
	}
}
