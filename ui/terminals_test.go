package ui

import (
	"regexp"
	"strings"
	"testing"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"roshambo/internal/terminal"
	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/ui/internal/theme"
)

var looks = map[string]theme.Look{
	"dark":       colourful,
	"light":      {Profile: termenv.TrueColor},
	"16 colours": {Profile: termenv.ANSI, Dark: true},
	"NO_COLOR":   {Profile: termenv.Ascii, Dark: true},
	"LC_ALL=C":   {Profile: termenv.ANSI256, Dark: true, ASCII: true},
	"mono":       Mono.look(terminal.Description{}),
}

// wantFits returns the frame, and fails the test if that is wider or taller than the window.
func (r *rig) wantFits() string {
	r.t.Helper()
	frame := r.View()
	lines := strings.Split(frame, "\n")
	for _, line := range lines {
		if ansi.StringWidth(line) > r.window.Width || len(lines) > r.window.Height {
			r.t.Fatalf("the frame does not fit %v:\n%s", r.window, r.text())
		}
	}
	return frame
}

func TestEveryViewInEveryLook(t *testing.T) {
	t.Parallel()
	anyColour := regexp.MustCompile(`[\[;](3|4|9|10)\d[;m]`)
	beyond := map[termenv.Profile]*regexp.Regexp{termenv.Ascii: anyColour, termenv.ANSI: regexp.MustCompile(`[\[;][34]8;`)}
	for name, look := range looks {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, s := range scenes {
				r := newRig(t, look, s.folder)
				r.feed(tea.WindowSizeMsg{Width: 80, Height: 24})
				r.keys(s.keys).pass(s.wait)
				for _, size := range []tea.WindowSizeMsg{{Width: 44, Height: 24}, {Width: 60, Height: 20}, {Width: 200, Height: 60}} {
					r.feed(size)
					frame := r.wantFits()
					if forbidden := beyond[look.Profile]; forbidden != nil && forbidden.MatchString(frame) {
						t.Fatalf("%s has a colour too many: %q", s.name, frame)
					}
					foreign := strings.ContainsFunc(frame, func(r rune) bool { return r > unicode.MaxASCII })
					if look.ASCII && foreign && s.folder["players.txt"] != awkward["players.txt"] {
						t.Fatalf("%s is not ASCII:\n%s", s.name, r.text())
					}
				}
			}
		})
	}
}

// Over SSH the first frame is drawn before the terminal has reported its background.
func TestTheOpeningViewsFollowALateBackground(t *testing.T) {
	t.Parallel()
	light, size := terminal.Description{}, tea.WindowSizeMsg{Width: 80, Height: 24}
	for _, s := range scenes {
		if s.keys != "" && s.keys != "?" {
			continue
		}
		late, known := newRig(t, colourful, s.folder), newRig(t, Auto.look(light), s.folder)
		for _, r := range []*rig{late, known} {
			r.feed(size)
			r.keys(s.keys).feed(terminal.AttachedMsg{Description: light})
			r.feed(size)
		}
		if rigsDir.ReplaceAllString(late.View(), "") != rigsDir.ReplaceAllString(known.View(), "") {
			t.Errorf("%s is\n%s\nwant\n%s", s.name, late.View(), known.View())
		}
	}
}

func TestWithoutColourAllIsStillPlainToSee(t *testing.T) {
	t.Parallel()
	for script, want := range map[string]string{
		"down":                    "> 2 John Doe",
		"":                        "Points v",
		toBout + " r esc y w":     "left/right round",
		"enter enter":             "esc back",
		"enter ?":                 "left/right step by 10",
		"tab:quabble":             "[Quabble]",
		"enter enter right":       "> rock <",
		"enter enter r space":     wording.Verdict(rps.Win),
		"tab:quabble enter co":    "#(O)# # U # ",
		firstLevel + " dddddd ss": "## L @ L ##",
	} {
		r := newRig(t, looks["mono"], nil)
		r.feed(tea.WindowSizeMsg{Width: 60, Height: 20})
		r.keys(script).shows(want)
	}
}

func TestASlowActionSaysSo(t *testing.T) {
	t.Parallel()
	r := start(t, nil)
	_, action := r.Update(tea.KeyMsg{Type: tea.KeyEnter})
	r.feed(jobSlowMsg{})
	r.shows("Working…").feed(action())
	r.feed(jobSlowMsg{}) // late
	r.at("rps.bidView").hides("Working")
}

// click presses the left button on the first place that shows a text.
func (r *rig) click(text string) *rig {
	r.t.Helper()
	for y, line := range strings.Split(r.text(), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			r.feed(tea.MouseMsg{X: ansi.StringWidth(before), Y: y, Button: tea.MouseButtonLeft})
			r.feed(tea.MouseMsg{X: ansi.StringWidth(before), Y: y, Action: tea.MouseActionRelease})
			return r
		}
	}
	return r.shows(text)
}

func TestTheMouse(t *testing.T) {
	t.Parallel()
	r := start(t, explorer(2))
	r.feed(tea.MouseMsg{Button: tea.MouseButtonWheelDown})
	r.shows("> 2 John Doe").click("Andrew").shows("> 3 Andrew")
	r.click("Andrew").click("half").shows("win → 82").keys("enter").click("rock").keys("space").shows(wording.Verdict(rps.Win))

	r = start(t, explorer(2)).click("Quabble").keys("enter")
	r.click("O  ").click("J  ").click("U  ").click("(J)").click("R  ").click("our  ").shows("our +3")
	r.keys("esc").click("yes").keys("esc").click("Dungeon").keys("enter")
	r.click("First steps").click("First steps").shows("level 1")
}

func TestF2SwitchesTheMouseInEveryView(t *testing.T) {
	t.Parallel()
	f2 := tea.KeyMsg{Type: tea.KeyF2}
	for _, s := range scenes {
		r := start(t, s.folder).keys(s.keys).pass(s.wait)
		if r.current.Chrome().Actions.Matches(f2) {
			t.Errorf("%s has an f2 of its own", s.name)
		}
		if r.feed(f2); r.notifies(true).WantsMouse() {
			t.Errorf("%s keeps the mouse:\n%s", s.name, r.text())
		}
	}
}
