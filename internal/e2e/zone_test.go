//go:build unix

package e2e

import (
	"archive/zip"
	"bufio"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// zoneAtStart starts and stops a server, and returns the zone that it printed, or else its error.
func zoneAtStart(t *testing.T, dir string, env ...string) string {
	t.Helper()
	var refusal strings.Builder
	cmd := exec.CommandContext(t.Context(), "roshambo", "serve", "--dir", dir, "--listen", "127.0.0.1:0")
	cmd.Env, cmd.Stderr = append([]string{}, env...), &refusal // a nil one would inherit TZ
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	var zone string
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if rest, found := strings.CutPrefix(lines.Text(), "Time zone: "); found {
			zone, _, _ = strings.Cut(rest, ". It is now")
			must(t, cmd.Process.Signal(os.Interrupt))
		}
	}
	if err := cmd.Wait(); zone == "" {
		return err.Error() + ": " + refusal.String()
	}
	return zone
}

// tokyoFile returns a file that holds Asia/Tokyo, under a path that names another zone.
func tokyoFile(t *testing.T) string {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	must(t, err)
	zones, err := zip.OpenReader(filepath.Join(strings.TrimSpace(string(root)), "lib/time/zoneinfo.zip"))
	must(t, err)
	defer func() { must(t, zones.Close()) }()
	rules, err := fs.ReadFile(zones, "Asia/Tokyo")
	must(t, err)
	path := filepath.Join(t.TempDir(), "zoneinfo", "UTC")
	must(t, os.Mkdir(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, rules, 0o666))
	return path
}

func TestTheRecordedZoneStaysUntilTZNamesAnother(t *testing.T) {
	t.Parallel()
	dir, tokyo := t.TempDir(), tokyoFile(t)
	starts := func(want string, env ...string) {
		t.Helper()
		if got := zoneAtStart(t, dir, env...); got != want && !strings.HasPrefix(got, want+"; it takes") {
			t.Errorf("with %q: got %q, want %q", env, got, want)
		}
	}
	starts("Europe/Berlin", "TZ=Europe/Berlin")
	for _, tz := range []string{"Europe/Munich", "JST-9", "Local", "/dev/null"} {
		starts(`exit status 2: roshambo: TZ is "`+tz+`", which is no time zone`, "TZ="+tz)
	}
	starts("Europe/Berlin")
	starts("Europe/Berlin", "TZ=")
	starts("JST (UTC+09:00), changed from Europe/Berlin", "TZ=:"+tokyo)
	must(t, os.Remove(tokyo))
	starts("JST (UTC+09:00)")
}
