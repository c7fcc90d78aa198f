package sshd

import (
	"slices"
	"strings"
	"testing"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/dungeonplay"
	"roshambo/internal/arcade/ladderplay"
	"roshambo/internal/arcade/quabbleplay"
	"roshambo/internal/arcade/towerplay"
	"roshambo/internal/e2e/landmark"
	"roshambo/internal/game/daily"
	"roshambo/internal/game/tower"
	"roshambo/internal/league"
	"roshambo/internal/tools/sshclient"
)

var reassured = sentence(league.Saved(league.ErrStopping))

// fileFault is the cause that a player is given for any fault of the game folder.
const fileFault = "its files"

// lines returns a new player in a command of line mode.
func (h *testServer) lines(command string) window {
	h.t.Helper()
	client := h.dial("ada")
	terminal, err := sshclient.Open(client, "xterm", command)
	must(h.t, err)
	return window{terminal, h.t, client}.press("\r", "")
}

// attempts are all that costs something when it is given up. Each is begun by a new player called ada.
var attempts = map[string]struct {
	begin   func(*testServer) window
	charged func(*testServer) bool
}{
	"daily bout": {
		func(h *testServer) window {
			return h.atTheDay().press("1\r", landmark.DailyBout).press("r", landmark.DailyBoutPlayed)
		},
		func(h *testServer) bool { return h.spent(daily.Bout) },
	},
	"daily maze": {
		func(h *testServer) window { return h.atTheDay().press("3\r", landmark.Maze) },
		func(h *testServer) bool { return h.spent(daily.Maze) },
	},
	"ladder": {
		func(h *testServer) window {
			return h.join("ada").toTab(ladderplay.Game).press("\r", landmark.Rungs).press("\r", landmark.Bout)
		},
		(*testServer).lostABout,
	},
	"ladder in line mode": {
		func(h *testServer) window {
			return h.lines("ladder").press("1\r", landmark.MovePrompt).press("r\r", landmark.RoundPlayed)
		},
		(*testServer).lostABout,
	},
	"tower": {
		func(h *testServer) window {
			return h.join("ada").toTab(ladderplay.Game).press("t", landmark.Stairs).press("\r", landmark.Bout)
		},
		(*testServer).lostALife,
	},
	"tower in line mode": {
		func(h *testServer) window {
			return h.lines("tower").press("\r", landmark.MovePrompt).press("r\r", landmark.RoundPlayed)
		},
		(*testServer).lostALife,
	},
	"board":              {func(h *testServer) window { return h.atABoard("ada") }, (*testServer).lostABoard},
	"board in line mode": {func(h *testServer) window { return h.lines("quabble").press("", landmark.WordPrompt) }, (*testServer).lostABoard},
	"dungeon": {
		func(h *testServer) window {
			return h.join("ada").toTab(dungeonplay.Game).press("\r", landmark.Levels).press("\r", landmark.Maze).press("d", landmark.Moved)
		},
		func(h *testServer) bool { return strings.Contains(h.history(), "gave_up") },
	},
}

func (h *testServer) atTheDay() window {
	return h.join("ada").toTab(dailies.Game).press("\r", landmark.Day)
}

func (h *testServer) spent(part daily.Part) bool {
	state, err := dailies.Today(h.host, "ada")
	must(h.t, err)
	return state.Record.CanStart(state.Day.Date, part) != nil || strings.Contains(h.history(), `"daily"`)
}

func (h *testServer) lostABout() bool {
	climb, err := ladderplay.Start(h.host, "ada")
	must(h.t, err)
	return climb.State().Progress.Bouts > 0 || strings.Contains(h.history(), `"bout"`)
}

func (h *testServer) lostALife() bool {
	visit, err := towerplay.Start(h.host, "ada")
	must(h.t, err)
	return visit.State().Progress.Run.Lives < tower.Lives
}

func (h *testServer) lostABoard() bool {
	record, err := arcadetest.QuabbleRecord(h.host, "ada")
	must(h.t, err)
	return record.Played > 0 || len(record.Recent.Shares) > 0
}

func TestAStopGivesEveryAttemptBack(t *testing.T) {
	t.Parallel()
	for name, attempt := range attempts {
		t.Run(name, func(t *testing.T) {
			h := serve(t)
			w := attempt.begin(h)
			h.stop()
			w.ends(0, reassured)
			told := strings.Contains(w.farewell(), name)
			if attempt.charged(h) || told != strings.HasPrefix(name, "daily") || strings.Contains(w.Output(), "gave the bout up") {
				t.Errorf("the records are %s, and the player saw %s", arcadetest.SavedRecords(t, h.dir), w.Screen())
			}
		})
	}
}

func TestAStopGivesBackWhatWaitsForADroppedConnection(t *testing.T) {
	h := serve(t)
	must(t, attempts["daily bout"].begin(h).client.Close())
	h.stop()
	serveIn(t, h.dir).open("ada").press("", landmark.Leaderboard).toTab(dailies.Game).press("\r", landmark.Day).press("1\r", landmark.DailyBout)
}

func TestAPlayerWhoLeavesGetsNothingBack(t *testing.T) {
	t.Parallel()
	for name, attempt := range attempts {
		t.Run(name, func(t *testing.T) {
			h := serve(t)
			attempt.begin(h).press("\x03", "").ends(0, "")
			if h.stop(); !attempt.charged(h) {
				t.Errorf("the records are %s", arcadetest.SavedRecords(t, h.dir))
			}
		})
	}
}

func TestAStopPutsBackTheShareThatADealPushedOut(t *testing.T) {
	var games *arcade.Arcade
	h := serve(t, func(c *setUp) { games = c.Arcade })
	w := h.join("ada")
	series, err := quabbleplay.Start(games.As("ada"), []arcade.Player{{ID: "ada"}}, quabbleplay.Options{})
	must(t, err)
	for range 10 {
		board, err := series.Deal()
		must(t, err)
		_, err = board.Guess(board.Left()[0].Text)
		must(t, err)
		_, err = series.Finish()
		must(t, err)
	}
	before, err := arcadetest.QuabbleRecord(h.host, "ada")
	must(t, err)
	w.toTab(quabbleplay.Game).press("\r", landmark.Board)
	h.stop()
	after, err := arcadetest.QuabbleRecord(h.host, "ada")
	if must(t, err); after.Played != 10 || !slices.Equal(after.Recent.Shares, before.Recent.Shares) {
		t.Errorf("got %+v after %+v", after, before)
	}
}

func TestAStopThatCannotSaveDoesNotSayThatItHas(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"daily bout", "ladder in line mode"} {
		t.Run(name, func(t *testing.T) {
			h := serve(t)
			w := attempts[name].begin(h)
			arcadetest.BreakSaving(t, h.dir)
			h.stop()
			if w.ends(1, fileFault); strings.Contains(w.Output(), reassured) || strings.Contains(w.farewell(), name) {
				t.Errorf("the player saw %s", w.Screen())
			}
		})
	}
}
