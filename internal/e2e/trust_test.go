//go:build unix

package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

func TestPlayersMarksThoseWhoJoinedFromOneAddressAndSavesNone(t *testing.T) {
	t.Parallel()
	l := startLeague(t, t.TempDir())
	l.host("add", "Ada")
	l.ssh("bo", "", "\nplay\n1\nr\nn\n")
	l.ssh("cy", "", "\n")
	want := regexp.MustCompile(`\nAda +- +added +0 +0 +-\nbo +[-\d]+ [:\d]+ +uninvited +1 +1 +[-\d]+ +new @1\ncy .* 0 +1 .* new @1\n`)
	if got := l.host("players"); got.Status != 0 || !want.MatchString(got.Out) {
		t.Errorf("got %+v", got)
	}
	if got := l.ssh("bo", "players", ""); got.Status == 0 {
		t.Errorf("over SSH: got %+v", got)
	}
	saved, err := os.ReadFile(filepath.Join(l.dir, "roshambo.db"))
	must(t, err)
	if at := regexp.MustCompile(`127\.0\.0\.1/|"arrival.*127\.`).Find(saved); at != nil || !bytes.Contains(saved, []byte(`"with":"bo"`)) {
		t.Errorf("the database holds an address, or lacks the mark: %q", at)
	}
}
