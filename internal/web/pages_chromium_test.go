package web

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/memory"
	"github.com/chromedp/cdproto/runtime"

	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/e2e/landmark"
	"roshambo/internal/game/cup"
)

var television = device{1920, 1080, 1, false}

// mark leaves something on a page that a reload would lose.
func (w window) mark() window {
	evaluate[bool](w, "window.marked = true")
	return w
}

func (w window) isMarked() window {
	w.t.Helper()
	arcadetest.Equal(w.t, "the page has not been reloaded", evaluate[bool](w, "Boolean(window.marked)"), true)
	return w
}

// asLoaded is true if the page's content is what loading it anew would give.
const asLoaded = `fetch(location.href).then(r => r.text()).then(html =>
	new DOMParser().parseFromString(html, "text/html").querySelector("main").isEqualNode(document.querySelector("main")))`

func TestAPageFollowsAResultAndComesBackAfterARestartInChromium(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t, noon, 3, 0, 0)
	browser, h := startChromium(t), serve(t, w.from, inTheOffice)
	windows := []window{browser.open(phone).goTo(h.home + "season"), browser.open(television).goTo(h.home + "tv")}
	for _, page := range windows {
		page.tolerate("WebSocket").await("Nobody has scored").mark()
	}
	evaluate[bool](windows[0], `getSelection().selectAllChildren(document.querySelector("h1")), true`)
	arcadetest.Duel(t, w.Window, w.ids[1], w.ids[0], "ppp", "rrr")
	for _, page := range windows {
		page.await(nameOf(1) + " 25 25")
	}
	h.stop()
	for _, page := range windows {
		page.await("Reconnecting")
	}
	_, err := w.Rename(w.ids[1], markup)
	must(t, err)
	h.restart()
	for _, page := range windows {
		page.await(markup + " 25 25").isMarked()
		lacks(t, page.text(), "Reconnecting")
		arcadetest.Equal(t, "as if loaded anew", evaluate[bool](page, asLoaded), true)
	}
	arcadetest.Equal(t, "the selection", evaluate[string](windows[0], "String(getSelection())"), "January 2027")
}

func TestThePagesFollowAWholeCupInChromium(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t, noon, 3, 0, 0)
	c := openCup(t, w.Arcade, "Friday cup", w.ids)
	browser, h := startChromium(t), serve(t, w.from, inTheOffice)
	h.awaitCup(c)
	page, tv := browser.open(phone).goTo(h.home+"cups/1").await("3 joined").mark(), browser.open(television).goTo(h.home+"tv").await("Nobody has scored").mark()
	_, err := cups.Draw(h.league.Arcade.Referee(), c.Number, w.ids)
	must(t, err)
	page.await("Up next")
	tv.await("Under way: semi-final").fits().picture("bracket")

	// play has a player win each round of a match. Both windows must show each score before the next throw.
	play := func(winner, loser, rounds int, score string) {
		players := map[string]tab{"p": h.as(nameOf(winner)).takeMatch(1), "r": h.as(nameOf(loser)).takeMatch(1)}
		for won := range rounds {
			for _, shown := range []window{page, tv} {
				shown.until(fmt.Sprintf(`[...document.querySelectorAll("[aria-label*=first] .side > b")].map(b => b.textContent).join("-") == "`+score+`"`, won))
			}
			<-time.After(200 * time.Millisecond) // the game takes throws that are closer for a held key
			for key, p := range players {
				p.press("", fmt.Sprintf("Round %d ", won+1)).press(key, "")
			}
		}
		for _, p := range players {
			p.press("", "back").press("q", "").ends(ask)
		}
	}
	play(2, 1, 3, "0-%d")
	tv.await("Under way: final")
	play(0, 2, 5, "%d-0")
	page.await("Won by Ada").isMarked().picture("won")
	tv.await("Ada wins Friday cup 5–0 in the final").fits().isMarked().picture("champion")
}

// fits requires that all of a TV's page is in sight, in letters of at least 26 pixels.
func (w window) fits() window {
	w.t.Helper()
	arcadetest.Equal(w.t, "what is out of sight or too small", evaluate[string](w, `[...document.querySelectorAll("main *:not(.unseen, path)")].filter(e => {
		const box = e.getBoundingClientRect(), room = e.closest("main > *").getBoundingClientRect()
		const small = [...e.childNodes].some(n => n instanceof Text && n.data.trim()) && parseFloat(getComputedStyle(e).fontSize) < 26
		return e.checkVisibility() && (small || box.top < 0 || box.bottom > innerHeight + 0.5 || box.left < room.left || box.right > room.right + 0.5)
	}).map(e => e.outerHTML.slice(0, 80)).join("\n")`), "")
	return w
}

// accessible requires that axe-core finds nothing, in light and dark, and that the page is no wider than its window.
func (w window) accessible(axe, name string) {
	w.t.Helper()
	evaluate[bool](w, axe+"; true")
	for _, scheme := range []string{"light", "dark"} {
		found := evaluate[string](w.prefer(scheme).picture(name+"-"+scheme),
			`axe.run({preload: false, resultTypes: ["violations"]}).then(r => r.violations.map(v => v.id + ": " + v.nodes[0].html + v.nodes[0].failureSummary).join("\n"))`)
		arcadetest.Equal(w.t, name+" in "+scheme, found, "")
	}
	arcadetest.Equal(w.t, name+"'s width", evaluate[int64](w, "document.documentElement.scrollWidth"), w.width)
}

func readAxe(t *testing.T) string {
	source, err := os.ReadFile(filepath.Join("..", "..", ".ci", "node_modules", "axe-core", "axe.min.js"))
	if err != nil {
		unavailable(t, err)
	}
	return string(source)
}

func TestAxeFindsNothingOnThePagesInChromium(t *testing.T) {
	t.Parallel()
	axe, browser := readAxe(t), startChromium(t)
	w := newWorkplace(t, noon.Add(-time.Hour), 13, 7, 21)
	decide(t, w.Arcade, drawCup(t, w.Arcade, strings.Repeat("W", 30), w.ids), allMatches)
	w.SetTime(noon)
	next := openCup(t, w.Arcade, "Friday cup", w.ids)
	h := serve(t, w.from, inTheOffice)
	h.awaitCup(next)
	small, large, tv := browser.open(phone).tolerate("404"), browser.open(laptop), browser.open(television)
	for _, path := range []string{"season", "daily", "cups", "cups/1", "cups/2", "nowhere", "welcome", "link", ""} {
		small.goTo(h.home+path).accessible(axe, strings.ReplaceAll(path, "/", ""))
	}
	arcadetest.Equal(t, "the form is on the first screen", evaluate[bool](small, `document.querySelector("form").getBoundingClientRect().bottom < 600`), true)
	small.fill("#name", "Ada").tap("Join").await("chat app").accessible(axe, "taken")
	small.goTo(accounts.AddressOf(h.host.LastRead()).Link(h.invite("Ada"))).await("Play as").accessible(axe, "sure")

	tv.goTo(h.home + "tv")
	for i, scene := range []string{"season", "teams", "daily", "next", "results"} {
		w.SetTime(noon.Add(time.Duration(i) * turn))
		tv.until(`document.querySelector("#scene-`+scene+`")`).fits().accessible(axe, "tv-"+scene)
	}

	drawn, err := cups.Draw(h.league.Arcade.Referee(), next.Number, w.ids)
	must(t, err)
	tv.await("part").fits().accessible(axe, "tv-bracket")
	large.goTo(h.home + "cups/2").await("Up next")
	var seated []tab
	for _, player := range drawn.Players(h.league.Onlooker().CupSnapshot().Focus(drawn, "", cup.Slot{})) {
		december, _ := seasons.In(h.league.Arcade.Latest()).Latest()
		must(t, seasons.MarkSeen(t.Context(), h.host, player.ID, december)) // or its table would come before the cup
		seated = append(seated, h.as(player.Name).takeMatch(2))
	}
	for _, p := range seated {
		p.press("", landmark.PadThrow).press("s", "")
	}
	tv.await("Scissors").fits().accessible(axe, "tv-match")
	large.accessible(axe, "running")
}

func TestATVsLinkAndItsQRCodeInChromium(t *testing.T) {
	t.Parallel()
	scanner, browser := lookPath(t, "zbarimg"), startChromium(t)
	h := serve(t, inTheOffice, byInvitation)
	tv := browser.open(television).tolerate("403").goTo(accounts.AddressOf(h.host.LastRead()).Link(h.inviteTV(false))).tap("Make this").await("Scan to play")
	picture := filepath.Join(t.TempDir(), "tv.png")
	must(t, os.WriteFile(picture, tv.screenshot(), 0o666))
	scanned, err := exec.Command(scanner, "--quiet", "--raw", "--nodbus", picture).Output()
	must(t, err)
	arcadetest.Equal(t, "the QR code", string(scanned), h.home+"\n")
	h.inviteTV(true)
	tv.await("This league is by invitation")
}

func TestAStrangerWhoJoinsFromACupsPageArrivesAtItInChromium(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t, noon, 2, 2, 0)
	c := openCup(t, w.Arcade, "Friday cup", nil)
	browser, h := startChromium(t), serve(t, w.from, inTheOffice)
	h.awaitCup(c)
	atTheCup := func() window { return browser.open(laptop).goTo(h.home + "cups/1").tap("Join") }
	atTheCup().fill("#name", "Cy").tap("Join").await("Which team").press("\x1b", "Starts in").press("\r", "Drop out")
	atTheCup().tap("I already").fill("#code", h.invite("Ada")).tap("Go on").tap("Play as").await("Starts in")
}

// BenchmarkTheTVsMemoryInChromium has the TV turn as fast as it can, and compares the same slide after 50 updates and after 5,000.
func BenchmarkTheTVsMemoryInChromium(b *testing.B) {
	w := newWorkplace(b, noon, 100, 7, 2)
	openCup(b, w.Arcade, "Friday cup", w.ids[:20])
	var turning atomic.Bool
	var turns atomic.Int64
	h := serve(b, w.from, func(c *setUp) {
		c.web.limits.turn, c.web.limits.redraw = time.Millisecond, 100*time.Microsecond
		c.now = func() time.Time {
			if turning.Load() {
				return noon.Add(time.Duration(turns.Add(1)) * time.Millisecond / 4)
			}
			return noon
		}
	})
	tv := startChromium(b).open(television).goTo(h.home + "tv")
	evaluate[bool](tv, `window.updates = 0, new MutationObserver(() => { updates++ }).observe(document.querySelector("main"), {childList: true, subtree: true}), true`)
	for _, updates := range []int{50, 5000} {
		turning.Store(true)
		for step := 50; step <= updates; step += 50 {
			tv.until(fmt.Sprint("updates >= ", step))
		}
		turning.Store(false)
		tv.until(`document.querySelector("#scene-season") && (window.seen == updates || !(window.seen = updates))`)
		for range 3 { // the DOM's nodes go only after what the script held of them
			tv.screenshot()
			call(tv, heapprofiler.CollectGarbage, cdp.Empty{})
		}
		heap := call(tv, runtime.GetHeapUsage, cdp.Empty{})
		b.ReportMetric(float64(call(tv, memory.GetDOMCounters, cdp.Empty{}).Nodes), fmt.Sprint("nodes@", updates))
		b.ReportMetric(heap.UsedSize/1000, fmt.Sprint("script-KB@", updates))
		b.ReportMetric(heap.EmbedderHeapUsedSize/1000, fmt.Sprint("DOM-KB@", updates))
	}
	b.ReportMetric(0, "ns/op")
}
