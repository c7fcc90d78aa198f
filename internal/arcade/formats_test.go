package arcade_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/catalog"
	"roshambo/internal/arcade/dungeonplay"
	"roshambo/internal/arcade/quabbleplay"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/arcade/seating"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

// The game wrote the folders in testdata. They stand for what users have, so they
// are never edited: a new format gets a new folder, and these must still open.
func openFixture(t *testing.T, name string) *arcadetest.Window {
	t.Helper()
	dir := t.TempDir()
	arcadetest.Must(t, os.CopyFS(dir, os.DirFS(filepath.Join("testdata", name))))
	return arcadetest.OpenDir(t, dir, arcadetest.NoStarter)
}

func wantFormat1(t *testing.T, a *arcadetest.Window, name string) {
	t.Helper()
	players, notices, err := a.Roster()
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "notices", notices, nil)
	arcadetest.Equal(t, "roster", players.Players(), []roster.Player{
		{Name: name, Played: 19, Won: 13, Lost: 4, Tied: 2, Points: 85},
		{Name: "Andrew Whittaker", Played: 7, Lost: 7, Points: 100},
	})
	words := arcadetest.RecordsOf(t, a, name).Quabble
	arcadetest.Equal(t, "best, boards and cleared", []int64{words.Best, words.Played, words.Cleared}, []int64{14, 1, 0})
	arcadetest.Equal(t, "boards seen", arcadetest.RecordsOf(t, a, name).Seen, []string{"ou/cjnrty"})
	arcadetest.Equal(t, "levels", arcadetest.RecordsOf(t, a, "Andrew Whittaker").Dungeon.Best, []int64{105})

	p := arcadetest.Profile(t, a, name)
	arcadetest.Equal(t, "record", p.Against, map[opponent.Name]rps.Score{opponent.Oracle: {Losses: 1}, opponent.Random: {Losses: 1, Ties: 1}})
	arcadetest.Equal(t, "points", p.Points, []int64{105, 95, 95, 85})
	arcadetest.Equal(t, "moves", p.Moves, [3]int{1, 1, 1})
	arcadetest.Equal(t, "seeded rounds", p.Seeded, 3)

	rules, err := quabbleplay.Rules(a.Session)
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "ranked", rules.Ranked(), true)
	arcadetest.Equal(t, "own words", rules.Words.Added, "ouj\n")
}

func TestFormat1OpensWholeWithoutAWrite(t *testing.T) {
	a := openFixture(t, "format-1")
	wantFormat1(t, a, "Zoë 李")
	fixture, err := os.ReadDir(filepath.Join("testdata", "format-1"))
	arcadetest.Must(t, err)
	after, err := os.ReadDir(a.Dir)
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "files, of which a write would have made the lock one", len(after), len(fixture))
}

func TestFormat1MigratesWhole(t *testing.T) {
	a := openFixture(t, "format-1")
	_, err := a.Rename(a.ID("Zoë 李"), "Zoe") // which saves each file again
	arcadetest.Must(t, err)
	wantFormat1(t, a, "Zoe")
	wantFormat1(t, a.Reopen(), "Zoe")
}

func TestFormat2OpensWhole(t *testing.T) {
	a := openFixture(t, "format-2")
	now := time.Date(2026, 12, 25, 18, 0, 0, 0, time.UTC)
	a.SetTime(now)
	standings, err := a.Standings()
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "notices", a.Warnings(standings), nil)
	var ids []roster.ID
	for _, player := range standings.Players {
		ids = append(ids, player.ID)
	}
	arcadetest.Equal(t, "IDs", ids, []roster.ID{"ada", "bo", "cy", "Di#2"})

	p, figures := arcadetest.Profile(t, a, "Ada King"), map[string]int64{}
	for _, summary := range p.Games {
		for i, column := range summary.Game.Columns {
			figures[summary.Game.Name+" "+column.Title] = summary.Values[i]
		}
	}
	for column, want := range map[string]int64{
		"rps Points": 105, "ladder Stars": 3, "daily Streak": 1, "quabble Boards": 1, "dungeon Score": 104, "dungeon Silver": 1,
		"duels W": 1, "duels Rating": 1199,
	} {
		arcadetest.Equal(t, column, figures[column], want)
	}
	arcadetest.Equal(t, "record", p.Against, map[opponent.Name]rps.Score{opponent.Rookie: {Wins: 1}, opponent.Oracle: {Ties: 1}})
	var oracle arcadetest.Learner
	arcadetest.Must(t, seating.WarmUp(a.Session, &oracle, "ada"))
	arcadetest.Equal(t, "rounds for the oracle, a bout's among them", len(oracle.Seen), 14)
	sitting, err := rpsplay.Start(a.Session, "ada", opponent.Rookie)
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "the rookie's purse", sitting.State().Purse.Amount, 95)

	holder, _, err := accounts.FindByDevice(a.Session, "SHA256:sGzbCp5UPfIEgR+7v4jbQ6r6jEKlp+t8DEKLpPHHj38")
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "the second key's player", holder, "ada")
	invited, err := accounts.Join(a.Visitor().Session, arcadetest.Applicant("key"), "join:xqgs-dgzv-p435")
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "the invited player", invited.ID, "Di#2")
}

func TestAProfileCoversEveryGame(t *testing.T) {
	a := openFixture(t, "format-1")
	summaries := arcadetest.Profile(t, a, "Andrew Whittaker").Games
	arcadetest.Equal(t, "games", len(summaries), len(catalog.Games())-2) // Duels and Season show only once played
	for _, summary := range summaries {
		arcadetest.Equal(t, summary.Game.Name+" played", summary.Played(), summary.Game == rpsplay.Game || summary.Game == dungeonplay.Game)
		if summary.Game == dungeonplay.Game {
			arcadetest.Equal(t, "rank", summary.Rank, 1)
			arcadetest.Equal(t, "level", summary.Figures()[len(summary.Figures())-1], arcade.Fact{Label: "Level", Text: "1"})
		}
	}
}
