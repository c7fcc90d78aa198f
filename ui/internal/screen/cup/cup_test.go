package cup

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"roshambo/assets"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/news"
	"roshambo/internal/game/cup"
	"roshambo/internal/lobby"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/screentest"
	"roshambo/ui/internal/view"
)

type (
	server = screentest.Server
	driver = screentest.Driver
)

// duelScreen stands in for the screens of package duel.
type duelScreen struct {
	view.Screen
	kind       string
	back, next view.Request
}

func (*duelScreen) Enter() view.Request { return nil }

// open goes to the next cup, as the leaderboard's key does.
func open(d *driver) *driver {
	stub := func(kind string, back, next view.Request) view.Request {
		return view.Open{Screen: &duelScreen{kind: kind, back: back, next: next}}
	}
	return d.Do(Open(d.Env, Duels{
		Take:   func() view.Request { return stub("take", nil, nil) },
		Watch:  func(_ *lobby.Duel, back, next view.Request) view.Request { return stub("watch", back, next) },
		Replay: func(_ duels.Ref, back view.Request) view.Request { return stub("replay", back, nil) },
	}, screen.NextCup, false))
}

// inDuel ends the test unless one of the duels' screens of a kind is open.
func inDuel(t *testing.T, d *driver, kind string) *duelScreen {
	t.Helper()
	s, is := d.Screen.(*duelScreen)
	if !is || s.kind != kind {
		t.Fatalf("the screen is %+v, not %q", d.Screen, kind)
	}
	return s
}

func bracket(d *driver) *bracketView { return screentest.Current[*bracketView](d) }

// draw begins a cup in which Ada has a bye, and Bo meets Cy in semiFinal.
func draw(s *server) {
	s.AddCup("Friday cup", "Ada", "Bo", "Cy")
	s.Pass(time.Hour)
}

var semiFinal, final = cup.Slot{Index: 1}, cup.Slot{Round: 1}

// startMatch has two players take their match. Its end is that the loser leaves after a round.
func startMatch(t *testing.T, s *server, winner, loser *driver) (end func()) {
	t.Helper()
	arcadetest.Must(t, errors.Join(winner.Env.Member.TakeMatch(), loser.Env.Member.TakeMatch()))
	s.Settle()
	return func() {
		_, d := winner.Env.Member.Reply()
		arcadetest.Must(t, errors.Join(winner.Env.Member.Throw(d, 1, rps.Paper), loser.Env.Member.Throw(d, 1, rps.Rock)))
		loser.Env.Member.Resign()
		s.Settle()
	}
}

func TestJoiningAndDroppingOut(t *testing.T) {
	screentest.Serve(t, func(t *testing.T, s *server) {
		s.AddCup("Friday cup")
		entry, watched := screentest.Current[*entryView](open(s.Ada)), screentest.Current[*entryView](open(s.Visitor))
		for _, step := range []struct {
			keys   string
			joined bool
		}{{"d", false}, {"enter", true}, {"enter", true}, {"d", false}} {
			s.Ada.Press(step.keys)
			s.Pass(time.Second)
			if entry.cup.Has("Ada") != step.joined || watched.cup.Has("Ada") != step.joined {
				t.Errorf("after %s Ada sees %v, and the visitor %v", step.keys, entry.cup.Entrants, watched.cup.Entrants)
			}
		}
		arcadetest.Equal(t, "a visitor may join", s.Visitor.Offers("enter"), false)
		s.Pass(58 * time.Minute)
		arcadetest.Equal(t, "the countdown", entry.countdown, "in 2 minutes")
	})
}

func TestTheScreenFollowsACupToItsChampion(t *testing.T) {
	screentest.Serve(t, func(t *testing.T, s *server) {
		s.AddCup("Friday cup", "Ada", "Bo", "Cy")
		open(s.Visitor)
		s.Pass(time.Hour)
		arcadetest.Equal(t, "the cursor at the draw", bracket(s.Visitor).cursor, semiFinal)
		startMatch(t, s, s.Cy, s.Bo)()
		arcadetest.Equal(t, "the cursor after a match", bracket(s.Visitor).cursor, final)
		startMatch(t, s, s.Cy, s.Ada)()
		arcadetest.Equal(t, "the champion", screentest.Current[*championView](s.Visitor).cup.Winner().ID, "Cy")
		arcadetest.Equal(t, "the match that the champion came from", bracket(s.Visitor.Press("enter left")).cursor, semiFinal)
	})
}

func TestEnterPlaysWatchesOrReplays(t *testing.T) {
	screentest.Serve(t, func(t *testing.T, s *server) {
		draw(s)
		inDuel(t, open(s.Bo).Press("up enter"), "take") // wherever the cursor is
		arcadetest.Equal(t, "enter before the match", open(s.Visitor).Offers("enter"), false)
		end := startMatch(t, s, s.Cy, s.Bo)
		watched := inDuel(t, s.Visitor.Press("enter"), "watch")
		end()
		replayed := inDuel(t, s.Visitor.Do(watched.back).Press("left down enter"), "replay")
		arcadetest.Equal(t, "the cursor after the replay", bracket(s.Visitor.Do(replayed.back)).cursor, semiFinal)
	})
}

func TestFollowingOpensEachMatchUntilOneIsLeft(t *testing.T) {
	screentest.Serve(t, func(t *testing.T, s *server) {
		draw(s)
		arcadetest.Equal(t, "somebody who is still in may follow", open(s.Ada).Offers("f"), false)
		end := startMatch(t, s, s.Cy, s.Bo)
		first := inDuel(t, open(s.Visitor).Press("f"), "watch")
		end()
		s.Visitor.Do(first.next)
		startMatch(t, s, s.Cy, s.Ada)
		bracket(s.Visitor)
		s.Pass(lobby.PauseBetweenMatches)
		s.Visitor.Do(inDuel(t, s.Visitor, "watch").back)
		s.Pass(2 * lobby.PauseBetweenMatches)
		arcadetest.Equal(t, "still following", bracket(s.Visitor).watching, false)
	})
}

func TestTheScreenShowsItsOwnCupsNews(t *testing.T) {
	screentest.Serve(t, func(t *testing.T, s *server) {
		s.AddCup("Friday cup", "Ada")
		m := screentest.Current[*entryView](open(s.Ada))
		for item, want := range map[news.Item]bool{
			news.CupBegun{Cup: "Friday cup"}: true, news.MatchReady{Cup: "Friday cup"}: true, news.CupCalledOff{Cup: "Friday cup"}: true,
			news.CupBegun{Cup: "Other"}: false, news.MatchReady{Cup: "Other"}: false, news.CupCalledOff{Cup: "Other"}: false,
			news.Challenge{From: "Bo"}: false,
		} {
			arcadetest.Equal(t, fmt.Sprintf("%#v", item), m.ShowsNews(item), want)
		}
	})
}

func TestTheListKeepsItsCursorOnACup(t *testing.T) {
	screentest.Serve(t, func(t *testing.T, s *server) {
		arcadetest.Equal(t, "enter with no cup", open(s.Ada).Offers("enter"), false)
		later := s.AddCup("Later")
		_, err := cups.Create(s.Host.Session, "Sooner", time.Now().Add(time.Minute), false)
		arcadetest.Must(t, err)
		s.Pass(time.Second)
		arcadetest.Equal(t, "cups", len(screentest.Current[*listView](s.Ada).list), 2)
		arcadetest.Equal(t, "the one that opens", screentest.Current[*entryView](s.Ada.Press("enter")).cup.Number, later.Number)
	})
}

func TestJoiningShowsAtOnceThatThePlayerIsIn(t *testing.T) {
	screentest.Serve(t, func(t *testing.T, s *server) {
		s.Ada.Do(Join(s.Ada.Env, Duels{}, s.AddCup("Friday cup")))
		arcadetest.Equal(t, "Ada is in", screentest.Current[*entryView](s.Ada).cup.Has("Ada"), true)
	})
}

func TestAListOfNamesBreaksOnlyBetweenThem(t *testing.T) {
	names := []string{"Ada", "Chen Wei", "佐藤 花子", "Bo"}
	for width, want := range map[int]string{
		12: "Ada,|Chen Wei,|佐藤 花子,|Bo",
		14: "Ada, Chen Wei,|佐藤 花子, Bo",
		40: "Ada, Chen Wei, 佐藤 花子, Bo",
	} {
		arcadetest.Equal(t, fmt.Sprint("in ", width), strings.Join(commaLines(names, width), "|"), want)
	}
}

func TestTheTrophyGrowsInALargeWindow(t *testing.T) {
	screentest.Serve(t, func(t *testing.T, s *server) {
		s.AddCup("Friday cup")
		entry := screentest.Current[*entryView](open(s.Ada))
		for height, scale := range map[int]int{15: 1, 19: 1, 40: 2} {
			entry.Body(layout.Size{Width: 158, Height: height})
			arcadetest.Equal(t, fmt.Sprint("the trophy in ", height, " lines"), len(entry.picture.Lines), scale*assets.FaceHeight)
		}
	})
}
