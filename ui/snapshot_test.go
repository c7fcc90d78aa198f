package ui

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/exp/teatest"

	"roshambo/assets"
	"roshambo/rps"
	"roshambo/rps/opponent"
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
	{"list", nil, "", 0},
	{"list-empty", nobody, "", 0},
	{"list-long", crowd(100), "pgdown pgdown", 0},
	{"list-wide-letters", awkward, "", 0},
	{"list-warning", files{"players.txt": "Ada\n9 1 1 1 50\n"}, "", 0},
	{"list-sorted", nil, "s S", 0},
	{"list-filter", nil, "/ JO", 0},
	{"list-no-match", nil, "/ zzz enter", 0},
	{"list-no-points", awkward, "G", 0},
	{"help", nil, "?", 0},
	{"add", nil, "a quinn", 0},
	{"add-taken", nil, "a john space doe enter", 0},
	{"add-unsaved", unsavable, "a Ada enter", 0},
	{"rename", nil, "r", 0},
	{"remove", nil, "d", 0},
	{"bid", nil, "enter =", 0},
	{"bid-too-high", nil, "enter 500 enter", 0},
	{"bid-last-point", lastPoint, "enter", 0},
	{"play", nil, "enter enter", 0},
	{"play-selected", nil, "enter enter right right", 0},
	{"play-shake", nil, "enter enter r", 0},
	{"play-rock", nil, "down enter 50 enter r space", 0},
	{"play-paper", nil, "down enter 50 enter p space", 0},
	{"play-scissors", nil, "down enter 50 enter s space", 0},
	{"play-out-of-points", lastPoint, "enter y " + losingMove + " space", 0},
	{"play-unsaved", unsavable, "enter enter r", 0},
	{"opponent", nil, "o", 0},
	{"bid-rookie", nil, "o enter 11", 0},
	{"rookie-secret", nil, "o enter enter r space esc", 0},
	{"profile", veteran, "i", 0},
	{"profile-empty", nil, "i", 0},
	{"profile-error", files{"history.jsonl/x": ""}, "i", 0},
	{"lineup", nil, "v", 0},
	{"lineup-error", nil, "v lisa space smith enter", 0},
	{"versus-secret", nil, "v Bo enter", 0},
	{"versus-handover", nil, "v Bo enter r", 0},
	{"versus-program", nil, "v right right enter r space", 0},
	{"versus-over", nil, "v Bo enter r enter s space enter p enter r space", 0},
	{"quabble-list", nil, "tab enter court enter esc y esc", 0},
	{"quabble-list-empty", nobody, "tab", 0},
	{"quabble-broken", files{"quabble.cfg": "8 2\nwords.txt\nA nine 1\n"}, "tab enter", 0},
	{"options", crowd(5), "tab o right down down down right", 0},
	{"options-error", nil, "tab o up Bo enter", 0},
	{"board", nil, "tab enter", 0},
	{"board-help", nil, "tab enter ?", 0},
	{"board-typing", nil, timedBoard + " court enter cornu enter cot enter you", 5 * time.Second},
	{"board-hints", nil, "tab enter court enter ouj enter tab", 0},
	{"board-turns", crowd(5), "tab o up right up right right up left enter court enter", 0},
	{"board-twenty-tiles", files{"quabble.cfg": strings.Replace(assets.QuabbleConfig(), "8 2", "20 6", 1)}, "tab enter", 0},
	{"board-leaving", nil, "tab enter esc", 0},
	{"board-given-up", nil, "down tab enter court enter cornu enter esc y", 0},
	{"board-cleared", crowd(5), "tab o up right up right right up left enter " + allWords, 0},
	{"board-time-up", nil, timedBoard, time.Hour},
	{"board-unsaved", unsavable, "down tab enter court enter esc y", 0},
	{"dungeon-list", explorer(3), "shift+tab", 0},
	{"levels", explorer(3), "shift+tab enter", 0},
	{"levels-endless", explorer(14), "shift+tab enter", 0},
	{"levels-unreadable", files{"progress.json": "{"}, "shift+tab enter", 0},
	{"map", nil, firstLevel, 0},
	{"map-help", nil, firstLevel + " ?", 0},
	{"map-arrow", nil, firstLevel + " left", 0},
	{"map-loot-left", nil, firstLevel + " ssddddssaaaa", 0},
	{"map-held", explorer(1), firstLevel + " ddddd", time.Second},
	{"map-scrolling", explorer(8), firstLevel + " ddddssddwwddd", 0},
	{"map-paused", nil, firstLevel + " d p", 0},
	{"run-escaped", nil, "G " + firstLevel + " " + escape, 0},
	{"run-out-of-time", nil, firstLevel + " dddddd", time.Minute},
	{"run-out-of-health", explorer(1), firstLevel + " ddddd", time.Minute},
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

// program plays a script through a real Bubble Tea program.
func (r *rig) program(width, height int, script string) {
	program := teatest.NewTestModel(r.t, &scripted{model: r.model}, teatest.WithInitialTermSize(width, height))
	for _, msg := range keyMessages(script) {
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
	}
	snapshot("too-small", scene{}, 40, 10)
}

// mainViews are the scenes whose colours and styles are pinned too.
var mainViews = []string{
	"list", "help", "add", "bid", "play-selected", "play-rock", "profile", "lineup", "versus-over",
	"options", "board-typing", "board-given-up", "levels", "map-held", "run-escaped",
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
	r.shows("You win!", "+40 → 110 points", "rank 2 → 1")
	if want := strings.Replace(starter, "5 4 0 1 70", "6 5 0 1 110", 1); r.read("output.txt") != want {
		t.Errorf("saved %q, want %q", r.read("output.txt"), want)
	}
	if r.read("players.txt") != starter {
		t.Error("players.txt was written")
	}
}
