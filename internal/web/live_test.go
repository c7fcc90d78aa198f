package web

import (
	"context"
	"fmt"
	"html"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/profiles"
	"roshambo/internal/e2e/landmark"
	"roshambo/internal/game/duel"
	"roshambo/internal/text/linkcode"
	"roshambo/internal/tools/sshclient"
	"roshambo/internal/tools/webclient"
	"roshambo/internal/web/pages"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

// watching is an open page of the league.
type watching struct {
	*webclient.Live
	t testing.TB
}

func (c client) watch(path string) watching {
	c.t.Helper()
	live, err := c.Watch(path)
	must(c.t, err)
	c.t.Cleanup(func() { _ = live.Conn.CloseNow() })
	return watching{live, c.t}
}

func (w watching) await(text string) watching {
	w.t.Helper()
	must(w.t, w.Await(text))
	return w
}

// ends reads to the socket's end, and requires what the page was told to do next.
func (w watching) ends(want next) watching {
	w.t.Helper()
	_ = w.Await("\x00")
	arcadetest.Equal(w.t, "what comes next", next(w.End.Next), want)
	return w
}

var tags = regexp.MustCompile(`(\s|<[^>]*>)+`)

// words returns a page's text.
func words(page string) string { return html.UnescapeString(tags.ReplaceAllString(page, " ")) }

func (c client) status(path string) int {
	c.t.Helper()
	answer, _, err := c.Load(path, nil)
	must(c.t, err)
	return answer.StatusCode
}

// as returns a browser of a player who is on the roster.
func (h *testServer) as(name string) client {
	c := h.client()
	c.useCode(h.invite(name))
	return c
}

// awaitCup waits until the lobby, which the pages ask, has heard of a cup as it stands.
func (h *testServer) awaitCup(c cups.Cup) {
	for onlooker := h.league.Onlooker(); ; {
		snapshot := onlooker.CupSnapshot()
		if known, _ := snapshot.Cup(c.Number); known.State == c.State && len(known.Entrants) == len(c.Entrants) {
			return
		}
		<-snapshot.Replaced()
	}
}

// slides returns the TV's page at each of five turns, which is as many slides as it has at noon.
func (w workplace) slides(c client) (all []string) {
	for i := range 5 {
		w.SetTime(noon.Add(time.Duration(i) * turn))
		all = append(all, c.get("tv"))
	}
	w.SetTime(noon)
	return all
}

func scenes(slides []string) (names []string) {
	for _, page := range slides {
		names = append(names, regexp.MustCompile(`scene-(\w+)`).FindStringSubmatch(page)[1])
	}
	return names
}

func TestTheTVShowsLastMonthsFinalTableForAWeek(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t, noon, 2, 0, 0)
	arcadetest.Duel(t, w.Window, w.ids[0], w.ids[1], "ppp", "rrr")
	for _, test := range []struct {
		day   int
		shown bool
	}{{1, true}, {7, true}, {8, false}} {
		w.SetTime(time.Date(2027, 2, test.day, 12, 0, 0, 0, time.UTC))
		t.Run(fmt.Sprint("day ", test.day), func(t *testing.T) {
			page := words(serve(t, w.from).client().get("tv"))
			arcadetest.Equal(t, "the final table is shown", strings.Contains(page, "January’s final table"), test.shown)
			arcadetest.Equal(t, "the champion is named", strings.Contains(page, nameOf(0)), test.shown)
		})
	}
}

// The post of a correction links to that page.
func TestAMonthThatABanHasEmptiedKeepsItsPage(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t, noon, 2, 0, 0)
	arcadetest.Duel(t, w.Window, w.ids[0], w.ids[1], "ppp", "rrr")
	w.SetTime(noon.AddDate(0, 0, 12))
	_, _, err := accounts.Ban(t.Context(), w.Session, w.ids[1])
	must(t, err)
	contains(t, words(serve(t, w.from).client().get("season/2027-01")), "corrected after a ban", "Nobody is left")
}

func TestThePagesReadWithoutScripts(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t, noon.Add(-time.Hour), 5, 2, 21)
	decide(t, w.Arcade, drawCup(t, w.Arcade, markup, w.ids), allMatches)
	w.SetTime(noon)
	openCup(t, w.Arcade, "Friday", w.ids[3:])
	h := serve(t, w.from)
	h.awaitCup(cups.Cup{Number: 2, State: cups.Open, Entrants: make([]cups.Entrant, 2)})
	c := h.client()
	for path, wants := range map[string][]string{
		"":               {"Your name", "January’s season 12 days left", markup},
		"season":         {"January 2027 12 days left · 5 players", "Teams", "R&D <b>", "Champions December 2026", "♛"},
		"season/2026-12": {"December 2026 The final table", "Sales"},
		"daily":          {"Today 20 January 2027 Rank Player Bout Board Maze Total 1 Ada 96 71 167", "Yesterday 19 January 2027", "Streak Total 1 " + markup},
		"cups":           {"Friday Starts in 1 day 2 h", "Past cups " + markup},
		"cups/1":         {"Won by", "Quarter-final", "bye", "Semi-final", "Final"},
		"cups/2":         {"2 joined 王小明 " + markup},
	} {
		page := c.get(path)
		contains(t, words(page), append(wants, "Season Daily Cups")...)
		lacks(t, page, "<img", "<b>Sales", " style=")
	}
	contains(t, c.get("cups/2"), `href="/#/cup-2"`)
	slides := w.slides(c)
	arcadetest.Equal(t, "the TV's slides", scenes(slides), []string{"season", "teams", "daily", "next", "results"})
	for _, page := range slides {
		contains(t, page, string(qrArt(h.home)), `http-equiv="refresh"`)
		lacks(t, page, "<img")
	}
}

func TestAnEmptyLeagueInvitesAndOneWithoutTeamsShowsNothingOfThem(t *testing.T) {
	t.Parallel()
	for players, want := range map[int]string{0: "Nobody has", 3: "Ada"} {
		w := newWorkplace(t, noon, players, 0, players)
		c := serve(t, w.from).client()
		for _, page := range []string{c.get("season"), c.get("daily"), w.slides(c)[0], w.slides(c)[1]} {
			contains(t, page, want)
			lacks(t, strings.ToLower(words(page)), "team")
		}
		contains(t, c.get("cups"), "No cup is coming")
	}
}

func TestALongListIsSplitIntoPages(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t, noon, 101, 0, 1)
	for i := range 13 {
		_, err := cups.Cancel(w.Session, openCup(t, w.Arcade, fmt.Sprint("Cup ", i+1, "."), nil).Name)
		must(t, err)
	}
	h := serve(t, w.from)
	h.awaitCup(cups.Cup{Number: 13, State: cups.CalledOff})
	c := h.client()
	for path, want := range map[string][2]int{"season": {100, 1}, "daily": {300, 3}, "cups": {12, 1}} {
		first, second := c.get(path), c.get(path+"?page=2")
		rows := func(page string) int { return strings.Count(page, `scope="row"`) + strings.Count(page, "Called off") }
		arcadetest.Equal(t, path, [2]int{rows(first), rows(second)}, want)
		contains(t, first, `rel="next" href="?page=2"`)
		lacks(t, second, `rel="next"`)
		arcadetest.Equal(t, path+", past its end", c.status(path+"?page=3"), http.StatusNotFound)
	}
	contains(t, c.get("cups/1"), "Cup 1.", "the host cancelled it") // which only the history has
}

func TestAnUnknownAddressGetsAPlainPageWithAWayOn(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t, noon, 2, 0, 1)
	openCup(t, w.Arcade, "Cup", nil)
	h := serve(t, w.from)
	c := h.client()
	for _, path := range []string{
		"season/2026-12", "season/2027-02", "season/2027-13", "season/2027-1", "season/0000-01", "season/%00", "season/2027-01/x", "season?page=0", "season?page=x",
		"daily/2027-01-20", "daily?page=99999999999999999999", "cups/2", "cups/0", "cups/-1", "cups/01", "cups/1e3", "cups/99999999999999999999", "cups/1?page=2",
		"cups/%3Cimg%3E", "tv/1", "tv?page=2", "roshambo.db", "templates/tv.html",
	} {
		arcadetest.Equal(t, path, c.status(path), http.StatusNotFound)
		contains(t, c.get(path), "no page at this address", `href="/"`, `href="/season"`)
	}
	c.watch("cups/2").ends(reload)
	c.watch("cups/x").ends(reload)
	arcadetest.Equal(t, "the log", h.log.String(), "")
}

func TestNoPageGivesASecretAway(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t, noon, 4, 2, 0)
	openCup(t, w.Arcade, "Later", nil)
	h := serve(t, w.from)
	games, ada, rival := h.league.Arcade, h.as("Ada"), h.as(nameOf(1))
	viewers := []client{h.client(), ada, rival}
	paths := []string{"season", "season/2027-01", "daily", "cups", "cups/1", "cups/2", "cups/3", "cups/2/1", "tv", "link"}
	shown := func() string {
		var all []string
		for _, c := range viewers {
			for _, path := range paths {
				all = append(all, c.get(path))
			}
			all = append(all, w.slides(c)...)
		}
		return strings.Join(append(all, viewers[0].get("")), "\n")
	}
	h.awaitCup(cups.Cup{Number: 1, State: cups.Open})
	var live []watching
	for _, path := range []string{"season", "daily", "cups", "tv"} {
		live = append(live, rival.watch(path))
	}

	before := shown()
	must(t, duels.SealHand(games.As(w.ids[2]), w.ids[2], w.ids[1], slices.Repeat([]rps.Move{rps.Scissors}, duel.HandSize)))
	tvCode, err := accounts.InviteTV(h.host, false)
	must(t, err)
	secrets := []string{h.dir, ada.cookies()[0].Value, string(h.devices("Ada")[0].ID), tvCode[len(linkcode.Prefix):], h.invite("Ada")[len(linkcode.Prefix):]}
	arcadetest.Equal(t, "the pages are the same after a sealed hand and codes", shown() == before, true)

	board, err := dailies.StartBoard(games.As("Ada"), "Ada", dailies.Date(games.Latest()))
	must(t, err)
	for _, word := range slices.Clone(board.Round.Left()) {
		_, err := board.Round.Guess(word.Text)
		must(t, err)
		if len(word.Text) > 4 && !strings.Contains(before, word.Text) {
			secrets = append(secrets, " "+word.Text+" ", strings.ToUpper(word.Text))
		}
	}
	_, err = board.Save()
	must(t, err)
	arcadetest.PlayRounds(t, w.As("Ada"), "Ada", opponent.Random, 40)
	profile, err := profiles.Read(t.Context(), games.As("Ada"), "Ada")
	must(t, err)
	arcadetest.Equal(t, "she has a habit", len(profile.Tells) > 0, true)
	secrets = append(secrets, profile.TellLines()...)
	after := shown()

	h.awaitCup(drawCup(t, games, "Now", w.ids[:2]))
	live = append(live, rival.watch("cups/2"))
	first, second := ada.takeMatch(2), rival.takeMatch(2).press("", landmark.PadThrow)
	live[4].await("Waiting for the first throws")
	unthrown := shown()
	first.press("", landmark.PadThrow).press("s", "Waiting for theirs")
	arcadetest.Equal(t, "the pages are the same after one throw", shown() == unthrown, true)

	_, err = h.host.Rename("Ada", "Marker") // which follows whatever the throw might have sent
	must(t, err)
	openCup(t, games, "Marker", nil)
	for _, page := range live {
		after += strings.Join(page.await("Marker").Messages, "\n")
	}
	lacks(t, after+words(after)+unthrown, append(secrets, "scissors")...)
	second.press("r", "")
	live[4].await("scissors")

	arcadetest.RunSQL(t, h.dir, "ALTER TABLE history RENAME TO lost")
	arcadetest.Equal(t, "a page that cannot be read", rival.status("cups/9"), http.StatusServiceUnavailable)
	lacks(t, shown()+rival.watch("cups/9").ends(retry).End.Text, h.dir, "roshambo.db")
}

// takeMatch opens the game at a cup, as its page's button does, and takes the player's match.
func (c client) takeMatch(number cups.Number) tab {
	c.t.Helper()
	p := c.open()
	must(c.t, p.Send(fmt.Sprintf(`{"go":"/cup-%d"}`, number)))
	return p.press("", "play your match").press("\r", "")
}

func TestANameThatTheHostStrikesLeavesEveryPage(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t, noon.Add(-time.Hour), 2, 1, 21)
	decide(t, w.Arcade, drawCup(t, w.Arcade, "Cup", w.ids), allMatches)
	w.SetTime(noon)
	h := serve(t, w.from)
	c := h.client()
	_, err := h.host.SetFigures("Ada", func(p *roster.Player) { p.Points++ })
	must(t, err)
	contains(t, words(w.slides(c)[3]), "Ada +1 points")
	var live []watching
	for _, path := range []string{"season", "season/2026-12", "daily", "cups/1", "tv"} {
		live = append(live, c.watch(path).await(">Ada<"))
	}
	_, err = h.host.RenameAndLock("Ada", "Struck")
	must(t, err)
	for _, page := range live {
		lacks(t, page.await("Struck").HTML(), "Ada")
	}
	w.SetTime(noon.Add(3 * turn))
	live[4].await(`scene-results`)
	for strings.Contains(live[4].HTML(), "Ada") { // the lobby's results follow a moment later
		must(t, live[4].Next(t.Context()))
	}
}

func TestTheTVShowsACupInPartsThatCanBeRead(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t, noon, 13, 0, 0)
	c := drawCup(t, w.Arcade, "Cup", w.ids)
	h := serve(t, w.from)
	tv := h.client().watch("tv")
	both := words(tv.await("part 1 of 2").HTML())
	w.SetTime(noon.Add(turn))
	both += words(tv.await("part 2 of 2").HTML())
	for player := range 13 {
		contains(t, both, nameOf(player))
	}
	c = decide(t, h.league.Arcade, c, 5)
	lacks(t, tv.await("Under way: quarter-final").HTML(), "part ", "Round of 16")
	c = decide(t, h.league.Arcade, c, allMatches)
	contains(t, words(tv.await("scene-champion").HTML()), c.Winner().Name+" wins Cup")
	w.SetTime(noon.Add(11 * time.Minute))
	tv.await("scene-season")
}

func TestAChangeIsRenderedOnceForAllWhoWatch(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t, noon, 5, 0, 1)
	h := serve(t, w.from)
	var renderings atomic.Int32
	_, unsubscribe := h.subscribe("/daily 1", func(r *pages.Reading) (pages.Content, error) {
		renderings.Add(1)
		return pages.Daily(1)(r)
	})
	var crowd []watching
	for range 20 {
		crowd = append(crowd, h.client().watch("daily").await("Ada"))
	}
	unsubscribe()
	before := renderings.Load()
	_, err := h.host.Rename("Ada", "Ava")
	must(t, err)
	for _, page := range crowd {
		messages := page.await("Ava").Messages
		arcadetest.Equal(t, "the rows in the change", strings.Count(messages[len(messages)-1], "<tr"), 3)
		contains(t, h.client().get("daily"), page.HTML())
	}
	if more := renderings.Load() - before; more < 1 || more > 3 { // the lobby saves something of its own when it starts
		t.Errorf("the change was rendered %d times", more)
	}
}

func TestWatchersKeepNoPlayerOutAndAreNeverIdle(t *testing.T) {
	t.Parallel()
	h := serve(t, func(c *setUp) {
		c.league.Limits.Connections, c.league.Limits.Watchers, c.league.Limits.WatchersPerAddress = 1, 3, 2
		c.league.Limits.Idle, c.web.limits.turn, c.web.limits.redraw = time.Second, turn, time.Millisecond
	})
	here, there := h.client(), client{webclient.New(h.home, h.address, 2), t}
	tv, other := here.watch("tv").await("scene"), here.watch("cups").await("Cups")
	contains(t, here.watch("tv").ends(retry).End.Text, "2 live pages from one address")
	there.watch("season").await("season")
	contains(t, there.watch("tv").ends(retry).End.Text, "3 live pages")
	arcadetest.Equal(t, "a page that is not live", there.status("season"), http.StatusOK)

	page, err := h.join("Ada").Open(80, 24)
	must(t, err)
	tab{page, t}.ends(ask) // she got in, and was idle
	tv.await("scene-season").await("scene-daily").await("scene-season")

	must(t, other.Conn.Write(context.Background(), websocket.MessageText, []byte("nonsense")))
	other.ends("")
	for deadline := time.Now().Add(sshclient.Patience); there.watch("daily").Await("daily") != nil; {
		if time.Now().After(deadline) {
			t.Fatal("its place was not given back")
		}
	}
}

func TestAPageFromBeforeAnUpgradeReloads(t *testing.T) {
	t.Parallel()
	live, err := serve(t).client().WatchAs("tv", "older")
	must(t, err)
	defer live.Conn.CloseNow() //nolint:errcheck // it may be closed already
	watching{live, t}.ends(reload)
}

func byInvitation(c *setUp) { c.league.InviteOnly = true }

func (h *testServer) inviteTV(replace bool) (code string) {
	h.t.Helper()
	code, err := accounts.InviteTV(h.host, replace)
	must(h.t, err)
	return code
}

func TestByInvitationOnlyADeviceSeesThePages(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t, noon, 2, 0, 1)
	h := serve(t, w.from, byInvitation)
	stranger, ada := h.client(), h.as("Ada")
	for _, path := range []string{"season", "season/2027-01", "season/2020-01", "daily", "cups", "cups/1", "tv"} {
		arcadetest.Equal(t, path, stranger.status(path), http.StatusForbidden)
		lacks(t, stranger.get(path)+strings.Join(stranger.watch(path).ends(reload).Messages, ""), "Ada", `href="/season"`)
	}
	page := ada.watch("season").await("Ada")
	_, err := accounts.DropDevice(h.host, "Ada", h.devices("Ada")[0].ID)
	must(t, err)
	page.ends(reload)
	arcadetest.Equal(t, "a removed device", ada.status("season"), http.StatusForbidden)
}

func TestATVCanOnlyLookAndLastsUntilItIsReplaced(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t, noon, 2, 0, 1)
	h := serve(t, w.from, byInvitation)
	code, unused, kitchen := h.inviteTV(false), h.inviteTV(false), h.client()
	kitchen.get("link")
	contains(t, kitchen.post("link", "code", code), "Make this browser a TV")
	arcadetest.Equal(t, "before the button", kitchen.status("tv"), http.StatusForbidden)
	for range 2 { // a second press does no harm
		contains(t, kitchen.post("link", "code", code, "sure", "yes"), "scene-season", "Ada")
	}
	contains(t, h.client().useCode(code), "wrong, used or too old")

	secret := kitchen.cookies()[0].Value
	lacks(t, arcadetest.SavedRecords(t, h.dir)+arcadetest.SavedHistory(t, h.dir)+h.log.String(), secret, code[len(linkcode.Prefix):])
	contains(t, h.ask("GET http://localhost/tv", local, "Cookie: roshambo-test="+secret).Header().Get("Set-Cookie"), secret, "Max-Age=34560000")
	contains(t, kitchen.get("")+kitchen.get("look"), "scene-season")
	lacks(t, kitchen.get("")+kitchen.get("look")+kitchen.post("join", "name", "Eve"), gamePageMark)
	game, err := kitchen.Open(80, 24)
	must(t, err)
	tab{game, t}.ends(leave)
	arcadetest.Equal(t, "players", len(h.league.Arcade.Latest().Players), 2)

	h = h.restart()
	tv := kitchen.watch("tv").await("Ada")
	code = h.inviteTV(true)
	tv.ends(reload)
	arcadetest.Equal(t, "replaced", kitchen.status("tv"), http.StatusForbidden)
	contains(t, h.client().useCode(unused), "wrong, used or too old")
	contains(t, kitchen.useCode(code), "scene-season")
}

func TestATVsCodeIsGuardedAsAnyOther(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t, noon, 2, 0, 0)
	h := serve(t, w.from, func(c *setUp) { c.league.Limits.WrongCodesPerMinute = 1 })
	code, ada := h.inviteTV(false), h.as("Ada")
	key := h.otherDoor("SHA256:key")
	_, err := h.league.Join(key, h.league.Applicant(key), code)
	contains(t, fmt.Sprint(err), "for a TV")

	ada.get("link")
	contains(t, ada.post("link", "code", code), "signs them out")
	ada.post("link", "code", code, "sure", "yes")
	arcadetest.Equal(t, "her devices", h.devices("Ada"), []arcade.Device(nil))

	code = h.inviteTV(false)
	w.SetTime(noon.Add(accounts.InvitationLifetime))
	contains(t, h.client().useCode(code), "wrong, used or too old")
	contains(t, h.client().useCode(h.inviteTV(false)), "Too many wrong codes")

	for err = nil; err == nil; {
		_, err = accounts.InviteTV(h.host, false)
	}
	arcadetest.Equal(t, "TVs at the limit", len(h.host.LastRead().TVs()), 20)
}
