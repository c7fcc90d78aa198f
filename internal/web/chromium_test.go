package web

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"roshambo/internal/tools/sshclient"
)

var pictures = flag.String("pictures", "", "a folder for pictures of what the tests in Chromium see")

// inTheOffice gives the league a name. A browser trusts that less than localhost, as it does any plain HTTP.
var inTheOffice = at("http://office.test:PORT/games/roshambo/")

// unavailable skips a test for want of a tool, except where all tests must run.
func unavailable(t testing.TB, err error) {
	t.Helper()
	if os.Getenv("ROSHAMBO_TEST_ALL") != "" {
		t.Fatal(err)
	}
	t.Skip(err)
}

func lookPath(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		unavailable(t, err)
	}
	return path
}

// chromium is a running browser, which can reach only loopback. Running as root, chromedp passes --no-sandbox.
type chromium struct {
	t   testing.TB
	ctx context.Context
}

func startChromium(t testing.TB) chromium {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(lookPath(t, "chromium")), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP office.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, quit := chromedp.NewContext(allocator)
	t.Cleanup(quit)
	must(t, chromedp.Do(ctx))
	return chromium{t, ctx}
}

// device is a window's size, in the pixels of CSS.
type device struct {
	width, height int64
	scale         float64
	touch         bool
}

var phone, laptop = device{390, 844, 3, true}, device{1280, 800, 1, false}

// window is a tab of Chromium. An error or a warning in its console, which a breach of the policy is, fails the test.
type window struct {
	t   testing.TB
	ctx context.Context
	device
	tolerated *atomic.Pointer[string] // a text of errors that are expected
	lastTap   *time.Time
}

// open returns a window with cookies of its own.
func (c chromium) open(d device) window {
	c.t.Helper()
	return newWindow(c.ctx, c.t, d, chromedp.WithNewBrowserContext())
}

// newTab returns a window with the same cookies.
func (w window) newTab() window { return newWindow(w.ctx, w.t, w.device) }

func newWindow(parent context.Context, t testing.TB, d device, options ...chromedp.ContextOption) window {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(parent, options...)
	w := window{t, ctx, d, new(atomic.Pointer[string]), new(time.Time)}
	must(t, chromedp.Do(ctx))
	messages, read := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(read)
		for m, err := range messages {
			if err != nil {
				return
			}
			if tolerated := w.tolerated.Load(); m.Type != chromedp.ConsoleDebug && (tolerated == nil || !strings.Contains(m.Text, *tolerated)) {
				t.Errorf("the console says: %v", m)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		<-read
	})
	return w.resize(d).prefer("dark")
}

func (w window) tolerate(text string) window {
	w.tolerated.Store(&text)
	return w
}

func (w window) do(steps ...chromedp.Action[chromedp.Void]) window {
	w.t.Helper()
	ctx, cancel := context.WithTimeout(w.ctx, sshclient.Patience)
	defer cancel()
	must(w.t, chromedp.Do(ctx, steps...))
	return w
}

// call sends a command of the DevTools protocol.
func call[P, R any](w window, command cdp.Command[P, R], params P) R {
	w.t.Helper()
	result, err := chromedp.Call(w.ctx, command, params)
	must(w.t, err)
	return result
}

// evaluate returns the value of an expression, or of the promise that it makes.
func evaluate[T any](w window, expression string) T {
	w.t.Helper()
	ctx, cancel := context.WithTimeout(w.ctx, sshclient.Patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	must(w.t, err)
	return value
}

func (w window) resize(d device) window {
	w.t.Helper()
	options := []chromedp.EmulateViewportOption{chromedp.EmulateScale(d.scale)}
	if d.touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	w.device = d
	return w.do(chromedp.EmulateViewport(d.width, d.height, options...))
}

// prefer sets the system's colours, to light or dark.
func (w window) prefer(scheme string) window {
	w.t.Helper()
	call(w, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}})
	return w
}

func (w window) goTo(address string) window {
	w.t.Helper()
	return w.do(chromedp.Navigate(address))
}

// quote returns a text as a script writes it.
func quote(text string) string {
	data, _ := json.Marshal(text)
	return string(data)
}

// pageText is all that a page shows, with each run of spaces and line ends as one space.
const pageText = `(document.body?.innerText.replace(/\s+/g, " ") ?? "")`

// until waits for an expression to be true, through any change of page.
func (w window) until(expression string) window {
	w.t.Helper()
	for deadline := time.Now().Add(sshclient.Patience); time.Now().Before(deadline) && w.ctx.Err() == nil; {
		poll := chromedp.Poll[bool]("Boolean("+expression+")", chromedp.WithPollingInterval(10*time.Millisecond), chromedp.WithPollingTimeout(time.Second))
		if met, _ := chromedp.Run(w.ctx, poll); met { // it fails when the page is left
			return w
		}
	}
	w.picture("failed")
	w.t.Fatalf("%s did not come true; the page shows: %s", expression, w.text())
	return w
}

func (w window) text() string { return evaluate[string](w, pageText) }

// await waits until the page shows a text.
func (w window) await(text string) window {
	w.t.Helper()
	return w.until(pageText + ".includes(" + quote(text) + ")")
}

type point struct{ X, Y float64 }

// pointAt waits for a script to find an element, and returns its middle.
func (w window) pointAt(element string) point {
	w.t.Helper()
	w.until(element)
	return evaluate[point](w, `(e => { e.scrollIntoView({block: "nearest"}); const b = e.getBoundingClientRect(); return {X: b.x + b.width / 2, Y: b.y + b.height / 2} })(`+element+`)`)
}

// withText is a script that finds the first element in sight whose text starts so, in any letter case.
func withText(selector, text string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%s)].find(e => e.checkVisibility() && !e.disabled && (e.ariaLabel ?? e.textContent).trim().toLowerCase().startsWith(%s))`,
		quote(selector), quote(strings.ToLower(text)))
}

// tapAt taps or clicks at once.
func (w window) tapAt(p point) window {
	w.t.Helper()
	defer func() { *w.lastTap = time.Now() }()
	if w.touch {
		return w.do(chromedp.TapXY(p.X, p.Y))
	}
	return w.do(chromedp.MouseClickXY(p.X, p.Y))
}

// tapOn taps an element at a person's pace: the game takes two taps that are closer for one,
// and a tap on a button of the pad that has only just come for a slip.
func (w window) tapOn(element string) window {
	w.t.Helper()
	w.until(element)
	pause := time.Until(w.lastTap.Add(500 * time.Millisecond))
	if evaluate[bool](w, `Boolean(`+element+`?.closest("#pad, #more"))`) {
		pause = max(pause, 350*time.Millisecond)
	}
	<-time.After(pause)
	return w.tapAt(w.pointAt(element))
}

// tap presses the button or follows the link whose label starts with a text.
func (w window) tap(label string) window {
	w.t.Helper()
	return w.tapOn(withText("button, a", label))
}

// fill types a text into an input, as a phone's keyboard does.
func (w window) fill(selector, text string) window {
	w.t.Helper()
	w.tapOn(withText(selector, "")).until("document.activeElement.matches(" + quote(selector) + ")")
	evaluate[bool](w, "document.activeElement.select(), true")
	call(w, cdpinput.InsertText, cdpinput.InsertTextParams{Text: text})
	return w
}

// press types keys, and waits for a text. A key's letter comes with its key-down, as from a keyboard.
// chromedp.KeyEvent sends it later, when it may land in a field that the key has just opened.
func (w window) press(keys, text string) window {
	w.t.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		down, up := events[0], events[len(events)-1]
		if letter := events[1]; letter.Type == kb.KeyChar {
			down.Text, down.UnmodifiedText = letter.Text, letter.UnmodifiedText
		}
		call(w, cdpinput.DispatchKeyEvent, *down)
		call(w, cdpinput.DispatchKeyEvent, *up)
	}
	return w.await(text)
}

func (w window) screenshot() []byte {
	w.t.Helper()
	png, err := chromedp.Run(w.ctx, chromedp.CaptureScreenshot())
	must(w.t, err)
	return png
}

// picture keeps a screenshot, if -pictures asks for them.
func (w window) picture(name string) window {
	w.t.Helper()
	if *pictures != "" {
		must(w.t, os.WriteFile(filepath.Join(*pictures, fmt.Sprintf("%s-%s-%d.png", filepath.Base(w.t.Name()), name, w.width)), w.screenshot(), 0o666))
	}
	return w
}

// inGame is true once the game's page is drawn and takes input.
const inGame = `document.querySelector("#rows div") && !document.body.classList.contains("offline")`

// join makes a new player, and waits for their game.
func (w window) join(h *testServer, name string) window {
	w.t.Helper()
	return w.goTo(h.home).fill("#name", name).tap("Join").until(inGame)
}
