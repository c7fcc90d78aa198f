package arcade

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// The game wrote these files. They stand for what users have, so they are
// never edited: a new format gets a new folder, and these must still open.
func TestFormat1OpensWhole(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(filepath.Join("testdata", "format-1"))))
	a, err := Open(Config{Dir: dir})
	must(t, err)
	check := func(name string) {
		t.Helper()
		standings, err := a.Standings()
		must(t, err)
		p := profile(t, a, name)
		want := "{[{{" + name + " 19 13 4 2 85} {{1} 14 1 0 [ou/cjnrty]} {{0} []}} {{Andrew Whittaker 7 0 7 0 100} {{0} 0 0 0 []} {{1} [105]}}] []}" +
			" map[oracle:{0 1 0} random:{0 1 1}] [105 95 95 85] [1 1 1] 3"
		if got := fmt.Sprint(standings, p.Against, p.Points, p.Moves, p.Seeded); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
	check("Zoë 李")
	_, _, err = a.Rename("Zoë 李", "Zoe") // which saves each file again
	must(t, err)
	check("Zoe")

	if rules, err := a.QuabbleRules(); err != nil || !rules.Ranked() || rules.Words.Added != "ouj\n" {
		t.Errorf("got %v, %q, %v", rules.Config, rules.Words.Added, err)
	}
}
