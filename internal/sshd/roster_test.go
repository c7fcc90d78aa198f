package sshd

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"roshambo/internal/tools/sshclient"
)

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
