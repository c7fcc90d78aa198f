package duel

import (
	"slices"
	"strings"
	"testing"
	"time"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/news"
	"roshambo/internal/game/duel"
	"roshambo/internal/lobby"
	"roshambo/rps"
	"roshambo/ui/internal/screentest"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/hands"
)

type (
	server = screentest.Server
	driver = screentest.Driver
)

// serve runs each test on a server of its own.
func serve(t *testing.T, tests map[string]func(*testing.T, *server)) {
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			screentest.Serve(t, test)
		})
	}
}

func challengeBo(from *driver) *driver { return from.Do(Tab(from.Env).Play(from.Select("Bo"))) }

// accept has Bo accept Ada's challenge.
func accept(s *server) *driver { return s.Bo.Do(Accept(s.Bo.Env)(s.Bo.Select("Ada").Row)) }

// openHand has Bo open the hand that Ada has left.
func openHand(s *server) *driver {
	return s.Bo.Do(Hand(s.Bo.Env)(duels.SealedHands(s.Bo.Env.Session, s.Bo.Select("Bo").Standings)[0]))
}

func take(s *server, d *driver) *driver {
	d.Do(TakeMatch(d.Env)())
	s.Settle()
	return d
}

func replays(d *driver) *driver { return d.Do(Replays(d.Env)("", view.Back{})).CatchUp() }

func live(d *driver) *liveView { return screentest.Current[*liveView](d) }

// begin starts a duel of Ada against Bo.
func begin(s *server) {
	challengeBo(s.Ada)
	accept(s)
	s.Settle()
}

// win plays some rounds, a second apart so that no key counts as held.
func win(s *server, winner, loser *driver, rounds int) {
	for range rounds {
		winner.Press("p")
		loser.Press("r")
		s.Pass(time.Second)
	}
}

// seal has Ada leave Bo a hand of rocks.
func seal(s *server) { challengeBo(s.Ada).Press("h rrrrrrr enter") }

// answer has Bo throw paper at a sealed hand.
func answer(s *server, throws int) {
	for range throws {
		s.Bo.Press("p")
		s.Pass(time.Second)
	}
}

func failure(d *driver) error {
	f, _ := screentest.Requested[view.Failure](d)
	return f.Err
}

func TestAChallenge(t *testing.T) {
	serve(t, map[string]func(*testing.T, *server){
		"opens the duel for both once it is accepted": func(t *testing.T, s *server) {
			begin(s)
			arcadetest.Equal(t, "one duel", live(s.Ada).duel == live(s.Bo).duel, true)
		},
		"is not offered again after it is declined": func(t *testing.T, s *server) {
			arcadetest.Equal(t, "enter at first", challengeBo(s.Ada).Offers("enter"), false)
			s.Bo.Env.Member.Decline("Ada")
			s.Settle()
			arcadetest.Equal(t, "the reply", screentest.Current[*waitingView](s.Ada).reply, lobby.Declined)
			arcadetest.Equal(t, "its keys", s.Ada.Offers("enter") || s.Ada.Offers("h"), false)
		},
		"that is accepted as it is withdrawn is played": func(_ *testing.T, s *server) {
			challengeBo(s.Ada)
			accept(s)
			live(s.Ada.Send(screentest.Keys("esc")[0]))
		},
		"to somebody who is away leads to a sealed hand": func(_ *testing.T, s *server) {
			s.Bo.Env.Member.SetConnected(false)
			screentest.Current[*sealView](challengeBo(s.Ada).Press("enter"))
		},
		"to oneself is none": func(t *testing.T, s *server) {
			s.Ada.Do(Action(s.Ada.Env).Do(s.Ada.Select("Ada")))
			_, told := screentest.Requested[view.Notice](s.Ada)
			arcadetest.Equal(t, "only a notice", told && s.Ada.View == nil, true)
		},
		"is refused while a hand is open": func(t *testing.T, s *server) {
			seal(s)
			arcadetest.Equal(t, "refused", failure(challengeBo(s.Ada)) != nil && s.Ada.View == nil, true)
			arcadetest.Equal(t, "the view of a second hand", s.Ada.Do(Seal(s.Ada.Env)(s.Ada.Select("Bo").Row)).View, nil)
		},
		"that is withdrawn as it is accepted begins nothing": func(t *testing.T, s *server) {
			challengeBo(s.Ada).Press("esc")
			arcadetest.Equal(t, "refused", failure(accept(s)) != nil && s.Bo.View == nil, true)
		},
		"gives way to a sealed hand at an arrow key": func(_ *testing.T, s *server) {
			screentest.Current[*sealView](challengeBo(s.Ada).Press("right"))
		},
		"shows the other's form": func(t *testing.T, s *server) {
			arcadetest.Duel(t, s.Host, "Bo", "Cy", "ppp", "rrr")
			form := screentest.Current[*waitingView](challengeBo(s.Ada).CatchUp()).form.form
			arcadetest.Equal(t, "Bo's rating", form.Rating, 1216)
		},
	})
}

func TestALiveDuel(t *testing.T) {
	serve(t, map[string]func(*testing.T, *server){
		"has a rematch one key away": func(t *testing.T, s *server) {
			begin(s)
			first := live(s.Ada).duel
			win(s, s.Ada, s.Bo, 3)
			s.Ada.Press("enter")
			s.Bo.Press("enter")
			arcadetest.Equal(t, "a new duel", live(s.Ada).duel != first && live(s.Ada).duel == live(s.Bo).duel, true)
		},
		"plays one round for a held key": func(t *testing.T, s *server) {
			begin(s)
			for range 5 {
				s.Ada.Press("p")
				s.Bo.Press("r")
			}
			arcadetest.Equal(t, "the score", live(s.Ada).page.Score(), rps.Score{Wins: 1})
		},
		"counts down": func(t *testing.T, s *server) {
			begin(s)
			s.Pass(15 * time.Second)
			arcadetest.Equal(t, "seconds", live(s.Ada).seconds, 5)
		},
		"asks before it is given up": func(t *testing.T, s *server) {
			begin(s)
			arcadetest.Equal(t, "the input", s.Ada.View.Chrome().Input, view.AsksToQuit)
			for _, leave := range []string{"q", "esc"} {
				arcadetest.Equal(t, "asking after "+leave, live(s.Ada.Press(leave)).asking, true)
				arcadetest.Equal(t, "asking after n", live(s.Ada.Press("n")).asking, false)
			}
			arcadetest.Equal(t, "over", live(s.Ada).page.over(), false)
			win(s, s.Ada, s.Bo, 1)
			s.Ada.Press("esc y")
			arcadetest.Equal(t, "Bo's result", live(s.Bo).page.Result, duel.Result{Ending: duel.Left, Outcome: rps.Win})
		},
		"takes no throw from a watcher": func(t *testing.T, s *server) {
			begin(s)
			s.Bo.Press("r")
			s.Cy.Do(Watch(s.Cy.Env)(live(s.Ada).duel, view.Back{}, nil)).Press("p")
			arcadetest.Equal(t, "rounds", len(live(s.Cy).page.Rounds), 0)
			arcadetest.Equal(t, "the view after esc", s.Cy.Press("esc").View, nil)
		},
	})
}

func TestASealedHand(t *testing.T) {
	serve(t, map[string]func(*testing.T, *server){
		"can be corrected until it is sealed": func(t *testing.T, s *server) {
			challengeBo(s.Ada).Press("h rp enter backspace sssssss")
			want := append([]rps.Move{rps.Rock}, slices.Repeat([]rps.Move{rps.Scissors}, 6)...)
			arcadetest.Equal(t, "the throws", screentest.Current[*sealView](s.Ada).throws, want)
		},
		"goes on where it stood": func(t *testing.T, s *server) {
			seal(s)
			openHand(s)
			answer(s, 1)
			s.Bo.Press("esc")
			arcadetest.Equal(t, "the round", screentest.Current[*answerView](openHand(s)).page.Round(), 2)
		},
		"that is withdrawn is not played": func(t *testing.T, s *server) {
			seal(s)
			openHand(s)
			arcadetest.Must(t, duels.DropHand(s.Ada.Env.Session, "Ada", "Bo"))
			arcadetest.Equal(t, "refused", failure(s.Bo.Press("p")) != nil, true)
			arcadetest.Equal(t, "rounds", len(screentest.Current[*answerView](s.Bo).page.Rounds), 0)
		},
		"is replayed only once it is finished": func(t *testing.T, s *server) {
			seal(s)
			openHand(s)
			answer(s, 1)
			arcadetest.Equal(t, "replays", len(screentest.Current[*replaysView](replays(s.Cy)).duels), 0)
			answer(s, 6)
			replay := screentest.Current[*replayView](replays(s.Cy).Press("enter end"))
			arcadetest.Equal(t, "Ada's outcome", replay.page.Result.Outcome, rps.Loss)
		},
	})
}

func TestAReplayStepsThroughTheRoundsAndLeadsBack(t *testing.T) {
	screentest.Serve(t, func(t *testing.T, s *server) {
		arcadetest.Duel(t, s.Host, "Ada", "Bo", "pspp", "rrrr")
		list := screentest.Current[*replaysView](replays(s.Visitor))
		s.Visitor.Press("enter")
		for _, step := range []struct {
			keys   string
			rounds int
		}{{"left", 0}, {"enter enter", 2}, {"left", 1}, {"end", 4}, {"enter", 4}, {"home", 0}} {
			page := screentest.Current[*replayView](s.Visitor.Press(step.keys)).page
			if len(page.Rounds) != step.rounds || page.over() != (step.rounds == 4) {
				t.Errorf("after %s: %d rounds, over %v", step.keys, len(page.Rounds), page.over())
			}
		}
		arcadetest.Equal(t, "the same list", screentest.Current[*replaysView](s.Visitor.Press("esc")) == list, true)
		arcadetest.Equal(t, "the view after it", s.Visitor.Press("esc").View, nil)
	})
}

func TestEveryWayIntoAFirstDuelSaysThatItCanBeReplayed(t *testing.T) {
	says := func(t *testing.T, d *driver, want bool) {
		t.Helper()
		notice := d.Env.ReplayNotice()
		arcadetest.Equal(t, "the notice is shown", notice != "" && d.View.Chrome().Status == notice, want)
	}
	serve(t, map[string]func(*testing.T, *server){
		"a live duel": func(t *testing.T, s *server) {
			says(t, challengeBo(s.Ada), true)
			says(t, accept(s), true)
			s.Settle()
			win(s, s.Ada, s.Bo, 3)
			says(t, s.Ada.Press("enter"), false)
		},
		"a sealed hand": func(t *testing.T, s *server) {
			says(t, challengeBo(s.Ada).Press("h"), true)
			s.Ada.Press("rrrrrrr enter")
			says(t, openHand(s), true)
		},
		"a cup's match": func(t *testing.T, s *server) {
			drawCup(s)
			says(t, take(s, s.Bo), true)
		},
	})
}

// openedCup stands in for the cup's screen. Its field is the watch of screen.OpenCup.
type openedCup struct {
	view.Screen
	watch bool
}

func (openedCup) Enter() view.Request { return nil }

// drawCup begins a cup in which Ada has a bye, and Bo meets Cy.
func drawCup(s *server) {
	for _, d := range []*driver{s.Ada, s.Bo, s.Cy} {
		d.Env.OpenCup = func(_ cups.Number, watch bool) view.Request { return view.Open{Screen: openedCup{watch: watch}} }
	}
	s.AddCup("Friday cup", "Ada", "Bo", "Cy")
	s.Pass(time.Hour)
}

func TestACupMatch(t *testing.T) {
	serve(t, map[string]func(*testing.T, *server){
		"shows the other's form while it waits": func(t *testing.T, s *server) {
			arcadetest.Duel(t, s.Host, "Ada", "Cy", "ppp", "rrr")
			drawCup(s)
			form := screentest.Current[*matchView](take(s, s.Bo)).form.form
			arcadetest.Equal(t, "Cy's rating", form.Rating, 1184)
		},
		"is given back by stepping back": func(t *testing.T, s *server) {
			drawCup(s)
			take(s, s.Cy).Press("esc")
			arcadetest.Equal[view.Screen](t, "Cy's screen", s.Cy.Screen, openedCup{})
			screentest.Current[*matchView](take(s, s.Bo))
		},
		"leads to the bracket after a walkover": func(t *testing.T, s *server) {
			drawCup(s)
			waiting := screentest.Current[*matchView](take(s, s.Cy))
			s.Pass(time.Minute)
			arcadetest.Equal(t, "the time left", waiting.timeLeft, "1:00")
			s.Pass(time.Minute)
			arcadetest.Equal[view.Screen](t, "Cy's screen", s.Cy.Screen, openedCup{})
		},
		"leads the winner on, and has the loser follow the rest": func(t *testing.T, s *server) {
			drawCup(s)
			take(s, s.Bo)
			take(s, s.Cy)
			win(s, s.Cy, s.Bo, 3)
			final, _ := s.Cy.Env.Member.CupSnapshot().OpenMatch("Cy")
			arcadetest.Equal(t, "Cy's status", s.Cy.View.Chrome().Status, s.Cy.Env.MatchCall(final))
			arcadetest.Equal(t, "it stands for the news", live(s.Cy).ShowsNews(news.MatchReady{}), true)
			arcadetest.Equal(t, "Cy's next match", screentest.Current[*matchView](s.Cy.Press("enter")).match.Stage, "final")
			arcadetest.Equal[view.Screen](t, "Bo's screen", s.Bo.Press("enter").Screen, openedCup{watch: true})
		},
	})
}

func TestInTheSmallestWindowTheScoreMakesRoomAboveTheStrip(t *testing.T) {
	screentest.Serve(t, func(t *testing.T, s *server) {
		begin(s)
		win(s, s.Ada, s.Bo, 2)
		s.Ada.Size = screentest.Smallest
		lines := strings.Split(s.Ada.Text(), "\n")
		arcadetest.Equal(t, "lines", len(lines), s.Ada.Size.Height)
		arcadetest.Equal(t, "the score is between the hands", strings.Contains(lines[hands.Height/2+1], " 2 : 0 "), true)
		arcadetest.Equal(t, "the line above the strip", strings.TrimSpace(lines[len(lines)-3]), "")
	})
}

func TestALongNameIsWholeWhereThereIsRoom(t *testing.T) {
	screentest.Serve(t, func(t *testing.T, s *server) {
		const name = "Maximiliana Featherstonehaugh"
		_, err := s.Host.Rename("Ada", name)
		arcadetest.Must(t, err)
		s.Pass(time.Second)
		whole := func(where string, d *driver) {
			t.Helper()
			d.Size.Width = 100
			arcadetest.Equal(t, "the name is whole "+where, strings.Contains(d.CatchUp().Text(), name), true)
		}
		whole("for one who waits", s.Cy.Do(Tab(s.Cy.Env).Play(s.Cy.Select(name))))
		challengeBo(s.Ada)
		s.Bo.Do(Accept(s.Bo.Env)(s.Bo.Select(name).Row))
		s.Settle()
		win(s, s.Ada, s.Bo, 3)
		whole("among the replays", replays(s.Bo))
	})
}

func TestAChallengeBackNeedsNoDirections(t *testing.T) {
	screentest.Serve(t, func(t *testing.T, s *server) {
		waiting := screentest.Current[*waitingView](challengeBo(s.Ada))
		arcadetest.Equal(t, "Bo's is shown", waiting.ShowsNews(news.Challenge{From: "Bo"}), true)
		arcadetest.Equal(t, "Cy's is shown", waiting.ShowsNews(news.Challenge{From: "Cy"}), false)
	})
}
