package sshd

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/quabbleplay"
	"roshambo/internal/e2e/landmark"
	"roshambo/internal/tools/sshclient"
)

var askTheHost = sentence(accounts.ErrSetAside)[1:] // with a capital on the screen, and without in line mode

// editRoster replaces output.txt as an editor does.
func (h *testServer) editRoster(text string) {
	h.t.Helper()
	draft := filepath.Join(h.dir, "draft")
	must(h.t, os.WriteFile(draft, []byte(text), 0o666))
	must(h.t, os.Rename(draft, filepath.Join(h.dir, "output.txt")))
}

func TestAPlayerWhoIsSetAsideIsToldToAskTheHost(t *testing.T) {
	h := serve(t)
	onScreen, inLines := h.atABoard("ada"), h.lines("bo", "ladder").press("1\r", landmark.MovePrompt)
	h.join("cy")
	h.editRoster("cy\n0 0 0 0 100\n")
	onScreen.ends(1, askTheHost)
	inLines.ends(1, askTheHost)

	h.open("ada").ends(1, askTheHost)
	for _, command := range []string{"", "ladder", "whoami"} { // with a name, in case one is asked for
		if got := h.run("ada", command, "Eve\n"); got.Status != 1 || !strings.Contains(got.Err, askTheHost) || got.Out != "" {
			t.Errorf("%q: got %+v", command, got)
		}
	}
	if _, err := h.host.Find("Eve"); err == nil {
		t.Error("her key has joined anew")
	}

	_, err := h.host.Restore("ada")
	must(t, err)
	h.open("ada").press("", landmark.Tab(quabbleplay.Game.Title)).press("\r", landmark.Board)
	if got := h.run("bo", "whoami", ""); got.Status != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestAStrangerCannotTakeANameWhileTheRosterIsAway(t *testing.T) {
	h := serve(t)
	h.run("ada", "", "\nplay\n5\nr\nn\n")
	ada := h.player("ada")
	roster, away := filepath.Join(h.dir, "output.txt"), filepath.Join(t.TempDir(), "output.txt")
	must(t, os.Rename(roster, away))

	stranger := h.dialWith(sshclient.Config("ada", sshclient.Key("stranger")))
	got, err := sshclient.Run(stranger, "", "ada\nADA\n")
	if must(t, err); got.Status != 1 || strings.Count(got.Err, "already exists") != 2 {
		t.Errorf("the stranger got %+v", got)
	}

	must(t, os.Rename(away, roster))
	if got := h.run("ada", "whoami", ""); got.Out != string(ada.ID) || h.player("ada") != ada || ada.Played != 1 {
		t.Errorf("got %+v, and %+v after %+v", got, h.player("ada"), ada)
	}
	if got := h.run("stranger", "whoami", ""); got.Out != "" {
		t.Errorf("the stranger is %q", got.Out)
	}
}
