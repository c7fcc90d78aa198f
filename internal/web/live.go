package web

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"net/http"
	"strconv"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/game/season"
	"roshambo/internal/league"
	"roshambo/internal/text/wording"
	"roshambo/internal/web/pages"
)

// A pageFinder returns the page at a request's address, or nil.
type pageFinder func(*http.Request, pages.Sheet) pages.Page

func (s *server) routePages(mux *http.ServeMux) {
	for pattern, find := range map[string]pageFinder{
		"/season": func(_ *http.Request, sheet pages.Sheet) pages.Page { return pages.Season(0, sheet) },
		"/season/{month}": func(r *http.Request, sheet pages.Sheet) pages.Page {
			month, err := season.ParseMonth(r.PathValue("month"))
			if err != nil {
				return nil
			}
			return pages.Season(month, sheet)
		},
		"/daily": func(_ *http.Request, sheet pages.Sheet) pages.Page { return pages.Daily(sheet) },
		"/cups":  func(_ *http.Request, sheet pages.Sheet) pages.Page { return pages.Cups(sheet) },
		"/cups/{number}": func(r *http.Request, sheet pages.Sheet) pages.Page {
			number := parseNumber(r.PathValue("number"))
			if number == 0 || sheet > 1 {
				return nil
			}
			return pages.Cup(cups.Number(number))
		},
		"/tv": func(_ *http.Request, sheet pages.Sheet) pages.Page {
			if sheet > 1 {
				return nil
			}
			return pages.TV(s.limits.turn)
		},
	} {
		mux.HandleFunc("GET "+pattern, func(w http.ResponseWriter, r *http.Request) { s.servePage(w, r, find) })
	}
}

// parseNumber returns 0 for all but a positive number's one usual form, so that a page has one address and one feed.
func parseNumber(text string) int {
	if n, err := strconv.ParseUint(text, 10, 20); err == nil && strconv.Itoa(int(n)) == text {
		return int(n)
	}
	return 0
}

// livePage is what stands around a page's content.
type livePage struct {
	pages.Content
	Main template.HTML
}

// servePage answers with a page or, for ?live=VERSION, with the socket that keeps it up to date.
func (s *server) servePage(w http.ResponseWriter, r *http.Request, find pageFinder) {
	var page pages.Page
	sheet := parseNumber(cmp.Or(r.URL.Query().Get("page"), "1"))
	if sheet > 0 {
		page = find(r, pages.Sheet(sheet))
	}
	who, err := s.identify(w, r)
	switch {
	case err != nil:
	case !s.league.MayLook(who.onlooker().Device): // before anything that tells which cups exist
		err = league.ErrNotInvited
	case page == nil:
		err = pages.ErrNotFound
	}
	if r.URL.Query().Has("live") {
		s.serveLive(w, r, who, err, func() (*feed, func()) { return s.subscribe(fmt.Sprint(r.URL.Path, " ", sheet), page) })
		return
	}
	var content pages.Content
	if err == nil {
		content, err = page(s.newReading(r.Context()))
	}
	switch {
	case err == nil && content.Template == "tv":
		execute(s.site, "tv", livePage{content, s.site.fill(content)}).send(w, r, http.StatusOK)
	case err == nil:
		execute(s.site, "live", livePage{content, s.site.fill(content)}).send(w, r, http.StatusOK)
	case errors.Is(err, pages.ErrNotFound):
		s.site.notFound(w, r)
	case errors.Is(err, league.ErrNotInvited):
		execute(s.site, "message", message{"This league is by invitation", "Its pages are shown only to its players, and to its TVs."}).send(w, r, http.StatusForbidden)
	default:
		s.site.fail(w, r, err)
	}
}

func (s *server) newReading(ctx context.Context) *pages.Reading {
	return pages.NewReading(ctx, s.league.Arcade.Visitor(), s.league.Onlooker())
}

// serveLive serves a live page's socket from start to end. If the request has been refused already, it only says so.
func (s *server) serveLive(w http.ResponseWriter, r *http.Request, who browser, err error, subscribe func() (*feed, func())) {
	k, refused := s.upgrade(w, r, websocket.CompressionDisabled) // or each watcher's copy of a change would be compressed anew
	if refused != nil {                                          // which has been answered
		return
	}
	defer k.drop(errClosed)
	go k.answerPings()
	if r.URL.Query().Get("live") != s.site.version {
		err = errOutdated
	}
	if err == nil {
		err = s.follow(k, who, subscribe)
	}
	switch {
	case errors.Is(err, errClosed), errors.Is(err, league.ErrStopping): // the page connects again by itself
	case errors.Is(err, errOutdated), errors.Is(err, league.ErrNotInvited), errors.Is(err, pages.ErrNotFound), errors.Is(err, accounts.ErrBanned):
		k.close(update{End: &end{Next: reload}})
	default:
		s.league.Log.Warn("ended", "from", who.From, "why", err)
		k.close(update{End: &end{Next: retry, Text: wording.Sentence(err)}})
	}
}

// follow sends a feed's editions until something ends. A slow page skips some, and so holds nobody up.
func (s *server) follow(k *socket, who browser, subscribe func() (*feed, func())) error {
	allowed, leave, err := s.league.Watch(who.onlooker())
	if err != nil {
		return err
	}
	defer leave()
	f, unsubscribe := subscribe()
	defer unsubscribe()
	for sent := 0; err == nil; {
		e := f.latest.Load()
		switch {
		case e.number == sent+1:
			err = k.write(e.change())
		case e.number > sent:
			err = k.write(e.whole())
		}
		sent = e.number
		select {
		case <-e.replaced:
			time.Sleep(s.lag(f))
		case <-allowed.Done():
		case <-f.ctx.Done():
		case <-k.ctx.Done():
		}
		err = cmp.Or(err, context.Cause(allowed), context.Cause(f.ctx), context.Cause(k.ctx))
	}
	return err
}

// answerPings reads a live page's messages, which ask nothing but whether the connection holds.
func (k *socket) answerPings() {
	for pace := rate.NewLimiter(1, 10); pace.Wait(k.ctx) == nil; {
		data, err := k.read()
		var in input
		if err == nil && json.Unmarshal(data, &in) != nil {
			k.drop(errMalformed)
		}
		if in.Ping {
			_ = k.write([]byte("{}")) // an error drops the socket
		}
	}
}
