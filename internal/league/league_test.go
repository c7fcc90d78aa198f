package league

import (
	"context"
	"errors"
	"io"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"go.uber.org/goleak"
	"golang.org/x/time/rate"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/e2e/landmark"
	"roshambo/internal/terminal"
	"roshambo/internal/terminal/remote"
	"roshambo/rps/opponent"
	"roshambo/ui"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const patience = time.Minute

type testLeague struct {
	*League
	t    *testing.T
	host *arcadetest.Window
}

func runLeague(t *testing.T, choose func(*Limits)) testLeague {
	t.Parallel()
	host, limits := arcadetest.Open(t, nil), DefaultLimits
	limits.Shutdown = patience
	choose(&limits)
	l := New(Config{
		Arcade: host.Arcade, Log: NewLog(io.Discard), Limits: limits,
		Screen: ui.Options{NoAnimation: true, Tab: rpsplay.Game, Opponent: opponent.Random},
	})
	ended := make(chan error)
	go func() { ended <- l.Run(t.Context()) }()
	t.Cleanup(func() { arcadetest.Must(t, <-ended) })
	return testLeague{l, t, host}
}

func usualLimits(*Limits) {}

// guest is a remote.Client with no protocol at all.
type guest struct {
	t      *testing.T
	input  chan tea.Msg
	drawn  chan struct{}
	hangUp context.CancelFunc
	ended  func() error

	mu    sync.Mutex
	frame string
}

func (*guest) Open(terminal.Description, context.CancelCauseFunc) {}
func (*guest) Resize(tea.WindowSizeMsg)                           {}
func (*guest) Copy(string)                                        {}
func (*guest) Ring(string)                                        {}

func (*guest) Close() <-chan struct{} {
	closed := make(chan struct{})
	close(closed)
	return closed
}

func (g *guest) Read(ctx context.Context, _ *rate.Limiter, send func(tea.Msg)) error {
	for {
		select {
		case msg := <-g.input:
			send(msg)
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

func (g *guest) Show(model tea.Model) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.frame = ansi.Strip(model.View())
	select {
	case g.drawn <- struct{}{}:
	default:
	}
}

func clientWith(device arcade.DeviceID) Client {
	return Client{Device: device, From: netip.MustParseAddrPort("192.0.2.1:1")}
}

func (l testLeague) join(device arcade.DeviceID, name string) (arcade.Player, error) {
	return l.Join(clientWith(device), l.Applicant(clientWith(device)), name)
}

func (l testLeague) arrive(device arcade.DeviceID, s Screen) *guest {
	l.t.Helper()
	visit, err := l.Admit(clientWith(device))
	arcadetest.Must(l.t, err)
	ctx, hangUp := context.WithCancel(l.t.Context())
	ended := make(chan error, 1)
	g := &guest{t: l.t, input: make(chan tea.Msg, 100), drawn: make(chan struct{}, 1), hangUp: hangUp}
	g.ended = sync.OnceValue(func() error { return <-ended })
	s.NewClient = func() remote.Client { return g }
	go func() {
		_, err := visit.Play(ctx, &s)
		visit.Leave()
		ended <- err
	}()
	return g
}

// atABid returns a new player who is choosing their bid. Their name is their device's.
func (l testLeague) atABid(device arcade.DeviceID, s Screen) *guest {
	l.t.Helper()
	_, err := l.join(device, string(device))
	arcadetest.Must(l.t, err)
	return l.arrive(device, s).press("\r", landmark.Bid)
}

// press types keys, and waits for a text.
func (g *guest) press(keys, text string) *guest {
	g.t.Helper()
	for _, key := range keys {
		msg := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{key}}
		if key == '\r' {
			msg = tea.KeyMsg{Type: tea.KeyEnter}
		}
		g.input <- msg
	}
	for timeout := time.After(patience); ; {
		g.mu.Lock()
		frame := g.frame
		g.mu.Unlock()
		if strings.Contains(frame, text) {
			return g
		}
		select {
		case <-g.drawn:
		case <-timeout:
			g.t.Fatalf("%q did not come:\n%s", text, frame)
		}
	}
}

func (g *guest) endsWith(want error) {
	g.t.Helper()
	if err := g.ended(); !errors.Is(err, want) {
		g.t.Errorf("it ended with %v, want %v", err, want)
	}
}

func (g *guest) drop() {
	g.hangUp()
	g.endsWith(context.Canceled)
}

func TestAWholeVisit(t *testing.T) {
	l := runLeague(t, usualLimits)
	first := l.arrive("phone", Screen{}).press("", landmark.Join).press("Cy\r", landmark.Leaderboard)
	first.press("\r", landmark.Bid).press("\r", landmark.Hand).drop()

	resumed := l.arrive("phone", Screen{}).press("r", landmark.Rank)
	cy, err := l.host.Find("Cy")
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "rounds", cy.Played, 1)

	code, err := accounts.Invite(l.host.Session, cy.ID)
	arcadetest.Must(t, err)
	laptop := l.arrive("laptop", Screen{}).press(code+"\r", landmark.Rank)
	resumed.endsWith(remote.ErrReplaced)

	_, err = l.host.Remove(cy.ID)
	arcadetest.Must(t, err)
	laptop.endsWith(accounts.ErrRemoved)
	l.arrive("phone", Screen{}).press("", landmark.Join)
}

func TestAPageThatReconnectsByItselfTakesOverOnlyFromItself(t *testing.T) {
	l := runLeague(t, usualLimits)
	stale := l.atABid("cy", Screen{Page: "first"})
	first := l.arrive("cy", Screen{Page: "first", Reconnecting: true}).press("", landmark.Bid)
	stale.endsWith(remote.ErrReplaced)

	second := l.arrive("cy", Screen{Page: "second"}).press("", landmark.Bid)
	first.endsWith(remote.ErrReplaced)
	l.arrive("cy", Screen{Page: "first", Reconnecting: true}).endsWith(remote.ErrReplaced)
	second.press("\r", landmark.Hand).drop()
	l.arrive("cy", Screen{Page: "first", Reconnecting: true}).press("", landmark.Hand)
}

func TestPausedGamesCountAsConnectionsAndTheOldestEndsFirst(t *testing.T) {
	l := runLeague(t, func(limits *Limits) { limits.Connections = 3 })
	for _, device := range []arcade.DeviceID{"cy", "di", "ed"} {
		l.atABid(device, Screen{}).drop()
	}
	l.arrive("cy", Screen{}).press("", landmark.Bid).drop() // the oldest makes no room for itself, and is now the newest
	l.atABid("flo", Screen{}).drop()
	l.arrive("ed", Screen{}).press("", landmark.Bid)
	l.arrive("cy", Screen{}).press("", landmark.Bid)
	l.arrive("di", Screen{}).press("", landmark.Leaderboard)
	if _, err := l.Admit(clientWith("gil")); err == nil {
		t.Error("a fourth connection got in")
	}
}

// A device may be removed between the look for its player and the start of its game.
func TestEveryDeviceThatPlaysAGameIsChecked(t *testing.T) {
	l := runLeague(t, usualLimits)
	cy, err := l.join("kept", "Cy")
	arcadetest.Must(t, err)
	for _, devices := range [][]arcade.DeviceID{{"kept", "kept"}, {"dropped"}, {"kept", "dropped"}} {
		var g *game
		for _, device := range devices {
			visit := &Visit{Client: clientWith(device), league: l.League}
			g, err = l.addGame(t.Context(), visit.newScreenGame(&Screen{}, cy.ID), false)
			arcadetest.Must(t, err)
		}
		if ended := context.Cause(g.ctx); errors.Is(ended, accounts.ErrRemoved) != (devices[len(devices)-1] == "dropped") {
			t.Errorf("%v: got %v", devices, ended)
		}
		l.removeGame(g)
	}
}
