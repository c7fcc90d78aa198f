package classic

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
	"roshambo/rps"
)

func openTower(t *testing.T) *arcadetest.Window {
	t.Helper()
	return arcadetest.Open(t, nil, func(c *arcade.Config) { c.Seed, c.Entropy = nil, rand.NewChaCha8([32]byte{}) })
}

func TestHostileInputAndItsEndInTheTower(t *testing.T) {
	for _, toPrompt := range []string{"", "ada\n", "ada\n\n", "ada\n\nr\nquit\nwhy\n"} {
		for _, junk := range []string{"", strings.Repeat("9", 1<<20) + "\n", "\x00\xff\x1b]0;x\a\u009b\n\xfe", "\n\n\n"} {
			var out strings.Builder
			err := Game{Session: openTower(t).Session, In: strings.NewReader(toPrompt + junk), Out: &out, Report: func(...string) {}}.Tower()
			text := strings.ReplaceAll(out.String(), "\n", "")
			if err != nil || !strings.HasSuffix(text, "Thank you for playing!") || printable.String(text) != text {
				t.Errorf("%q then %.9q: got %v after %.300q", toPrompt, junk, err, text)
			}
		}
	}
}

// listener plays the first floor from what is said of each round, and then quits.
type listener struct{ strings.Builder }

func (l *listener) Read(p []byte) (int, error) {
	said, answer := l.String(), "quit"
	switch {
	case strings.HasSuffix(said, wording.AskMove):
		var rounds []rps.Round
		for _, moves := range regexp.MustCompile(`chose (\w+), you chose (\w+)`).FindAllStringSubmatch(said, -1) {
			other, _ := rps.ParseMove(moves[1])
			own, _ := rps.ParseMove(moves[2])
			rounds = append(rounds, rps.Round{Own: own, Other: other})
		}
		answer = arcadetest.ReadPlainHabit(rounds).String()
	case !strings.Contains(said, wording.AskMove): // the floor has yet to start
		answer = ""
	}
	return copy(p, answer+"\n"), nil
}

func TestAFloorCanBeClearedFromTheWordsAlone(t *testing.T) {
	w, l := openTower(t), new(listener)
	err := Game{Session: w.As(w.ID("Ada")).Session, In: l, Out: l, Report: func(...string) {}}.Tower()
	for _, want := range []string{"You clear the floor!", "It followed its habit in", "That is a new best.", "Floor 2, with 3 lives"} {
		if err != nil || !strings.Contains(l.String(), want) {
			t.Fatalf("got %v, and no %q in:\n%s", err, want, l)
		}
	}
}
