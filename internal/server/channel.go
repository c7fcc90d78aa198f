package server

import (
	"context"
	"errors"
	"io"
	"math"
	"slices"
	"sync/atomic"

	"charm.land/ssh"
	tea "github.com/charmbracelet/bubbletea"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"roshambo/internal/arcade"
	"roshambo/internal/terminal/remote"
	"roshambo/internal/text/wording"
)

// channel is one shell or command that a client has asked for. The library's own
// kind keeps any number of variables, and blocks on a resize that nobody reads.
type channel struct {
	gossh.Channel
	server *server
	conn   *connection
	ctx    context.Context // ends when the client closes it
	user   string
	key    arcade.Fingerprint // empty if none was proved

	environ []string
	hasPty  bool
	window  atomic.Pointer[tea.WindowSizeMsg]
	resizes chan tea.WindowSizeMsg // holds the latest
	command string
	input   chan []byte
}

// described are the variables that tell of a terminal. No others are kept.
var described = []string{"COLORTERM", "COLORFGBG", "NO_COLOR", "CLICOLOR", "LANG", "LC_ALL", "LC_CTYPE", "RUNEWIDTH_EASTASIAN"}

func (s *server) openChannel(_ *ssh.Server, conn *gossh.ServerConn, asked gossh.NewChannel, connCtx ssh.Context) {
	c := connCtx.Value(connectionKey{}).(*connection)
	c.pinging.Do(func() { c.keepAlive(connCtx, conn) })
	defer c.channels.Add(-1)
	if c.channels.Add(1) > channelsAtOnce+1 || c.opens.Wait(connCtx) != nil { // one may be just closing
		c.drop("it opened too many channels")
		return
	}
	stream, requests, err := asked.Accept()
	if err != nil {
		return
	}
	ctx, closed := context.WithCancel(connCtx)
	defer closed()
	ch := &channel{
		Channel: stream, server: s, conn: c, ctx: ctx, user: conn.User(), key: provedKey(connCtx),
		resizes: make(chan tea.WindowSizeMsg, 1), input: make(chan []byte),
	}
	pace, started := rate.NewLimiter(requestsASecond, requestBurst), false
	for request := range requests {
		if !pace.Allow() {
			c.drop("it sent too many requests")
			continue // until the channel closes
		}
		start, ok := ch.take(request, started)
		_ = request.Reply(ok, nil) // if it has gone, the loop ends
		if start {
			if started = s.begin(ch.run); !started {
				_ = stream.Close()
			}
		}
	}
}

// provedKey reads what the library sets only for the key whose signature it has checked.
func provedKey(ctx ssh.Context) arcade.Fingerprint {
	key, proved := ctx.Value(ssh.ContextKeyPublicKey).(gossh.PublicKey)
	if !proved {
		return ""
	}
	if certificate, ok := key.(*gossh.Certificate); ok { // which changes with each renewal
		key = certificate.Key
	}
	return arcade.Fingerprint(gossh.FingerprintSHA256(key))
}

// take acts on a request (RFC 4254, section 6). Once the channel has started, only its size can change.
func (ch *channel) take(request *gossh.Request, started bool) (start, ok bool) {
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
	case len(data) > longestRequest:
	case kind == "window-change" && gossh.Unmarshal(data, &window) == nil:
		select {
		case <-ch.resizes:
		default:
		}
		ch.setSize(window.Columns, window.Rows)
		ch.resizes <- ch.size()
		return false, true
	case started || len(ch.environ) > 2*len(described):
	case kind == "pty-req" && gossh.Unmarshal(data, &pty) == nil:
		ch.hasPty, ch.environ = true, append(ch.environ, "TERM="+pty.Term)
		ch.setSize(pty.Columns, pty.Rows)
		return false, true
	case kind == "env" && gossh.Unmarshal(data, &env) == nil:
		if slices.Contains(described, env.Name) {
			ch.environ = append(ch.environ, env.Name+"="+env.Value)
		}
		return false, true
	case kind == "shell", kind == "exec" && gossh.Unmarshal(data, &exec) == nil:
		ch.command = exec.Command
		return true, true
	}
	return false, false
}

func (ch *channel) setSize(columns, rows uint32) {
	ch.window.Store(&tea.WindowSizeMsg{Width: int(min(columns, math.MaxInt16)), Height: int(min(rows, math.MaxInt16))})
}

func (ch *channel) size() tea.WindowSizeMsg { return *ch.window.Load() }

// run serves the channel to its end.
func (ch *channel) run() {
	status := 1
	defer ch.conn.use()()
	defer func() {
		_, _ = ch.SendRequest("exit-status", false, gossh.Marshal(struct{ Status uint32 }{uint32(status)}))
		_ = ch.Close()
	}()
	go ch.pump()
	if ch.command == "" && ch.hasPty && !slices.Contains(ch.environ, "TERM=dumb") {
		status = ch.report(ch.playScreen())
	} else {
		status = ch.runCommand()
	}
}

// report tells the client, and the log, why a game has ended.
func (ch *channel) report(err error) (status int) {
	log := ch.server.Log.With("from", ch.conn.RemoteAddr())
	switch {
	case err == nil, errors.Is(err, io.EOF), ch.ctx.Err() != nil:
		return 0
	case errors.Is(err, remote.ErrStalled):
		ch.conn.drop("it stopped reading")
		return 1
	case errors.Is(err, tea.ErrProgramPanic):
		log.Error("panic", "error", err)
		err = errors.New("the game has crashed; all that you were shown is saved")
	case errors.Is(err, errStopping), errors.Is(err, remote.ErrReplaced):
		ch.say(wording.Sentence(err))
		return 0
	default:
		log.Warn("ended", "why", err)
	}
	ch.say(wording.Sentence(err))
	return 1
}
