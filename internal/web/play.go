package web

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/muesli/termenv"

	"roshambo/internal/arcade/accounts"
	"roshambo/internal/league"
	"roshambo/internal/terminal"
	"roshambo/internal/terminal/action"
	"roshambo/internal/terminal/cells"
	"roshambo/internal/terminal/remote"
	"roshambo/internal/text/wording"
)

// gamePage is what the page of the game is made from.
type gamePage struct {
	Visitor bool
	Shapes  map[string]cells.Shape
}

func (s *server) showGame(w http.ResponseWriter, r *http.Request, who browser) {
	execute(s.site, "play", gamePage{!who.known(), cells.Shapes}).send(w, r, http.StatusOK)
}

// look shows a stranger the game as a visitor.
func (s *server) look(w http.ResponseWriter, r *http.Request) {
	if who, err := s.identify(w, r); err != nil || who.known() || s.league.InviteOnly {
		http.Redirect(w, r, s.base(), http.StatusSeeOther)
	} else {
		s.showGame(w, r, who)
	}
}

var (
	errOutdated = errors.New("the page is from another version")
	errStranger = errors.New("this browser is no longer a player's")
)

// play serves one page's socket from start to end.
func (s *server) play(w http.ResponseWriter, r *http.Request) {
	who, err := s.identify(w, r)
	k, refused := s.upgrade(w, r, websocket.CompressionNoContextTakeover) // a context would cost a megabyte for each page
	if refused != nil {                                                   // which has been answered
		return
	}
	defer k.drop(errClosed)
	release, running := s.league.Hold()
	if !running {
		return
	}
	defer release()
	var farewell string
	if err == nil && !who.known() && !r.URL.Query().Has("look") {
		err = errStranger
	}
	p := &page{socket: k, inputs: make(chan input), closed: make(chan struct{})}
	if err == nil {
		farewell, err = s.visit(p, who)
	}
	if cause := context.Cause(k.ctx); cause != nil {
		err = cause
	}
	end := endOf(farewell, err)
	if end.Next == retry && !errors.Is(err, errClosed) && !errors.Is(err, league.ErrStopping) {
		s.league.Log.Warn("ended", "from", who.From, "why", err)
	}
	k.close(update{End: &end})
}

// visit waits for the page's hello, and plays until the game or the socket ends.
func (s *server) visit(p *page, who browser) (farewell string, _ error) {
	visit, err := s.league.Admit(who.Client)
	if err != nil {
		return "", err
	}
	defer visit.Leave()
	late := time.AfterFunc(s.limits.request, func() { p.drop(errors.New("it asked for nothing")) })
	first, err := p.next()
	late.Stop()
	switch {
	case err != nil:
		return "", err
	case first.Hello == nil:
		return "", errMalformed
	case first.Hello.Version != s.site.version:
		return "", errOutdated
	}
	hello := first.Hello
	p.window.Resize(hello.Size.Columns, hello.Size.Rows)
	playing, stop := context.WithCancel(p.ctx)
	defer stop()
	go p.readInputs(playing)
	return visit.Play(playing, &league.Screen{
		NewClient: p.asClient, Window: &p.window, Page: hello.Page, Reconnecting: hello.Reconnecting, Place: action.ParsePlace(hello.Place),
		Description: terminal.Description{Profile: termenv.TrueColor, Dark: hello.Dark, Pad: true, Device: string(who.Device)},
	})
}

// next is what a page does once its game has ended.
type next string

const (
	retry  next = "retry"  // connect again by itself
	ask    next = "ask"    // show a button that does
	reload next = "reload" // load itself again
	leave  next = "leave"  // offer the way to the front page
)

// end is the last message to a page.
type end struct {
	Next   next   `json:"next"`
	Text   string `json:"text"`
	Detail string `json:"detail,omitempty"`
	Button string `json:"button,omitempty"`
}

func endOf(farewell string, err error) end {
	switch {
	case err == nil:
		return end{ask, "You have left the game.", farewell, "Play again"}
	case errors.Is(err, remote.ErrReplaced):
		return end{ask, "You are playing in another tab, or on another device.", "", "Play here"}
	case errors.Is(err, remote.ErrIdle):
		return end{ask, "The game has been resting while you were away.", "", "Go on"}
	case errors.Is(err, errOutdated):
		return end{Next: reload}
	case errors.Is(err, accounts.ErrBanned):
		return end{leave, wording.Sentence(err), "", "Leave"}
	case errors.Is(err, accounts.ErrRemoved), errors.Is(err, errStranger), errors.Is(err, league.ErrNoDevice):
		return end{leave, "This browser is signed out.", "", "Go to the front page"}
	}
	return end{Next: retry, Text: wording.Sentence(err)}
}
