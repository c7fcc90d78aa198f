package lobby

import (
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/news"
	"roshambo/internal/game/duel"
	"roshambo/roster"
	"roshambo/rps"
)

// Seal leaves a sealed hand for a player, and withdraws any live offer. It writes to disk.
func (m *Member) Seal(to roster.ID, throws []rps.Move) error {
	m.Withdraw()
	m.lobby.mu.Lock()
	err := m.checkNotDeclined(to)
	m.lobby.mu.Unlock()
	if err != nil {
		return err
	}
	if err := duels.SealHand(m.session, m.id, to, throws); err != nil {
		return err
	}
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	m.lobby.invite(to, invitation{from: m.id, sealed: true}, news.HandSealed{From: m.name()})
	return nil
}

// Answer plays one round against the hand that a player has left. It writes to disk.
func (m *Member) Answer(from roster.ID, move rps.Move) (duels.SealedView, error) {
	hand, finished, err := duels.AnswerHand(m.session, from, m.id, move)
	if finished != nil {
		m.lobby.announce(*finished, duel.Challenger)
	}
	return hand, err
}

// DeclineHand cancels the hand that a player has left, and tells them. It writes to disk.
func (m *Member) DeclineHand(from roster.ID) error {
	if err := duels.DropHand(m.session, from, m.id); err != nil {
		return err
	}
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	m.noteDecline(from)
	m.lobby.tell(from, news.HandDeclined{By: m.name()})
	return nil
}

// announce publishes the result of a sealed hand, and sends news of it to the given sides.
func (l *Lobby) announce(finished duels.Finished, sides ...duel.Side) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.addResult(finished)
	l.publish()
	for _, side := range sides {
		result := finished.Result
		if side == duel.Challenged {
			result = result.Swap()
		}
		if side == duel.Challenged && !result.Counts() && l.muted(finished.Players[side].ID, finished.Players[side.Other()].ID) {
			continue // it never arrived
		}
		l.tell(finished.Players[side].ID, news.HandEnded{Other: finished.Players[side.Other()].Name, Result: result})
	}
}
