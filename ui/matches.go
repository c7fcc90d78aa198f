package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/ui/internal/event"
	"roshambo/ui/internal/versus"
)

func (m *model) startMatch(r event.StartMatch) tea.Cmd {
	return await(m, func() (*arcade.Match, error) { return m.arcade.NewMatch(r.Contenders, r.BestOf) }, func(match *arcade.Match) tea.Cmd {
		m.match = match
		return m.open(versus.New(m.env, match.State()))
	})
}

func (m *model) playMatch(r event.PlayMatch) tea.Cmd {
	match := m.match
	return await(m, func() (arcade.MatchState, error) { return match.Play(r.Moves) }, func(state arcade.MatchState) tea.Cmd {
		return m.send(state)
	})
}
