package classic

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/catalog"
	"roshambo/internal/arcade/quabbleplay"
	"roshambo/internal/game/quabble"
	"roshambo/rps"
)

// The seed's first board has the quabs O and U, and the tiles C J N R T Y.
func playBoards(t *testing.T, sit func(*arcade.Arcade) *arcade.Session, input string) (said string, points int64) {
	t.Helper()
	games, err := arcade.Open(arcade.Config{Games: catalog.Games(), Dir: t.TempDir(), Starter: []byte("Al\n1 0 1 0 0\n"), Entropy: arcadetest.DiceOfSeed(7)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(games.Close)
	var out strings.Builder
	if err := (Game{Session: sit(games), In: strings.NewReader(input), Out: &out, Report: func(...string) {}}).Quabble(); err != nil {
		t.Fatal(err)
	}
	player, err := games.Host().Find("Al")
	if err != nil {
		t.Fatal(err)
	}
	return out.String(), player.Points
}

func TestABoardPaysHoweverItEndsAndDrawsNothing(t *testing.T) {
	sign := regexp.MustCompile(`[^\w\n .,:?!]`)
	for input, want := range map[string]int64{
		"court\n":                     7,
		"court\n5\n":                  7,
		"court\n5\nn\nour\n5\ny\nn\n": 10,
		"court\n5\ny\ny\n":            7,
		"\n1\n2\n3\n4\n9\nфы\n\x00\xff\x1b]0;x\a\n" + strings.Repeat("o", 1<<20) + "\nCOURT\r\n": 7,
		"count\ncountry\ncounty\ncourt\nour\nout\noutcry\nrout\ntour\nunto\nyou\nyour\nn\n":      100,
	} {
		said, points := playBoards(t, (*arcade.Arcade).Host, "al\n"+input)
		if drawn := sign.FindString(strings.ReplaceAll(said, "(y|n)", "")); points != want || drawn != "" {
			t.Errorf("%.30q: %d points, the sign %q, after:\n%s", input, points, drawn, said)
		}
	}
}

func TestOnAServerABoardAsksForNoName(t *testing.T) {
	said, points := playBoards(t, func(a *arcade.Arcade) *arcade.Session { return a.As("Al") }, "court\n")
	if points != 7 || strings.Contains(said, "name") {
		t.Errorf("%d points after:\n%s", points, said)
	}
}

func TestLineModeSaysWhatTheDaysLimitDid(t *testing.T) {
	afterARefill := func(a *arcade.Arcade) *arcade.Session {
		arcadetest.Must(t, a.Host().Write(arcade.AsPlayer("Al"), func(tx *arcade.Tx) error {
			_, err := tx.Earn("Al", 100)
			return errors.Join(err, tx.Settle("Al", 100, rps.Loss))
		}))
		return a.As("Al")
	}
	said, points := playBoards(t, afterARefill, "country\n5\ny\ny\nbead\n")
	for _, want := range []string{"now have 10.\nPast the day's 100 points", "You have earned back the 100 points", "with 2 of its 10 boards played"} {
		if points != 10 || !strings.Contains(said, want) {
			t.Errorf("%d points, and no %q in:\n%s", points, want, said)
		}
	}
}

func TestAnOffensiveWordCountsAndIsNotSaid(t *testing.T) {
	config, err := quabble.DefaultConfig()
	arcadetest.Must(t, err)
	tiles, err := quabble.ParseBoard("HO", "RNIEST")
	arcadetest.Must(t, err)
	round := quabble.Rules{Config: config, Words: quabble.BuiltIn()}.NewRound(tiles, quabble.Progress{}, rand.New(rand.NewPCG(0, 0)))
	var out strings.Builder
	newDialogue(Game{In: strings.NewReader(""), Out: &out}).guess(quabbleplay.Board{Round: round}, "horniest")
	said := out.String() + foundInWords(round)
	if !strings.HasPrefix(said, "That scores 22.") || !strings.Contains(said, "22 for 1 extra word") || strings.Contains(said, "horniest") {
		t.Errorf("said:\n%s", said)
	}
}
