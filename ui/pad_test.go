package ui

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/terminal"
	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// inEveryScene calls check with the rig of each scene and moment of the snapshots, in a subtest.
func inEveryScene(t *testing.T, look theme.Look, width, height int, check func(*rig)) {
	alone := func(name string, folder files, play func(*rig) *rig) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, look, folder)
			r.feed(tea.WindowSizeMsg{Width: width, Height: height})
			check(play(r))
		})
	}
	together := func(name, players string, play func(*office) *rig) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			inOffice(t, look, width, height, players, func(o *office) { check(play(o)) })
		})
	}
	for _, s := range scenes {
		alone(s.name, s.folder, func(r *rig) *rig { return r.keys(s.keys).pass(s.wait) })
	}
	for name, moment := range moments {
		alone(name, moment.folder, moment.play)
	}
	for name, script := range duelScenes {
		together("duel-"+name, threePlayers, func(o *office) *rig { return o.play(script) })
	}
	for name, s := range cupScenes {
		together("cup-"+name, threePlayers, s.play)
	}
	for name, s := range todayScenes {
		together("today-"+name, sixPlayers, s.play)
	}
}

// keyName matches the words for keys and terminals, a lone letter or sign in a sentence, and a button that starts with its key.
var keyName = regexp.MustCompile(`(?i:\b(press\w*|enter|esc|space|backspace|keys|keyboard|ctrl|ssh|terminal)\b)|\bTab\b|` +
	`\b[a-z]{2,}[,:]? [b-z!/][ ,]+[a-z]{2,}|\([/+][ )]|\[ (\S|\S+/\S+) [a-z]`)

// noKeys drops the legends of a review and of a list of words, and the answer to somebody who is typing.
var noKeys = strings.NewReplacer("x misread", "", "b second", "", "(+ extra", "", "keyboard on another layout", "")

// darkInk matches text in the dark theme's accent, gold, good or muted.
var darkInk = regexp.MustCompile(`38;2;(181;156;255|255;206;92|95;215;160|154;152;172)m[^\x1b]*`)

func TestEverySceneSuitsAPad(t *testing.T) {
	t.Parallel()
	look := colourful
	look.Pad = true
	inEveryScene(t, look, 45, 34, func(r *rig) {
		if slices.Contains([]string{"join.model", "dungeon.keysView"}, typeName(r.current)) { // a browser does not lead there
			return
		}
		r.feed(terminal.AttachedMsg{Description: terminal.Description{Pad: true}}) // some moments start the game anew
		r.feed(tea.WindowSizeMsg{Width: 45, Height: 34})
		f := r.Frame()
		if pale := darkInk.FindString(f.Text); pale != "" {
			r.t.Errorf("in daylight it keeps the colour of %q", pale)
		}
		if fault := r.fault(); fault != "" {
			r.t.Errorf("%s:\n%s", fault, r.text())
		}
		if slices.ContainsFunc(slices.Concat(f.Pad, f.More), func(a action.Action) bool { return a.Label == "quit" }) {
			r.t.Error("it has a button to quit")
		}
		words := r.text() + r.current.Chrome().Guide
		r.feed(tea.WindowSizeMsg{Width: 128, Height: 37})
		if words += r.text(); r.help == nil {
			r.feed(view.Press("f1"))
		}
		if named := keyName.FindAllString(noKeys.Replace(strings.Join(strings.Fields(words+r.text()), " ")), -1); named != nil {
			r.t.Errorf("it names %q:\n%s", named, words)
		}
	})
}

func TestAPadHasTheTabsAndNoButtonForASwipe(t *testing.T) {
	t.Parallel()
	r := onPhone(t, asJohn).tap("Quabble")
	f := r.Frame()
	arcadetest.Equal(t, "the tabs", labels(f.Tabs), "Today, Season, Daily, Duels, Ladder, RPS, Quabble, Dungeon")
	arcadetest.Equal[action.Kind](t, "the open one", f.Tabs[6].Kind, action.Tab{Index: 6, Open: true})
	arcadetest.Equal(t, "the gestures", labels(f.Gestures), "next tab, previous tab, today")
	arcadetest.Equal(t, "after a swipe", r.tap("next tab").Frame().Place.Tab, "dungeon")
}

func TestATapJustOffARowSelectsItAndASecondOpensItsPlayer(t *testing.T) {
	t.Parallel()
	r := onPhone(t, asJohn).tap("Quabble")
	row := slices.IndexFunc(strings.Split(r.text(), "\n"), func(line string) bool { return strings.Contains(line, "Andrew") })
	for range 2 {
		r.at("list.model").feed(tea.MouseMsg{X: 20, Y: row + 1, Button: tea.MouseButtonLeft})
	}
	r.at("profile.model").shows("Andrew")
}

func TestASwipeScrollsATableAtOnce(t *testing.T) {
	t.Parallel()
	r := onPhone(t, crowd(100)).shows("★ 1 Player")
	r.feed(tea.MouseMsg{Button: tea.MouseButtonWheelDown})
	r.hides("★ 1 Player").shows("> 2 Player")
}

func TestBesideAPadTheArrowsMoveAndATapOnTheMapStrikes(t *testing.T) {
	t.Parallel()
	onPhone(t, nil).keys(firstLevel + " right right").shows("Steps 2")
	held := scenes[slices.IndexFunc(scenes, func(s scene) bool { return s.name == "map-held" })]
	onPhone(t, held.folder).keys(held.keys).shows("holds you").click("Health").shows("is gone")
}
