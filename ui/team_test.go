package ui

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/roster"
)

// teamsFile has a line "player: team" for each member. A player whose team is "?" may pick one.
const teamsFile = "teams"

func withTeams(folder files, teams string) files {
	folder = maps.Clone(folder)
	folder[teamsFile] = teams
	return folder
}

func (r *rig) formTeams() {
	for line := range strings.Lines(r.read(teamsFile)) {
		id, team, _ := strings.Cut(strings.TrimSpace(line), ": ")
		r.must(r.games.Host().Write(arcade.AsHost(), func(tx *arcade.Tx) error {
			if team == "?" {
				return tx.OfferTeam(roster.ID(id))
			}
			return tx.SetTeam(roster.ID(id), team)
		}))
	}
}

var (
	johnPicks = withTeams(asJohn, "Lisa Smith: Sales\nAndrew Whittaker: R&D\nJohn Doe: ?")
	manyTeams = func() files {
		folder, teams := crowd(30), "Player 1: ?\nPlayer 2: "+strings.Repeat("W", 30)+"\n"
		for i := 3; i <= 30; i++ {
			teams += fmt.Sprintf("Player %d: Floor %d\n", i, i)
		}
		folder[servedTo], folder[noSeed] = "Player 1", ""
		return withTeams(folder, teams)
	}()
)

var teamScenes = []scene{
	{"team-pick", johnPicks, "down", 0},
	{"team-pick-of-many", manyTeams, "end up", 0},
}

func TestANewcomerIsAskedForTheirTeamUntilTheyAnswer(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{"down enter": "Sales", "end enter": ""} {
		r := start(t, johnPicks).keys("enter").at("team.model") // that key was meant for the screen before
		r.keys("esc").at("list.model").comeBack(Options{}).at("team.model")
		r.pass(time.Second).keys(keys).at("list.model").notifies(true).comeBack(Options{}).at("list.model")
		arcadetest.Equal(t, "John's team", r.games.Latest().Team("John Doe"), want)
	}
	start(t, withTeams(asJohn, "John Doe: ?")).at("list.model")
}
