// Package web is a league's door for browsers. It runs the same screens as SSH does, and sends
// a page their rows and actions to draw. It also serves the league's pages. Start at routes, and then
// read play and servePage.
package web

import (
	"cmp"
	"crypto/tls"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"sync"
	"time"

	"roshambo/internal/league"
)

// Config is where and how to serve.
type Config struct {
	Listener net.Listener
	URL      *url.URL         // from ParseURL; nil to answer to this machine's own names
	TLS      *tls.Certificate // nil for plain HTTP
	Proxies  []netip.Prefix   // whose X-Forwarded-For is believed, besides loopback's
	League   string           // names the cookie, since cookies ignore ports

	limits limits // zero for the defaults
}

// limits bound what a browser can cost, beyond the league's own.
type limits struct {
	waiting int // connections that are not a WebSocket

	request time.Duration // to send a request, or a socket's first message
	ping    time.Duration // between pings; proxies cut a silent socket at a minute
	redraw  time.Duration // between two changes of a live page
	turn    time.Duration // for each of the TV's slides
}

var defaultLimits = limits{waiting: 1000, request: 10 * time.Second, ping: 25 * time.Second, redraw: 250 * time.Millisecond, turn: 12 * time.Second}

const (
	maxHeader, maxBody, maxMessage = 32 << 10, 4 << 10, 8 << 10
	maxUnanswered                  = 3 // pings
)

type server struct {
	Config
	league *league.League
	site   *site
	feeds  feeds
	http   *http.Server
	queue  league.Queue[net.Conn]

	sockets sync.Map // each open *socket, for Close
}

// New returns the door.
func New(l *league.League, config Config) league.Door { return newServer(l, config) }

func newServer(l *league.League, config Config) *server {
	config.limits = cmp.Or(config.limits, defaultLimits)
	s := &server{Config: config, league: l, queue: league.Queue[net.Conn]{Limit: config.limits.waiting}}
	s.site, s.feeds.byAddress = newSite(s.base(), l.InviteOnly), map[string]*feed{}
	s.http = &http.Server{
		Handler: s.guard(s.routes()), ConnState: s.track, MaxHeaderBytes: maxHeader,
		ReadTimeout: config.limits.request, WriteTimeout: l.Limits.Stall, IdleTimeout: time.Minute,
		ErrorLog: slog.NewLogLogger(oneMessage{l.Log.Handler(), "http"}, slog.LevelWarn),
	}
	return s
}

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.home)
	mux.HandleFunc("GET /look", s.look)
	mux.HandleFunc("GET /play", s.play)
	mux.HandleFunc("POST /join", s.join)
	mux.HandleFunc("GET /link", s.linkForm)
	mux.HandleFunc("POST /link", s.link)
	mux.HandleFunc("GET /welcome", s.site.welcome)
	s.routePages(mux)
	mux.HandleFunc("GET /static/{version}/{file}", s.site.serveStatic)
	mux.HandleFunc("GET /", s.site.notFound)
	return mux
}

// base returns the path at which the league is, with a slash at each end.
func (s *server) base() string {
	if s.URL == nil {
		return "/"
	}
	return s.URL.Path
}

func (s *server) Serve() error {
	if s.TLS == nil {
		return s.http.Serve(s.Listener)
	}
	s.http.TLSConfig = &tls.Config{Certificates: []tls.Certificate{*s.TLS}}
	return s.http.ServeTLS(s.Listener, "", "")
}

func (s *server) Close() {
	_ = s.http.Close() // it fails only if the listener is closed already
	for open := range s.sockets.Range {
		open.(*socket).drop(league.ErrStopping)
	}
}

// track keeps each connection in the queue until it ends, or becomes a socket for the league to count.
func (s *server) track(conn net.Conn, state http.ConnState) {
	switch state {
	case http.StateNew:
		if evicted, full := s.queue.Add(conn); full {
			s.league.Log.Warn("dropped", "from", evicted.RemoteAddr(), "why", "too many connections were open")
			go evicted.Close() // under TLS this writes, and may wait
		}
	case http.StateHijacked, http.StateClosed:
		s.queue.Remove(conn)
	case http.StateActive, http.StateIdle:
	}
}
