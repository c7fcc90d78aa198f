package sshd

import "time"

// limits bound what an SSH connection can cost, beyond the league's own.
type limits struct {
	waiting int // connections in the gate's queue

	handshake time.Duration // to log in
	slowProof time.Duration // see login
	unused    time.Duration // a connection may run nothing
	keepalive time.Duration // between pings
}

var defaultLimits = limits{waiting: 1000, handshake: 2 * time.Minute, slowProof: time.Second, unused: 30 * time.Second, keepalive: time.Minute}

const (
	// On one connection, which OpenSSH's ControlMaster may share between a game and commands.
	maxChannels, channelsPerSecond = 10, 5
	// Refusals of further channels that a client has yet to read.
	maxRefusals = 1000
	// Requests of a channel, such as resizes.
	requestsPerSecond, requestBurst = 200, 1000
	maxRequest                      = 1024

	// All that a connection sends, so that no kind of packet can keep a core busy.
	bytesPerSecond = 64 << 10
	// Bytes of input that no game has read yet. It is also the burst of bytesPerSecond.
	maxUnread = 128 << 10

	// In line mode.
	roundsPerSecond, linesPerSecond, lineBytesPerSecond = 10, 50, 16 << 10
	reprintsPerSecond                                   = 20
)
