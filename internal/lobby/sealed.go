package lobby

import (
	"roshambo/internal/arcade"
	"roshambo/internal/game/duel"
	"roshambo/rps"
)

// Seal leaves a sealed hand for a player, in place of any live offer. It uses the disk.
func (m *Member) Seal(to arcade.ID, throws []rps.Move) error {
	m.Withdraw()
	if err := m.session.SealHand(m.id, to, throws); err != nil {
		return err
	}
	m.lobby.mu.Lock()
	defer m.lobby.mu.Unlock()
	m.lobby.invite(to, sealedNews(m.name()))
	return nil
}

// Answer plays one round against the hand that a player has left. It uses the disk.
func (m *Member) Answer(from arcade.ID, move rps.Move) (arcade.SealedHand, error) {
	hand, finished, err := m.session.AnswerHand(from, m.id, move)
	if finished != nil {
		m.lobby.announce(*finished, duel.Challenger)
	}
	return hand, err
}

// announce makes the end of a sealed hand known, and tells the sides that did not see it.
func (l *Lobby) announce(finished arcade.FinishedDuel, sides ...duel.Side) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.report(finished)
	l.publish()
	for _, side := range sides {
		result := finished.Result
		if side == duel.Challenged {
			result = result.Swap()
		}
		l.tell(finished.Players[side].ID, endedNews(finished.Players[side.Other()].Name, result))
	}
}

// greet tells a member of what came while they were away.
func (m *Member) greet() {
	var news []string
	standings := m.lobby.standings()
	for _, id := range m.Challengers(m.Hall()) {
		if player, err := standings.Player(id); err == nil {
			news = append(news, challengeNews(player.Name))
		}
	}
	for _, hand := range m.session.SealedHands(standings) {
		if hand.NeedsAnswer() {
			news = append(news, sealedNews(hand.Other.Name))
		} else if hand.Unread {
			news = append(news, endedNews(hand.Other.Name, hand.Result))
		}
	}
	m.session.Tell(summary(news))
}
