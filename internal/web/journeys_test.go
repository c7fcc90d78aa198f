package web

import (
	"bytes"
	"fmt"
	"image/png"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/dungeonplay"
	"roshambo/internal/e2e/landmark"
	"roshambo/internal/game/dungeon"
)

// act presses one of the game's buttons, wherever it is.
func (w window) act(label string) window {
	w.t.Helper()
	w.until(fmt.Sprintf(`!document.querySelector(".passing") && [...document.querySelectorAll("#pad button, #more button")].some(b => (b.ariaLabel ?? b.textContent).startsWith(%s))`, quote(label)))
	if !evaluate[bool](w, "Boolean("+withText("#pad button", label)+")") {
		return w.tap("More").tapOn(withText("#more button", label))
	}
	return w.tapOn(withText("#pad button", label))
}

// toTab follows a link to one of the game's tabs.
func (w window) toTab(name, title string) window {
	w.t.Helper()
	evaluate[string](w, "location.hash = "+quote(name))
	return w.until(`document.querySelector("#title").textContent === ` + quote(title))
}

func (w window) back() window {
	w.t.Helper()
	evaluate[bool](w, `new Promise(done => { addEventListener("popstate", () => done(true), {once: true}); history.back() })`)
	return w
}

var wayNames = map[dungeon.Direction]string{dungeon.Up: "up", dungeon.Left: "left", dungeon.Down: "down", dungeon.Right: "right"}

func (w window) swipe(way string) window {
	w.t.Helper()
	by := map[string]point{"up": {0, -60}, "left": {-60, 0}, "down": {0, 60}, "right": {60, 0}}[way]
	touch := func(kind cdpinput.DispatchTouchEventType, points ...*cdpinput.TouchPoint) {
		call(w, cdpinput.DispatchTouchEvent, cdpinput.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*cdpinput.TouchPoint{}, points...)})
	}
	touch(cdpinput.DispatchTouchEventTypeTouchStart, &cdpinput.TouchPoint{X: 200, Y: 300})
	touch(cdpinput.DispatchTouchEventTypeTouchMove, &cdpinput.TouchPoint{X: 200 + by.X, Y: 300 + by.Y})
	touch(cdpinput.DispatchTouchEventTypeTouchEnd)
	return w
}

// fitsAThumb requires what a phone needs of the view that is up.
func (w window) fitsAThumb() window {
	w.t.Helper()
	for what, broken := range map[string]string{
		"a button is under 44 px high, or out of the window": `[...document.querySelectorAll("#pad button")].map(b => b.getBoundingClientRect()).some(b => b.height < 44 || b.bottom > innerHeight || b.right > innerWidth)`,
		"a label is cut":                  `[...document.querySelectorAll("#pad .label")].some(l => l.scrollWidth > l.clientWidth)`,
		"there are more than six buttons": `document.querySelectorAll("#pad > :not(#tabs) > button").length > 7`,
		"the letters are under 14 px":     `parseFloat(getComputedStyle(document.querySelector("#rows")).fontSize) < 14`,
		"it advises on a terminal":        `/ssh|ctrl\+/i.test(` + pageText + `)`,
	} {
		if evaluate[bool](w, broken) {
			w.t.Errorf("%s: %s", what, w.text())
		}
	}
	return w
}

func TestRoundsByTouchInChromium(t *testing.T) {
	browser, h := startChromium(t), serve(t, inTheOffice)
	w := browser.open(phone).join(h, "Ada").fitsAThumb().act("play").await(landmark.Bid).fitsAThumb()
	w.fill("#field input", "37").await("137").act("place bid").await("37 of 100").fitsAThumb().picture("throw")

	evaluate[bool](w, withText("#pad button", "rock")+`.addEventListener("click", e => e.isTrusted && e.currentTarget.click()), true`)
	w.act("rock").await(landmark.Rank).fitsAThumb().act("back").await(landmark.Leaderboard)
	arcadetest.Equal(t, "rounds after a double tap", h.player("Ada").Played, 1)

	w.act("profile").await(landmark.Profile).back().await(landmark.Leaderboard)

	const name = `<img src=x onerror=alert(1)>`
	w.act("rename").fill("#field input", name).act("save").await(landmark.Leaderboard).await("<img src=x")
	arcadetest.Equal(t, "images", evaluate[int](w, "document.images.length"), 0)
	h.player(name)
}

func TestSlipsOfAThumbInChromium(t *testing.T) {
	browser, h := startChromium(t), serve(t, inTheOffice)
	w := browser.open(phone).join(h, "Ada").tapOn(withText("#tabs button", "Ladder"))
	isOpen := func(tab string) string {
		return `document.querySelector("#tabs [aria-current=true]")?.textContent === ` + quote(tab)
	}
	w.until(isOpen("Ladder")).swipe("left").until(isOpen("RPS")).fitsAThumb().back().until(isOpen("Today")).swipe("right").until(isOpen("Dungeon"))

	// A tap lands on each new primary button as it comes.
	evaluate[bool](w, `(window.slips = new MutationObserver(() => document.querySelector("#stage .primary")?.dispatchEvent(new MouseEvent("click", {detail: 1}))))
		.observe(document.querySelector("#stage"), {childList: true}), true`)
	w.act("play").await(landmark.Levels).act("back").until(isOpen("Dungeon"))
	evaluate[bool](w, `slips.disconnect(), true`)

	// Back comes while the fists shake.
	w.tapOn(withText("#tabs button", "RPS")).until(isOpen("RPS")).act("play").act("place bid")
	evaluate[bool](w, `new MutationObserver(() => document.querySelector(".passing") && history.back()).observe(document.querySelector("#pad"), {attributes: true}), true`)
	w.act("rock").act("new bid").await(landmark.Bid)
}

func TestABoardByTouchInChromium(t *testing.T) {
	browser, h := startChromium(t), serve(t, inTheOffice)
	w := browser.open(phone).join(h, "Ada").toTab("quabble", "Quabble").act("play").until(`document.querySelector(".tiles")`).fitsAThumb()
	used := func(count int) string {
		return fmt.Sprint(`document.querySelectorAll(".tiles .used").length === `, count)
	}
	w.tapOn(`document.querySelector(".tiles .required")`).until(used(1)).picture("board")
	w.back().act("delete").until(used(0)) // Back would have given the board up
	// A second tap comes where Give up stood, on whatever has moved there.
	evaluate[bool](w, `new MutationObserver((_, once) => { once.disconnect(); document.querySelector("#bar button").dispatchEvent(new MouseEvent("click", {detail: 2})) })
		.observe(document.querySelector("#bar"), {childList: true}), true`)
	w.act("give up").await("?").fitsAThumb().act("yes").until(`!document.querySelector(".tiles")`).await("Missed").fitsAThumb()
}

func TestAGoldMazeByTouchInChromium(t *testing.T) {
	browser, h := startChromium(t), serve(t, inTheOffice)
	w := browser.open(phone).join(h, "Ada").toTab("dungeon", "Dungeon").act("play").await(landmark.Levels).act("play").await(landmark.Maze).fitsAThumb()
	level := dungeon.Numbered(1)
	twin, route := dungeon.NewGame(level), level.Route()
	for walks := 0; twin.Steps() < len(route); walks++ {
		heading := route[twin.Steps()]
		if walks%2 == 0 {
			w.swipe(wayNames[heading])
		} else {
			w.tapAt(w.pointAt(withText("#pad button", wayNames[heading])))
		}
		for goesOn := true; goesOn; {
			_, heading, goesOn = twin.Walk(heading)
		}
		if twin.Ending() == dungeon.None {
			w.await(fmt.Sprint("Steps ", twin.Steps(), " "))
		}
	}
	w.await(landmark.RunOver).fitsAThumb().picture("gold")
	record, err := dungeonplay.ReadRecord(h.host, "Ada")
	must(t, err)
	arcadetest.Equal(t, "the medal", record.Medal(1), dungeon.Gold)
}

func TestTheKeyboardInChromium(t *testing.T) {
	browser, h := startChromium(t), serve(t, inTheOffice)
	w := browser.open(laptop).join(h, "Ada").do(chromedp.KeyEvent("c", chromedp.KeyModifiers(kb.ModifierCtrl)), chromedp.KeyEvent("q", chromedp.KeyModifiers(kb.ModifierCtrl)))
	w.press("\r", landmark.Bid).press("7\r", "7 of 100").press("p", landmark.Rank).picture("result").press(kb.Escape, landmark.Leaderboard)
	arcadetest.Equal(t, "what is announced", evaluate[string](w, `document.querySelector("#title[aria-live]").textContent`), "Rock Paper Scissors")

	w.press("\t", landmark.Tab("Quabble")).do(chromedp.KeyEvent("\t", chromedp.KeyModifiers(kb.ModifierShift))).until(`document.activeElement.matches("#pad button")`)
	w.press("\t", landmark.Tab("Quabble")).until(`document.activeElement.id === "screen"`)

	w.press("r", "Rename").until(`document.activeElement.matches("#field input")`).press("Zoë 李\r", landmark.Self("Zoë 李"))
	w.press("q", "Play again").press("\r", landmark.Leaderboard)
}

func TestAPageFollowsTheSystemsColoursAndHasNoSeamsInChromium(t *testing.T) {
	browser, h := startChromium(t), serve(t, inTheOffice)
	for _, name := range []string{"مريم أحمد", "דנה", "李雷", "👩‍🚀 Zoë"} {
		_, err := h.host.Add(name)
		must(t, err)
	}
	w := browser.open(laptop).join(h, "Bo").prefer("light").until(`document.documentElement.className === "light"`).picture("light")
	w.prefer("dark").until(`document.documentElement.className === "dark"`)
	arcadetest.Equal(t, "a name is one run", evaluate[bool](w, `[...document.querySelectorAll("#rows div > span")].some(s => s.textContent === "مريم أحمد")`), true)
	overflows := `[...document.querySelectorAll("#rows span span")].some(s => s.getBoundingClientRect().width > 1.02 * s.parentNode.getBoundingClientRect().width)`
	arcadetest.Equal(t, "a name leaves its columns", evaluate[bool](w, overflows), false)

	for _, d := range []device{{744, 1133, 3, true}, {800, 1280, 2.625, true}, {1100, 700, 1.25, false}, laptop} {
		w = w.resize(d).until(`Math.abs(document.querySelector("#screen").offsetWidth - innerWidth) < 11 && document.querySelector("#rows").children[2].textContent.length > 0 &&
			Math.abs(document.querySelector("#rows").children[2].lastChild.getBoundingClientRect().right - innerWidth) < 11`)
		shot, err := png.Decode(bytes.NewReader(w.screenshot()))
		must(t, err)
		// The frame's left border runs down from the third row, through the middle of the first column.
		at := evaluate[point](w, `(b => ({X: b.x + b.width / 2, Y: b.y}))(document.querySelector("#rows").children[2].firstChild.getBoundingClientRect())`)
		x, top := int(at.X*d.scale), int(at.Y*d.scale)+1
		for y := top; y < top+int(250*d.scale); y++ {
			if shot.At(x, y) != shot.At(x, top) || shot.At(x, y) == shot.At(0, 0) {
				t.Fatalf("at a ratio of %v the border has a seam at %d, %d", d.scale, x, y)
			}
		}
	}
}

func (h *testServer) dropSockets() {
	for open := range h.sockets.Range {
		open.(*socket).drop(errClosed)
	}
}

func TestAPageComesBackByItselfInChromium(t *testing.T) {
	browser, h := startChromium(t), serve(t, inTheOffice)
	w := browser.open(laptop).tolerate("WebSocket connection").join(h, "Ada").press("\r", landmark.Bid).press("7\r", "7 of 100")
	evaluate[bool](w, `new MutationObserver(() => document.body.matches(".offline") && dispatchEvent(new KeyboardEvent("keydown", {key: "r"})))
		.observe(document.body, {attributes: true}), window.same = true`)
	h.dropSockets()
	w.until(`document.querySelector("#offline").textContent`).until(inGame).await("7 of 100").press(kb.Escape, landmark.Bid).press(kb.Escape, landmark.Leaderboard)
	arcadetest.Equal(t, "rounds that were thrown while away", h.player("Ada").Played, 0)

	w.press("\r", landmark.Bid)
	h.stop()
	w.await("Reconnecting").picture("away")
	h = h.restart()
	w.until(inGame).await("has restarted").await(landmark.Bid).until("window.same")

	h.choices = append(h.choices, func(c *setUp) { c.version = "newer" })
	h.restart()
	w.until("!window.same").until(inGame).await(landmark.Bid).press(kb.Escape, landmark.Leaderboard)
}

func TestASecondTabTakesOverAndTheFirstWaitsInChromium(t *testing.T) {
	browser, h := startChromium(t), serve(t, inTheOffice)
	first := browser.open(laptop).join(h, "Ada").press("\r", landmark.Bid)
	second := first.newTab().goTo(h.home).await(landmark.Bid)
	first.await("Play here").picture("taken")
	evaluate[bool](first, `["online", "visibilitychange", "pageshow"].every(name => dispatchEvent(new Event(name)))`)
	second.press("7\r", "7 of 100")
	first.tap("Play here").await("7 of 100")
	second.await("Play here")
}

// scan returns the text of the QR code that a window shows.
func (w window) scan() string {
	w.t.Helper()
	zbar := exec.Command(lookPath(w.t, "zbarimg"), "--quiet", "--raw", "--nodbus", "-")
	zbar.Stdin = bytes.NewReader(w.screenshot())
	text, err := zbar.Output()
	must(w.t, err)
	return strings.TrimSpace(string(text))
}

func TestLinkingByQRCodeAndSigningOutInChromium(t *testing.T) {
	browser, h := startChromium(t), serve(t, inTheOffice)
	first := browser.open(laptop).join(h, "Ada").act("devices").act("link a device").await(landmark.LinkCode).picture("code")
	link := first.scan()
	first.act("copy").await("Ready to paste").until(`!document.querySelector("dialog[open]")`)

	second := browser.open(phone).goTo(h.home).fill("#name", "ada").tap("Join").await("Link it").picture("taken")
	second.goTo(link).await("Play as Ada").picture("sure").until(`location.hash === ""`)
	arcadetest.Equal(t, "devices before the button", len(h.devices("Ada")), 1)
	second.tap("Play as Ada").await("2 devices").fitsAThumb().picture("devices").act("link a device").await(landmark.LinkCode).picture("code")
	contains(t, second.scan(), h.home+"link#")
	arcadetest.Equal(t, "what a script can read", evaluate[string](second, `document.cookie + localStorage.length + sessionStorage.length`), "00")

	second.act("back").act("sign out").act("yes").await("signed out").tap("Go to the front page").await("Your name")
	first.tap("Play here").until(inGame).await("1 device").act("sign out").await("only device").act("no").await("1 device")
}

func TestWithoutScriptsOrCookiesThePageSaysSoInChromium(t *testing.T) {
	browser, h := startChromium(t), serve(t, inTheOffice)
	w := browser.open(laptop)
	call(w, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	contains(t, w.goTo(h.home).do(chromedp.SendKeys(chromedp.CSS("#name"), "Ada\r")).text(), "needs JavaScript")

	w = browser.open(phone).goTo(h.home)
	call(w, network.ClearBrowserCookies, struct{}{})
	w.fill("#name", "Ada").tap("Join").await("no cookies")
	arcadetest.Equal(t, "players", len(h.league.Arcade.Latest().Players), 0)
}

// BenchmarkTapInChromium times a tap on a tile, from the touch until the frame after its answer has been painted.
func BenchmarkTapInChromium(b *testing.B) {
	browser, h := startChromium(b), serve(b, inTheOffice)
	w := browser.open(phone).join(h, "Ada").toTab("quabble", "Quabble").act("play")
	tile := w.pointAt(`document.querySelector(".tiles .required")`)
	evaluate[bool](w, `addEventListener("pointerdown", tap => { window.painted = new Promise(done => {
		const changes = new MutationObserver(() => { changes.disconnect(); requestAnimationFrame(() => setTimeout(() => done(performance.now() - tap.timeStamp))) })
		changes.observe(document.querySelector("#rows"), {childList: true, subtree: true}) }) }, true), true`)
	var took []float64
	for b.Loop() {
		took = append(took, evaluate[float64](w.tapAt(tile), "window.painted"))
		<-time.After(100 * time.Millisecond) // a thumb's pace
	}
	slices.Sort(took)
	b.ReportMetric(took[len(took)/2], "median-ms")
	b.ReportMetric(0, "ns/op")
}
