package board

import (
	"fmt"

	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

func (m *Model) shared() bool { return len(m.config.Names) > 1 }

func (m *Model) timed() bool { return m.round.Clocks() != nil }

func (m *Model) guesser() string { return m.config.Names[m.round.Turn()] }

// spend takes seconds from the player whose turn it is, and from nobody else.
func (m *Model) spend(seconds int) {
	for turn, name := m.round.Turn(), m.guesser(); seconds > 0; seconds-- {
		m.round.Tick()
		if m.round.Turn() != turn {
			m.endTurn(name + " is out of time.")
			return
		}
	}
}

func (m *Model) endTurn(news string) {
	m.dropBlank()
	m.answer, m.unknown = m.env.Muted.Render(news), ""
	m.word.Set("")
}

// syncClocks runs the clock of the player whose turn it is, unless the board is paused, and stops the others.
func (m *Model) syncClocks() (request view.Request) {
	running := m.timed() && !m.round.Over() && !m.pause.Active()
	for player := range m.clocks {
		if running && player == m.round.Turn() {
			request = m.clocks[player].Start()
		} else {
			m.clocks[player].Stop()
		}
	}
	return request
}

func minutes(seconds int) string { return fmt.Sprintf("%d:%02d", seconds/60, seconds%60) }

// seats draws the players of a shared board with their scores and clocks, and whose turn it is.
func (m *Model) seats() layout.Block {
	const widest = 22
	width := min(m.size.Width/len(m.config.Names)-1, widest)
	var seats []layout.Block
	for i, score := range m.round.Scores() {
		mark, style, left := "  ", m.env.Muted, ""
		if i == m.round.Turn() {
			mark, style = "> ", m.env.Selected
		}
		figure := fmt.Sprint("  score ", score.Required(), extraSuffix(score.Extra, ""))
		if m.timed() {
			left = "  " + minutes(m.round.Clocks()[i])
			if len(figure+left) >= width {
				figure = fmt.Sprint("  ", score.Required(), extraSuffix(score.Extra, ""))
			}
		}
		seats = append(seats, layout.Text(
			style.Render(layout.Fit(mark+m.config.Names[i], width)), style.Render(layout.Fit(figure+left, width))))
	}
	return layout.Row(1, seats...)
}
