package web

import (
	"cmp"
	"context"
	"net"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/catalog"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/e2e/landmark"
	"roshambo/internal/league"
	"roshambo/internal/tools/sshclient"
	"roshambo/internal/tools/webclient"
	"roshambo/rps/opponent"
	"roshambo/ui"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var must = arcadetest.Must

// setUp is what a test may choose of a server.
type setUp struct {
	league  league.Config
	web     Config
	dir     string
	listen  string
	now     func() time.Time // nil for the real one
	version string           // in place of the pages' own
}

// at has the league known by an address, whose PORT is the one that it listens on.
func at(address string) func(*setUp) {
	return func(c *setUp) { c.web.URL = &url.URL{Opaque: address} }
}

// testServer is a real server on loopback.
type testServer struct {
	*server
	t             testing.TB
	dir           string
	address, home string
	host          *arcade.Session
	log           *testLog
	choices       []func(*setUp)
	stop          func()
}

type testLog struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *testLog) Write(data []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(data)
}

func (l *testLog) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

func serve(t testing.TB, choices ...func(*setUp)) *testServer {
	t.Helper()
	h := &testServer{t: t, log: new(testLog), choices: choices}
	c := setUp{dir: t.TempDir(), listen: "127.0.0.1:0", web: Config{League: "test", limits: defaultLimits}, league: league.Config{
		Log: league.NewLog(h.log), Limits: league.DefaultLimits, Screen: ui.Options{NoAnimation: true, Tab: rpsplay.Game, Opponent: opponent.Random},
	}}
	c.league.Limits.Shutdown = sshclient.Patience // so that a slow machine cuts no game short
	for _, choose := range choices {
		choose(&c)
	}
	games, err := arcade.Open(arcade.Config{Games: catalog.Games(), Dir: c.dir, Log: c.league.Log, MaxPlayers: 1000, Now: c.now})
	must(t, err)
	c.web.Listener, err = net.Listen("tcp", c.listen)
	must(t, err)
	h.dir, h.host, h.address = c.dir, games.Host(), c.web.Listener.Addr().String()
	h.home = "http://" + h.address + "/"
	if c.web.URL != nil {
		_, port, _ := net.SplitHostPort(h.address)
		c.web.URL, err = ParseURL(strings.Replace(c.web.URL.Opaque, "PORT", port, 1))
		must(t, err)
		h.home = c.web.URL.String()
	}
	_, err = accounts.SetAddress(h.host, accounts.Address{URL: h.home})
	must(t, err)

	c.league.Arcade = games
	l := league.New(c.league)
	h.server = newServer(l, c.web)
	h.site.version = cmp.Or(c.version, h.site.version)
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- l.Run(ctx, h.server) }()
	h.stop = sync.OnceFunc(func() {
		cancel()
		must(t, <-ended)
		games.Close()
	})
	t.Cleanup(h.stop)
	return h
}

// restart returns a new server on the same folder and port.
func (h *testServer) restart() *testServer {
	h.stop()
	return serve(h.t, append(h.choices, func(c *setUp) { c.dir, c.listen = h.dir, h.address })...)
}

func (h *testServer) player(name string) arcade.Player {
	h.t.Helper()
	player, err := h.host.Find(name)
	must(h.t, err)
	return player
}

func (h *testServer) devices(name string) []arcade.Device {
	h.t.Helper()
	account, err := accounts.Read(h.host, h.player(name).ID)
	must(h.t, err)
	return account.Devices
}

func (h *testServer) invite(name string) (code string) {
	h.t.Helper()
	code, err := accounts.Invite(h.host, h.player(name).ID)
	must(h.t, err)
	return code
}

// client is a browser with no scripts to run: a test sends what they would.
type client struct {
	*webclient.Browser
	t testing.TB
}

func (h *testServer) client() client { return client{webclient.New(h.home, h.address, 1), h.t} }

func (h *testServer) join(name string) client {
	h.t.Helper()
	c := h.client()
	html, err := c.Join(name)
	must(h.t, err)
	contains(h.t, html, gamePageMark)
	return c
}

// gamePageMark is on the game's page, and on no other.
const gamePageMark = `id="pad"`

func (c client) get(path string) string {
	c.t.Helper()
	_, html, err := c.Load(path, nil)
	must(c.t, err)
	return html
}

func (c client) post(path string, fields ...string) string {
	c.t.Helper()
	form := url.Values{}
	for ; len(fields) > 0; fields = fields[2:] {
		form.Set(fields[0], fields[1])
	}
	_, html, err := c.Load(path, form)
	must(c.t, err)
	return html
}

// tab is an open page of the game.
type tab struct {
	*webclient.Page
	t testing.TB
}

func (c client) open() tab {
	c.t.Helper()
	page, err := c.Open(80, 24)
	must(c.t, err)
	c.t.Cleanup(func() { _ = page.Conn.CloseNow() })
	return tab{page, c.t}.press("", landmark.AnyView)
}

func (p tab) press(keys, text string) tab {
	p.t.Helper()
	must(p.t, p.Type(keys))
	must(p.t, p.Await(text))
	return p
}

// ends waits for the socket to close, and requires what the page was told to do next: nothing, if it was dropped.
func (p tab) ends(want next) webclient.End {
	p.t.Helper()
	end, err := p.End()
	must(p.t, err)
	arcadetest.Equal(p.t, "what comes next", next(end.Next), want)
	return end
}

func contains(t testing.TB, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in: %s", want, text)
		}
	}
}

func lacks(t testing.TB, text string, unwanted ...string) {
	t.Helper()
	for _, not := range unwanted {
		if strings.Contains(text, not) {
			t.Errorf("%q is in: %s", not, text)
		}
	}
}

// otherDoor returns a client of the league who comes from the same address, and not by the web.
func (h *testServer) otherDoor(device arcade.DeviceID) league.Client {
	return league.Client{Device: device, From: netip.MustParseAddrPort("127.0.0.1:1")}
}
