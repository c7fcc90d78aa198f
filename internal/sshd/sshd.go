// Package sshd is a league's door for SSH. It identifies a client by its key, and
// runs the same screens and commands as the local game. Start at handleChannel.
package sshd

import (
	"cmp"
	"net"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"roshambo/internal/league"
	"roshambo/internal/text/printable"
)

// Config is where and how to serve.
type Config struct {
	Listener net.Listener
	HostKey  HostKey
	Run      func(Command) int // runs a command, and returns its exit status

	limits limits // zero for the defaults
}

type server struct {
	Config
	league *league.League
	gate   *gate
}

// New returns the door.
func New(l *league.League, config Config) league.Door {
	config.limits = cmp.Or(config.limits, defaultLimits)
	return &server{Config: config, league: l, gate: newGate(config.limits, l.Limits.Stall, l.Log)}
}

func (s *server) Serve() error {
	return (&ssh.Server{
		HostSigners: []ssh.Signer{s.HostKey.signer}, Version: "roshambo", HandshakeTimeout: s.limits.handshake,
		ServerConfigCallback: s.newLogin,
		ConnCallback:         s.gate.accept,
		ConnectionFailedCallback: func(conn net.Conn, err error) {
			s.league.Log.Info("no handshake", "from", conn.RemoteAddr(), "error", printable.Quote(err.Error()))
		},
		// With no other handlers there is no forwarding.
		ChannelHandlers: map[string]ssh.ChannelHandler{"session": s.handleChannel},
		RequestHandlers: map[string]ssh.RequestHandler{},
	}).Serve(s.Listener)
}

func (s *server) Close() {
	_ = s.Listener.Close() // it may be closed already
	s.gate.closeAll()
}

func (s *server) newLogin(ctx ssh.Context) *gossh.ServerConfig {
	config := (&login{isKnownKey: s.isKnownKey, slowProof: s.limits.slowProof}).config()
	config.AuthLogCallback = func(_ gossh.ConnMetadata, _ string, err error) {
		if err == nil {
			connectionOf(ctx).addRunning(0) // starts the timer for an unused connection
		}
	}
	return config
}
