package ui

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/catalog"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/view"
)

var monkeys = flag.Int("monkeys", len(playgrounds), "how many seeded runs of random input to make")

// playgrounds are where the monkeys start, behind any door that none could open.
var playgrounds = []struct {
	folder files
	keys   string
	steps  int
}{
	{nil, "", 1500},
	{awkward, "", 1500},
	{files{"quabble.cfg": "3 1\nw\nA 1 1\nE 1 1\nT 1 1\n", "w": "tea\neat\nate"}, "tab:quabble o", 1500},
	{newcomers, theBout, 1500},
	{medallists, lastLevel + " enter", 1500},
	{finished, toRungs + " *", 1500},
	{asJohn, "l", 400},
	{asJohn, "", 300},
	{johnPicks, "", 50},
	{asJohn, "l enter", 20},
	{teamSeason, "tab:season t", 50},
	{asVisitor, "", 100},
	{asNewKey, "", 100},
	{asUninvited, "", 100},
	{onFloor(22), toFloor + " r esc y w", 600},
	{onFloor(3), toTower, 600},
	{laterSeason, "tab:season e enter *", 400},
	{servedSeason, "tab:season enter", 200},
	{nil, "tab:dungeon o", 50},
	{nil, "m Bo enter", 100},
}

// habits are what a monkey types. The longer ones get it past doors that chance would not open.
var habits = []string{
	"enter", "enter", "enter", "enter", "esc", "esc", "esc esc", "tab", "shift+tab", "space", "backspace", "ctrl+u", "ctrl+z",
	"up", "down", "left", "right", "pgup", "pgdown", "home", "end", "f1", "?", "/", ".", "+", "<", "=", ">", "7", "李", "👩‍🚀",
	"a", "d", "g", "G", "i", "j", "k", "m", "n", "o", "p", "r", "s", "S", "t", "v", "w", "x", "*", "y", "y",
	"esc y", "tab:quabble o", "tea enter", "ate enter eat enter", escape, "d d d d d d", "enter enter r space",
	"tab enter enter r esc y esc", "tab enter *",
	"enter enter r space v", "enter " + twelveRounds + "esc",
	"enter 1 enter", "enter 2 enter", "enter 3 enter", "! y",
}

func (r *rig) monkeyAround(dice *rand.Rand) {
	switch roll := dice.IntN(100); {
	case roll < 2:
		r.feed(tea.WindowSizeMsg{Width: 1 + dice.IntN(70), Height: 1 + dice.IntN(25)})
	case roll < 6 || roll < 40 && r.tooSmall():
		r.feed(tea.WindowSizeMsg{Width: 60 + dice.IntN(2)*dice.IntN(150), Height: 20 + dice.IntN(2)*dice.IntN(45)})
		if dice.IntN(3) == 0 {
			r.feed(tea.WindowSizeMsg{Width: 44 + dice.IntN(2)*dice.IntN(16), Height: 24 + dice.IntN(2)*dice.IntN(15)})
		}
	case roll < 16:
		button := []tea.MouseButton{tea.MouseButtonLeft, tea.MouseButtonLeft, tea.MouseButtonWheelUp, tea.MouseButtonWheelDown}[dice.IntN(4)]
		r.feed(tea.MouseMsg{X: dice.IntN(r.window.Width + 1), Y: dice.IntN(r.window.Height + 1), Button: button})
	case roll < 17:
		r.feed(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("q\x1b[2J y\n"), Paste: true})
	case roll < 22:
		r.pass(time.Duration(dice.Float64() * dice.Float64() * float64(time.Minute)))
	case roll < 32:
		if offered := r.offered(); len(offered) > 0 {
			if a := offered[dice.IntN(len(offered))]; a.Label != "quit" {
				r.feed(action.Perform{ID: a.ID, Text: habits[dice.IntN(len(habits))]})
			}
		}
	default:
		r.keys(habits[dice.IntN(len(habits))])
	}
}

// wantSavedAsShown compares the standings that the list was given with the files.
func (r *rig) wantSavedAsShown() {
	r.t.Helper()
	other := r.catchUp().otherWindow().Host()
	_, err := other.Read()
	r.must(err)
	saved, err := other.CatchUp(r.t.Context())
	r.must(err)
	latest, err := r.env.Session.CatchUp(r.t.Context())
	r.must(err)
	for _, game := range catalog.Games() {
		a, b := latest.Ranking(game), saved.Ranking(game)
		if !slices.Equal(latest.Players, saved.Players) || !slices.Equal(a.Highest, b.Highest) || !slices.Equal(a.Main().Players, b.Main().Players) {
			r.t.Fatalf("%s: the files hold %v, and the screen shows:\n%s", game.Name, saved.Players, r.text())
		}
	}
	if warnings := other.Warnings(saved); len(warnings) > 0 {
		r.t.Fatal(warnings)
	}
}

// sights are the types of the views that the monkeys have been in.
type sights struct{ sync.Map }

// note adds the view in front, with the views that it embeds.
func (s *sights) note(r *rig) {
	front := reflect.Indirect(reflect.ValueOf(r.front())).Type()
	s.Store(front.String(), true)
	if front.String() == "list.model" && r.env.Memory.Tab() == "" { // the leaderboard draws this view
		s.Store("today.model", true)
	}
	for field := range front.Fields() {
		if field.Anonymous && field.Type.Kind() == reflect.Pointer && strings.Contains(field.Type.Elem().PkgPath(), "/widget/") {
			s.Store(field.Type.Elem().String(), true)
		}
	}
}

// viewsInSource returns every type that has a view's Body and Chrome methods.
func viewsInSource(t *testing.T) (views []string) {
	methods := map[string]int{}
	arcadetest.Must(t, filepath.WalkDir(filepath.Join(sourceDir, "internal"), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		for node := range ast.Preorder(file) {
			if f, ok := node.(*ast.FuncDecl); ok && f.Recv != nil && (f.Name.Name == "Body" || f.Name.Name == "Chrome") {
				name := file.Name.Name + "." + strings.TrimPrefix(types.ExprString(f.Recv.List[0].Type), "*")
				methods[name]++
				if methods[name] == 2 {
					views = append(views, name)
				}
			}
		}
		return err
	}))
	return views
}

// monkey plays at random, at one keyboard.
func monkey(t *testing.T, seed int, seen *sights) {
	ground, dice := playgrounds[seed%len(playgrounds)], rand.New(rand.NewPCG(uint64(seed), 0))
	r := newRig(t, looks[[]string{"dark", "mono"}[seed%2]], ground.folder).keys(ground.keys)
	r.feed(tea.WindowSizeMsg{Width: 1, Height: 1})
	for step := 0; step < ground.steps && !r.quit; step++ {
		r.monkeyAround(dice)
		r.wantFits()
		r.wantSoundActions()
		seen.note(r)
		if typeName(r.current) == "list.model" {
			r.wantSavedAsShown()
		}
	}
	if err := r.end(); err != nil || r.quit && typeName(r.screen) != "join.model" { // joining ends that screen
		t.Errorf("ended with %v, quit %v", err, r.quit)
	}
}

// duelMonkeys challenge each other at random. Every win must be somebody's loss.
func duelMonkeys(t *testing.T, seen *sights) {
	habits := []string{
		"c", "C", "C enter", "C enter", "C c enter", "C c down enter", "tab:rps down c", "tab:rps up c", "enter", "enter", "esc", "esc y", "h", "d", "down", "up", "backspace", "?",
		"r", "p", "s", "r", "p", "s", "rpsrpsr enter", "C c enter right rpsrpsr enter", "C R", "C R enter", "left", "end",
	}
	waits := []string{"1s", "1s", "1s", "1s", "1s", "1s", "1s", "1s", "1s", "1s", "15s", "30h"}
	for seed, players := range []string{threePlayers, awkward["players.txt"]} {
		inOffice(t, colourful, 60, 20, players, func(o *office) {
			dice := rand.New(rand.NewPCG(uint64(seed), 0))
			pick := func(from ...string) string { return from[dice.IntN(len(from))] }
			for range 600 {
				r := o.play(pick("ada", "ada", "bo", "bo", "cy", "visitor") + ":" + pick(habits...) + ";" + pick("", pick(waits...)))
				if dice.IntN(6) == 0 {
					r.monkeyAround(dice)
				}
				r.wantFits()
				r.wantSoundActions()
				seen.note(r)
				if name := typeName(r.current); !strings.Contains(name, "duel.") && !strings.Contains(name, "today.") {
					r.feed(callbackMsg{r.screenCtx, backToList})
				}
			}
			standings, err := o.games.Host().Standings()
			o.rigs["ada"].must(err)
			var wins, losses int64
			for player := range int32(len(standings.Players)) {
				wins, losses = wins+standings.Ranking(duels.Game).Value(player, 0), losses+standings.Ranking(duels.Game).Value(player, 1)
			}
			latest, err := duels.Latest(t.Context(), o.games.Host(), "", 1000)
			o.rigs["ada"].must(err)
			for _, d := range latest {
				if d.LoserNeverThrew { // which is nobody's win
					losses--
				}
			}
			if wins == 0 || wins != losses {
				t.Errorf("seed %d: %d wins and %d losses", seed, wins, losses)
			}
		})
	}
}

// backToList keeps a monkey among the duels.
func backToList() view.Request { return view.Back{} }

// countFinished counts the cups that have a winner, and fails for any that is not over.
func countFinished(t *testing.T, list []cups.Cup) (finished int) {
	for _, c := range list {
		if !c.Over() {
			t.Errorf("%s is %s", c.Name, c.State)
		}
		if c.State == cups.Finished {
			finished++
		}
	}
	return finished
}

// cupMonkeys join and play cups at random. Every cup must end.
func cupMonkeys(t *testing.T, seen *sights) {
	habits := []string{"u", "u enter", "C enter", "enter", "enter", "enter", "esc", "tab", "f", "d", "left", "right", "r", "p", "s", "r", "p", "s"}
	waits := []string{"", "1s", "1s", "1s", "1s", "4s", "30s"}
	finished := 0
	for seed, players := range []string{threePlayers, awkward["players.txt"]} {
		inOffice(t, colourful, 60, 20, players, func(o *office) {
			dice := rand.New(rand.NewPCG(uint64(seed), 0))
			pick := func(from ...string) string { return from[dice.IntN(len(from))] }
			for step := range 700 {
				if step%100 == 0 {
					_, err := cups.Create(o.games.Host(), fmt.Sprint(strings.Repeat("李", 27*seed), step), time.Now().Add(3*time.Minute), false)
					o.rigs["ada"].must(err)
				}
				r := o.play(pick("ada", "bo", "cy", "ada", "bo", "cy", "visitor") + ":" + pick(habits...) + ";" + pick(waits...))
				if dice.IntN(3) == 0 {
					r.monkeyAround(dice)
				}
				r.wantFits()
				r.wantSoundActions()
				seen.note(r)
				if name := typeName(r.current); !strings.Contains(name, "duel.") && !strings.Contains(name, "cup.") {
					r.feed(callbackMsg{r.screenCtx, backToList})
					r.keys("u")
				}
			}
			finished += countFinished(t, o.play("1h; 1h; 1h; ada:").env.Member.CupSnapshot().List)
		})
	}
	if finished == 0 {
		t.Error("no cup had a winner")
	}
}

func TestMonkeysReachEveryViewAndBreakNothing(t *testing.T) {
	t.Parallel()
	var seen sights
	runs := map[string]func(*testing.T, *sights){"duels": duelMonkeys, "cups": cupMonkeys}
	for seed := range *monkeys {
		runs[fmt.Sprint("seed ", seed)] = func(t *testing.T, seen *sights) { monkey(t, seed, seen) }
	}
	t.Run("run", func(t *testing.T) { // which returns once its parallel subtests have
		for name, run := range runs {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				run(t, &seen)
			})
		}
	})
	views := viewsInSource(t)
	if len(views) == 0 {
		t.Fatal("found no view in the source")
	}
	for _, name := range views {
		if _, reached := seen.Load(name); !reached {
			t.Errorf("no monkey reached %s: add a playground or a habit", name)
		}
	}
}
