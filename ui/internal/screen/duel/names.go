package duel

import (
	"roshambo/internal/arcade"
	"roshambo/internal/game/duel"
	"roshambo/ui/internal/view"
)

// renamed returns a player under their current name.
func (b base) renamed(player arcade.Player) arcade.Player {
	player.Name = b.env.Name(player.ID)
	return player
}

// RenewNames implements screen.NameKeeper.
func (m *liveView) RenewNames() view.Request {
	m.page.names = [2]string{you, short(m.other().Name)}
	if m.page.watching {
		m.page.names[0] = short(m.nameOf(m.duel.Players[duel.Challenger].ID))
	}
	return nil
}

// RenewNames implements screen.NameKeeper.
func (m *replayView) RenewNames() view.Request {
	m.page.names = [2]string{short(m.nameOf(m.saved.Players[0])), short(m.nameOf(m.saved.Players[1]))}
	return nil
}

// RenewNames implements screen.NameKeeper.
func (m *answerView) RenewNames() view.Request {
	m.hand.Other = m.renamed(m.hand.Other)
	m.page.names[1] = short(m.hand.Other.Name)
	return nil
}

// RenewNames implements screen.NameKeeper.
func (m *sealView) RenewNames() view.Request {
	m.other = m.renamed(m.other)
	return nil
}

// RenewNames implements screen.NameKeeper.
func (m *waitingView) RenewNames() view.Request {
	m.other = m.renamed(m.other)
	return nil
}
