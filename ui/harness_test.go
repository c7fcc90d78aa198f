package ui

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"roshambo/internal/arcade"
	"roshambo/ui/internal/event"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

const starter = "John Doe\n5 4 0 1 70\nLisa Smith\n16 13 2 1 105\nAndrew Whittaker\n7 0 7 0 55\n"

var colourful = theme.Look{Profile: termenv.TrueColor, Dark: true}

// files are the contents of a game folder, by name.
type files map[string]string

// rig is the root model with a game folder, fixed dice and a clock of its own.
type rig struct {
	*model
	t      testing.TB
	now    time.Time
	alarms []event.Wake
	quit   bool
}

func newRig(t testing.TB, look theme.Look, folder files, choices ...func(*Options)) *rig {
	t.Helper()
	t.Chdir(t.TempDir()) // so that paths in messages are the same on every run
	r := &rig{t: t, now: time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)}
	for name, text := range folder {
		r.write(name, text)
	}
	clock := func() time.Time { return r.now }
	games, err := arcade.Open(arcade.Config{
		Dir: ".", Starter: []byte(starter), Seed: new(uint64(7)), Now: clock, Entropy: rand.NewChaCha8([32]byte{}),
	})
	if err != nil {
		t.Fatal(err)
	}
	standings, err := games.Standings()
	if err != nil {
		t.Fatal(err)
	}
	var options Options
	for _, choose := range choices {
		choose(&options)
	}
	r.model = newModel(games, standings, view.Env{Theme: theme.New(look), Now: clock, Animate: true}, options)
	r.wake = func(w event.Wake) tea.Cmd {
		r.alarms = append(r.alarms, w)
		return nil
	}
	return r
}

// start returns a rig at 80x24.
func start(t testing.TB, folder files) *rig {
	t.Helper()
	r := newRig(t, colourful, folder)
	r.feed(tea.WindowSizeMsg{Width: 80, Height: 24})
	return r
}

// feed updates the model and runs its commands to the end, in this goroutine.
func (r *rig) feed(msg tea.Msg) {
	switch msg := msg.(type) {
	case nil:
	case tea.QuitMsg:
		r.quit = true
	case tea.BatchMsg:
		for _, cmd := range msg {
			r.feed(cmd())
		}
	default:
		if _, cmd := r.Update(msg); cmd != nil {
			r.feed(cmd())
		}
	}
}

// keys presses keys by name; any other word arrives as a burst of letters.
func (r *rig) keys(script string) *rig {
	for _, msg := range keyMessages(script) {
		r.feed(msg)
	}
	return r
}

func keyMessages(script string) (msgs []tea.Msg) {
	for word := range strings.FieldsSeq(script) {
		msg := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(word)}
		for kind := tea.KeyF20; kind <= tea.KeyBackspace; kind++ {
			if kind != tea.KeyRunes && kind.String() == word {
				msg = tea.KeyMsg{Type: kind}
			}
		}
		if word == "space" {
			msg = tea.KeyMsg{Type: tea.KeySpace, Runes: []rune{' '}}
		}
		msgs = append(msgs, msg)
	}
	return msgs
}

// pass moves the clock on, and rings each alarm at its time.
func (r *rig) pass(d time.Duration) *rig {
	end := r.now.Add(d)
	for {
		slices.SortStableFunc(r.alarms, func(a, b event.Wake) int { return a.At.Compare(b.At) })
		if len(r.alarms) == 0 || r.alarms[0].At.After(end) {
			r.now = end
			return r
		}
		alarm := r.alarms[0]
		r.now, r.alarms = alarm.At, r.alarms[1:]
		r.feed(alarm.Msg)
	}
}

func (r *rig) text() string { return ansi.Strip(r.View()) }

// shows fails the test unless each text is on the screen. Runs of spaces count as one.
func (r *rig) shows(texts ...string) *rig {
	r.t.Helper()
	screen := strings.Join(strings.Fields(r.text()), " ")
	for _, text := range texts {
		if !strings.Contains(screen, text) {
			r.t.Fatalf("%q is not on the screen:\n%s", text, r.text())
		}
	}
	return r
}

func (r *rig) hides(text string) *rig {
	r.t.Helper()
	if strings.Contains(r.text(), text) {
		r.t.Fatalf("%q is on the screen:\n%s", text, r.text())
	}
	return r
}

func (r *rig) write(name, text string) {
	r.t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		r.t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		r.t.Fatal(err)
	}
}

// read returns a file of the game folder, or "" if there is none.
func (r *rig) read(name string) string {
	data, _ := os.ReadFile(name)
	return string(data)
}
