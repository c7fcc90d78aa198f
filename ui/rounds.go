package ui

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/rps"
	"roshambo/ui/internal/bid"
	"roshambo/ui/internal/confirm"
	"roshambo/ui/internal/event"
	"roshambo/ui/internal/play"
	"roshambo/ui/internal/view"
)

func (m *model) sit(player string) tea.Cmd {
	against := m.list.Opponent()
	return orList(m, func() (*arcade.Sitting, error) { return m.arcade.Sit(player, against) }, func(sitting *arcade.Sitting) tea.Cmd {
		m.sitting = sitting
		return m.askBid(sitting.Table())
	})
}

func (m *model) bidAgain() tea.Cmd { return orList(m, m.sitting.Refresh, m.askBid) }

func (m *model) askBid(table arcade.Table) tea.Cmd {
	if table.Player.Points > 1 {
		return m.open(bid.New(m.env, table))
	}
	return m.open(confirm.New(m.env, confirm.Question{
		Title:      table.Player.Name,
		Text:       "You have only 1 point left.",
		Detail:     "Do you still want to play, bidding your last point?",
		Guide:      view.RoundGuide,
		Yes:        event.Bid{Amount: 1},
		EnterIsYes: true,
	}))
}

func (m *model) commit(amount int64) tea.Cmd {
	return await(m, m.sitting.Commit, func(seal rps.Commitment) tea.Cmd {
		return m.open(play.New(m.env, m.sitting.Table(), amount, seal))
	})
}

func (m *model) throw(r event.Throw) tea.Cmd {
	sitting := m.sitting
	return attempt(m, func() (arcade.Settled, error) { return sitting.Play(r.Amount, r.Move) },
		func(round arcade.Settled, err error) tea.Cmd {
			if err != nil {
				m.fail(fmt.Errorf("the round does not count: %w", err))
				return m.bidAgain()
			}
			return m.send(round)
		})
}

// leaveTable ends the sitting, if there is one, and returns the opponent's secret.
func (m *model) leaveTable() (secret string) {
	if m.sitting != nil {
		secret, m.sitting = m.sitting.Secret(), nil
	}
	return secret
}
