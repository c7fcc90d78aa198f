//go:build unix

package e2e

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/e2e/landmark"
	"roshambo/internal/tools/sshclient"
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

// dailyLine is a part of the daily, as the history has it.
func dailyLine(at time.Time, player, part string, score int) string {
	return fmt.Sprintf(`{"v":1,"type":"daily","time":%q,"id":%q,"player":%[2]q,"date":%q,"part":%q,"score":%d}`+"\n",
		at.UTC().Format(time.RFC3339), player, at.Format(time.DateOnly), part, score)
}

// awaitCheckpoint waits for a server to have read its folder's history.
func awaitCheckpoint(t testing.TB, dir string, patience time.Duration) {
	t.Helper()
	for poll, giveUp := time.Tick(patience/200), time.After(patience); !strings.Contains(arcadetest.SavedRecords(t, dir), `"gob":`); {
		select {
		case <-poll:
		case <-giveUp:
			t.Fatal("the server has saved no checkpoint")
		}
	}
}

func TestAServerSavesFinalTablesAndACheckpointThatCommandsGoOnFrom(t *testing.T) {
	t.Parallel()
	dir, old := t.TempDir(), time.Date(2020, 1, 15, 12, 0, 0, 0, time.Local)
	history := dailyLine(old, "Bo", "maze", 9)
	for day := range 3 {
		history += dailyLine(old.AddDate(0, 1, day), "Bo", "maze", 0)
	}
	history += strings.Repeat(dailyLine(time.Now(), "Ada", "bout", 77), 1000) + dailyLine(time.Now(), "Bo", "maze", 0)
	must(t, os.WriteFile(filepath.Join(dir, "history.jsonl"), []byte(history), 0o666))
	must(t, os.WriteFile(filepath.Join(dir, "output.txt"), []byte("Ada\n0 0 0 0 1\nBo\n0 0 0 0 1\n"), 0o666))
	l := startLeague(t, dir)
	awaitCheckpoint(t, dir, sshclient.Patience)
	arcadetest.RunSQL(t, dir, `DELETE FROM history WHERE kind = 'daily' AND line NOT LIKE '%"score":0%'`)
	for command, want := range map[string]string{"news": "Ada scored 77", "list --game season --season 2020-01 --format csv": "Bo,1,25"} {
		if got := l.host(strings.Fields(command)...); !strings.Contains(got.Out, want) {
			t.Errorf("%s: got %+v", command, got)
		}
	}
}

func TestARudeNameLeavesAnOpenScreenWhenTheHostLocksAnother(t *testing.T) {
	t.Parallel()
	l := startLeague(t, t.TempDir())
	l.ssh("rudeword", "", "\n")
	screen, err := sshclient.Open(l.dial("watcher"), "xterm", "")
	must(t, err)
	must(t, screen.Await("watcher"))
	must(t, screen.Type("\r"))
	must(t, screen.Await(landmark.Today))
	must(t, screen.Type(landmark.KeysToTab("rps")))
	l.ssh("rudeword", "classic", "play\n1\nr\n"+strings.Repeat("y\n1\nr\n", 30)+"n\n")
	if !screen.Until(regexp.MustCompile(`rudeword (won|lost) 1`).MatchString) {
		t.Fatalf("there is no line of news:\n%s", screen.Screen())
	}
	l.host("rename", "rudeword", "Polite", "--lock")
	if !screen.Until(func(text string) bool { return strings.Contains(text, "Polite") && !strings.Contains(text, "rudeword") }) {
		t.Errorf("the screen shows:\n%s", screen.Screen())
	}
}
