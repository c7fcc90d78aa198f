package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/terminal"
	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/layout"
)

// wantSoundActions fails the test if two actions share a key, or if the help bar lacks the way back.
func (r *rig) wantSoundActions() {
	r.t.Helper()
	labels := map[string]string{}
	for _, a := range r.offered() {
		for _, key := range a.Keys {
			if other, taken := labels[key]; taken && a.Label != "quit" { // a view may take q, to ask first
				r.t.Fatalf("%q is both %s and %s:\n%s", key, other, a.Label, r.text())
			}
			labels[key] = a.Label
		}
		if a.IsBack() && !r.env.Pad {
			r.shows(a.Help.Keys + " " + a.Help.Does)
		}
	}
}

// onPhone returns a rig whose front end has a pad.
func onPhone(t *testing.T, folder files) *rig {
	r := start(t, folder)
	r.feed(terminal.AttachedMsg{Description: terminal.Description{Dark: true, Pad: true}})
	r.feed(tea.WindowSizeMsg{Width: 46, Height: 30})
	return r
}

func (r *rig) action(label string) action.Action {
	r.t.Helper()
	offered := r.offered()
	i := slices.IndexFunc(offered, func(a action.Action) bool { return a.Label == label })
	if i < 0 {
		r.t.Fatalf("%s is not among %s:\n%s", label, labels(offered), r.text())
	}
	return offered[i]
}

// tap performs actions, a second apart.
func (r *rig) tap(labels ...string) *rig {
	r.t.Helper()
	for _, label := range labels {
		r.pass(time.Second).feed(action.Perform{ID: r.action(label).ID})
	}
	return r
}

func labels(actions action.List) string {
	var all []string
	for _, a := range actions {
		all = append(all, a.Label)
	}
	return strings.Join(all, ", ")
}

func TestThePadOfEachGame(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		folder    files
		keys, pad string
		back      action.Risk
	}{
		{nil, "enter", "place bid, opponent, back, quarter, half, all in", action.Leaves},
		{nil, "enter enter", "rock, paper, scissors, back, proof", action.Safe},
		{nil, "?", "close", action.Safe},
		{newcomer, toBout, "rock, paper, scissors, give up, proof", action.Destroys},
		{nil, "tab:quabble enter", "hints, give up, clue, shuffle, guess, delete", action.Destroys},
		{nil, firstLevel, "up, left, down, right, strike, give up", action.Destroys},
		{newcomers, theDay, "bout, board, maze, back", action.Safe},
	} {
		pad := onPhone(t, c.folder).keys(c.keys).Frame().Pad
		arcadetest.Equal(t, c.keys, labels(pad), c.pad)
		arcadetest.Equal(t, c.keys+": the risk of going back", pad[slices.IndexFunc(pad, action.Action.IsBack)].Risk, c.back)
	}
}

// wantSoundBody fails the test if the view draws a button that is not on offer, or pixels that are not marked as a picture.
func (r *rig) wantSoundBody() {
	r.t.Helper()
	r.feed(tea.WindowSizeMsg{Width: 80, Height: 24})
	drawn, offered := r.pass(time.Second).draw(), r.offered()
	for cell := 0; cell < 80*24; cell += 4 {
		a, isAction := drawn.Clicked(cell%80, cell/80).(action.Action)
		_, isTile := a.Kind.(action.Tile) // a result shows its tiles too
		if isAction && !isTile && !slices.ContainsFunc(offered, func(o action.Action) bool { return o.ID == r.idOf(a) }) {
			r.t.Fatalf("it draws %s, and offers %s", a.Label, labels(offered))
		}
	}
	pictures := r.Frame().Pictures
	for y, line := range strings.Split(r.text(), "\n") {
		before, _, found := strings.Cut(line, "▀")
		x := layout.Width(before)
		if found && !slices.ContainsFunc(pictures, func(p action.Area) bool { return x >= p.X && x < p.X+p.Width && y >= p.Y && y < p.Y+p.Height }) {
			r.t.Fatalf("%d,%d is in none of %v:\n%s", x, y, pictures, r.text())
		}
	}
}

func TestASecondTapNeitherThrowsNorGivesUp(t *testing.T) {
	t.Parallel()
	r := onPhone(t, newcomer).keys(toBout).tap("rock").shows("39 rounds left")
	r.pass(doubleTap - time.Millisecond).feed(action.Perform{ID: r.action("rock").ID})
	r.shows("39 rounds left").tap("rock").shows("38 rounds left")
	r.tap("give up").feed(action.Perform{ID: r.action("yes, give up").ID})
	r.at("bout.Model").tap("yes, give up").at("screen.Result")

	r = start(t, newcomer).keys(toBout).pass(time.Second).click("r rock")
	r.pass(doubleTap - time.Millisecond).click("p paper").shows("39 rounds left")
	r.pass(time.Second).click("p paper").shows("38 rounds left")
}

func TestAnActionThatIsNoLongerOnOfferIsIgnored(t *testing.T) {
	t.Parallel()
	r := onPhone(t, nil).keys("enter enter")
	back, rock := r.action("back"), r.action("rock")
	r.tap("back").pass(time.Second)
	for _, id := range []action.ID{back.ID, rock.ID, "", "nonsense"} {
		r.feed(action.Perform{ID: id})
		r.at("rps.bidView")
	}

	inOffice(t, colourful, 80, 24, threePlayers, func(o *office) {
		ada := o.play(beginDuel + "ada:")
		giveUp := action.Perform{ID: ada.action("give up").ID}
		ada.feed(giveUp)
		o.play("1s; ada:").feed(giveUp) // the answer yes has the same Label
		o.play("1s; ada:").tap("no, play on", "rock")
	})
}

func TestATextIsSetWhole(t *testing.T) {
	t.Parallel()
	set := func(r *rig, want action.Text, text string) *rig {
		t.Helper()
		field := r.Frame().Field
		arcadetest.Equal[action.Kind](t, field.Label, field.Kind, want)
		r.feed(action.Perform{ID: field.ID, Text: text})
		return r
	}
	set(onPhone(t, nil).tap("play"), action.Text{Value: "10", Number: true}, "25").tap("place bid").shows("25 of 105")
	set(onPhone(t, nil).tap("add"), action.Text{}, "Zo\x1b\në").tap("save").shows("Welcome, Zoë!")
	set(onPhone(t, nil).tap("find a player"), action.Text{}, "and").shows("1 of 3", "Andrew")
	set(onPhone(t, nil).tap("versus"), action.Text{Value: "random"}, "Bo").tap("start").shows("0 : 0 Bo")
	set(onPhone(t, asNewKey), action.Text{Value: "ada"}, "John Doe").tap("join").shows("Choose another name")
}

func TestAWordIsMadeOfTiles(t *testing.T) {
	t.Parallel()
	r := onPhone(t, files{"quabble.cfg": "3 1\nw\nA 1 1\nT 1 1\n* 1 0\n", "w": "tea\ntan"}).keys("tab:quabble enter")
	rack := func() (tiles []string) {
		for _, a := range r.Frame().Tiles {
			tiles = append(tiles, fmt.Sprint(a.Label, " ", a.Kind.(action.Tile).Used))
		}
		return slices.Sorted(slices.Values(tiles))
	}
	r.tap("T", "*")
	arcadetest.Equal(t, "the letters for a blank", len(rack()), 26)
	r.tap("delete", "*", "N", "A")
	arcadetest.Equal(t, "after tna", rack(), []string{"* true", "A true", "T true"})
	r.tap("*", "delete")
	arcadetest.Equal(t, "after t", rack(), []string{"* false", "A false", "T true"})
	r.tap("*", "E", "A", "guess").shows("tea +")
}

func TestTheFrameNamesItsTitleAndStatus(t *testing.T) {
	t.Parallel()
	r := onPhone(t, nil)
	f := r.Frame()
	arcadetest.Equal(t, "the list", []string{f.Title, f.Place.String(), f.Status}, []string{"Rock Paper Scissors", "rps", "★ Lisa Smith leads with 105 points after 16 games."})
	arcadetest.Equal(t, "its text is the view", f.Text == r.View(), true)
	arcadetest.Equal(t, "a notice", r.tap("opponent").Frame().Status, "Rookie has one habit to find, and takes bids up to 10.")
	r.hides("quit").tap("help").hides("ctrl+")

}

func TestAVisitorCanChangeTheTheme(t *testing.T) {
	t.Parallel()
	start(t, asVisitor).keys("T").shows("Theme: light.")
}
