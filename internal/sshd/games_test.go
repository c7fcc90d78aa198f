package sshd

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"
	"go.uber.org/goleak"
	"golang.org/x/crypto/ssh"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/quabbleplay"
	"roshambo/internal/e2e/landmark"
	"roshambo/internal/league"
	"roshambo/internal/terminal/remote"
)

// atABoard returns a new player who is in the middle of a word.
func (h *testServer) atABoard(name string) window {
	h.t.Helper()
	return h.join(name).toTab(quabbleplay.Game).press("\r", landmark.Board).press("zzq", "zzq")
}

func TestAGameIsTakenOverWhereItStood(t *testing.T) {
	h := serve(t)
	must(t, h.atABoard("ada").client.Close())
	second := h.open("ada").press("", "zzq")
	if got := h.run("ada", "whoami", ""); got.Out != "ada" {
		t.Errorf("got %+v", got)
	}
	if got := h.run("ada", "", "quit\n"); got.Status != 1 || !strings.Contains(got.Err, league.ErrOnScreen.Error()) {
		t.Errorf("line mode got %+v", got)
	}
	second.press("x", "zzqx")
	h.open("ada").press("y", "zzqxy")
	second.ends(0, sentence(remote.ErrReplaced))
	if strings.Contains(h.history(), "board") {
		t.Errorf("the board has ended: %s", h.history())
	}
}

// awaitSaved returns once the history holds a text.
func (h *testServer) awaitSaved(games *arcade.Arcade, text string) {
	for {
		standings, err := games.Host().Standings()
		if must(h.t, err); strings.Contains(h.history()+arcadetest.SavedRecords(h.t, h.dir), text) {
			return
		}
		await(h.t, standings.Replaced(), text)
	}
}

func TestAGameThatNobodyComesBackToEnds(t *testing.T) {
	var games *arcade.Arcade
	h := serve(t, func(c *setUp) { games, c.Limits.Reconnect = c.Arcade, time.Millisecond })
	must(t, h.atABoard("ada").client.Close())
	h.awaitSaved(games, `"board"`)
	h.open("ada").press("", landmark.Leaderboard)
}

func TestOneGameAConnectionAndOneAPlayer(t *testing.T) {
	h := serve(t)
	first := h.join("ada")
	h.openOn(first.client, "xterm").ends(1, sentence(league.ErrSecondGame))
	first.press("q", "").ends(0, "")

	lines := h.openOn(h.dial("ada"), "dumb").press("", landmark.CommandPrompt).press("winnex\x7fr\r", landmark.Winner("ada", 100))
	h.open("ada").press("", landmark.Leaderboard)
	lines.ends(0, sentence(remote.ErrReplaced))
}

func TestOfManyWhoTakeAGameOverAtOnceOneIsLeft(t *testing.T) {
	h := serve(t)
	windows := []window{h.atABoard("ada")}
	for _, client := range []*ssh.Client{h.dial("ada"), h.dial("ada"), h.dial("ada"), h.dial("ada")} {
		windows = append(windows, h.openOn(client, "xterm"))
	}
	replaced := make(chan struct{}, len(windows))
	for _, w := range windows {
		go func() {
			if w.Status() == 0 && strings.Contains(w.Output(), sentence(remote.ErrReplaced)) {
				replaced <- struct{}{}
			}
		}()
	}
	for range windows[1:] {
		await(t, replaced, "a connection to be replaced")
	}
	_, err := h.host.Remove(h.player("ada").ID)
	must(t, err)
	if !slices.ContainsFunc(windows, func(w window) bool {
		return w.Status() == 1 && strings.Contains(w.Output(), sentence(accounts.ErrRemoved))
	}) {
		t.Error("nobody was left with the game")
	}
}

func TestLineModeJoinsAndPlaysAsOneself(t *testing.T) {
	h := serve(t)
	h.join("ada")
	got := h.run("bo", "", "ada\n\nplay\n5\nr\nn\nremove\nadd\n")
	players, _, err := h.host.Roster()
	must(t, err)
	if got.Status != 0 || !strings.Contains(got.Err, "already exists") || players.Len() != 2 || h.player("bo").Played != 1 {
		t.Errorf("got %+v, and %v", got, players.Players())
	}
	for _, want := range []string{"Only the host can remove players.", "Only the host can add players."} {
		if !strings.Contains(got.Out, want) || strings.Contains(got.Out, "ERROR") {
			t.Errorf("got %q, want %q", got.Out, want)
		}
	}
}

func TestStoppingTellsThePlayersAndSaves(t *testing.T) {
	h := serve(t)
	playing, dropped := h.atABoard("ada"), h.atABoard("bo")
	must(t, dropped.client.Close())
	lines := h.openOn(h.dial("cy"), "dumb").press("\r", landmark.CommandPrompt)
	h.stop()
	playing.ends(0, sentence(league.ErrStopping))
	lines.ends(0, sentence(league.ErrStopping))
	if strings.Count(h.history(), `"board"`) < 2 || !strings.Contains(playing.Output(), "\x1b[?1049l") {
		t.Errorf("the history holds %s, and the terminal got %q", h.history(), playing.Output())
	}
	serveIn(t, h.dir).open("ada").press("", landmark.Leaderboard)
}

func TestStoppingDoesNotWaitForAnotherProgramsLock(t *testing.T) {
	var games *arcade.Arcade
	h := serve(t, func(c *setUp) { games, c.Limits.Shutdown = c.Arcade, time.Millisecond })
	h.atABoard("ada")
	lock := flock.New(filepath.Join(h.dir, ".roshambo.lock"))
	must(t, lock.Lock())
	h.stop()
	must(t, lock.Unlock())
	h.awaitSaved(games, `"board"`) // so its save had not yet given up
	h.awaitSaved(games, "ada visit ")
}

func TestCtrlZAndCtrlVTouchNothingOfTheHost(t *testing.T) {
	serve(t).join("ada").press("\x1a?", landmark.Help).press("?r\x15\x16x\r", landmark.Self("x"))
}

func TestAPanicEndsOneConnection(t *testing.T) {
	h := serve(t)
	ada := h.join("ada")
	if got := h.run("ada", "panic", ""); got.Status != 1 {
		t.Errorf("got %+v", got)
	}
	h.log.await("on purpose")
	ada.press("\r", landmark.Bid)
}

func TestNoGoroutineOutlivesItsConnection(t *testing.T) {
	h := serveIn(t, t.TempDir(), func(c *setUp) { c.Limits.Reconnect = time.Millisecond })
	h.join("first").press("q", "").ends(0, "") // by which time the server's own have all started
	before := goleak.IgnoreCurrent()
	for i := range 20 {
		var w window
		switch name := fmt.Sprint("player", i); i % 5 {
		case 0:
			w = h.atABoard(name)
		case 1:
			w = h.join(name)
		case 2:
			w = h.open(name).press("", landmark.Join)
		case 3:
			w = h.open("").press("", landmark.Leaderboard)
		default:
			w = h.openOn(h.dial(name), "dumb").press("\r", landmark.CommandPrompt)
			must(t, w.WindowChange(30, 100))
			must(t, w.WindowChange(31, 100))
		}
		must(t, w.client.Close())
	}
	h.run("", "whoami", "")
	goleak.VerifyNone(t, before)
}

func TestLineModeSaysSavedOnlyIfItsLastRoundWas(t *testing.T) {
	t.Parallel()
	const round = "play\r1\rr\r"
	for _, mended := range []bool{false, true} {
		h := serveIn(t, t.TempDir())
		w := h.lines("classic").press("", landmark.CommandPrompt)
		mend := arcadetest.BreakSaving(t, h.dir)
		w.press(round, landmark.NotSaved)
		mend()
		if mended {
			w.press(round+"n\rquit\r", "").ends(0, "Players info successfully saved.")
		} else {
			w.press("quit\r", "").ends(1, "Thank you for playing!\r\nERROR: Cannot save players info.")
		}
	}
}
