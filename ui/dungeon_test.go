package ui

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/exp/teatest"

	"roshambo/internal/game/dungeon"
	"roshambo/ui/internal/screentest"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/widget/run"
)

const (
	firstLevel = "tab:dungeon enter enter"
	escape     = "ddddddddddddssaaaaaaaassaaaa"
)

// explorer has won so many levels.
func explorer(levels int) files {
	best := strings.TrimSuffix(strings.Repeat("90,", levels), ",")
	return files{"progress.json": `{"version":1,"players":{"Lisa Smith":{"dungeon":{"v":1,"best":[` + best + `]}}}}`}
}

func practise(t testing.TB, look theme.Look, text string) *rig {
	t.Helper()
	level, err := dungeon.ReadLevel(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	r := newRig(t, look, nil, func(o *Options) { o.Practice = level })
	r.feed(tea.WindowSizeMsg{Width: 80, Height: 24})
	return r
}

// walk plays a route at five steps a second.
func (r *rig) walk(route string) *rig {
	for _, step := range strings.ReplaceAll(route, " ", "") {
		r.keys(string(step)).pass(200 * time.Millisecond)
	}
	return r
}

func parScript(number int) string { return screentest.ParKeys(dungeon.Numbered(number), dungeon.WASD) }

var lastLevel = firstLevel + " " + parScript(dungeon.CampaignLevels)

func TestMedals(t *testing.T) {
	t.Parallel()
	for medal, play := range map[string]func(*rig){
		"gold":   func(r *rig) { r.walk(parScript(1)) },
		"silver": func(r *rig) { r.walk(escape) },
		"bronze": func(r *rig) { r.walk("dada" + escape) },
	} {
		t.Run(medal, func(t *testing.T) {
			r := start(t, files{noSeed: ""}).keys(firstLevel)
			play(r)
			teatest.RequireEqualOutput(t, []byte(r.text()+"\n"))
			r.keys("esc enter").shows(medal)
		})
	}
}

func TestAPastedRouteRanksBelowAWalkedOne(t *testing.T) {
	t.Parallel()
	r := start(t, files{noSeed: ""}).keys(firstLevel+" "+parScript(1)).shows("Bronze 26 steps, par 26", "Score 100")
	r.keys("esc G enter enter").walk(escape).keys("esc").shows("★ 1 Andrew Whittaker", "2 Lisa Smith")
}

func TestWhereQMovesItNeverQuits(t *testing.T) {
	t.Parallel()
	r := start(t, nil).keys("tab:dungeon o right enter q enter q Q w").shows(run.KeysInWords(dungeon.ZQSD), "ctrl+c quit")
	r.keys("p q").shows("Paused").keys("esc q").shows("y yes").keys("n ? q").at("help.Model")
	if r.keys("esc p").pass(time.Hour).keys("q").at("screen.Result"); r.quit {
		t.Error("q has quit")
	}
}

func TestEqualDepthsRankByScore(t *testing.T) {
	t.Parallel()
	start(t, files{sameDice: "", "progress.json": explorer(1)["progress.json"]}).keys("G "+firstLevel+" "+escape+" esc").shows("★ 1 Andrew Whittaker", "2 Lisa Smith")
}

func TestAHiddenEnemyIsByteForByteAPath(t *testing.T) {
	t.Parallel()
	for name, look := range looks {
		wall := strings.Repeat("#", 25) + "\n"
		thinWalled := wall + "#@..%c%[1]c.L" + strings.Repeat(".", 15) + "X#\n" + wall
		for _, level := range []string{"@..%c.L\n%[1]c####X", thinWalled} {
			plain, haunted := practise(t, look, fmt.Sprintf(level, '.')), practise(t, look, fmt.Sprintf(level, 'E'))
			for range 3 {
				if plain.View() != haunted.View() {
					t.Fatalf("%s:\n%q\n%q", name, plain.View(), haunted.View())
				}
				plain.keys("d")
				haunted.keys("d")
			}
			haunted.keys("d").shows("Steps 2") // the enemy holds it
		}
	}
}

func TestTheClockKeepsHonestTime(t *testing.T) {
	t.Parallel()
	r := practise(t, colourful, "@..X").pass(time.Hour).shows("Time 60")
	for range 300 { // a key held down
		r.keys("a").pass(33 * time.Millisecond)
	}
	r.shows("Time 51")
	for _, away := range [][2]string{{"p", "p"}, {"esc", "n"}, {"q", "enter"}, {"?", "esc p"}, {"ctrl+z", "enter"}} {
		r.keys(away[0]).hides("█").pass(time.Minute).keys("d space").keys(away[1]).pass(10 * time.Millisecond)
	}
	for range 50 { // pauses shorter than a tick
		r.keys("p p").pass(time.Millisecond - time.Microsecond)
	}
	r.shows("Time 51").pass(time.Millisecond).shows("Time 50")
	r.pass(50*time.Second - time.Millisecond).shows("Time 1 ").pass(time.Millisecond).at("screen.Result")

	r.keys("y a p p").pass(3 * time.Second).shows("Time 57")
	if len(r.alarms) != 1 {
		t.Errorf("%d ticks are under way", len(r.alarms))
	}
}

func TestATooSmallWindowPausesAndTakesNoKeys(t *testing.T) {
	t.Parallel()
	r := practise(t, colourful, "@..X").keys("d")
	r.feed(tea.WindowSizeMsg{Width: 40, Height: 10})
	r.keys("q p d").pass(time.Hour).feed(tea.WindowSizeMsg{Width: 80, Height: 24})
	r.shows("Paused").keys("p").shows("Time 60")
}

func BenchmarkMapKey(b *testing.B) {
	for _, size := range []dungeon.Point{{X: 39, Y: 17}, {X: 200, Y: 200}} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) {
			level := "@" + strings.Repeat(".", size.X-2) + "X\n"
			for y := 1; y < size.Y; y++ {
				level += strings.Repeat([]string{"..L.", "#.##"}[y%2], size.X)[:size.X] + "\n"
			}
			practise(b, colourful, level).benchmarkKeys(b, "d a")
		})
	}
}

var medallists = files{"progress.json": `{"version":1,"players":{` +
	`"Lisa Smith":{"dungeon":{"v":2,"best":[99,99,99,99,99,99,99,99,99],"medals":[3,3,2,1,3,2,3,3,2]}},` +
	`"John Doe":{"dungeon":{"v":1,"best":[150,150,150,150,150,150,150,150,150]}}}}`}

var dungeonScenes = []scene{
	{"dungeon-list-medals", medallists, "tab:dungeon", 0},
	{"dungeon-keys", nil, "tab:dungeon o right", 0},
	{"levels-medals", medallists, "tab:dungeon enter", 0},
	{"map-zqsd", nil, "tab:dungeon o right enter enter dd a", 0},
	{"ending", medallists, lastLevel + " enter", 0},
	{"dungeon-list", explorer(3), "tab:dungeon", 0},
	{"levels", explorer(3), "tab:dungeon enter", 0},
	{"levels-endless", explorer(14), "tab:dungeon enter", 0},
	{"levels-unreadable", files{"progress.json": `{"version":1,"players":{"Lisa Smith":{"dungeon":{"v":0}}}}`}, "tab:dungeon enter", 0},
	{"map", nil, firstLevel, 0},
	{"map-help", nil, firstLevel + " ?", 0},
	{"map-arrow", nil, firstLevel + " left", 0},
	{"map-loot-left", nil, firstLevel + " ssddddssaaaa", 0},
	{"map-held", explorer(1), firstLevel + " ddddd", time.Second},
	{"map-scrolling", explorer(8), firstLevel + " ddddssddwwddd", 0},
	{"map-paused", nil, firstLevel + " d p", 0},
	{"run-escaped", nil, "G " + firstLevel + " " + escape, 0},
	{"run-unsaved", payingUnsavable, "G " + firstLevel + " " + escape + " y", 0},
	{"run-lifted", refilled, firstLevel + " " + escape, 0},
	{"run-given-up", nil, firstLevel + " dd esc y", 0},
	{"run-out-of-time", nil, firstLevel + " dddddd", time.Minute},
	{"run-out-of-health", explorer(1), firstLevel + " ddddd", time.Minute},
}
