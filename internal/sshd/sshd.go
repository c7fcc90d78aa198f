// Package sshd offers the game over SSH. It identifies a client by its key, and
// runs the same screens and commands as the local game. Start at handleChannel.
package sshd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"runtime/debug"
	"sync"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"roshambo/internal/arcade"
	"roshambo/internal/lobby"
	"roshambo/internal/text/printable"
	"roshambo/internal/webhook"
	"roshambo/roster"
	"roshambo/ui"
)

// Config is what to serve.
type Config struct {
	Arcade     *arcade.Arcade
	HostKey    HostKey
	InviteOnly bool
	Screen     ui.Options        // what each full-screen game starts with
	Run        func(Command) int // runs a command, and returns its exit status
	Log        *slog.Logger
	Chat       webhook.Chat // where to post news; nil for nowhere

	limits *limits // nil for the defaults
}

type server struct {
	Config
	limits
	ctx   context.Context // ends when the server stops
	lobby *lobby.Lobby
	gate  *gate

	mu    sync.Mutex
	games map[roster.ID]*game
	work  sync.WaitGroup // what a stop waits for; see addWork
}

var errStopping = errors.New("the server is stopping")

// endedCleanly returns the error to show a player whose game was ended for a cause, and has saved.
func endedCleanly(cause error) error {
	if errors.Is(cause, errStopping) {
		return fmt.Errorf("%w; what you finished is saved, and what was under way does not count against you", cause)
	}
	return cause
}

// Serve accepts connections until ctx ends. Then it tells the players, saves what
// is finished, and gives back the attempts that are under way.
func Serve(ctx context.Context, listener net.Listener, config Config) error {
	running, stop := context.WithCancelCause(context.WithoutCancel(ctx))
	defer stop(nil)
	s := &server{
		Config: config, limits: *cmp.Or(config.limits, &defaultLimits), ctx: running,
		lobby: lobby.New(config.Arcade, time.Now), games: map[roster.ID]*game{},
	}
	s.gate = newGate(s.limits, s.Log)
	s.spawn(s.watchKeys)
	if s.Chat != nil {
		s.spawn(func() { webhook.Run(running, s.Arcade, s.Chat) })
	}
	s.spawn(func() {
		if err := s.Arcade.Host().Watch(running); err != nil {
			s.Log.Warn("other programs' changes will show late", "error", err)
		}
	})

	failed := make(chan error, 1)
	go func() { failed <- s.sshServer().Serve(listener) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	s.shutDown(listener, stop)
	return err
}

// shutDown ends every game, gives them a moment to save, and closes the connections.
func (s *server) shutDown(listener net.Listener, stop context.CancelCauseFunc) {
	s.Log.Info("stopping")
	s.Arcade.BeginShutdown()
	_ = listener.Close() // it may be closed already
	ended := make(chan struct{})
	go func() { // each of these steps may wait for the folder's lock
		s.lobby.Close() // first, or each duel would count as lost by whoever is disconnected first
		s.mu.Lock()
		stop(errStopping)
		s.mu.Unlock()
		s.work.Wait()
		close(ended)
	}()
	select {
	case <-ended:
	case <-time.After(s.shutdown):
	}
	s.gate.closeAll()
}

// addWork makes a stop wait until s.work.Done is called. It returns false if the server is stopping already.
func (s *server) addWork() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ctx.Err() != nil {
		return false
	}
	s.work.Add(1)
	return true
}

// spawn runs f in a goroutine that a stop waits for. It returns false if the server is stopping already.
func (s *server) spawn(f func()) bool {
	if !s.addWork() {
		return false
	}
	go func() {
		defer s.work.Done()
		defer s.recoverPanic()
		f()
	}()
	return true
}

// recoverPanic logs a panic, so that it ends one connection and not the server. It must be deferred.
func (s *server) recoverPanic() {
	if cause := recover(); cause != nil {
		s.Log.Error("panic", "cause", cause, "stack", string(debug.Stack()))
	}
}

func (s *server) sshServer() *ssh.Server {
	return &ssh.Server{
		HostSigners: []ssh.Signer{s.HostKey.signer}, Version: "roshambo", HandshakeTimeout: s.handshake,
		ServerConfigCallback: s.newLogin,
		ConnCallback:         s.gate.accept,
		ConnectionFailedCallback: func(conn net.Conn, err error) {
			s.Log.Info("no handshake", "from", conn.RemoteAddr(), "error", printable.Quote(err.Error()))
		},
		// With no other handlers there is no forwarding.
		ChannelHandlers: map[string]ssh.ChannelHandler{"session": s.handleChannel},
		RequestHandlers: map[string]ssh.RequestHandler{},
	}
}

func (s *server) newLogin(ctx ssh.Context) *gossh.ServerConfig {
	config := (&login{isKnownKey: s.isKnownKey, slowProof: s.slowProof}).config()
	config.AuthLogCallback = func(_ gossh.ConnMetadata, _ string, err error) {
		if err == nil {
			connectionOf(ctx).addRunning(0) // starts the timer for an unused connection
		}
	}
	return config
}
