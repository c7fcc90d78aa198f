package lobby

import (
	"maps"
	"time"

	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/news"
	"roshambo/roster"
)

// inviteCooldown is how long before the same kind of challenge from the same player is announced
// again.
const inviteCooldown = 30 * time.Second

// invitation identifies a challenge for the cooldown. It uses the ID, since a name can be changed.
type invitation struct {
	from   roster.ID
	sealed bool
}

// tell gives a player news, if they are in the lobby.
func (l *Lobby) tell(id roster.ID, item news.Item) {
	for _, m := range l.members {
		if m.id == id {
			m.News.Put(item)
		}
	}
}

// invite is tell for a challenge. It applies inviteCooldown, so that nobody can flood another
// player.
func (l *Lobby) invite(to roster.ID, what invitation, item news.Item) {
	for _, m := range l.members {
		if m.id != to || l.muted(to, what.from) {
			continue
		}
		maps.DeleteFunc(m.invited, func(_ invitation, at time.Time) bool { return time.Since(at) >= inviteCooldown })
		if _, told := m.invited[what]; !told {
			m.invited[what] = time.Now()
			m.News.Put(item)
		}
	}
}

// greet tells a member of what came while they were away.
func (m *Member) greet() {
	if called := m.lobby.openMatch(m.id); called != nil {
		m.News.Put(called.readyNews(m.id)) // the match has a deadline, so it comes first
		return
	}
	var items []news.Item
	standings := m.lobby.games.Latest()
	for _, id := range m.Challengers(m.Snapshot()) {
		if player, err := standings.Player(id); err == nil {
			items = append(items, news.Challenge{From: player.Name})
		}
	}
	for _, hand := range duels.SealedHands(m.session, standings) {
		if hand.NeedsAnswer() {
			items = append(items, news.HandSealed{From: hand.Other.Name})
		} else if hand.Unread {
			items = append(items, news.HandEnded{Other: hand.Other.Name, Result: hand.Result})
		}
	}
	switch {
	case len(items) == 1:
		m.News.Put(items[0])
	case len(items) > 1:
		m.News.Put(news.Several{Count: len(items)})
	}
}
