package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/exp/teatest"

	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
)

// scene is a view in one state, and the keys that lead there.
type scene struct {
	name   string
	folder files
	keys   string
	wait   time.Duration // after the keys
}

var (
	nobody    = files{"players.txt": ""}
	lastPoint = files{"players.txt": "Ada\n9 4 5 0 1\n"}
	// A folder in the place of the database that is being built makes every save fail, for root too.
	unsavable = files{".roshambo.db.part/x": ""}
	awkward   = files{"players.txt": strings.Repeat("李", 30) + "\n1000000000000000 1000000000000000 0 0 1000000000000000\n" +
		"👩‍🚀 Zoë 🇳🇴\n3 1 1 1 12\nمريم\n0 0 0 0 0\n"}
)

func crowd(players int) files {
	var text strings.Builder
	for i := range players {
		fmt.Fprintf(&text, "Player %d\n%d %d %d 0 %d\n", i+1, i%7+i%5, i%7, i%5, i*37%500)
	}
	return files{"players.txt": text.String()}
}

var scenes = slices.Concat(
	listScenes,
	profileScenes,
	serverScenes,

	rpsScenes,
	versusScenes,

	ladderScenes,
	towerScenes,
	dailyScenes,

	quabbleScenes,
	dungeonScenes,
	seasonScenes,
	teamScenes,
)

// The rig's dice make the random opponent's first move known.
const losingMove, winningMove = "p", "r"

// endOfScript follows the last key of a test.
type endOfScript struct{}

// scripted quits once the model has done all that the script's keys asked for.
type scripted struct {
	*Model
	ended bool
}

func (s *scripted) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, end := msg.(endOfScript); end {
		s.ended = true
	}
	_, cmd := s.Model.Update(msg)
	if s.ended && s.job == nil && !strings.Contains(s.View(), screen.Reading) {
		return s, tea.Quit
	}
	return s, cmd
}

// program plays a script through a real Bubble Tea program.
func (r *rig) program(width, height int, script string) {
	program := teatest.NewTestModel(r.t, &scripted{Model: r.Model}, teatest.WithInitialTermSize(width, height))
	for _, msg := range r.keyMessages(script) {
		program.Send(msg)
	}
	program.Send(endOfScript{})
	program.WaitFinished(r.t, teatest.WithFinalTimeout(time.Minute))
}

// play returns a rig that a real program has brought to a scene.
func (s scene) play(t *testing.T, look theme.Look, width, height int) *rig {
	t.Helper()
	r := newRig(t, look, s.folder)
	r.program(width, height, s.keys)
	return r.pass(s.wait)
}

func TestSnapshots(t *testing.T) {
	t.Parallel()
	snapshot := func(name string, s scene, width, height int) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			teatest.RequireEqualOutput(t, []byte(s.play(t, colourful, width, height).text()+"\n"))
		})
	}
	for _, s := range scenes {
		snapshot(s.name+"-80x24", s, 80, 24)
		snapshot(s.name+"-60x20", s, 60, 20)
		t.Run(s.name+"-44x24", func(t *testing.T) {
			t.Parallel()
			teatest.RequireEqualOutput(t, []byte(textThenEveryWidth(s.play(t, colourful, 44, 24))+"\n"))
		})
	}
	snapshot("too-small", scene{}, 40, 10)
}

// mainViews are the scenes whose colours and styles are pinned too.
var mainViews = []string{
	"list", "server-list", "join", "keys-link", "help", "add", "bid", "play-selected", "play-rock", "play-oracle", "review-oracle", "profile", "lineup", "versus-over",
	"options", "board-typing", "board-given-up", "levels", "map-held", "run-escaped", "ending",
	"rungs", "bout-round", "ladder-ending",
	"daily-tab", "daily-midway", "season-served", "season-champion", "daily-maze",
}

func TestStyledSnapshots(t *testing.T) {
	t.Parallel()
	for _, name := range mainViews {
		s := scenes[slices.IndexFunc(scenes, func(s scene) bool { return s.name == name })]
		for _, look := range []string{"dark", "light"} {
			t.Run(name+"-"+look, func(t *testing.T) {
				t.Parallel()
				teatest.RequireEqualOutput(t, []byte(s.play(t, looks[look], 80, 24).styled()+"\n"))
			})
		}
	}
}

func TestPlayingFromTheListToASavedResult(t *testing.T) {
	t.Parallel()
	r := newRig(t, colourful, files{"players.txt": starter})
	r.program(80, 24, "down enter 40 enter "+winningMove+" space")
	r.shows(wording.Verdict(rps.Win), "+40 → 110 points", "rank 2 → 1")
	if want := strings.Replace(starter, "5 4 0 1 70", "6 5 0 1 110", 1); r.read("output.txt") != want {
		t.Errorf("saved %q, want %q", r.read("output.txt"), want)
	}
	if r.read("players.txt") != starter {
		t.Error("players.txt was written")
	}
}
