package ui

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/exp/teatest"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/daily"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

func seasonLine(date, player, kind, fields string) string {
	return fmt.Sprintf(`{"v":1,"type":%q,"time":"%sT01:00:00Z","id":%q,"player":%[3]q,%s}`+"\n", kind, date, player, fields)
}

func boutLine(date, player string, score int) string {
	return seasonLine(date, player, "daily", fmt.Sprintf(`"date":%q,"part":"bout","score":%d`, date, score))
}

func runLine(date, player string, floors int) string {
	return seasonLine(date, player, "tower", fmt.Sprintf(`"floors":%d,"began":"%sT00:30:00Z","ended":"%[2]sT01:00:00Z"`, floors, date))
}

func winOverNewcomer(loser string) string {
	return seasonLine("2026-01-01", "John Doe", "duel",
		fmt.Sprintf(`"against":%q,"against_id":%[1]q,"outcome":"win","ending":"played_out","won":3,"newcomers":[%[1]q]`, loser))
}

var (
	earlierMonths = boutLine("2025-10-09", "John Doe", 60) + boutLine("2025-11-03", "Lisa Smith", 50) + boutLine("2025-11-03", "Andrew Whittaker", 50) +
		boutLine("2025-12-05", "John Doe", 90) + boutLine("2025-12-05", "Lisa Smith", 70) + boutLine("2025-12-05", "Andrew Whittaker", 20) +
		runLine("2025-12-20", "Lisa Smith", 9) + runLine("2025-12-21", "John Doe", 9)
	thisMonth = boutLine("2026-01-01", "Lisa Smith", 88) + boutLine("2026-01-01", "John Doe", 46) + runLine("2026-01-01", "John Doe", 7) +
		runLine("2026-01-01", "Andrew Whittaker", 3) +
		seasonLine("2026-01-01", "Lisa Smith", "duel", `"against":"Andrew Whittaker","against_id":"Andrew Whittaker","outcome":"win","ending":"played_out","won":3,"lost":1`)

	firstSeason  = files{noSeed: "", "output.txt": starter, "history.jsonl": boutLine("2026-01-01", "John Doe", 46)}
	laterSeason  = files{noSeed: "", "output.txt": starter, "history.jsonl": earlierMonths + thisMonth}
	servedSeason = johnsWith(thisMonth)
)

func johnsWith(history string) files {
	folder := maps.Clone(asJohn)
	folder["output.txt"], folder["history.jsonl"] = starter, history
	return folder
}

var seasonScenes = []scene{
	{"season-empty", nil, "tab:season", 0},
	{"season-tab", laterSeason, "tab:season", 0},
	{"season-served-tab", servedSeason, "tab:season", 0},
	{"season-own", firstSeason, "tab:season g enter", 0},
	{"season-served", servedSeason, "tab:season enter", 0},
	{"season-waiting", johnsWith(thisMonth + winOverNewcomer("Lisa Smith") + winOverNewcomer("Andrew Whittaker")), "tab:season enter", 0},
	{"season-of-another", servedSeason, "tab:season G enter", 0},
	{"season-none-earlier", firstSeason, "tab:season e", 0},
	{"season-earlier", laterSeason, "tab:season e down", 0},
	{"season-final", laterSeason, "tab:season e enter", 0},
	{"season-champion", laterSeason, "tab:season e enter *", time.Second},
	{"season-champions", laterSeason, "tab:season e down enter *", 0},
}

// opened runs what the program does at its start.
func (r *rig) opened() *rig {
	r.feed(r.Init()())
	return r
}

func TestTheChampionIsCrownedOnce(t *testing.T) {
	t.Parallel()
	r := start(t, johnsWith(earlierMonths)).opened().at("season.championView")
	teatest.RequireEqualOutput(t, []byte(r.pass(time.Minute).text()+"\n"))
	if len(r.alarms) > 0 && r.alarms[0].At.Before(r.now.Add(time.Minute)) { // Today has left one for the next hour
		t.Error("the confetti falls for ever")
	}
	r.keys("enter").at("season.finalView").keys("enter").at("list.model").keys("tab:rps").shows("2 ♛ (you) John Doe")
	r.comeBack(Options{}).at("list.model").keys("tab i").shows("December 2025, October")
}

func TestWhatWasMissedWaitsBehindTheFinalTable(t *testing.T) {
	t.Parallel()
	r := newRig(t, colourful, johnsWith(earlierMonths), func(o *Options) { o.Missed = missed })
	r.feed(tea.WindowSizeMsg{Width: 80, Height: 24})
	first := "Bo is the champion"
	r.opened().at("season.championView").hides(first).pass(time.Second).keys("enter enter").at("list.model").shows(first)
}

func TestAtOneKeyboardEachPlayerSeesTheFinalTable(t *testing.T) {
	t.Parallel()
	r := start(t, laterSeason).keys("enter 1 enter r space esc").at("season.finalView")
	r.pass(time.Second).keys("esc").at("list.model")
	r.keys("tab:season G enter").at("season.finalView").pass(time.Second).keys("esc enter").at("season.playerView")
}

func TestTheFirstFrameDoesNotWaitForTheSeason(t *testing.T) {
	t.Parallel()
	r := start(t, firstSeason)
	session := r.otherWindow().Host()
	standings, err := session.Standings()
	r.must(err)
	env := screen.Env{Env: view.Env{Theme: theme.New(colourful), Now: r.clock}, Session: session}
	r.Model = newModel(t.Context(), env, standings, Options{Tab: seasons.Game}, r)
	r.feed(tea.WindowSizeMsg{Width: 80, Height: 24})
	arcadetest.Equal(t, "the status", strings.TrimSpace(r.current.Chrome().Status), "")
	r.shows(screen.Reading, "- John Doe").opened().shows("1 John Doe 25 0 0 0 25")
}

func TestTheSeasonFollowsAResultAndTheMonth(t *testing.T) {
	t.Parallel()
	r := start(t, firstSeason).keys("tab:season")
	board, err := dailies.StartBoard(r.games.Host(), "Lisa Smith", daily.NewDate(r.now.Date()))
	r.must(err)
	for !board.Round.Cleared() {
		_, err = board.Round.Guess(board.Round.Left()[0].Text)
		r.must(err)
	}
	_, err = board.Save()
	r.must(err)
	r.catchUp().shows("1 Lisa Smith 25 0 0 0 25", "2 John Doe 18 0 0 0 18")
	r.pass(31*24*time.Hour).keys("g").shows("February", "- ♛ Lisa Smith 0 0 0 0 0", "January's final table")
}

func TestASeasonLeadsToTheScreenOfEachContest(t *testing.T) {
	t.Parallel()
	for key, want := range map[string]string{"enter": "daily", "t": "tower", "c": "duel", "u": "cup"} {
		got, _, _ := strings.Cut(typeName(start(t, servedSeason).keys("tab:season enter "+key).screen), ".")
		arcadetest.Equal(t, "the screen behind "+key, got, want)
	}
}

func TestEveryTabIsInSightAtSixtyColumns(t *testing.T) {
	t.Parallel()
	r := start(t, asJohn)
	r.feed(tea.WindowSizeMsg{Width: 60, Height: 20})
	titles := strings.Fields("Season Daily Duels Ladder RPS Quabble Dungeon Today")
	for _, title := range titles {
		r.click(title).shows("[" + title + "]").shows(titles...)
	}
}

func TestTheChampionsMarkCostsNoColumn(t *testing.T) {
	t.Parallel()
	r := start(t, johnsWith(earlierMonths+thisMonth)).opened().pass(time.Second).keys("enter enter tab:season")
	r.feed(tea.WindowSizeMsg{Width: 60, Height: 20})
	r.shows("♛ (you) John Doe", "Daily Tower Duels Cups Total")
}
