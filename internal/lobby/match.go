package lobby

import (
	"errors"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/news"
	"roshambo/internal/game/cup"
	"roshambo/internal/game/duel"
	"roshambo/roster"
)

// TakeTime is how long the players have to take an open match.
const TakeTime = 2 * time.Minute

var (
	errNoMatch  = errors.New("no match waits for you")
	errMatchDue = errors.New("your cup match comes first")
)

// MatchInfo identifies a match of a cup.
type MatchInfo struct {
	Cup     cups.Number
	Name    string // the cup's
	Slot    cup.Slot
	Stage   string
	Format  duel.Format
	Players [2]cups.Entrant // by side: the higher seed is the challenger
}

// Side returns a player's side, if they play in the match.
func (m MatchInfo) Side(id roster.ID) (_ duel.Side, plays bool) {
	at := slices.IndexFunc(m.Players[:], func(e cups.Entrant) bool { return e.ID == id })
	return duel.Side(max(at, 0)), at >= 0
}

// match is a cup match whose players are both known. It waits until both are free, is then open for
// TakeTime, and ends in a duel or a forfeit. This state is not saved, so a restart opens the match
// again.
type match struct {
	MatchInfo
	cup       cups.Cup   // as it was when the match became ready
	deadline  time.Time  // zero until it opens
	seats     [2]*Member // of those who have taken it
	duel      *Duel
	forfeited bool
	came      []roster.ID // who had turned up when it was forfeited
}

// open reports whether the match can be taken.
func (m *match) open() bool { return !m.deadline.IsZero() && m.duel == nil && !m.forfeited }

func (m *match) has(id roster.ID) bool {
	_, plays := m.Side(id)
	return plays
}

// listMatches makes l.matches hold one match for each ready slot of the running cups. It calls off
// the duel of any match that it drops.
func (l *Lobby) listMatches(list []cups.Cup) {
	var ready []*match
	for _, c := range list {
		for slot, meeting := range c.Bracket.All() {
			if c.State == cups.Running && meeting.Ready() {
				ready = append(ready, l.matchFor(c, slot))
			}
		}
	}
	for _, old := range l.matches {
		if old.duel != nil && !slices.Contains(ready, old) {
			l.callOff(old.duel, cups.ErrCalledOff)
		}
	}
	l.matches = ready
}

// matchFor returns the match in a slot, or a new one. A match whose duel was called off is replaced.
func (l *Lobby) matchFor(c cups.Cup, slot cup.Slot) *match {
	for _, m := range l.matches {
		if m.Cup == c.Number && m.Slot == slot && (m.duel == nil || m.duel.watcherView.Err == nil) {
			m.Players = c.Players(slot) // they may have been renamed
			return m
		}
	}
	format := duel.CupMatch
	if slot == c.Bracket.Final() {
		format = duel.CupFinal
	}
	return &match{MatchInfo: MatchInfo{c.Number, c.Name, slot, c.Bracket.Stage(slot.Round), format, c.Players(slot)}, cup: c}
}

// advanceMatch opens a match once its players are free. It forfeits one whose time is up, or whose
// player has been removed.
func (l *Lobby) advanceMatch(m *match, state arcade.State) {
	if m.duel != nil || m.forfeited || l.awaitsSave(m) {
		return
	}
	ids := []roster.ID{m.Players[0].ID, m.Players[1].ID}
	for _, member := range l.members {
		if member.offer != nil && m.has(member.id) {
			member.endOffer(Withdrawn) // or a chain of duels could hold the cup up for ever
			l.publish()
		}
	}
	switch {
	case slices.ContainsFunc(ids, state.Removed):
		m.forfeited, m.came = true, slices.DeleteFunc(ids, state.Removed)
	case !m.open():
		if !slices.ContainsFunc(ids, l.busy) {
			l.call(m)
		}
	case time.Now().Before(m.deadline):
	case l.inOutage():
		m.deadline = time.Now().Add(TakeTime)
	default:
		m.forfeited, m.came = true, m.takers()
	}
}

// call gives a match's players TakeTime from now, and tells those who have yet to take it.
func (l *Lobby) call(m *match) {
	m.deadline = time.Now().Add(TakeTime)
	for side, player := range m.Players {
		if m.seats[side] == nil {
			l.tell(player.ID, m.readyNews(player.ID))
		}
	}
}

// takers returns who has taken the match. A player who has since disconnected counts only if no
// connected player has taken it.
func (m *match) takers() (ids []roster.ID) {
	for _, member := range m.seats {
		switch {
		case member != nil && member.connected:
			return []roster.ID{member.id}
		case member != nil:
			ids = append(ids, member.id)
		}
	}
	return ids
}

func (m *match) readyNews(id roster.ID) news.MatchReady {
	side, _ := m.Side(id)
	return news.MatchReady{Cup: m.Name, Stage: m.Stage, Against: m.Players[side.Other()].Name}
}

// busy reports whether a player is in a duel or has an open match.
func (l *Lobby) busy(id roster.ID) bool {
	return l.snapshot.Load().Duelling(id) || l.openMatch(id) != nil
}

func (l *Lobby) openMatch(id roster.ID) *match {
	for _, m := range l.matches {
		if m.open() && m.has(id) {
			return m
		}
	}
	return nil
}

// TakeMatch takes the member's open cup match. The duel begins once both players have, and Reply
// then returns it. Withdraw undoes this.
func (m *Member) TakeMatch() error {
	l := m.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	called := l.openMatch(m.id)
	if err := m.checkPresent(); err != nil {
		return err
	}
	if called == nil {
		return errNoMatch
	}
	side, _ := called.Side(m.id)
	called.seats[side], m.reply, m.duel = m, Pending, nil
	return l.startMatch(called)
}

// startMatch begins a match if both have taken it and are connected.
func (l *Lobby) startMatch(m *match) (err error) {
	if !l.closed && !slices.ContainsFunc(m.seats[:], func(member *Member) bool { return member == nil || !member.connected }) {
		m.duel, err = l.startDuel(m.seats[0], m.seats[1], m)
	}
	l.republishCups()
	return err
}

// giveMatchBack undoes TakeMatch, unless the match has begun.
func (m *Member) giveMatchBack() {
	if called := m.lobby.openMatch(m.id); called != nil {
		if at := slices.Index(called.seats[:], m); at >= 0 {
			called.seats[at], m.reply = nil, Withdrawn
			m.lobby.republishCups()
		}
	}
}
