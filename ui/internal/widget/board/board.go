// Package board is the view of a Quabble board under way, and draws one that is over.
package board

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/game/quabble"
	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/clock"
	"roshambo/ui/internal/widget/field"
	"roshambo/ui/internal/widget/pager"
	"roshambo/ui/internal/widget/pause"
)

const wordWidth = 22

// Guide is the paragraphs that say how to play.
const Guide = "Find words that the tiles can make. Each must use every quab: the tiles set apart on the left. " +
	"A blank (*) is any letter, and scores 0.\n" +
	"A word scores its tiles, and double if it uses all of a board with no blank. " +
	"Finding every word adds 2 for each. Rarer words score as extras, but you never need them.\n" +
	"Your title grows with your share of the words' score. The hints count the words left, for free. " +
	"A clue gives the first two letters of one, which then adds half as much to the share."

// Config is a board, and what its events lead to.
type Config struct {
	Round  *quabble.Round // with its clocks set, if it has a timer
	Names  []string       // one for each player
	Chrome view.Chrome    // the title, the aside and the guide
	Ranked bool           // a word from the players' own list then says that it is not ranked

	End    func() view.Request // the board is cleared, or the time is up
	GiveUp func() view.Request // the player has said yes to the question
	Detail string              // below that question: what giving up means

	// The rest may be left out.
	Save     func() view.Request                          // after each clue, and each word but the last
	PutAside func() view.Request                          // if set, esc calls it without asking, and ! gives up
	AddWord  func(word string, added func()) view.Request // offered for a guess that the dictionary lacks
}

// Model is the view of a board being played.
type Model struct {
	env    view.Env
	config Config
	round  *quabble.Round
	size   layout.Size

	word       field.Field
	answer     string   // to the last guess, styled
	unknown    string   // the last guess, if it could be added
	added      []string // on this board
	showsHints bool
	namesBlank bool      // a blank has been picked, and the alphabet is on offer
	lastClue   time.Time // when the clue key was last pressed; zero after any other key
	words      pager.Pager

	clocks []clock.Clock // one for each player, so that each keeps their own part of a second
	pause  pause.Pause
}

// New returns the view. Its timer starts when it is given its size.
func New(env view.Env, config Config) *Model {
	return &Model{
		env: env, config: config, round: config.Round, word: field.New(env.Theme, wordWidth),
		clocks: slices.Repeat([]clock.Clock{clock.New(env.Now)}, len(config.Names)),
		pause:  pause.Pause{Noun: "board", Detail: config.Detail, GiveUp: config.GiveUp},
	}
}

// Update implements view.View.
func (m *Model) Update(msg tea.Msg) view.Request {
	defer m.layOutWords()
	if size, ok := msg.(layout.Size); ok {
		m.size = size
		return m.syncClocks()
	}
	passed, tick := m.clocks[m.round.Turn()].Update(msg)
	m.spend(passed)
	if m.round.OutOfTime() {
		return view.All{m.syncClocks(), m.config.End()}
	}
	request := m.act(msg)
	return view.All{tick, m.syncClocks(), request}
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
	case action.Tile:
		m.pick(msg)
	case tea.KeyMsg:
		return m.press(msg)
	}
	return nil
}
