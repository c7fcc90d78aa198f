package ui

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/exp/teatest"

	"roshambo/rps"
	"roshambo/rps/opponent"
)

// scene is a view in one state, and the keys that lead there.
type scene struct {
	name   string
	folder files
	keys   string
}

var (
	nobody    = files{"players.txt": ""}
	lastPoint = files{"players.txt": "Ada\n9 4 5 0 1\n"}
	// A folder in the place of the temporary file makes every save fail, for root too.
	unsavable = files{".roshambo.tmp/x": ""}
	awkward   = files{"players.txt": strings.Repeat("李", 30) + "\n1000000000000000 1000000000000000 0 0 1000000000000000\n" +
		"👩‍🚀 Zoë 🇳🇴\n3 1 1 1 12\nمريم\n0 0 0 0 0\n"}
)

// veteran plays paper after every loss.
var veteran = func() files {
	var history strings.Builder
	dice, points, lost := rand.New(rand.NewPCG(1, 1)), 100, false
	var score rps.Score
	for i := range 150 {
		round := rps.Round{Own: rps.Move(dice.IntN(3)), Other: rps.Move(dice.IntN(3))}
		if lost {
			round.Own = rps.Paper
		}
		points, lost = points+3*int(round.Outcome()), round.Outcome() == rps.Loss
		score.Add(round.Outcome())
		fmt.Fprintf(&history, `{"v":1,"type":"round","player":"Ada","opponent":%q,"move":"%v","opponent_move":"%v","bid":3,"points":%d}`+"\n",
			opponent.Names()[i/50], round.Own, round.Other, points)
	}
	return files{
		"players.txt":   fmt.Sprintf("Ada\n150 %d %d %d %d\n", score.Wins, score.Losses, score.Ties, points),
		"history.jsonl": history.String(),
	}
}()

func crowd(players int) files {
	var text strings.Builder
	for i := range players {
		fmt.Fprintf(&text, "Player %d\n%d %d %d 0 %d\n", i+1, i%7+i%5, i%7, i%5, i*37%500)
	}
	return files{"players.txt": text.String()}
}

var scenes = []scene{
	{"list", nil, ""},
	{"list-empty", nobody, ""},
	{"list-long", crowd(100), "pgdown pgdown"},
	{"list-wide-letters", awkward, ""},
	{"list-warning", files{"players.txt": "Ada\n9 1 1 1 50\n"}, ""},
	{"list-sorted", nil, "s S"},
	{"list-filter", nil, "/ JO"},
	{"list-no-match", nil, "/ zzz enter"},
	{"list-no-points", awkward, "G"},
	{"help", nil, "?"},
	{"add", nil, "a quinn"},
	{"add-taken", nil, "a john space doe enter"},
	{"add-unsaved", unsavable, "a Ada enter"},
	{"rename", nil, "r"},
	{"remove", nil, "d"},
	{"bid", nil, "enter ="},
	{"bid-too-high", nil, "enter 500 enter"},
	{"bid-last-point", lastPoint, "enter"},
	{"play", nil, "enter enter"},
	{"play-selected", nil, "enter enter right right"},
	{"play-shake", nil, "enter enter r"},
	{"play-rock", nil, "down enter 50 enter r space"},
	{"play-paper", nil, "down enter 50 enter p space"},
	{"play-scissors", nil, "down enter 50 enter s space"},
	{"play-out-of-points", lastPoint, "enter y " + losingMove + " space"},
	{"play-unsaved", unsavable, "enter enter r"},
	{"opponent", nil, "o"},
	{"bid-rookie", nil, "o enter 11"},
	{"rookie-secret", nil, "o enter enter r space esc"},
	{"profile", veteran, "i"},
	{"profile-empty", nil, "i"},
	{"profile-error", files{"history.jsonl/x": ""}, "i"},
	{"lineup", nil, "v"},
	{"lineup-error", nil, "v lisa space smith enter"},
	{"versus-secret", nil, "v Bo enter"},
	{"versus-handover", nil, "v Bo enter r"},
	{"versus-program", nil, "v right right enter r space"},
	{"versus-over", nil, "v Bo enter r enter s space enter p enter r space"},
}

// The rig's dice make the random opponent's first move known.
const losingMove, winningMove = "p", "r"

// endOfScript follows the last key of a test.
type endOfScript struct{}

// scripted quits once the model has done all that the script's keys asked for.
type scripted struct {
	*model
	ended bool
}

func (s *scripted) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, end := msg.(endOfScript); end {
		s.ended = true
	}
	_, cmd := s.model.Update(msg)
	if s.ended && s.job == nil && !strings.Contains(s.View(), "Reading the history") {
		return s, tea.Quit
	}
	return s, cmd
}

// run plays a script through a real Bubble Tea program.
func (r *rig) run(width, height int, script string) {
	program := teatest.NewTestModel(r.t, &scripted{model: r.model}, teatest.WithInitialTermSize(width, height))
	for _, msg := range keyMessages(script) {
		program.Send(msg)
	}
	program.Send(endOfScript{})
	program.WaitFinished(r.t, teatest.WithFinalTimeout(time.Minute))
}

func snapshot(t *testing.T, s scene, width, height int) {
	t.Helper()
	home, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	r := newRig(t, colourful, s.folder)
	r.run(width, height, s.keys)
	t.Chdir(home)
	teatest.RequireEqualOutput(t, []byte(r.text()+"\n"))
}

func TestSnapshots(t *testing.T) {
	for _, s := range scenes {
		t.Run(s.name+"-80x24", func(t *testing.T) { snapshot(t, s, 80, 24) })
		t.Run(s.name+"-60x20", func(t *testing.T) { snapshot(t, s, 60, 20) })
	}
	t.Run("too-small", func(t *testing.T) { snapshot(t, scene{}, 40, 10) })
}

func TestPlayingFromTheListToASavedResult(t *testing.T) {
	r := newRig(t, colourful, files{"players.txt": starter})
	r.run(80, 24, "down enter 40 enter "+winningMove+" space")
	r.shows("You win!", "+40 → 110 points", "rank 2 → 1")
	if want := strings.Replace(starter, "5 4 0 1 70", "6 5 0 1 110", 1); r.read("output.txt") != want {
		t.Errorf("saved %q, want %q", r.read("output.txt"), want)
	}
	if r.read("players.txt") != starter {
		t.Error("players.txt was written")
	}
}
