package sshd

import (
	"context"
	"fmt"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"go.uber.org/goleak"
	"golang.org/x/crypto/ssh"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/catalog"
	"roshambo/internal/arcade/news"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/classic"
	"roshambo/internal/e2e/landmark"
	"roshambo/internal/league"
	"roshambo/internal/text/wording"
	"roshambo/internal/tools/sshclient"
	"roshambo/rps/opponent"
	"roshambo/ui"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// setUp is what a test may choose of a server.
type setUp struct {
	league.Config
	limits limits
}

// testServer is a real server on loopback.
type testServer struct {
	t       *testing.T
	address string
	dir     string
	host    *arcade.Session // as another program on the same folder
	log     testLog
	stop    func()
}

// testLog is a log that a test can wait on.
type testLog struct {
	t    *testing.T
	news chan struct{}

	mu   sync.Mutex
	text strings.Builder
}

func (j *testLog) Write(data []byte) (int, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	select {
	case j.news <- struct{}{}:
	default:
	}
	return j.text.Write(data)
}

// await returns the log once it holds a text.
func (j *testLog) await(text string) string {
	j.t.Helper()
	for {
		j.mu.Lock()
		log := j.text.String()
		j.mu.Unlock()
		if strings.Contains(log, text) {
			return log
		}
		await(j.t, j.news, text+", in this log:\n"+log)
	}
}

func await(t *testing.T, signal <-chan struct{}, what string) {
	t.Helper()
	select {
	case <-signal:
	case <-time.After(sshclient.Patience):
		t.Fatal("waited in vain for", what)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func serve(t *testing.T, choices ...func(*setUp)) *testServer {
	t.Helper()
	t.Parallel()
	return serveIn(t, t.TempDir(), choices...)
}

func serveIn(t *testing.T, dir string, choices ...func(*setUp)) *testServer {
	t.Helper()
	h := &testServer{t: t, dir: dir, log: testLog{t: t, news: make(chan struct{}, 1)}}
	log := league.NewLog(&h.log)
	open := func() *arcade.Arcade {
		games, err := arcade.Open(arcade.Config{Games: catalog.Games(), Dir: dir, Log: log, MaxPlayers: 30})
		must(t, err)
		t.Cleanup(games.Close)
		ShareDaily(games)
		return games
	}
	h.host = open().Host()
	key, err := LoadHostKey(h.host)
	must(t, err)
	config := setUp{league.Config{Arcade: open(), Screen: ui.Options{NoAnimation: true, Tab: rpsplay.Game}, Log: log, Limits: league.DefaultLimits}, defaultLimits}
	config.Limits.Shutdown = sshclient.Patience // so that a slow machine cuts no game short
	for _, choose := range choices {
		choose(&config)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	h.address = listener.Addr().String()
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error)
	l := league.New(config.Config)
	go func() {
		ended <- l.Run(ctx, New(l, Config{Listener: listener, HostKey: key, Run: runLines, limits: config.limits}))
	}()
	h.stop = sync.OnceFunc(func() {
		cancel()
		must(t, <-ended)
	})
	t.Cleanup(h.stop)
	return h
}

// runLines stands in for the command line, whose own commands are tested with it.
func runLines(call Command) int {
	open := call.OpenToPlay
	switch strings.Join(call.Args, " ") {
	case "whoami":
		open = call.OpenToRead
	case "panic":
		panic("on purpose")
	case "chatter":
		for err := error(nil); err == nil; {
			_, err = call.Out.Write(make([]byte, 1<<15))
		}
		return 1
	}
	session, err := open()
	game := classic.Game{Session: session, Opponent: opponent.Random, In: call.In, Out: call.Out, Report: func(...string) {}}
	play, isGame := map[string]func() error{"": game.Run, "classic": game.Run, "ladder": game.Ladder, "tower": game.Tower, "quabble": game.Quabble}[strings.Join(call.Args, " ")]
	if err == nil && isGame {
		err = play()
	} else if err == nil {
		self, _ := session.Self()
		fmt.Fprint(call.Out, self)
	}
	if err != nil {
		fmt.Fprint(call.Err, err)
		return 1
	}
	return 0
}

// dial connects with the key of that name, or with none for no name.
func (h *testServer) dial(name string) *ssh.Client {
	h.t.Helper()
	config := sshclient.Config(name, sshclient.Key(name))
	if name == "" {
		config = sshclient.Config("nobody")
	}
	return h.dialWith(config)
}

func (h *testServer) dialWith(config *ssh.ClientConfig) *ssh.Client {
	h.t.Helper()
	client, err := sshclient.Dial(h.address, 1, config)
	must(h.t, err)
	h.t.Cleanup(func() { _ = client.Close() })
	return client
}

func (h *testServer) run(name, command, input string) sshclient.Result {
	h.t.Helper()
	client := h.dial(name)
	defer func() { _ = client.Close() }()
	result, err := sshclient.Run(client, command, input)
	must(h.t, err)
	return result
}

// window is somebody's terminal.
type window struct {
	*sshclient.Terminal
	t      *testing.T
	client *ssh.Client
}

func (h *testServer) open(name string) window { return h.openOn(h.dial(name), "xterm-256color") }

func (h *testServer) openOn(client *ssh.Client, term string) window {
	h.t.Helper()
	terminal, err := sshclient.Open(client, term, "")
	must(h.t, err)
	return window{terminal, h.t, client}
}

// join returns a new player, at the leaderboard.
func (h *testServer) join(name string) window {
	h.t.Helper()
	return h.open(name).press("", landmark.Join).press("\r", landmark.Leaderboard)
}

// press types keys, and waits for a text.
func (w window) press(keys, text string) window {
	w.t.Helper()
	if keys != "" {
		must(w.t, w.Type(keys))
	}
	must(w.t, w.Await(text))
	return w
}

// shows fails the test unless a text is on the screen already. Words are checked so, and never waited for.
func (w window) shows(text string) window {
	w.t.Helper()
	if !strings.Contains(w.Screen(), text) {
		w.t.Fatalf("%q is not on the screen: %s", text, w.Screen())
	}
	return w
}

// toldOfChallenge waits until the status line names a challenger, and then requires the news itself.
func (w window) toldOfChallenge(from string) window {
	w.t.Helper()
	named := w.Until(func(screen string) bool {
		belowFrame := strings.Fields(screen[strings.LastIndex(screen, "╯")+1:])
		return slices.Contains(belowFrame, from) && slices.Contains(belowFrame, landmark.Footer)
	})
	if !named {
		w.t.Fatalf("the status line does not name %s: %s", from, w.Screen())
	}
	return w.shows(news.Challenge{From: from}.String())
}

// f1 opens and closes the help in any view, once the keys before it have been answered.
const f1 = "\x1bOP"

// refuses types an answer into a field, and requires a refusal that names a cause.
func (w window) refuses(keys, cause string) window {
	w.t.Helper()
	return w.press(keys+f1, landmark.Help).press(f1, "").awaitCount(landmark.Help, 0).shows(cause)
}

// farewell returns what was printed after the full screen.
func (w window) farewell() string {
	parts := strings.Split(w.Output(), ansi.ResetModeAltScreenSaveCursor)
	return parts[len(parts)-1]
}

// toTab goes to a game's tab.
func (w window) toTab(game *arcade.Game) window {
	w.t.Helper()
	return w.press(landmark.KeysToTab(game.Name), landmark.Tab(game.Title))
}

// sentence returns an error as a player reads it, without the full stop.
func sentence(err error) string { return strings.TrimSuffix(wording.Sentence(err), ".") }

// awaitOutput waits until the server has sent some bytes, such as an escape sequence.
func (w window) awaitOutput(text string) window {
	w.t.Helper()
	if !w.Until(func(string) bool { return strings.Contains(w.Output(), text) }) {
		w.t.Fatalf("%q did not come in %q", text, w.Output())
	}
	return w
}

// awaitCount waits until the screen shows a text so many times.
func (w window) awaitCount(text string, count int) window {
	w.t.Helper()
	if !w.Until(func(screen string) bool { return strings.Count(screen, text) == count }) {
		w.t.Fatalf("%q did not come %d times; the screen shows: %s", text, count, w.Screen())
	}
	return w
}

func (w window) ends(status int, text string) {
	w.t.Helper()
	if got := w.Status(); got != status || !strings.Contains(w.Output(), text) {
		w.t.Errorf("ended with status %d and %q, want %d and %q", got, w.Screen(), status, text)
	}
}

func (h *testServer) player(name string) arcade.Player {
	h.t.Helper()
	player, err := h.host.Find(name)
	must(h.t, err)
	return player
}

func (h *testServer) history() string {
	return arcadetest.SavedHistory(h.t, h.dir)
}
