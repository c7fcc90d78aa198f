package ui

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/catalog"
	"roshambo/internal/e2e/landmark"
	"roshambo/internal/terminal"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/screentest"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

const starter = "John Doe\n5 4 0 1 70\nLisa Smith\n16 13 2 1 105\nAndrew Whittaker\n7 0 7 0 55\n"

var colourful = theme.Look{Profile: termenv.TrueColor, Dark: true}

// files are the contents of a game folder, by name.
type files map[string]string

// noSeed names a file that has a rig play without --seed, for what a seed rules out. Its dice are still fixed.
const noSeed = "no-seed"

// sameDice is a file that gives a rig the dice of its seed, but no seed, so that the known boards pay.
const sameDice = "same-dice"

var paying = files{sameDice: ""}

// sourceDir is this package's folder.
var sourceDir string

// TestMain moves to a directory in which each rig has a folder with a short name
// of fixed length, so that a path in a message is laid out alike on every run.
func TestMain(m *testing.M) {
	arcadetest.SkipTheDisk()
	var errSource error
	sourceDir, errSource = os.Getwd()
	dir, errDir := os.MkdirTemp("", "ui")
	if err := errors.Join(errSource, errDir, os.Chdir(dir), os.Symlink(filepath.Join(sourceDir, "testdata"), "testdata")); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	m.Run()
}

var (
	rigs    atomic.Int32
	rigsDir = regexp.MustCompile(`game\d{4}`)
)

// rig is the root model with a game folder, fixed dice and a clock of its own.
type rig struct {
	*Model
	t      testing.TB
	dir    string
	games  *arcade.Arcade
	now    time.Time
	alarms []view.Wake
	rings  []string // the titles that came with the bell
	whens  []pendingWhen
	quit   bool

	clockMu sync.Mutex
}

type pendingWhen struct {
	view.When
	screenCtx context.Context
}

func newRig(t testing.TB, look theme.Look, folder files, choices ...func(*Options)) *rig {
	t.Helper()
	r := &rig{t: t, dir: fmt.Sprintf("game%04d", rigs.Add(1)%10_000), now: screentest.Start}
	r.must(os.Mkdir(r.dir, 0o777))
	t.Cleanup(func() { r.must(os.RemoveAll(r.dir)) })
	for name, text := range folder {
		r.write(name, text)
	}
	r.games = r.otherWindow()
	r.formTeams()
	var options Options
	for _, choose := range choices {
		choose(&options)
	}
	session := r.session(&options)
	r.begin(session, look, options)
	return r
}

// clock is also read by a lobby's goroutine.
func (r *rig) clock() time.Time {
	r.clockMu.Lock()
	defer r.clockMu.Unlock()
	return r.now
}

func (r *rig) setClock(now time.Time) {
	r.clockMu.Lock()
	defer r.clockMu.Unlock()
	r.now = now
}

// otherWindow opens the rig's folder as another process would.
func (r *rig) otherWindow() *arcade.Arcade {
	config := arcade.Config{Games: catalog.Games(), Dir: r.dir, Starter: []byte(starter), Now: r.clock, Entropy: rand.NewChaCha8([32]byte{})}
	if _, err := os.Stat(filepath.Join(r.dir, sameDice)); err == nil {
		config.Entropy = arcadetest.DiceOfSeed(7)
	} else if _, err := os.Stat(filepath.Join(r.dir, noSeed)); err != nil {
		config.Seed = new(uint64(7))
	}
	games, err := arcade.Open(config)
	r.must(err)
	r.t.Cleanup(games.Close)
	return games
}

// begin starts the model anew, for a session.
func (r *rig) begin(session *arcade.Session, look theme.Look, options Options) {
	standings, err := session.Standings()
	r.must(err)
	if complete, err := session.CatchUp(r.t.Context()); err == nil { // or a snapshot would race the reading
		standings = complete
	}
	env := screen.Env{Env: view.Env{Theme: theme.New(look), Now: r.clock, Animate: true}, Session: session}
	r.Model = newModel(r.t.Context(), env, standings, options, r)
	r.suspend = keys.suspend
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) wake(_ context.Context, w view.Wake) tea.Cmd {
	r.alarms = append(r.alarms, w)
	return nil
}

func (r *rig) when(ctx context.Context, w view.When) tea.Cmd {
	r.whens = append(slices.DeleteFunc(r.whens, func(w pendingWhen) bool { return w.screenCtx.Err() != nil }), pendingWhen{w, ctx})
	return nil
}

// catchUp hands the model all that has been pushed to it.
func (r *rig) catchUp() *rig {
	for i := 0; i < len(r.whens); i++ {
		if !screentest.Ready(r.whens[i].When) {
			continue
		}
		w := r.whens[i]
		r.whens, i = slices.Delete(r.whens, i, i+1), -1
		r.feed(callbackMsg{w.screenCtx, w.Then})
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
	case terminal.RingMsg:
		r.rings = append(r.rings, string(msg))
	case tea.SuspendMsg:
		r.feed(terminal.DetachedMsg{})
	case tea.BatchMsg:
		for _, cmd := range msg {
			r.feed(cmd())
		}
	case callbackMsg:
		var before string
		if r.revision() != (revision{}) {
			before = r.View()
		}
		_, cmd := r.Update(msg)
		if r.unchanged && r.View() != before {
			r.t.Fatalf("no frame is drawn, though this:\n%s\nhas become:\n%s", before, r.View())
		}
		if cmd != nil {
			r.feed(cmd())
		}
	default:
		if _, cmd := r.Update(msg); cmd != nil {
			r.feed(cmd())
		}
	}
}

// keys presses keys by name; any other word is typed letter by letter.
// The word tab:GAME goes to that game's tab: on a server from any, and otherwise from the first.
func (r *rig) keys(script string) *rig {
	for _, msg := range r.keyMessages(script) {
		r.feed(msg)
	}
	return r
}

func (r *rig) keyMessages(script string) (msgs []tea.Msg) {
	for word := range strings.FieldsSeq(script) {
		if name, found := strings.CutPrefix(word, "tab:"); found {
			if r.env.Member != nil {
				msgs = append(msgs, screentest.Keys(strings.ReplaceAll(landmark.KeysToTab(name), "\t", " tab"))...)
				continue
			}
			if name == "season" { // the last, whether or not there is a tab of duels
				msgs = append(msgs, screentest.Keys("shift+tab")...)
				continue
			}
			place := slices.IndexFunc(catalog.Games(), func(game *arcade.Game) bool { return game.Name == name })
			msgs = append(msgs, screentest.Keys(strings.Repeat("tab ", place))...)
			continue
		}
		msgs = append(msgs, screentest.Keys(word)...)
	}
	return msgs
}

// pass moves the clock on, and rings each alarm at its time.
func (r *rig) pass(d time.Duration) *rig {
	end := r.now.Add(d)
	for {
		slices.SortStableFunc(r.alarms, func(a, b view.Wake) int { return a.At.Compare(b.At) })
		if len(r.alarms) == 0 || r.alarms[0].At.After(end) {
			r.setClock(end)
			return r
		}
		alarm := r.alarms[0]
		r.alarms = r.alarms[1:]
		r.setClock(alarm.At)
		r.feed(alarm.Msg)
	}
}

func (r *rig) text() string { return ansi.Strip(r.styled()) }

func (r *rig) styled() string { return rigsDir.ReplaceAllString(r.View(), "the-game") }

// shows fails the test unless each text, such as a figure or a name, is on the screen.
// Runs of spaces count as one. Sentences are left to the snapshots.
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

// notifies fails the test unless there is a notice, or unless there is none.
func (r *rig) notifies(want bool) *rig {
	r.t.Helper()
	if (r.notice.Text != "") != want {
		r.t.Fatalf("the notice is %q:\n%s", r.notice.Text, r.text())
	}
	return r
}

func (r *rig) write(name, text string) {
	r.t.Helper()
	path := filepath.Join(r.dir, name)
	r.must(os.MkdirAll(filepath.Dir(path), 0o777))
	r.must(os.WriteFile(path, []byte(text), 0o666))
}

// read returns a file of the game folder, or "" if there is none.
func (r *rig) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(r.dir, name))
	return string(data)
}

// end is the end of the program, and returns its error.
func (r *rig) end() error {
	_, err := r.finish()
	return err
}

func (r *rig) history() string { return arcadetest.SavedHistory(r.t, r.dir) }

func (r *rig) records() string { return arcadetest.SavedRecords(r.t, r.dir) }

// at fails the test unless the view in front is of a type, such as "duel.liveView".
func (r *rig) at(view string) *rig {
	r.t.Helper()
	if got := typeName(r.front()); got != view {
		r.t.Fatalf("the view is %s, not %s:\n%s", got, view, r.text())
	}
	return r
}

func typeName(of any) string { return strings.TrimPrefix(fmt.Sprintf("%T", of), "*") }
