package ui

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
)

var monkeys = flag.Int("monkeys", 6, "how many seeded runs of random input to make")

// habits are what a monkey types. The longer ones get it past doors that chance would not open.
var habits = []string{
	"enter", "enter", "enter", "enter", "esc", "esc", "esc esc", "tab", "shift+tab", "space", "backspace", "ctrl+u", "ctrl+z",
	"up", "down", "left", "right", "pgup", "pgdown", "home", "end", "f1", "?", "/", ".", "+", "<", "=", ">", "7", "李", "👩‍🚀",
	"a", "d", "g", "G", "i", "j", "k", "n", "o", "p", "r", "s", "S", "v", "w", "y", "y",
	"esc y", "tab:quabble o", "tea enter", "ate enter eat enter", escape, "d d d d d d", "enter enter r space",
	"tab enter enter r esc y esc", "tab enter e",
	"enter enter r space v", "enter " + twelveRounds + "esc",
	"enter 1 enter", "enter 2 enter", "enter 3 enter", "! y",
}

func (r *rig) monkeyAround(dice *rand.Rand) {
	switch roll := dice.IntN(100); {
	case roll < 2:
		r.feed(tea.WindowSizeMsg{Width: 1 + dice.IntN(70), Height: 1 + dice.IntN(25)})
	case roll < 6 || roll < 40 && r.tooSmall():
		r.feed(tea.WindowSizeMsg{Width: 60 + dice.IntN(2)*dice.IntN(150), Height: 20 + dice.IntN(2)*dice.IntN(45)})
	case roll < 16:
		button := []tea.MouseButton{tea.MouseButtonLeft, tea.MouseButtonLeft, tea.MouseButtonWheelUp, tea.MouseButtonWheelDown}[dice.IntN(4)]
		r.feed(tea.MouseMsg{X: dice.IntN(r.window.Width + 1), Y: dice.IntN(r.window.Height + 1), Button: button})
	case roll < 17:
		r.feed(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("q\x1b[2J y\n"), Paste: true})
	case roll < 22:
		r.pass(time.Duration(dice.Float64() * dice.Float64() * float64(time.Minute)))
	default:
		r.keys(habits[dice.IntN(len(habits))])
	}
}

// wantSavedAsShown compares the standings that the list was given with the files.
func (r *rig) wantSavedAsShown() {
	r.t.Helper()
	shown := r.catchUp().View()
	other := r.otherWindow().Host()
	saved, err := other.Standings()
	r.must(err)
	latest, err := r.env.Session.Latest()
	r.must(err)
	for _, game := range arcade.Games() {
		a, b := latest.Ranking(game), saved.Ranking(game)
		if !slices.Equal(latest.Players, saved.Players) || !slices.Equal(a.Highest, b.Highest) || !slices.Equal(a.Main().Players, b.Main().Players) {
			r.t.Fatalf("%s: the files hold %v, and the screen shows:\n%s", game.Name, saved.Players, shown)
		}
	}
	if oddities := other.Oddities(saved); len(oddities) > 0 {
		r.t.Fatal(oddities)
	}
}

func TestAMonkeyBreaksNothing(t *testing.T) {
	t.Parallel()
	folders := []files{nil, awkward, {"quabble.cfg": "3 1\nw\nA 1 1\nE 1 1\nT 1 1\n", "w": "tea\neat\nate"}, newcomers, medallists, finished}
	visited := map[string]bool{}
	for seed := range *monkeys {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			dice := rand.New(rand.NewPCG(uint64(seed), 0))
			r := newRig(t, looks[[]string{"dark", "mono"}[seed%2]], folders[seed%len(folders)])
			if maps.Equal(folders[seed%len(folders)], medallists) { // no monkey wins the campaign
				r.keys(lastLevel + " enter")
			}
			if maps.Equal(folders[seed%len(folders)], finished) { // only one of its players can open that door
				r.keys(toRungs + " e")
			}
			r.feed(tea.WindowSizeMsg{Width: 1, Height: 1})
			for range 1500 {
				r.monkeyAround(dice)
				r.wantFits()
				visited[reflect.TypeOf(r.front()).String()] = true
				if reflect.TypeOf(r.current) == reflect.TypeOf(r.home) {
					r.wantSavedAsShown()
				}
			}
			if err := r.end(); err != nil || r.quit {
				t.Errorf("ended with %v, quit %v", err, r.quit)
			}
		})
	}
	const views = 27
	if len(visited) != views {
		t.Errorf("only these views were reached: %v", visited)
	}
}
