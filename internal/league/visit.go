package league

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/roster"
)

// Client is somebody at a door.
type Client struct {
	Device        arcade.DeviceID // which the door has verified; empty for somebody with none
	From          netip.AddrPort
	SuggestedName string // to join under
}

// Refusals that a door puts into its own words.
var (
	ErrNoDevice   = errors.New("only somebody with a device can play")
	ErrNotInvited = errors.New("this league is by invitation")
)

// Identify returns the player who owns a client's device, if there is one.
func (l *League) Identify(c Client) (_ roster.ID, known bool, _ error) {
	if c.Device == "" {
		return "", false, nil
	}
	return accounts.FindByDevice(l.Arcade.Visitor(), c.Device)
}

// Session returns the session of the client's player, or a visitor's if the league allows visitors.
func (l *League) Session(c Client) (*arcade.Session, error) {
	switch id, known, err := l.Identify(c); {
	case err != nil:
		return nil, err
	case known:
		return l.Arcade.As(id), nil
	case !l.InviteOnly:
		return l.Arcade.Visitor(), nil
	case c.Device == "":
		return nil, ErrNoDevice
	}
	return nil, ErrNotInvited
}

// Applicant describes a client who wants to join, with the limits of their address.
func (l *League) Applicant(c Client) accounts.Applicant {
	l.mu.Lock()
	defer l.mu.Unlock()
	from := l.address(c.From.Addr())
	return accounts.Applicant{
		Device: c.Device, SuggestedName: c.SuggestedName, InviteOnly: l.InviteOnly,
		Network: Network(c.From.Addr()), Joins: from.joins, WrongCodes: from.wrongCodes,
	}
}

// Join takes an applicant's answer: a name to join under, or a link code.
func (l *League) Join(c Client, applicant accounts.Applicant, answer string) (arcade.Player, error) {
	player, err := accounts.Join(l.Arcade.Visitor(), applicant, answer)
	if err == nil {
		l.logJoin(c, player.ID)
	}
	return player, err
}

func (l *League) logJoin(c Client, id roster.ID) {
	l.Log.Info("joined", "from", c.From, "id", id, "device", c.Device)
}

// Visit is one connection that counts against the limits.
type Visit struct {
	Client
	// Leave gives the connection's place back. It may be called again.
	Leave func()

	league  *League
	playing atomic.Bool
}

// Admit gives a client's connection a place, or returns why there is none.
func (l *League) Admit(c Client) (*Visit, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	from := l.address(c.From.Addr())
	switch {
	case l.visits >= l.Limits.Connections:
		return nil, fmt.Errorf("the server is full: the limit is %d connections; try again later", l.Limits.Connections)
	case from.visits >= l.Limits.ConnectionsPerAddress:
		return nil, fmt.Errorf("the limit is %d connections from one address; try again later", l.Limits.ConnectionsPerAddress)
	}
	l.visits++
	from.visits++
	l.makeRoom(c.Device)
	return &Visit{Client: c, league: l, Leave: sync.OnceFunc(func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.visits--
		from.visits--
	})}, nil
}

// makeRoom ends the oldest paused games, until they and the visits are within the limit.
// It spares the game that the arriving device may be about to resume. The caller holds l.mu.
func (l *League) makeRoom(arriving arcade.DeviceID) {
	if l.visits+len(l.paused) <= l.Limits.Connections {
		return
	}
	state := l.Arcade.Visitor().LastRead()
	others := slices.DeleteFunc(slices.Clone(l.paused), func(g *game) bool { return accounts.CheckDevice(state, g.player, arriving) == nil })
	for _, g := range others[:max(l.visits+len(others)-l.Limits.Connections, 0)] {
		l.unpause(g)
		g.end(nil)
	}
}
