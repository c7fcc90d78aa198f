package list

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/dungeonplay"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/screentest"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/hands"
)

// open shows the leaderboard with two tabs, on which enter asks to copy the name of whoever would play.
func open(t *testing.T, game *arcadetest.Window) (*screentest.Driver, *model) {
	t.Helper()
	d := screentest.New(t, game)
	play := func(s screen.Selection) view.Request { return view.Copy(s.Player.Name) }
	tabs := []screen.Tab{
		{Game: rpsplay.Game, Emblem: hands.Emblem, Play: play},
		{Game: dungeonplay.Game, Emblem: hands.Emblem, Play: play, ShowsTime: true},
	}
	d.Do(view.Open{Screen: New(d.Env, arcadetest.Standings(t, game), Config{Tabs: tabs})})
	return d, screentest.Current[*model](d)
}

func threePlayers(t *testing.T) *arcadetest.Window {
	return arcadetest.Open(t, arcadetest.Files{"players.txt": "John\n5 4 0 1 70\nLisa\n16 13 2 1 105\nAndrew\n7 0 7 0 55\n"})
}

func (m *model) names() string {
	names := make([]string, len(m.rows))
	for row := range names {
		names[row] = m.standings.Players[m.playerAt(row)].Name
	}
	return strings.Join(names, " ")
}

func TestSortingAndFilteringKeepTheSelectedPlayer(t *testing.T) {
	for script, rows := range map[string]string{
		"": "Lisa John Andrew", "S": "Andrew John Lisa", "s": "Andrew John Lisa", "s s": "Lisa Andrew John", "s s S": "John Andrew Lisa",
		"/ N enter": "John Andrew", "/ lisa esc": "Lisa John Andrew", "/ zzz esc": "Lisa John Andrew", "S tab shift+tab": "Lisa John Andrew",
	} {
		d, m := open(t, threePlayers(t))
		d.Press("down " + script)
		arcadetest.Equal(t, "the rows after "+script, m.names(), rows)
		arcadetest.Equal(t, "the player after "+script, m.player().Name, "John")
	}
}

func TestTheCursorStaysInSight(t *testing.T) {
	var roster strings.Builder
	for i := range 100 {
		fmt.Fprintf(&roster, "Player %d\n0 0 0 0 %d\n", i, i)
	}
	d, m := open(t, arcadetest.Open(t, arcadetest.Files{"players.txt": roster.String()}))
	for _, step := range []struct {
		keys   string
		cursor int
	}{{"G", 99}, {"down", 99}, {"kkk up", 95}, {"S *", 99}, {"S g jj pgdown pgup", 2}, {"pgup", 0}} {
		d.Press(step.keys)
		if m.cursor != step.cursor || m.cursor < m.top || m.cursor >= m.top+m.rowsInSight(m.size) {
			t.Errorf("after %q the cursor is on row %d, want %d; row %d is at the top", step.keys, m.cursor, step.cursor, m.top)
		}
	}
}

func TestAddingRenamingAndRemoving(t *testing.T) {
	d, m := open(t, threePlayers(t))
	for _, step := range []struct{ keys, rows, selected string }{
		{"a q? enter", "Lisa q? John Andrew", "q?"},
		{"r ctrl+u Quinn enter", "Lisa Quinn John Andrew", "Quinn"},
		{"a john enter esc", "Lisa Quinn John Andrew", "Quinn"},
		{"d enter", "Lisa Quinn John Andrew", "Quinn"},
		{"d y", "Lisa John Andrew", "John"},
	} {
		d.Press(step.keys).Do(view.Open{Screen: m})
		arcadetest.Equal(t, "the rows after "+step.keys, m.names(), step.rows)
		arcadetest.Equal(t, "the player after "+step.keys, m.player().Name, step.selected)
	}
}

func TestTheRowsFollowAChangeFromElsewhere(t *testing.T) {
	game := threePlayers(t)
	d, m := open(t, game)
	d.Press("down")
	_, errAdd := game.Host().Add("Ada")
	_, errRename := game.Host().Rename(game.ID("John"), "Johnny")
	arcadetest.Must(t, errors.Join(errAdd, errRename))
	d.CatchUp()
	arcadetest.Equal(t, "rows", m.names(), "Lisa Ada Johnny Andrew")
	arcadetest.Equal(t, "selected", m.player().Name, "Johnny")
}

func TestWhoPlaysAndWhoMayEdit(t *testing.T) {
	game := threePlayers(t)
	for who, c := range map[string]struct {
		window *arcadetest.Window
		plays  view.Copy
		edits  string // the keys that open a view
	}{
		"the host":  {game, "Lisa", "ard"},
		"a player":  {game.As(game.ID("John")), "John", "r"},
		"a visitor": {game.Visitor(), "", ""},
	} {
		d, _ := open(t, c.window)
		plays, _ := screentest.Requested[view.Copy](d.Press("g enter"))
		arcadetest.Equal(t, "who plays for "+who, plays, c.plays)
		edits := ""
		for _, key := range []string{"a", "r", "d"} {
			if d, m := open(t, c.window); d.Press(key).View != m {
				edits += key
			}
		}
		arcadetest.Equal(t, "the keys of "+who, edits, c.edits)
	}
}

func TestOnlyATabThatShowsTheTimeIsWoken(t *testing.T) {
	d, m := open(t, threePlayers(t))
	arcadetest.Equal(t, "on the first tab", m.tick.Running(), false)
	d.Press("tab").Do(view.Open{Screen: m}).Pass(25 * time.Hour)
	arcadetest.Equal(t, "on the second", m.tick.Running(), true)
	arcadetest.Equal(t, "the standings are outdated", m.standings.Outdated(d.Game.Now()), false)
	arcadetest.Equal(t, "a tick counts as a key", m.touched, false)
	d.Press("tab").Pass(time.Minute)
	arcadetest.Equal(t, "back on the first", m.tick.Running(), false)
}

func TestOneKeyOpensTheMostUrgentOffer(t *testing.T) {
	d, m := open(t, threePlayers(t))
	offer := func(what string) screen.Offer {
		return func(s screen.Selection) (string, func() view.Request) {
			return what, func() view.Request { return view.Copy(what + " of " + s.Player.Name) }
		}
	}
	m.offers = []screen.Offer{offer(""), offer("the daily"), offer("the tower")}
	opened, _ := screentest.Requested[view.Copy](d.Press("down").Shows("For John: C opens the daily").Hides("tower").Press("C"))
	arcadetest.Equal(t, "what opens", opened, "the daily of John")
}

func TestTheCurrentTabStaysInSightAmongMany(t *testing.T) {
	d, m := open(t, threePlayers(t))
	d.Send(layout.Size{Width: 58, Height: 16})
	for range 10 {
		m.tabs = append(m.tabs, m.tabs[1])
	}
	for m.current = range m.tabs {
		before, _, marked := strings.Cut(ansi.Strip(m.titles().String()), "]")
		if !marked || layout.Width(before+"]") > 58 {
			t.Errorf("tab %d is out of sight, after %q", m.current, before)
		}
	}
}

func TestNoNameCanStandWhereTheMarksDo(t *testing.T) {
	screentest.Serve(t, func(t *testing.T, s *screentest.Server) {
		for _, d := range []*screentest.Driver{s.Bo, s.Visitor} {
			tabs := []screen.Tab{{Game: rpsplay.Game, Emblem: hands.Emblem}}
			d.Do(view.Open{Screen: New(d.Env, arcadetest.Standings(t, d.Game), Config{Tabs: tabs})})
			lines := strings.Split(d.Text(), "\n")
			names := strings.Index(lines[0], nameTitle)
			for i, name := range []string{"Ada", "Bo", "Cy"} {
				want := "● "
				if d == s.Bo && name == "Bo" {
					want = "(you) "
				}
				marks, rest, _ := strings.Cut(lines[i+1], name)
				if !strings.HasSuffix(marks, want) || layout.Width(marks) != names || strings.Contains(rest, "you") {
					t.Errorf("%q is not just before the column of names in %q", want, lines[i+1])
				}
			}
		}
	})
}

func TestAnArrowStandsForTheTabsThatHaveScrolledOff(t *testing.T) {
	d, m := open(t, threePlayers(t))
	d.Send(screentest.Smallest)
	m.tabs = slices.Repeat(m.tabs[1:], 8)
	for current, want := range map[int]string{0: "[Dungeon] Dungeon", 2: "Dungeon Dungeon [Dungeon]", 5: "← Dungeon", 7: "← Dungeon"} {
		m.current = current
		if row := ansi.Strip(m.titles().String()); !strings.HasPrefix(row, want) {
			t.Errorf("on tab %d the row is %q, want it to begin with %q", current, row, want)
		}
	}
}

func TestTheListOpensAtTheTopIfTheCursorIsInSightThere(t *testing.T) {
	var roster strings.Builder
	for i := range 100 {
		fmt.Fprintf(&roster, "Player %d\n1 1 0 0 %d\n", i, 100-i)
	}
	game := arcadetest.Open(t, arcadetest.Files{"players.txt": roster.String()})
	for row, top := range map[int]int{2: 0, 16: 0, 17: 1} {
		d, _ := open(t, game)
		playedLast := arcade.AsPlayer(game.ID(fmt.Sprint("Player ", row)))
		arcadetest.Must(t, d.Env.Session.Write(playedLast, func(*arcade.Tx) error { return nil }))
		_, m := open(t, game)
		arcadetest.Equal(t, "the cursor and the first row", [2]int{m.cursor, m.top}, [2]int{row, top})
	}
}

func TestAFilterWithNoMatchOffersNoKeyThatNeedsAPlayer(t *testing.T) {
	d, _ := open(t, threePlayers(t))
	d.Press("/ zzz enter")
	for name, want := range map[string]bool{"enter": false, "i": false, "d": false, "r": false, "esc": true, "a": true} {
		arcadetest.Equal(t, name+" is offered", d.Offers(name), want)
	}
}

func TestTheMarksOfAServerCostNeitherTheSortArrowNorTheBars(t *testing.T) {
	screentest.Serve(t, func(t *testing.T, s *screentest.Server) {
		d, tabs := s.Bo, []screen.Tab{{Game: rpsplay.Game, Emblem: hands.Emblem}}
		d.Env.ASCII = true
		d.Do(view.Open{Screen: New(d.Env, arcadetest.Standings(t, d.Game), Config{Tabs: tabs})}).Press("s")
		for d.Size.Width = 48; d.Size.Width < 62; d.Size.Width++ {
			d.Shows(shortNameTitle, " ▲").Hides("…")
		}
		d.Size.Width = 152
		d.Shows("━")
	})
}
