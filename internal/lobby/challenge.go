package lobby

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/news"
	"roshambo/internal/game/duel"
	"roshambo/internal/text/wording"
	"roshambo/roster"
)

// offerTimeout is how long a live challenge stays open. Any later, the challenger may have walked
// away, and would lose without knowing.
const offerTimeout = 2 * time.Minute

// rematchWindow is how long after a duel a challenge to the same player is announced as a rematch.
const rematchWindow = 30 * time.Second

// declinePause is how long a player who was declined must wait to challenge the same player again.
const declinePause = 10 * time.Minute

// DeclinedError refuses a challenge, live or sealed, that comes too soon after one was declined.
type DeclinedError struct{ Until time.Time }

func (e DeclinedError) Error() string {
	minutes := int((time.Until(e.Until) + time.Minute - 1) / time.Minute)
	return "they have declined; you can ask again in " + wording.Count(max(minutes, 1), "minute")
}

var (
	errNoOffer      = errors.New("they are no longer waiting")
	errDuelling     = errors.New("you are in a duel already")
	errNotConnected = errors.New("you are not connected")
	errVisitor      = fmt.Errorf("%w: only a player can duel", arcade.ErrForbidden)
)

// Reply is the state of a live challenge.
type Reply int

// The replies.
const (
	Withdrawn Reply = iota
	Pending
	Accepted
	Declined
	Unanswered
)

// offer is an open live challenge. A member has at most one.
type offer struct {
	to    roster.ID
	timer *time.Timer
}

// Challenge offers a live duel, replacing the member's earlier offer. If the other player has
// already offered one, the duel begins. Whenever the Reply changes, a new Snapshot is published.
func (m *Member) Challenge(to roster.ID) error {
	l, refusal := m.lobby, duels.CheckChallenge(m.session, m.id, to) // before locking, since it may log
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := m.checkFree(); err != nil {
		return err
	}
	if challenger := m.challenger(to); challenger != nil {
		_, err := l.startDuel(challenger, m, nil)
		return err
	}
	if err := cmp.Or(refusal, m.checkNotDeclined(to)); err != nil {
		return err
	}
	var item news.Item = news.Challenge{From: m.name()}
	if d := m.duel; d != nil && d.has(to) && time.Since(d.ended) < rematchWindow {
		item = news.Rematch{From: m.name()}
	}
	m.endOffer(Withdrawn)
	o := &offer{to: to}
	o.timer = l.after(offerTimeout, func() {
		if m.offer == o {
			m.endOffer(Unanswered)
			l.publish()
		}
	})
	m.offer, m.reply, m.duel = o, Pending, nil
	l.publish()
	l.invite(to, invitation{from: m.id}, item)
	return nil
}

// Accept begins the duel that a player has offered.
func (m *Member) Accept(from roster.ID) error {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	if err := m.checkFree(); err != nil {
		return err
	}
	challenger := m.challenger(from)
	if challenger == nil {
		return errNoOffer
	}
	_, err := m.lobby.startDuel(challenger, m, nil)
	return err
}

// Decline turns down the duel that a player has offered.
func (m *Member) Decline(from roster.ID) {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	if challenger := m.challenger(from); challenger != nil {
		challenger.endOffer(Declined)
		m.noteDecline(from)
		m.lobby.publish()
	}
}

func (m *Member) noteDecline(from roster.ID) {
	maps.DeleteFunc(m.lobby.declined, func(_ duel.Challenge, at time.Time) bool { return time.Since(at) >= declinePause })
	m.lobby.declined[duel.Challenge{From: from, To: m.id}] = time.Now()
}

// DeclinedBy returns the players whom the member cannot challenge again yet.
func (m *Member) DeclinedBy() (players []roster.ID) {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	for challenge := range m.lobby.declined {
		if challenge.From == m.id && m.checkNotDeclined(challenge.To) != nil {
			players = append(players, challenge.To)
		}
	}
	return players
}

func (m *Member) checkNotDeclined(by roster.ID) error {
	if at, declined := m.lobby.declined[duel.Challenge{From: m.id, To: by}]; declined && time.Since(at) < declinePause {
		return DeclinedError{at.Add(declinePause)}
	}
	return nil
}

// SetMuted keeps a player's challenges from the member, or undoes that. To that player they look
// unanswered. It writes to disk.
func (m *Member) SetMuted(other roster.ID, muted bool) error {
	if err := duels.SetMuted(m.session, m.id, other, muted); err != nil {
		return err
	}
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	m.lobby.publish()
	return nil
}

// muted reports whether a player has muted another.
func (l *Lobby) muted(id, other roster.ID) bool { return duels.Muted(l.referee.LastRead(), id, other) }

// Withdraw cancels the member's offer, or undoes TakeMatch. If the duel has just begun it does
// nothing, so check Reply afterwards.
func (m *Member) Withdraw() {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	m.giveMatchBack()
	if m.offer != nil {
		m.endOffer(Withdrawn)
		m.lobby.publish()
	}
}

// Reply returns the state of the latest challenge that the member made or accepted, with its duel
// once it is Accepted.
func (m *Member) Reply() (Reply, *Duel) {
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	return m.reply, m.duel
}

func (m *Member) checkFree() error {
	err := m.checkPresent()
	if err == nil && slices.ContainsFunc(m.lobby.matches, func(due *match) bool { return due.duel == nil && due.has(m.id) }) {
		return errMatchDue
	}
	return err
}

func (m *Member) checkPresent() error {
	switch {
	case m.id == "":
		return errVisitor
	case m.lobby.closed:
		return errClosed
	case !m.connected:
		return errNotConnected
	case m.Snapshot().Duelling(m.id):
		return errDuelling
	}
	return nil
}

// challenger returns a player's member if it has an open offer to m, and otherwise nil.
func (m *Member) challenger(id roster.ID) *Member {
	members := m.lobby.members
	at := slices.IndexFunc(members, func(other *Member) bool { return other.id == id && other.offer != nil && other.offer.to == m.id })
	if at < 0 {
		return nil
	}
	return members[at]
}

func (m *Member) endOffer(reply Reply) {
	if m.offer != nil {
		m.offer.timer.Stop()
		m.offer, m.reply = nil, reply
	}
}

func (m *Member) name() string {
	player, _ := m.lobby.games.Latest().Player(m.id)
	return player.Name
}
