package arcade

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"roshambo/roster"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

// The game wrote the folders in testdata. They stand for what users have, so they
// are never edited: a new format gets a new folder, and these must still open.
func openFixture(t *testing.T, name string) *Session {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(filepath.Join("testdata", name))))
	a, err := Open(Config{Dir: dir})
	must(t, err)
	return a.Host()
}

func wantEqual[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func wantFormat1(t *testing.T, a *Session, name string) {
	t.Helper()
	players, notices, err := a.Roster()
	must(t, err)
	wantEqual(t, "notices", notices, nil)
	wantEqual(t, "roster", players.Players(), []roster.Player{
		{Name: name, Played: 19, Won: 13, Lost: 4, Tied: 2, Points: 85},
		{Name: "Andrew Whittaker", Played: 7, Lost: 7, Points: 100},
	})
	words := standing(t, a, name).Quabble
	wantEqual(t, "best, boards and cleared", []int64{words.Best, words.Played, words.Cleared}, []int64{14, 1, 0})
	wantEqual(t, "boards seen", words.Seen, []string{"ou/cjnrty"})
	wantEqual(t, "levels", standing(t, a, "Andrew Whittaker").Dungeon.Best, []int64{105})

	p := profile(t, a, name)
	wantEqual(t, "record", p.Against, map[opponent.Name]rps.Score{opponent.Oracle: {Losses: 1}, opponent.Random: {Losses: 1, Ties: 1}})
	wantEqual(t, "points", p.Points, []int64{105, 95, 95, 85})
	wantEqual(t, "moves", p.Moves, [3]int{1, 1, 1})
	wantEqual(t, "seeded rounds", p.Seeded, 3)

	rules, err := a.QuabbleRules()
	must(t, err)
	wantEqual(t, "ranked", rules.Ranked(), true)
	wantEqual(t, "own words", rules.Words.Added, "ouj\n")
}

func TestFormat1OpensWholeWithoutAWrite(t *testing.T) {
	a := openFixture(t, "format-1")
	wantFormat1(t, a, "Zoë 李")
	fixture, err := os.ReadDir(filepath.Join("testdata", "format-1"))
	must(t, err)
	after, err := os.ReadDir(a.arcade.config.Dir)
	must(t, err)
	wantEqual(t, "files, of which a write would have made the lock one", len(after), len(fixture))
}

func TestFormat1MigratesWhole(t *testing.T) {
	a := openFixture(t, "format-1")
	_, err := a.Rename(idOf(t, a, "Zoë 李"), "Zoe") // which saves each file again
	must(t, err)
	wantFormat1(t, a, "Zoe")
	again, err := Open(a.arcade.config)
	must(t, err)
	wantFormat1(t, again.Host(), "Zoe")
}
