// Package screentest runs a screen in a test, in place of the root model. It carries
// out each request at once, in the test's goroutine, and records it.
package screentest

import (
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/preferences"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/frame"
)

// Start is the time at which New stops the clock.
var Start = time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)

// Smallest is the size of the body in the smallest window.
var Smallest = frame.BodySize(layout.Size{Width: 60, Height: 20}, theme.Look{})

// Driver is one person at an 80×24 window.
type Driver struct {
	Env      screen.Env
	Game     *arcadetest.Window
	Size     layout.Size    // of the body
	Screen   view.Screen    // nil before Open and after Back
	View     view.View      // likewise
	Requests []view.Request // since the last Press began, with each All flattened

	t      testing.TB
	server *Server // nil in the local game
	alarms []view.Wake
	waits  []view.When
}

// New returns a driver for a window of arcadetest, and stops that window's clock at Start.
func New(t testing.TB, game *arcadetest.Window) *Driver {
	game.SetTime(Start)
	return newDriver(t, game)
}

func newDriver(t testing.TB, game *arcadetest.Window) *Driver {
	look := theme.Look{Profile: termenv.TrueColor, Dark: true}
	env := view.Env{Theme: theme.New(look), Now: game.Now, Animate: true}
	return &Driver{
		Env:  screen.Env{Env: env, Session: game.Session, Memory: preferences.New(game.Session), Device: func() arcade.DeviceID { return "" }},
		Game: game, Size: frame.BodySize(layout.Size{Width: 80, Height: 24}, look), t: t,
	}
}

// Select returns the leaderboard's selection with the cursor on a player.
func (d *Driver) Select(name string) screen.Selection {
	d.t.Helper()
	standings, err := d.Game.Standings()
	arcadetest.Must(d.t, err)
	if complete, err := d.Game.CatchUp(d.t.Context()); err == nil {
		standings = complete
	}
	row := standings.Players[standings.Index(d.Game.ID(name))]
	selection := screen.Selection{Row: row, Player: row, Standings: standings}
	if self, has := d.Game.Self(); has {
		selection.Player = standings.Players[standings.Index(self)]
	}
	return selection
}

// Do carries out a request as the root would.
func (d *Driver) Do(request view.Request) *Driver {
	if _, isAll := request.(view.All); request != nil && !isAll {
		d.Requests = append(d.Requests, request)
	}
	switch r := request.(type) {
	case view.All:
		for _, each := range r {
			d.Do(each)
		}
	case view.Open:
		d.Screen, d.alarms, d.waits = r.Screen, nil, nil
		d.Do(r.Screen.Enter())
	case view.Back:
		d.Screen, d.View, d.alarms, d.waits = nil, nil, nil, nil
	case view.Show:
		d.View = r.View
		d.Send(d.Size)
	case view.Job:
		then, _ := r() // then is given the error too
		d.Do(then())
	case view.Background:
		// Its result waits for CatchUp, as it would for the rest of this request.
		done := make(chan struct{})
		close(done)
		d.waits = append(d.waits, view.When{Ready: done, Then: r(d.t.Context())})
	case view.When:
		d.waits = append(d.waits, r)
	case view.Wake:
		d.alarms = append(d.alarms, r)
	}
	return d
}

// Send hands a message to the view.
func (d *Driver) Send(msg tea.Msg) *Driver {
	d.t.Helper()
	if d.View == nil {
		d.t.Fatalf("no view is there to take %v", msg)
	}
	return d.Do(d.View.Update(msg))
}

// Press presses the keys of a script (see Keys), and catches up before and after each.
func (d *Driver) Press(script string) *Driver {
	d.t.Helper()
	d.CatchUp().Requests = nil
	for _, msg := range Keys(script) {
		d.Send(msg).CatchUp()
		if d.server != nil {
			d.server.Settle()
		}
	}
	return d
}

// CatchUp hands the screen the results of background work, and all that has been pushed to it.
func (d *Driver) CatchUp() *Driver {
	for {
		i := slices.IndexFunc(d.waits, Ready)
		if i < 0 {
			return d
		}
		then := d.waits[i].Then
		d.waits = slices.Delete(d.waits, i, i+1)
		d.Do(then())
	}
}

// Pass moves the stopped clock on, and sends each Wake's message at its time. A Server has its own Pass.
func (d *Driver) Pass(duration time.Duration) *Driver {
	end := d.Game.Now().Add(duration)
	for {
		slices.SortStableFunc(d.alarms, func(a, b view.Wake) int { return a.At.Compare(b.At) })
		if len(d.alarms) == 0 || d.alarms[0].At.After(end) {
			d.Game.SetTime(end)
			return d.CatchUp()
		}
		alarm := d.alarms[0]
		d.alarms = d.alarms[1:]
		d.Game.SetTime(alarm.At)
		d.Send(alarm.Msg)
	}
}

// Text returns the view's body without styles.
func (d *Driver) Text() string { return ansi.Strip(d.View.Body(d.Size).String()) }

// Shows ends the test unless the body or the aside has each text, such as a figure or a name.
// Runs of spaces count as one. Sentences are left to the snapshots.
func (d *Driver) Shows(texts ...string) *Driver {
	d.t.Helper()
	for _, text := range texts {
		if !d.has(text) {
			d.t.Fatalf("%q is not in the view:\n%s", text, d.Text())
		}
	}
	return d
}

// Hides is the opposite of Shows.
func (d *Driver) Hides(text string) *Driver {
	d.t.Helper()
	if d.has(text) {
		d.t.Fatalf("%q is in the view:\n%s", text, d.Text())
	}
	return d
}

func (d *Driver) has(text string) bool {
	return strings.Contains(strings.Join(strings.Fields(ansi.Strip(d.View.Chrome().Aside)+" "+d.Text()), " "), text)
}

// Offers reports whether the view lists a key, such as "enter", in its help.
func (d *Driver) Offers(name string) bool {
	return d.View.Chrome().Actions.Matches(Keys(name)[0])
}

// Current returns the view, and ends the test unless it is a V.
func Current[V view.View](d *Driver) V {
	d.t.Helper()
	current, is := d.View.(V)
	if !is {
		d.t.Fatalf("the view is %T, not %T; the requests were %+v", d.View, current, d.Requests)
	}
	return current
}

// Requested returns the latest of the driver's Requests that is an R.
func Requested[R view.Request](d *Driver) (request R, found bool) {
	for _, each := range slices.Backward(d.Requests) {
		if request, found = each.(R); found {
			break
		}
	}
	return request, found
}

// Ready reports whether one of a When's channels is closed.
func Ready(w view.When) bool {
	select {
	case <-w.Ready:
	case <-w.Or:
	default:
		return false
	}
	return true
}

// Keys returns the messages of a script such as "Bo enter ctrl+u space".
// A word that names no key is typed letter by letter.
func Keys(script string) (msgs []tea.Msg) {
	for word := range strings.FieldsSeq(script) {
		msgs = append(msgs, keysOf(word)...)
	}
	return msgs
}

func keysOf(word string) (msgs []tea.Msg) {
	if word == "space" {
		word = " "
	}
	if named := view.Press(word); named.Type != tea.KeyRunes {
		return []tea.Msg{named}
	}
	for _, r := range word {
		msgs = append(msgs, view.Press(string(r)))
	}
	return msgs
}
