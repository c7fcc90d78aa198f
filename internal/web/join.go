package web

import (
	"errors"
	"net/http"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/text/linkcode"
	"roshambo/internal/text/wording"
	"roshambo/internal/web/pages"
	"roshambo/roster"
)

// form is what the pages for joining and linking show.
type form struct {
	InviteOnly bool
	Players    int
	Leaders    pages.Leaders
	Answer     string // as it was typed
	Problem    string
	Taken      bool // the name is somebody's, who may be the one typing it

	// For the question before a code is spent.
	Owner   string // the code's player
	TV      bool   // the code is a TV's, and no player's
	Current string // the browser's, if it has one
	Only    bool   // the browser is their only device
}

const leadersShown = 5

var (
	errNoCookies = errors.New("this browser keeps no cookies for this page, so it could not be known again. Allow them, reload, and try again")
	errNoCode    = errors.New("that is no code. A code has three groups of four letters and digits")
)

// home shows a player the game, and a stranger the form that joins.
func (s *server) home(w http.ResponseWriter, r *http.Request) {
	who, err := s.identify(w, r)
	switch {
	case err != nil:
		s.site.fail(w, r, err)
	case who.known():
		s.showGame(w, r, who)
	case who.isTV() && s.league.InviteOnly:
		http.Redirect(w, r, s.base()+"tv", http.StatusSeeOther)
	default:
		s.offer(w, r, who)
		s.showJoin(w, r, form{})
	}
}

// showJoin shows the form that joins. In a league that is by invitation, only a code does.
func (s *server) showJoin(w http.ResponseWriter, r *http.Request, f form) {
	if s.league.InviteOnly {
		s.showLink(w, r, f)
		return
	}
	f.Players = len(s.league.Arcade.Latest().Players)
	f.Leaders, _ = pages.ReadLeaders(s.newReading(r.Context()), leadersShown) // the form works without them
	execute(s.site, "join", f).send(w, r, http.StatusOK)
}

func (s *server) showLink(w http.ResponseWriter, r *http.Request, f form) {
	f.InviteOnly = s.league.InviteOnly
	execute(s.site, "link", f).send(w, r, http.StatusOK)
}

func (s *server) join(w http.ResponseWriter, r *http.Request) {
	who, err := s.identify(w, r)
	if err != nil || who.known() { // as after a second press
		http.Redirect(w, r, s.base(), http.StatusSeeOther)
		return
	}
	f := form{Answer: r.PostFormValue("name")}
	s.answer(w, r, who, f, s.enter(w, r, who, f.Answer, func(a *accounts.Applicant) { a.AskFirst = true }), s.showJoin)
}

// linkForm asks for a code. If the address has one in its fragment, the page's script sends that.
func (s *server) linkForm(w http.ResponseWriter, r *http.Request) {
	who, err := s.identify(w, r)
	if err != nil {
		s.site.fail(w, r, err)
		return
	}
	s.offer(w, r, who)
	s.showLink(w, r, form{})
}

// link takes a code twice: to ask whether to play as its player, and then with the answer yes, to spend it.
func (s *server) link(w http.ResponseWriter, r *http.Request) {
	who, err := s.identify(w, r)
	if offered := s.secret(r, offerCookie); err != nil || who.secret != "" && (offered == "" || offered == who.secret) { // as after a second press
		http.Redirect(w, r, s.base(), http.StatusSeeOther)
		return
	}
	f := form{Answer: r.PostFormValue("code")}
	err = errNoCode
	if linkcode.CouldHold(f.Answer) {
		err = s.enter(w, r, who, f.Answer, func(a *accounts.Applicant) { a.InviteOnly, a.AskFirst = true, r.PostFormValue("sure") == "" })
	}
	s.answer(w, r, who, f, err, s.showLink)
}

// enter makes the browser's offered secret a device of the player whom an answer names.
func (s *server) enter(w http.ResponseWriter, r *http.Request, who browser, answer string, adjust func(*accounts.Applicant)) error {
	secret := s.secret(r, offerCookie)
	if secret == "" {
		return errNoCookies
	}
	client := who.Client
	client.Device = arcade.BrowserID(secret)
	applicant := s.league.Applicant(client)
	applicant.Label = label(r.UserAgent())
	adjust(&applicant)
	if _, err := s.league.Join(client, applicant, answer); err != nil {
		return err
	}
	s.keep(w, secret, offerCookie)
	if who.known() { // the old secret is overwritten now. It may have been dropped already, by an invitation that replaces
		_, _ = accounts.DropDevice(s.league.Arcade.As(who.player.ID), who.player.ID, who.Device)
	}
	return nil
}

// answer leads on to the game or the TV, asks before a code is spent, or shows the form again with what is wrong.
func (s *server) answer(w http.ResponseWriter, r *http.Request, who browser, f form, err error, again func(http.ResponseWriter, *http.Request, form)) {
	code, isCode := errors.AsType[*accounts.CodeFor](err)
	switch {
	case err == nil && accounts.IsTV(s.league.Arcade.Visitor().LastRead(), arcade.BrowserID(s.secret(r, offerCookie))):
		http.Redirect(w, r, s.base()+"tv", http.StatusSeeOther)
	case err == nil:
		http.Redirect(w, r, s.base(), http.StatusSeeOther)
	case isCode:
		f.Owner, f.TV = code.Player.Name, code.TV
		if who.known() && who.player.ID != code.Player.ID {
			account, err := accounts.Read(s.league.Arcade.As(who.player.ID), who.player.ID)
			f.Current, f.Only = who.player.Name, err == nil && len(account.Devices) == 1
		}
		execute(s.site, "sure", f).send(w, r, http.StatusOK)
	default:
		f.Problem, f.Taken = wording.Sentence(err), errors.As(err, new(*roster.ExistsError))
		again(w, r, f)
	}
}
