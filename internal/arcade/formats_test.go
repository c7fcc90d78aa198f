package arcade

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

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

func TestFormat2OpensWhole(t *testing.T) {
	a := openFixture(t, "format-2")
	now := time.Date(2026, 12, 25, 18, 0, 0, 0, time.UTC)
	a.arcade.config.Now = func() time.Time { return now }
	standings, err := a.Standings()
	must(t, err)
	wantEqual(t, "notices", a.Oddities(standings), nil)
	var ids []ID
	for _, player := range standings.Players {
		ids = append(ids, player.ID)
	}
	wantEqual(t, "IDs", ids, []ID{"ada", "bo", "cy", "Di#2"})

	p, figures := profile(t, a, "Ada King"), map[string]int64{}
	for _, summary := range p.Games {
		for i, column := range summary.Game.Columns {
			figures[summary.Game.Name+" "+column.Title] = summary.Values[i]
		}
	}
	for column, want := range map[string]int64{
		"rps Points": 105, "ladder Stars": 3, "daily Streak": 1, "quabble Boards": 1, "dungeon Score": 104, "dungeon Silver": 1,
		"duels W": 1, "duels Rating": 1199,
	} {
		wantEqual(t, column, figures[column], want)
	}
	wantEqual(t, "record", p.Against, map[opponent.Name]rps.Score{opponent.Rookie: {Wins: 1}, opponent.Oracle: {Ties: 1}})
	rounds, err := a.latestRounds(standings.standing(0))
	must(t, err)
	wantEqual(t, "rounds for the oracle, a bout's among them", len(rounds), 14)
	wantEqual(t, "the rookie's purse", recordOf(purseRecord, standings.standing(0)).Of[opponent.Rookie].Amount, 95)

	holder, _, err := a.Holder("SHA256:sGzbCp5UPfIEgR+7v4jbQ6r6jEKlp+t8DEKLpPHHj38")
	must(t, err)
	wantEqual(t, "the second key's player", holder, "ada")
	invited, err := a.Join(applicant("key"), "join:xqgs-dgzv-p435")
	must(t, err)
	wantEqual(t, "the invited player", invited.ID, "Di#2")
}
