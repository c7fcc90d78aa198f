// Package board is the view of a Quabble board under way, and draws one that is over.
package board

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/game/quabble"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/clock"
	"roshambo/ui/internal/widget/field"
	"roshambo/ui/internal/widget/pager"
	"roshambo/ui/internal/widget/pause"
)

const wordWidth = 22

// Config is a board, and what its events lead to.
type Config struct {
	Round  *quabble.Round // with its clocks set, if it has a timer
	Names  []string       // one for each player
	Chrome view.Chrome    // the title, the aside and the guide
	Ranked bool           // so that a word of the players' own is said not to count

	End    func() view.Request // the board is cleared, or the time is up
	GiveUp func() view.Request // the player has said yes to the question
	Detail string              // below that question: what giving up means

	// The rest may be left out.
	Save     func() view.Request                          // a word was found or a clue taken; End stands for the last
	PutAside func() view.Request                          // esc does this with no question, and ! gives up
	AddWord  func(word string, added func()) view.Request // offered for a guess that the dictionary lacks
}

// Model is the view of a board being played.
type Model struct {
	env    view.Env
	config Config
	board  *quabble.Round
	size   layout.Size

	word    field.Field
	answer  string   // to the last guess, styled
	unknown string   // the last guess, if it could be added
	added   []string // on this board
	hinting bool
	clued   time.Time // when the last key was pressed, if it asked for a clue
	words   pager.Pager

	clocks []clock.Clock // one for each player, so that a second begun stays their own
	pause  pause.Pause
}

// New returns the view. Its timer starts when it is given its size.
func New(env view.Env, config Config) *Model {
	return &Model{
		env: env, config: config, board: config.Round, word: field.New(env.Theme, wordWidth),
		clocks: slices.Repeat([]clock.Clock{clock.New(env.Now)}, len(config.Names)),
		pause:  pause.Pause{Noun: "board", Detail: config.Detail, GiveUp: config.GiveUp},
	}
}

// Update implements view.View.
func (m *Model) Update(msg tea.Msg) view.Request {
	defer m.arrange()
	if size, ok := msg.(layout.Size); ok {
		m.size = size
		return m.keepTime()
	}
	passed, tick := m.clocks[m.board.Turn()].Update(msg)
	if m.spend(passed); m.board.OutOfTime() {
		return view.All{m.keepTime(), m.config.End()}
	}
	request := m.act(msg)
	return view.All{tick, m.keepTime(), request}
}

func (m *Model) act(msg tea.Msg) view.Request {
	if m.pause.Active() {
		return m.pause.Update(msg)
	}
	switch msg := msg.(type) {
	case view.Hidden:
		if m.timed() {
			m.pause.State = pause.Paused
		}
	case view.Wheel:
		m.words.Update(msg)
	case tileClick:
		m.pick(byte(msg))
	case tea.KeyMsg:
		return m.press(msg)
	}
	return nil
}
