package quabbleplay_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"roshambo/assets"
	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/quabbleplay"
	"roshambo/internal/game/quabble"
)

// threeTiles has three tiles, so its boards differ only in their quab.
const threeTiles = "3 1\nlist.txt\nA 1 1\nI 1 1\nD 1 2\n"

func TestARankedBoardIsTheWayBackIn(t *testing.T) {
	a := arcadetest.Open(t, arcadetest.Files{"players.txt": "Ada\n0 0 0 0 300\nBo\n3 0 3 0 0\nCy\n0 0 0 0 99\n"}, arcadetest.Unseeded)
	result := arcadetest.ClearBoard(t, a, "Ada", "Bo", "Cy")
	for i, want := range []int64{300, min(int64(result.Scores()[1].Total()), 100), 100} {
		s, score := arcadetest.RecordsOf(t, a, result.Players[i].Name), int64(result.Scores()[i].Total())
		if r := s.Quabble; s.Points != want || result.Rewards[i].Points != want || r.Best != score || r.Played != 1 || r.Cleared != 1 {
			t.Errorf("got %+v, want %d points and a best of %d", s, want, score)
		}
	}
	if played := arcadetest.RecordsOf(t, a, "Bo").Played; played != 3 {
		t.Errorf("Bo has played %d rounds", played)
	}
}

func TestASeededBoardPaysNothingAndSetsNoBest(t *testing.T) {
	a := arcadetest.Open(t, nil)
	arcadetest.Equal(t, "rewards", arcadetest.ClearBoard(t, a, "Bo").Rewards, []arcade.Reward{{Points: 40}})
	arcadetest.Equal(t, "best", arcadetest.RecordsOf(t, a, "Bo").Quabble.Best, 0)
}

func TestOnlyTheBuiltInRulesAreRanked(t *testing.T) {
	for _, c := range []struct {
		folder arcadetest.Files
		ranked bool
	}{
		{arcadetest.Files{"quabble.cfg": assets.QuabbleConfig()}, true},
		{arcadetest.Files{"quabble.cfg": assets.QuabbleConfig(), "words.txt": "tea\n"}, false},
		{arcadetest.Files{"quabble.cfg": strings.Replace(assets.QuabbleConfig(), "A 9 1", "A 9 9", 1)}, false},
	} {
		a := arcadetest.Open(t, c.folder, arcadetest.Unseeded)
		arcadetest.ClearBoard(t, a, "Bo")
		if s := arcadetest.RecordsOf(t, a, "Bo"); s.Points > 40 != c.ranked || s.Quabble.Played == 1 != c.ranked {
			t.Errorf("%.20q: got %+v", c.folder, s)
		}
		if notices := fmt.Sprint(a.Notices()); strings.Contains(notices, "built-in word list") != (len(c.folder) == 1) {
			t.Errorf("%.20q: notices %s", c.folder, notices)
		}
	}
}

func TestUniqueBoardsLastFromGameToGame(t *testing.T) {
	a := arcadetest.Open(t, arcadetest.Files{"quabble.cfg": threeTiles, "list.txt": "aid"})
	dealt := map[string]bool{}
	for i := range 4 {
		series, board := arcadetest.StartBoards(t, a, quabbleplay.Options{Unique: true}, "Ada")
		_, err := series.Finish()
		arcadetest.Must(t, err)
		if dealt[board.Board().String()] = true; len(dealt) != min(i+1, 3) || len(a.Notices()) != i/3 {
			t.Fatalf("after %d games: %v", i+1, dealt)
		}
	}
}

func TestAnAddedWordCountsFromTheNextBoardOn(t *testing.T) {
	a := arcadetest.Open(t, arcadetest.Files{"quabble.cfg": threeTiles, "list.txt": "aid", "my-words.txt": "# mine\r\ncafé"})
	series, board := arcadetest.StartBoards(t, a, quabbleplay.Options{}, "Ada")
	arcadetest.Must(t, series.AddWord("dia"))
	if _, err := board.Guess("dia"); err == nil {
		t.Error("the word scored at once")
	}
	next, err := series.Deal()
	arcadetest.Must(t, err)
	_, nextGame := arcadetest.StartBoards(t, a, quabbleplay.Options{}, "Bo")
	for _, board := range []quabbleplay.Board{next, nextGame} {
		if find, err := board.Guess("dia"); err != nil || !find.Extra {
			t.Errorf("got %v, %v", find, err)
		}
	}
	if data, _ := os.ReadFile(filepath.Join(a.Dir, "my-words.txt")); string(data) != "# mine\ncafé\ndia\n" {
		t.Errorf("the file holds %q", data)
	}
}

func TestABoardCountsOnceAndForThoseWhoAreLeft(t *testing.T) {
	a := arcadetest.Open(t, nil)
	series, _ := arcadetest.StartBoards(t, a, quabbleplay.Options{}, "Ada", "Bo")
	_, err := a.Remove(a.ID("Ada"))
	arcadetest.Must(t, err)
	for range 2 {
		_, err = series.Finish()
		arcadetest.Must(t, err)
	}
	if played := arcadetest.RecordsOf(t, a, "Bo").Quabble.Played; played != 1 || len(a.Notices()) != 1 {
		t.Errorf("Bo has played %d boards", played)
	}
	if _, err := series.Deal(); err == nil {
		t.Error("dealt to a player who has gone")
	}
}

func TestProgressFollowsThePlayerAndNotTheName(t *testing.T) {
	a := arcadetest.Open(t, nil, arcadetest.Unseeded)
	best := int64(arcadetest.ClearBoard(t, a, "Ada").Maximum())
	for _, names := range [][2]string{{"Ada", "ADA"}, {"ADA", "Eve"}, {"Bo", "Cy"}} {
		_, err := a.Rename(a.ID(names[0]), names[1])
		arcadetest.Must(t, err)
	}
	if got := arcadetest.RecordsOf(t, a, "Eve").Quabble.Best; got != best {
		t.Errorf("Eve's best is %d, want %d", got, best)
	}
	_, err := a.Remove(a.ID("Eve"))
	arcadetest.Must(t, err)
	for _, name := range []string{"Ada", "Di", "Eve"} {
		_, err := a.Add(name)
		arcadetest.Must(t, err)
	}
	for _, name := range []string{"Ada", "Cy", "Di", "Eve"} {
		if best := arcadetest.RecordsOf(t, a, name).Quabble.Best; best != 0 {
			t.Errorf("%s inherits a best of %d", name, best)
		}
	}
}

func TestADamagedRecordOfAnEarlierReleaseIsLeftToBeMended(t *testing.T) {
	for _, text := range []string{
		`{"version":1,"players":{"Ada":{"quabble":{"v":99}}}}`, `{"version":1,"players":{"Ada":{"quabble":{"v":1,"best":-1}}}}`,
		`{"version":1,"players":{"Ada":{"quabble":{"v":2,"recent":{"dealt":1,"shares":[101]}}}}}`,
	} {
		a := arcadetest.Open(t, arcadetest.Files{"progress.json": text})
		standings, err := a.Standings()
		if err != nil || !strings.Contains(fmt.Sprint(a.Warnings(standings)), "progress.json") {
			t.Errorf("got %v, %v", a.Warnings(standings), err)
		}
		series, err := quabbleplay.Start(a.Session, []arcade.Player{{ID: "Ada"}}, quabbleplay.Options{})
		arcadetest.Must(t, err)
		if _, err := series.Deal(); err == nil {
			t.Error("dealt a board that could not be saved")
		}
		if _, err := a.Add("Cy"); err == nil || !strings.Contains(err.Error(), "progress.json: the quabble record of Ada") {
			t.Errorf("the migration gives %v", err)
		}
		if data, _ := os.ReadFile(filepath.Join(a.Dir, "progress.json")); string(data) != text {
			t.Errorf("the file became %s", data)
		}
	}
}

func TestABoardCountsAsNothingFromItsDeal(t *testing.T) {
	a := arcadetest.Open(t, nil, arcadetest.Unseeded)
	arcadetest.Equal(t, "mean", arcadetest.ClearBoard(t, a, "Bo").Recent.Mean(), 10)
	arcadetest.StartBoards(t, a, quabbleplay.Options{}, "Bo") // and a kill
	arcadetest.Equal(t, "shares", arcadetest.RecordsOf(t, a, "Bo").Quabble.Recent.Shares, []quabble.Share{100, 0})
	for range quabble.RecentBoards - 1 {
		arcadetest.StartBoards(t, a, quabbleplay.Options{}, "Bo")
	}
	arcadetest.Equal(t, "mean after ten kills", arcadetest.RecordsOf(t, a, "Bo").Quabble.Recent.Mean(), 0)
}

func TestSharedSeededAndUnrankedBoardsHaveNoShare(t *testing.T) {
	for a, names := range map[*arcadetest.Window][]string{
		arcadetest.Open(t, nil, arcadetest.Unseeded): {"Bo", "Ada"}, arcadetest.Open(t, nil): {"Bo"}, arcadetest.Open(t, arcadetest.Files{"quabble.cfg": threeTiles, "list.txt": "aid"}, arcadetest.Unseeded): {"Bo"},
	} {
		arcadetest.ClearBoard(t, a, names...)
		arcadetest.Equal(t, "recent boards", arcadetest.RecordsOf(t, a, "Bo").Quabble.Recent, quabble.Recent{})
	}
}

func TestShareRanksAndTheBestBoardBreaksATie(t *testing.T) {
	a := arcadetest.Open(t, arcadetest.Files{
		"players.txt":   "Ada\n0 0 0 0 9\nBo\n0 0 0 0 9\nCy\n0 0 0 0 9\n",
		"progress.json": `{"version":1,"players":{"Bo":{"quabble":{"v":1,"best":9000}}}}`,
	}, arcadetest.Unseeded)
	arcadetest.ClearBoard(t, a, "Cy")
	arcadetest.Equal(t, "ranks", arcadetest.Ranked(t, a, quabbleplay.Game), []string{"Cy", "Bo", "Ada"})
}

func TestAServerRemembersEveryBoard(t *testing.T) {
	const before = 2500
	a := arcadetest.Open(t, arcadetest.League(1, before)).As("Player 0")
	board := arcadetest.ClearBoard(t, a, "Player 0").Board.Board().String()
	if seen := arcadetest.RecordsOf(t, a, "Player 0").Seen; len(seen) != before+1 || seen[len(seen)-1] != board {
		t.Errorf("%d are remembered, and the last is %s", len(seen), seen[len(seen)-1])
	}
}

func TestADictionaryIsReadOnceUntilItChanges(t *testing.T) {
	a := arcadetest.Open(t, arcadetest.Files{"list.txt": "aid\nx-ray"})
	path := filepath.Join(a.Dir, "list.txt")
	quabbleplay.UseFiles(a.Arcade, quabbleplay.Files{Dictionary: path})
	read := func() quabble.List {
		rules, err := quabbleplay.Rules(a.Session)
		arcadetest.Must(t, err)
		return rules.Words.Required
	}
	read()
	// Other words of the same size and age would show only if the file were read again.
	info, err := os.Stat(path)
	arcadetest.Must(t, err)
	arcadetest.Must(t, errors.Join(os.WriteFile(path, []byte("tea\nx-ray"), 0o666), os.Chtimes(path, info.ModTime(), info.ModTime())))
	arcadetest.Equal(t, "words", read(), "aid\n")
	if notices := a.Notices(); len(notices) != 2 || !strings.HasPrefix(notices[1], path+": skipped 1 line") {
		t.Errorf("the notices are %q", notices)
	}
	arcadetest.Must(t, os.WriteFile(path, []byte("tea"), 0o666))
	arcadetest.Equal(t, "words after an edit", read(), "tea\n")
}
