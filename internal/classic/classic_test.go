package classic

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/catalog"
	"roshambo/internal/text/printable"
	"roshambo/rps/opponent"
)

const goodbye = "Thank you for playing!\nPlayers info successfully saved.\n"

func play(t *testing.T, dir string, in io.Reader, out io.Writer) error {
	t.Helper()
	session, err := arcade.Open(arcade.Config{Games: catalog.Games(), Dir: dir, Starter: []byte("Al\n0 0 0 0 9\nBo\n0 0 0 0 1\n"), Seed: new(uint64(1))})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(session.Close)
	return Game{Session: session.Host(), Opponent: opponent.Random, In: in, Out: out, Report: func(...string) {}}.Run()
}

func TestHostileInputAndItsEndAtEveryPrompt(t *testing.T) {
	for _, toPrompt := range []string{"", "add\n", "remove\n", "play\n", "play\nal\n", "play\nbo\n", "play\nal\n1\n", "play\nal\n1\nr\n"} {
		for _, junk := range []string{"", strings.Repeat("9", 1<<20) + "\n", "\x00\xff\x1b]0;x\a\u009b\n\xfe", "\n\n\n"} {
			var out strings.Builder
			err := play(t, t.TempDir(), strings.NewReader(toPrompt+junk), &out)
			if err != nil || !strings.HasSuffix(out.String(), goodbye) {
				t.Errorf("%q then %.9q: got %v after %.300q", toPrompt, junk, err, out.String())
			}
			if text := strings.ReplaceAll(out.String(), "\n", ""); printable.String(text) != text {
				t.Errorf("%q then %.9q: control characters in %.300q", toPrompt, junk, text)
			}
		}
	}
}

// person answers each prompt only when it has been shown in full.
type person struct {
	screen  strings.Builder
	answers []string
	before  func(answer string)
}

func (p *person) Read(buffer []byte) (int, error) {
	if shown := p.screen.String(); !strings.HasSuffix(shown, ": ") && !strings.HasSuffix(shown, "? ") {
		return 0, errors.New("asked to answer after " + shown)
	}
	if len(p.answers) == 0 {
		return 0, io.EOF
	}
	answer := p.answers[0]
	p.answers = p.answers[1:]
	p.before(answer)
	return copy(buffer, answer+"\n"), nil
}

func TestPromptsAreShownBeforeReadingAndAnotherWindowIsNoticed(t *testing.T) {
	dir := t.TempDir()
	p := &person{answers: []string{"play", "al", "9", "rock", "2", "paper"}}
	p.before = func(answer string) {
		if saved, ok := map[string]string{"rock": "Al\n0 0 0 0 2\n", "paper": ""}[answer]; ok {
			if err := os.WriteFile(filepath.Join(dir, "output.txt"), []byte(saved), 0o666); err != nil {
				t.Fatal(err)
			}
		}
	}
	err := play(t, dir, p, &p.screen)
	shown := p.screen.String()
	if err != nil || strings.Contains(shown, "Computer chose") || !strings.Contains(shown, "(1-2)") || !strings.Contains(shown, noPlayer) {
		t.Errorf("got %v after:\n%s", err, shown)
	}
}

func TestTheMoveIsAskedAgainAfterAnotherWindowChangesThePurse(t *testing.T) {
	dir, now := t.TempDir(), func() time.Time { return time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC) }
	games, err := arcade.Open(arcade.Config{Games: catalog.Games(), Dir: dir, Starter: []byte("Al\n0 0 0 0 90\n"), Now: now})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(games.Close)
	p := &person{answers: []string{"play", "al", "10", "rock", "paper"}}
	p.before = func(answer string) {
		if answer == "rock" {
			arcadetest.Must(t, games.Host().Save())
			arcadetest.SetRecord(t, dir, "Al", "rps", `{"purses":{"rookie":{"amount":1,"refilled":"2027-01-04"}}}`)
		}
	}
	var reported []string
	report := func(messages ...string) { reported = append(reported, messages...) }
	err = Game{Session: games.Host(), Opponent: opponent.Rookie, In: p, Out: &p.screen, Report: report}.Run()
	shown := p.screen.String()
	if err != nil || len(reported) != 1 || strings.Contains(shown, "you chose rock") || !strings.Contains(shown, "you chose paper") {
		t.Errorf("got %v and %q after:\n%s", err, reported, shown)
	}
}
