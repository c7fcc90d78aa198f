package ui

import (
	"maps"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"weak"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/time/rate"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/dungeonplay"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/lobby"
	"roshambo/roster"
)

// servedTo is a file that makes the rig a server's screen. It names who is at it.
const servedTo = "served to"

const johnsKeys = `{"version":2,"players":{"John Doe":{"name":"John Doe","games":{"account":{"v":1,"keys":[
	{"fingerprint":"SHA256:zhImFxrnevzMm6lTxzNaE0CvBGhO75hA8kwUFZ7ied8","added":"2025-12-01T09:00:00Z"},
	{"fingerprint":"SHA256:+2FRXcuEFPZV2fKCqP8BxWl/aSP5bYZ4MV1/QHY4xNQ","added":"2025-12-24T09:00:00Z"}]}}}}}`

var (
	asJohn      = files{servedTo: "John Doe", "progress.json": johnsKeys, noSeed: ""}
	asVisitor   = files{servedTo: "a visitor", noSeed: ""}
	asNewKey    = files{servedTo: "a new key", noSeed: ""}
	asUninvited = files{servedTo: "an uninvited key", noSeed: ""}
)

var serverScenes = []scene{
	{"join", asNewKey, "", 0},
	{"join-taken", asNewKey, "john space doe enter", 0},
	{"join-invited", asUninvited, "", 0},
	{"server-list", asJohn, "tab:rps up", 0},
	{"server-help", asJohn, "tab:rps ?", 0},
	{"server-visitor", asVisitor, "tab:rps", 0},
	{"server-profile-of-another", asJohn, "tab:rps up i", 0},
	{"server-profile-muted", asJohn, "tab:rps up i M", 0},
	{"keys", asJohn, "l down", 0},
	{"keys-link", asJohn, "l enter", 0},
	{"keys-drop", asJohn, "l down enter", 0},
}

// session returns the host's, unless the folder is served. Then Lisa Smith is connected too.
func (r *rig) session(options *Options) *arcade.Session {
	who := r.read(servedTo)
	if who == "" {
		return r.games.Host()
	}
	session := r.games.Visitor()
	switch who {
	case "a visitor":
	case "a new key", "an uninvited key":
		unlimited := rate.NewLimiter(rate.Inf, 0)
		options.Applicant = &accounts.Applicant{Device: "key", SuggestedName: "ada", InviteOnly: who != "a new key", Joins: unlimited, WrongCodes: unlimited}
	default:
		session = r.games.As(roster.ID(who))
	}
	hall := lobby.New(r.games)
	r.t.Cleanup(hall.Close)
	hall.Enter(r.games.As("Lisa Smith"))
	options.Member = hall.Enter(session)
	return session
}

func TestOnAServerTheListShowsWhoIsThereAndWhatHasHappened(t *testing.T) {
	t.Parallel()
	folder := maps.Clone(asJohn)
	folder[noSeed] = ""
	r := start(t, folder).keys("tab:rps").shows("★ 1 ● Lisa Smith", "> 2 (you) John Doe", "3 Andrew", "● 2 here")
	run, err := dungeonplay.Start(r.games.Host(), "Andrew Whittaker", 1)
	r.must(err)
	for _, step := range escape {
		run.Step(dungeon.Direction(strings.IndexRune("wasd", step)))
	}
	_, err = dungeonplay.Finish(r.games.Host(), run)
	r.must(err)
	r.catchUp().shows("Andrew Whittaker earned 45", "> 3 (you) John Doe")
}

func TestOnAServerOnlyOnesOwnKeysAreOffered(t *testing.T) {
	t.Parallel()
	start(t, asJohn).keys("tab:rps g a d ?").shows("devices", "theme").hides("remove").hides("a  add").keys("esc r").at("list.nameView").shows("Rename", "│ John Doe")
	start(t, asVisitor).keys("tab:rps enter r l T ?").hides("rename").hides("devices")
}

// The view answers view.Hidden by showing itself again, which must not loop.
func TestALinkCodeOutlastsAWindowThatIsTooSmall(t *testing.T) {
	t.Parallel()
	r := start(t, asJohn).keys("l enter")
	before := r.text()
	r.feed(tea.WindowSizeMsg{Width: 40, Height: 10})
	if r.feed(tea.WindowSizeMsg{Width: 80, Height: 24}); r.text() != before {
		t.Errorf("it shows:\n%s", r.text())
	}
}

func TestTodayKeepsNoOldStandings(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, asJohn).keys("tab:rps esc")
		old := weak.Make(r.games.Latest())
		_, err := r.games.Host().Add("Bo")
		r.must(err)
		r.games.Latest()
		synctest.Wait() // for the lobby, which reads them too
		if runtime.GC(); old.Value() != nil {
			t.Error("the standings are still held")
		}
		runtime.KeepAlive(r.Model)
	})
}

// Each player leaves the list at another moment, so each would hold a copy of the league.
func TestAGameKeepsNoOldStandings(t *testing.T) {
	for _, keys := range []string{
		"enter", "c", "l", "tab:rps enter", "tab:rps m", "tab:rps i", "tab:ladder enter", "tab:quabble enter", "tab:quabble o", "tab:dungeon enter",
	} {
		synctest.Test(t, func(t *testing.T) {
			r := start(t, asJohn)
			old := weak.Make(r.games.Latest())
			r.keys(keys)
			r.whens = nil // the rig keeps those that were called off
			_, err := r.games.Host().Add("Bo")
			r.must(err)
			r.games.Latest()
			synctest.Wait() // for the lobby, which reads them too
			if runtime.GC(); old.Value() != nil {
				t.Errorf("after %s the standings are still held", keys)
			}
			runtime.KeepAlive(r)
		})
	}
}
