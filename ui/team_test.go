package ui

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/exp/teatest"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/terminal/action"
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
		if team == "?" {
			r.must(r.games.Host().Write(arcade.AsHost(), func(tx *arcade.Tx) error { return tx.OfferTeam(roster.ID(id)) }))
			continue
		}
		_, err := r.games.Host().SetTeam(roster.ID(id), team)
		r.must(err)
	}
}

var (
	johnPicks  = withTeams(asJohn, "Lisa Smith: Sales\nAndrew Whittaker: R&D\nJohn Doe: ?")
	teamSeason = withTeams(servedSeason, "Lisa Smith: Sales\nAndrew Whittaker: Research & Development\nJohn Doe: Research & Development")
	manyTeams  = func() files {
		folder, teams := crowd(30), "Player 1: ?\nPlayer 2: "+strings.Repeat("W", 30)+"\n"
		for i := 3; i <= 30; i++ {
			teams += fmt.Sprintf("Player %d: Floor %d\n", i, i)
		}
		folder[servedTo], folder[noSeed] = "Player 1", ""
		return withTeams(folder, teams)
	}()
)

var teamScenes = []scene{
	{"teams-tab", teamSeason, "tab:season", 0},
	{"teams", teamSeason, "tab:season t", 0},
	{"teams-many", manyTeams, "esc tab:season t down", 0},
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

func TestAFinalTableShowsTheTeamsOfItsMonth(t *testing.T) {
	t.Parallel()
	for _, size := range []tea.WindowSizeMsg{{Width: 80, Height: 24}, {Width: 44, Height: 24}} {
		r := start(t, teamSeason).keys("tab:season")
		r.feed(size)
		r.pass(31 * 24 * time.Hour)
		r.write(teamsFile, "Lisa Smith: Law")
		r.formTeams()
		r.catchUp().keys("enter").at("season.finalView").pass(time.Second)
		table := r.text()
		teams := r.click("t teams").at("season.teamsView").hides("Law").text()
		t.Run(fmt.Sprint(size.Width), func(t *testing.T) { teatest.RequireEqualOutput(t, []byte(table+"\n"+teams+"\n")) })
		r.keys("esc").at("season.finalView")
	}
}

func TestTheTeamsAppearWithTheFirstAndFollowTheSeason(t *testing.T) {
	t.Parallel()
	r := start(t, servedSeason).keys("tab:season t").at("list.model").hides("eams").keys("?").hides("eams").keys("esc")
	r.write(teamsFile, "John Doe: Sales")
	r.formTeams()
	r.catchUp().shows("teams ] Sales 43").click("t teams").at("season.teamsView")
	r.write(teamsFile, "Lisa Smith: Sales")
	r.formTeams()
	r.catchUp().shows("Lisa Smith 50 · John Doe 43")
}

func TestALinkIsFollowedAfterTheQuestionOfTheTeam(t *testing.T) {
	t.Parallel()
	for _, answer := range []string{"enter", "esc"} {
		r := start(t, johnPicks)
		r.feed(action.Place{Tab: "quabble"})
		r.at("team.model").pass(time.Second).keys(answer).pass(0).shows("[Quabble]")
	}
}
