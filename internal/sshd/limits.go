package sshd

import "time"

// MaxPlayers is the default for how many players may join a server.
const MaxPlayers = 1000

// limits bound what one connection or one address can cost the others. Package
// remote has more, on keys, frames and the window's size.
type limits struct {
	connections, connectionsPerAddress int
	waiting                            int // connections in the gate's queue
	joinsPerHour, wrongCodesPerMinute  int // from one address

	handshake time.Duration // to log in
	slowProof time.Duration // see login
	unused    time.Duration // a connection may run nothing
	idle      time.Duration // a player may press no key
	stall     time.Duration // a client may not read
	keepalive time.Duration // between pings
	reconnect time.Duration // a game waits for a dropped connection
	shutdown  time.Duration // games have to save when the server stops
}

var defaultLimits = limits{
	connections: 500, connectionsPerAddress: 200, waiting: 1000, joinsPerHour: 200, wrongCodesPerMinute: 5,
	handshake: 2 * time.Minute, slowProof: time.Second, unused: 30 * time.Second, idle: 30 * time.Minute,
	stall: 30 * time.Second, keepalive: time.Minute, reconnect: 2 * time.Minute, shutdown: 4 * time.Second,
}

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
	// For each message of the log.
	logLinesPerSecond, logBurst = 1, 500

	// In line mode.
	roundsPerSecond, linesPerSecond, lineBytesPerSecond = 10, 50, 16 << 10
	reprintsPerSecond                                   = 20
)
