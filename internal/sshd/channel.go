package sshd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"slices"
	"sync/atomic"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"roshambo/internal/arcade/accounts"
	"roshambo/internal/league"
	"roshambo/internal/terminal"
	"roshambo/internal/terminal/remote"
	"roshambo/internal/text/wording"
)

// channel is one shell or command that a client has asked for. We do not use the
// library's ssh.Session: it keeps any number of variables, and blocks on an unread resize.
type channel struct {
	gossh.Channel
	server *server
	conn   *connection
	ctx    context.Context // ends when the channel is closed
	visit  *league.Visit   // set once the league has admitted the connection
	input  *inputBuffer

	window  remote.Window
	columns atomic.Uint32 // the window's real width, which remote.Window caps

	// These are final once started is closed.
	started chan struct{}
	environ []string
	hasPty  bool
	command string
}

// handleChannel serves one 'ssh host [command]' from start to end. By now
// gate.accept has seen its connection, and login has settled on a key.
func (s *server) handleChannel(_ *ssh.Server, sshConn *gossh.ServerConn, asked gossh.NewChannel, ctx ssh.Context) {
	defer s.league.Recover()
	conn := connectionOf(ctx)
	conn.keepingAlive.Do(func() { conn.keepAlive(sshConn) })

	ch, ok := s.acceptChannel(conn, asked)
	if !ok {
		return
	}
	select {
	case <-ch.started: // the client has described its terminal, and asked for a shell or a command
	case <-ch.ctx.Done():
		return
	}

	release, ok := s.league.Hold()
	if !ok {
		_ = ch.Close()
		return
	}
	defer release()
	conn.addRunning(1)
	defer conn.addRunning(-1)
	status := 1 // after a refusal or a panic
	defer func() { ch.exit(status) }()

	switch {
	case !ch.admit(sshConn):
	case ch.command == "" && ch.hasPty && !ch.isDumb():
		status = ch.reportEnd(ch.playFullScreen())
	default:
		status = ch.runCommand()
	}
}

// admit asks the league for the connection's place, and tells the client of a refusal.
func (ch *channel) admit(sshConn *gossh.ServerConn) (ok bool) {
	s, conn := ch.server, ch.conn
	from, _ := netip.ParseAddrPort(conn.RemoteAddr().String()) // it is a TCP connection
	client := league.Client{Device: provedKey(sshConn), From: from, SuggestedName: accounts.SuggestName(sshConn.User())}
	visit, err := s.gate.admit(conn, s.league, client)
	if err != nil {
		s.league.Log.Warn("refused", "from", conn.RemoteAddr(), "why", err)
		ch.println(wording.Sentence(err))
		return false
	}
	ch.visit = visit
	return true
}

// acceptChannel opens a channel if the connection's limits allow it, and starts to read its input and requests.
func (s *server) acceptChannel(conn *connection, asked gossh.NewChannel) (_ *channel, ok bool) {
	count := conn.channels.Add(1)
	defer func() {
		if !ok {
			conn.channels.Add(-1)
		}
	}()
	switch {
	case count > maxChannels+maxRefusals:
		conn.drop("it opened too many channels")
		return nil, false
	case count > maxChannels:
		s.league.Log.Warn("refused", "from", conn.RemoteAddr(), "why", "too many channels")
		_ = asked.Reject(gossh.ResourceShortage, fmt.Sprintf("the limit is %d channels on one connection", maxChannels)) // the client may have gone
		return nil, false
	case conn.channelRate.Wait(conn.ctx) != nil:
		return nil, false
	}
	stream, requests, err := asked.Accept()
	if err != nil {
		return nil, false
	}
	ctx, cancel := context.WithCancel(conn.ctx)
	ch := &channel{
		Channel: stream, server: s, conn: conn, ctx: ctx, input: newInputBuffer(), started: make(chan struct{}),
	}
	go ch.readInput()
	go ch.refuseStderr()
	go func() {
		defer conn.channels.Add(-1)
		defer cancel()
		ch.readRequests(requests)
	}()
	return ch, true
}

// readInput drains the client's input into ch.input. Left unread, the library would buffer megabytes of it.
func (ch *channel) readInput() {
	if overflowed := ch.input.fill(ch.Channel); overflowed {
		ch.server.league.Log.Warn("ended", "from", ch.conn.RemoteAddr(), "why", "it sent too much input")
		_ = ch.Close() // the connection's other channels go on
		_, _ = io.Copy(io.Discard, ch.Channel)
	}
}

// refuseStderr drops a client that writes to the channel's second stream, which the library would buffer too.
func (ch *channel) refuseStderr() {
	if n, _ := ch.Stderr().Read(make([]byte, 1)); n > 0 {
		ch.conn.drop("it sent something other than input")
	}
}

// readRequests answers the channel's requests until it is closed.
func (ch *channel) readRequests(requests <-chan *gossh.Request) {
	limit := rate.NewLimiter(requestsPerSecond, requestBurst)
	started := false
	for request := range requests {
		if !limit.Allow() {
			ch.conn.drop("it sent too many requests")
			continue // the library needs the rest drained
		}
		start, ok := ch.handleRequest(request, started)
		_ = request.Reply(ok, nil) // if the client has gone, the loop ends
		if start {
			started = true
			close(ch.started)
		}
	}
}

// terminalVariables are the only environment variables that are kept: those that describe a terminal.
var terminalVariables = []string{"COLORTERM", "COLORFGBG", "NO_COLOR", "CLICOLOR", "LANG", "LC_ALL", "LC_CTYPE", "RUNEWIDTH_EASTASIAN"}

// handleRequest acts on a channel request (RFC 4254, section 6). Once the channel has started, only resizes are accepted.
func (ch *channel) handleRequest(request *gossh.Request, started bool) (start, ok bool) {
	var (
		pty struct {
			Term                         string
			Columns, Rows, Width, Height uint32
			Modes                        string
		}
		window struct{ Columns, Rows, Width, Height uint32 }
		env    struct{ Name, Value string }
		exec   struct{ Command string }
	)
	switch kind, data := request.Type, request.Payload; {
	case len(data) > maxRequest:
	case kind == "window-change" && gossh.Unmarshal(data, &window) == nil:
		ch.resize(window.Columns, window.Rows)
		return false, true
	case started || len(ch.environ) > 2*len(terminalVariables):
	case kind == "pty-req" && gossh.Unmarshal(data, &pty) == nil:
		ch.hasPty = true
		ch.environ = append(ch.environ, "TERM="+pty.Term)
		ch.resize(pty.Columns, pty.Rows)
		return false, true
	case kind == "env" && gossh.Unmarshal(data, &env) == nil:
		if slices.Contains(terminalVariables, env.Name) {
			ch.environ = append(ch.environ, env.Name+"="+env.Value)
		}
		return false, true
	case kind == "shell", kind == "exec" && gossh.Unmarshal(data, &exec) == nil:
		ch.command = exec.Command
		return true, true
	}
	return false, false
}

func (ch *channel) resize(columns, rows uint32) {
	ch.columns.Store(columns)
	ch.window.Resize(columns, rows)
}

func (ch *channel) isDumb() bool { return slices.Contains(ch.environ, "TERM=dumb") }

func (ch *channel) playFullScreen() error {
	description := terminal.Describe(ch.environ)
	description.Device = string(ch.visit.Device)
	farewell, err := ch.visit.Play(ch.ctx, &league.Screen{
		NewClient: func() remote.Client { return remote.NewTerminal(ch.input.chunk, channelWriter{ch, ch}) },
		Window:    &ch.window, Description: description,
	})
	if farewell != "" {
		ch.println(farewell)
	}
	if ch.visit.Device == "" && !errors.Is(err, league.ErrNoDevice) {
		ch.println(wording.Sentence(errNoKey))
	}
	return advise(err)
}

// reportEnd tells the client and the log why a game has ended, and returns the exit status.
func (ch *channel) reportEnd(err error) (status int) {
	switch {
	case err == nil, errors.Is(err, io.EOF), ch.ctx.Err() != nil:
		return 0
	case errors.Is(err, remote.ErrStalled):
		ch.conn.drop("it stopped reading")
		return 1
	case errors.Is(err, league.ErrStopping), errors.Is(err, remote.ErrReplaced):
		ch.println(wording.Sentence(err))
		return 0
	default:
		ch.server.league.Log.Warn("ended", "from", ch.conn.RemoteAddr(), "why", err)
	}
	ch.println(wording.Sentence(err))
	return 1
}

// exit sends the exit status and closes the channel. Either fails only if the client has gone.
func (ch *channel) exit(status int) {
	_, _ = ch.SendRequest("exit-status", false, gossh.Marshal(struct{ Status uint32 }{uint32(status)}))
	_ = ch.Close()
}
