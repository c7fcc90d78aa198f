package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/exp/teatest"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/catalog"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/news"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/lobby"
	"roshambo/ui/internal/theme"
)

const (
	threePlayers = "Ada\n0 0 0 0 100\nBo\n0 0 0 0 90\nCy\n0 0 0 0 80\n"
	beginDuel    = "ada: down c; bo: C enter; "
	adaWinsRound = "ada: p; bo: r; 1s; "
	adaWinsDuel  = beginDuel + adaWinsRound + adaWinsRound + adaWinsRound
	sealRocks    = "ada: down c h rrrrrrr enter; "
	boPapers     = "bo: p; 1s; "
	replay       = adaWinsDuel + "visitor: C R enter "
)

// sevenDuels are enough for Ada's paper to be a tell.
var sevenDuels = adaWinsDuel + strings.Repeat("ada: enter; bo: enter;"+strings.Repeat(adaWinsRound, 3), 6)

// office is several rigs on one arcade and one lobby, each at the table of points. Its clock moves only when the test sleeps.
type office struct {
	t     *testing.T
	dir   string
	games *arcade.Arcade
	hall  *lobby.Lobby
	rigs  map[string]*rig
}

func inOffice(t *testing.T, look theme.Look, width, height int, players string, test func(*office)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		games, err := arcade.Open(arcade.Config{Games: catalog.Games(), Dir: dir, Starter: []byte(players)})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(games.Close)
		standings, err := games.Host().Standings()
		if err != nil {
			t.Fatal(err)
		}
		o := &office{t: t, dir: dir, games: games, hall: lobby.New(games), rigs: map[string]*rig{}}
		defer o.hall.Close()
		for i, name := range []string{"ada", "bo", "cy", "visitor"} {
			session := games.Visitor()
			if name != "visitor" {
				session = games.As(standings.Players[i].ID)
			}
			r := &rig{t: t, games: games, now: time.Now()}
			r.begin(session, look, Options{Member: o.hall.Enter(session), Tab: rpsplay.Game})
			r.feed(tea.WindowSizeMsg{Width: width, Height: height})
			o.rigs[name] = r
		}
		test(o)
	})
}

func (o *office) settle() {
	for range 2 { // what one is sent may lead to a save
		synctest.Wait()
		for _, name := range []string{"ada", "bo", "cy", "visitor"} {
			o.rigs[name].catchUp()
		}
	}
}

// play takes steps such as "ada: down c", "bo drops", "bo in line mode" and "20s", and returns the rig named last.
func (o *office) play(script string) (last *rig) {
	for step := range strings.SplitSeq(script, ";") {
		name, keys, _ := strings.Cut(strings.TrimSpace(step), ":")
		if wait, err := time.ParseDuration(name); err == nil {
			time.Sleep(wait)
			o.settle()
			for _, r := range o.rigs {
				r.pass(wait)
			}
		} else if name, drops := strings.CutSuffix(name, " drops"); drops {
			o.rigs[name].env.Member.SetConnected(false)
		} else if name, reads := strings.CutSuffix(name, " in line mode"); reads {
			o.rigs[name].env.Member.Leave()
			o.hall.EnterLineMode(o.rigs[name].env.Session)
		} else if event, known := mishaps[name]; known {
			event(o)
		} else if name != "" {
			last = o.rigs[name].keys(keys)
		}
		o.settle()
	}
	return last
}

var duelScenes = map[string]string{
	"tab":             adaWinsDuel + "ada: esc tab:duels",
	"told":            "ada: down c; bo:",
	"reminded":        "ada: down c; bo: down",
	"behind-the-help": beginDuel + "ada: ?; 15s; ada: esc",
	"given-up":        beginDuel + adaWinsRound + "ada: esc y; bo:",
	"conceded":        beginDuel + "ada: esc y; bo:",
	"unrated":         beginDuel + strings.Repeat("ada: esc y; ada: enter; bo: enter;", 3) + "ada: esc y",
	"record":          adaWinsDuel + "cy: up i G",
	"waiting":         "ada: down c",
	"away":            "bo drops; ada: down c",
	"line-mode":       "bo in line mode; ada: down c",
	"declined":        "ada: down c; bo: C d; ada:",
	"first-round":     beginDuel + "bo:",
	"thrown":          beginDuel + adaWinsRound + "ada: s; 3s",
	"shaking":         beginDuel + "ada: p; bo: r",
	"missed":          beginDuel + adaWinsRound + "ada: s; 19s; 16s; bo:",
	"giving-up":       beginDuel + "ada: esc",
	"won":             adaWinsDuel + "bo: enter; ada: x",
	"watching":        beginDuel + "visitor: C enter;" + adaWinsRound + "visitor:",
	"replays":         adaWinsDuel + "ada: enter; bo: enter;" + adaWinsRound + "ada: esc y; cy: C R",
	"replay":          replay + "enter; 1s; visitor: enter; 1s",
	"form":            sevenDuels + "bo: esc tab:rps up c",
	"form-sealing":    sevenDuels + "bo: esc tab:rps up c h r",
	"form-profile":    sevenDuels + "bo: esc tab:rps up i",
	"replay-end":      replay + "end",
	"sealing":         "ada: down c h rps",
	"sealing-done":    "ada: down c h rpsrrps",
	"answering":       sealRocks + "bo: C enter;" + boPapers + boPapers,
	"answering-done":  sealRocks + "bo: C enter;" + strings.Repeat(boPapers, 7),
}

func TestDuelSnapshots(t *testing.T) {
	t.Parallel()
	snapshot := func(name, script, look string, width, height int, draw func(*rig) string) {
		t.Run(name, func(t *testing.T) {
			var drawn string
			inOffice(t, looks[look], width, height, threePlayers, func(o *office) { drawn = draw(o.play(script)) })
			teatest.RequireEqualOutput(t, []byte(drawn+"\n"))
		})
	}
	for name, script := range duelScenes {
		snapshot(name+"-80x24", script, "dark", 80, 24, (*rig).text)
		snapshot(name+"-60x20", script, "dark", 60, 20, (*rig).text)
		snapshot(name+"-44x24", script, "dark", 44, 24, textThenEveryWidth)
	}
	for _, name := range []string{"thrown", "won", "sealing"} {
		for _, look := range []string{"dark", "light"} {
			snapshot(name+"-"+look, duelScenes[name], look, 80, 24, (*rig).styled)
		}
	}
}

func TestEveryDuelViewIsASCIIInMono(t *testing.T) {
	t.Parallel()
	for name, script := range duelScenes {
		inOffice(t, looks["mono"], 160, 45, threePlayers, func(o *office) {
			r := o.play(script)
			if r.wantFits(); strings.ContainsFunc(r.text(), func(c rune) bool { return c > '~' }) {
				t.Errorf("%s:\n%s", name, r.text())
			}
		})
	}
}

func TestOthersSeeTheSameWhicheverHandWasThrown(t *testing.T) {
	t.Parallel()
	seen := func(script string) (frames []string) {
		inOffice(t, colourful, 80, 24, threePlayers, func(o *office) {
			for step := range strings.SplitSeq(script, ";") {
				o.play(step)
				frames = append(frames, o.rigs["bo"].View(), o.rigs["cy"].View(), o.rigs["visitor"].View())
			}
		})
		return frames
	}
	for script, throws := range map[string][]string{
		beginDuel + "cy: C enter; ada: %s; 1s; 18s":                                        {"x", "r", "p", "s"}, // x is no throw
		beginDuel + "cy: C enter; ada: %s; ada: esc y; 1s":                                 {"x", "r", "p", "s"},
		"ada: down c h r%s enter; cy: C; bo: C enter; bo: p; 1s; bo: esc; 169h; bo: enter": {"rrrrrr", "pspsps"},
	} {
		first := seen(fmt.Sprintf(script, throws[0]))
		for _, throw := range throws[1:] {
			if !slices.Equal(first, seen(fmt.Sprintf(script, throw))) {
				t.Errorf("%q shows in %q", throw, script)
			}
		}
	}
}

func TestTheDuelsScreensAndTheOthersLeadToEachOther(t *testing.T) {
	t.Parallel()
	for script, want := range map[string]string{
		adaWinsDuel + "cy: up i R":     "duel.replaysView",
		adaWinsDuel + "cy: up i R esc": "profile.model",
		adaWinsDuel + "ada: esc":       "list.model",
		beginDuel + "ada: q":           "duel.liveView", // it asks first
	} {
		inOffice(t, colourful, 80, 24, threePlayers, func(o *office) {
			if o.play(script).at(want).quit {
				t.Errorf("%s quits", script)
			}
		})
	}
}

func TestNewsReachesAnyScreenAsOneLine(t *testing.T) {
	t.Parallel()
	for script, want := range map[string]news.Item{
		"bo: tab:dungeon enter enter d; ada: down c; bo:": news.Challenge{From: "Ada"},
		sealRocks + "bo: C d; ada:":                       news.HandDeclined{By: "Bo"},
	} {
		inOffice(t, colourful, 80, 24, threePlayers, func(o *office) { o.play(script).tells(want) })
	}
}

// tells fails the test unless the notice is of an item of news.
func (r *rig) tells(item news.Item) {
	r.t.Helper()
	if !strings.HasPrefix(r.notice.Text, item.String()) || !r.notice.OneLine {
		r.t.Fatalf("the notice is %+v, not of %#v", r.notice, item)
	}
}

func TestOthersChallengesAreGatheredBeforeARedraw(t *testing.T) {
	t.Parallel()
	for _, scene := range []string{"waiting", "first-round"} {
		inOffice(t, colourful, 80, 24, threePlayers, func(o *office) {
			r := o.play(duelScenes[scene])
			at := slices.IndexFunc(r.whens, func(w pendingWhen) bool {
				return w.screenCtx == r.screenCtx && w.Ready == r.env.Member.Snapshot().Replaced()
			})
			if at < 0 || r.whens[at].NotBefore.IsZero() {
				t.Errorf("%s does not follow the lobby at a bounded rate", scene)
			}
		})
	}
}

func TestAWatcherIsNotRedrawnForOthersChallenges(t *testing.T) {
	t.Parallel()
	inOffice(t, colourful, 80, 24, threePlayers, func(o *office) {
		r := o.play(duelScenes["watching"])
		if slices.ContainsFunc(r.whens, func(w pendingWhen) bool {
			return w.screenCtx == r.screenCtx && w.Ready == r.env.Member.Snapshot().Replaced()
		}) {
			t.Error("it follows the lobby")
		}
	})
}

func TestTheLocalGameShowsDuelsOnlyWhereThereAreSome(t *testing.T) {
	t.Parallel()
	start(t, nil).hides("Duels")
	played := files{"progress.json": `{"version":2,"players":{"John Doe":{"name":"John Doe","games":{"duels":{"v":1,"wins":1,"gain":16}}}}}`}
	start(t, played).keys("tab:duels c").at("list.model").shows("[Duels]", "1216").keys("enter").at("list.model").notifies(true)
}

// mishaps are what a script can have happen to an office.
var mishaps = map[string]func(*office){
	"saves fail": func(o *office) { arcadetest.BreakSaving(o.t, o.dir) },
	"cup cancelled": func(o *office) {
		_, err := cups.Cancel(o.games.Host(), "Friday cup")
		arcadetest.Must(o.t, err)
	},
}
