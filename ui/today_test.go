package ui

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/exp/teatest"

	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/news"
	"roshambo/internal/game/duel"
	"roshambo/internal/terminal"
	"roshambo/internal/terminal/action"
	"roshambo/rps"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

var missed = []news.Item{
	news.SeasonEnded{Season: "January 2027", Champions: []string{"Bo"}},
	news.NewLeader{Name: "Cy"},
	news.TowerRecord{Name: "Bartholomew Featherstonehaugh", Floors: 14},
	news.CupWon{Cup: "Friday cup", Winner: "Cy"},
	news.Duels{Count: 12, Latest: news.DuelResult{
		First: "Cy", Second: "Bo", Score: rps.Score{Wins: 3, Losses: 1}, Result: duel.Result{Ending: duel.PlayedOut, Outcome: rps.Win},
	}},
}

const sixPlayers = threePlayers + "Grace Hopper\n0 0 0 0 70\nKenji\n0 0 0 0 60\nMaximiliana Featherstonehaugh\n0 0 0 0 50\n"

// In underWay Ada has beaten Bo, Cy has beaten Ada, and Bo has played a part of the daily.
var underWay = adaWinsDuel + "ada: esc; bo: esc C enter 1 enter; " + strings.Repeat("bo: r; 1s; ", 4) + "bo: esc y; 1s; bo: esc esc; " +
	"cy: up up c; ada: C enter; " + strings.Repeat("cy: p; ada: r; 1s; ", 3) + "ada: esc; cy: esc; "

// todayScene is a script in an office of six with a cup to come.
type todayScene struct {
	script string
	missed []news.Item // by Ada
}

var todayScenes = map[string]todayScene{
	"new":      {script: "ada: C"},
	"midweek":  {script: underWay + "ada: u enter esc C"},
	"missed":   {underWay + "ada:", missed},
	"missed-2": {underWay + "ada:", missed[3:]},
	"busy": {script: sealRocks + "bo: C enter;" + strings.Repeat(boPapers, 7) + "bo: esc tab:rps up c h rrrrrrr enter; " +
		"ada: G c enter ppppppp enter; 30h; ada: C down down; cy: up up c; ada:"},
	"end":     {script: sealRocks + "bo: C enter;" + strings.Repeat(boPapers, 7) + "ada: G c enter ppppppp enter C G"},
	"gone":    {script: "ada: down c; bo: C; ada: esc; bo:"},
	"called":  {script: "bo: u enter esc C; cy: u enter; 1h; 20s; bo:"},
	"visitor": {script: underWay + "ada: tab:rps g down c; bo: C enter; visitor: C"},
	"rivals":  {script: underWay + "ada: C c down"},
}

// reopen starts a rig of an office anew, in the same window.
func (r *rig) reopen(options Options) {
	window := tea.WindowSizeMsg{Width: r.window.Width, Height: r.window.Height}
	options.Member = r.env.Member
	r.cancel()
	r.begin(r.env.Session, r.env.Look, options)
	r.feed(window)
}

func (s todayScene) play(o *office) *rig {
	o.addCup()
	_, err := accounts.SetAddress(o.games.Host(), accounts.Address{URL: "https://games.example/roshambo/"})
	o.rigs["ada"].must(err)
	r := o.play(s.script)
	if s.missed != nil {
		r.reopen(Options{Missed: s.missed})
	}
	return r
}

func TestTodaySnapshots(t *testing.T) {
	t.Parallel()
	snapshot := func(name string, s todayScene, look theme.Look, width, height int, draw func(*rig) string) {
		t.Run(name, func(t *testing.T) {
			var drawn string
			inOffice(t, look, width, height, sixPlayers, func(o *office) { drawn = draw(s.play(o)) })
			teatest.RequireEqualOutput(t, []byte(drawn+"\n"))
		})
	}
	for name, s := range todayScenes {
		snapshot(name+"-80x24", s, colourful, 80, 24, (*rig).text)
		snapshot(name+"-60x20", s, colourful, 60, 20, (*rig).text)
		snapshot(name+"-44x24", s, colourful, 44, 24, textThenEveryWidth)
	}
	phone := colourful
	phone.Pad = true
	for _, name := range []string{"midweek", "missed", "visitor"} {
		snapshot(name+"-phone", todayScenes[name], phone, 45, 32, (*rig).text)
		snapshot(name+"-128x37", todayScenes[name], colourful, 128, 37, (*rig).text)
	}
	for _, look := range []string{"dark", "light"} {
		snapshot("busy-"+look, todayScenes["busy"], looks[look], 80, 24, (*rig).styled)
	}
}

func onToday(t *testing.T, look theme.Look, test func(*office)) {
	t.Parallel()
	inOffice(t, look, 80, 24, sixPlayers, func(o *office) {
		o.play("ada: C; bo: C; cy: C; visitor: C")
		test(o)
	})
}

// primary returns the label of what enter does.
func (r *rig) primary() string {
	for _, a := range r.offered() {
		if a.Matches(view.Press("enter")) {
			return a.Label
		}
	}
	return ""
}

func TestTheCursorStaysOnItsRowAsOthersComeAndGo(t *testing.T) {
	onToday(t, colourful, func(o *office) {
		bo := o.play("bo: down")
		o.play("ada: c enter; cy: c down enter; bo:").shows("Ada challenges you", "Cy challenges you", "> Climb the tower")
		o.play("ada: esc; bo:").hides("Ada challenges you").shows("> Climb the tower")
		bo.keys("C").shows("> Cy challenges you").keys("enter").at("duel.liveView")
	})
}

func TestTheSuggestedRivalStaysWhileTheCursorIsOnThem(t *testing.T) {
	onToday(t, colourful, func(o *office) {
		o.play("ada: down down").shows("> Challenge Bo")
		arcadetest.Equal(t, "the label", o.play("bo drops; ada:").shows("> Challenge Bo").primary(), "seal a hand")
		o.play("ada: up; 1h").shows("Challenge Cy")
	})
}

func TestARowThatVanishesOpensNothingElse(t *testing.T) {
	for name, press := range map[string]func(r *rig, accept action.Perform){
		"enter":      func(r *rig, _ action.Perform) { r.keys("enter") },
		"d":          func(r *rig, _ action.Perform) { r.keys("d") },
		"a tap":      func(r *rig, _ action.Perform) { r.click("Ada challenges you") },
		"its button": func(r *rig, accept action.Perform) { r.feed(accept) },
	} {
		for _, drawn := range []bool{true, false} {
			t.Run(fmt.Sprintf("%s, drawn %v", name, drawn), func(t *testing.T) {
				onToday(t, colourful, func(o *office) {
					bo := o.play("ada: c enter; cy: c down enter; bo: C; 5s; bo:").shows("> Ada challenges you")
					accept := action.Perform{ID: bo.action("accept").ID}
					if o.rigs["ada"].keys("esc"); drawn {
						o.play("5s")
					}
					press(bo, accept)
					o.play("bo:").at("list.model").shows("Cy challenges you")
					o.rigs["cy"].at("duel.waitingView")
				})
			})
		}
	}
}

// Ada's row is not selected, so it goes at once, and the selected one moves up to its place.
func TestATapOnARowThatHasJustMovedOpensNothing(t *testing.T) {
	onToday(t, colourful, func(o *office) {
		bo := o.play("ada: c enter; 5s; ada: esc; bo:").click("Today's daily").click("Today's daily").at("list.model")
		o.play("1s")
		bo.click("Climb the tower").at("list.model").click("Climb the tower").at("tower.stairsView")
	})
}

func TestTodayStaysTrueWhileNobodyLooks(t *testing.T) {
	onToday(t, colourful, func(o *office) {
		o.addCup()
		o.play("bo: c down enter right rrrrrrr enter; ada: C down enter 1 enter esc y; 1s; ada: esc esc; cy: c enter")
		ada := o.rigs["ada"].shows("Cy challenges you", "Answer Bo 7 days left", "Board and maze", "in 55 minutes", "Saturday 1 January", "31 days left")
		ada.feed(terminal.DetachedMsg{})
		o.play("ada drops; 30m")
		ada.hides("Cy challenges you").shows("in 25 minutes").notifies(false)
		o.play("23h29m; 1m")
		ada.shows("Answer Bo 6 days left", "Bout, board and maze", "Sat 8 Jan", "Sunday 2 January", "30 days left")
	})
}

func TestAnIdleTodayIsWokenOnlyWhenItsWordsChange(t *testing.T) {
	onToday(t, colourful, func(o *office) {
		ada := o.play("1m; ada:")
		for range 20 {
			o.play("bo: c enter esc; ada: right left")
		}
		if len(ada.alarms) != 1 || ada.alarms[0].At.Sub(ada.now) < 58*time.Minute {
			t.Errorf("at %v it has the alarms %v", ada.now, ada.alarms)
		}
	})
}

func TestAResultIsSeenOnlyOnceItIsOpened(t *testing.T) {
	onToday(t, colourful, func(o *office) {
		ada := o.play("ada: c enter right rrrrrrr enter; bo: C enter;" + strings.Repeat(boPapers, 7) + "1h; ada:")
		ada.click("You lost to Bo").keys("enter").at("duel.answerView").keys("esc").at("list.model").hides("You lost to Bo")
	})
}

func TestTheTabsOfAServerFollowByWhatCounts(t *testing.T) {
	t.Parallel()
	r := start(t, asJohn).shows("[Today] Season Daily Duels Ladder RPS Quabble Dungeon")
	r.keys("left").shows("[Dungeon]").keys("right right").shows("[Season]").keys("esc").shows("[Today]")
	r.keys("left / zzz enter C").shows("[Today]")
}

func TestEnterOnTheSeasonTabOpensOnesOwnUnlessTheCursorHasMovedThere(t *testing.T) {
	t.Parallel()
	for keys, whose := range map[string]string{
		"tab:duels down c esc left left enter": "John Doe",
		"tab:daily / lisa enter left enter":    "John Doe",
		"tab:season g enter":                   "Lisa Smith",
	} {
		arcadetest.Equal(t, "the season after "+keys, start(t, servedSeason).keys(keys).at("season.playerView").Frame().Title, whose)
	}
}

func TestNobodyLeadsAfterNoGames(t *testing.T) {
	t.Parallel()
	start(t, files{"players.txt": "Ada\n0 0 0 0 100\nBo\n1 0 1 0 90\n"}).hides("★").hides("0 games")
}

func TestABrowserIsToldOfNoKeyAndNoSSH(t *testing.T) {
	look, advice := colourful, regexp.MustCompile(`(?i)\b(ssh|keys?|press|enter|esc|ctrl)\b|\b[a-zA-Z](:| opens)`)
	look.Pad = true
	onToday(t, look, func(o *office) {
		o.addCup()
		o.play("bo: right; cy: c down enter")
		for _, r := range []*rig{o.rigs["bo"], o.rigs["visitor"]} {
			for range 8 {
				if said := advice.FindString(r.text()); said != "" {
					t.Errorf("%q is in:\n%s", said, r.text())
				}
				r.keys("right")
			}
		}
	})
}

func BenchmarkTodayKey(b *testing.B) {
	folder := crowd(1000)
	folder[servedTo], folder[noSeed] = "Player 500", ""
	for i := range 1000 {
		folder["history.jsonl"] += fmt.Sprintf(`{"v":1,"type":"daily","time":"2026-01-01T12:00:00Z","player":"Player %d","date":"2026-01-01","part":"bout","score":%d}`+"\n", i+1, 1+i%100)
	}
	for _, size := range []tea.WindowSizeMsg{{Width: 44, Height: 24}, {Width: 80, Height: 24}, {Width: 128, Height: 37}} {
		r := start(b, folder).shows("of 1000")
		r.feed(size)
		b.Run(fmt.Sprintf("move/%dx%d", size.Width, size.Height), func(b *testing.B) { r.benchmarkKeys(b, "down down down up up up") })
		b.Run(fmt.Sprintf("reread/%dx%d", size.Width, size.Height), func(b *testing.B) { r.benchmarkKeys(b, "C") })
	}
}

func TestAChallengesRowMutesItsPlayer(t *testing.T) {
	for name, c := range map[string]struct{ script, detail string }{
		"live":   {"ada: c enter; bo: C", "A live duel"},
		"sealed": {"ada: c enter right rrrrrrr enter; bo: C", "They left you a sealed hand"},
	} {
		t.Run(name, func(t *testing.T) {
			onToday(t, colourful, func(o *office) {
				o.play(c.script).shows(c.detail).tap("mute").shows("Muted.")
				o.play("bo:").hides(c.detail)
			})
		})
	}
}

func TestTodayIsDrawnAgainOnlyForWhatItShows(t *testing.T) {
	t.Parallel()
	inOffice(t, colourful, 80, 24, threePlayers, func(o *office) {
		ada := o.play("bo: enter 1 enter r; 1s; ada: C")
		ada.unchanged = false
		o.play("bo: p")
		arcadetest.Equal(t, "unchanged by a round for points", ada.Unchanged(), true)
		o.play("cy: C c enter")
		arcadetest.Equal(t, "unchanged by a challenge", ada.Unchanged(), false)
	})
}
