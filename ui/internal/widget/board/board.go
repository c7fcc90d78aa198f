// Package board is the view of a Quabble board under way, and draws one that is over.
package board

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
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

// Letters are text here, so the keys are signs.
var keys = struct{ guess, hints, shuffle, pass, add, giveUp key.Binding }{
	guess:   view.Enter("guess"),
	hints:   view.Key("tab", "hints", "tab"),
	shuffle: view.Key("space", "shuffle", " "),
	pass:    view.Key(".", "pass", "."),
	add:     view.Key("+", "add word", "+"),
	giveUp:  view.Esc("give up"),
}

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
	words   pager.Pager

	clock clock.Clock
	pause pause.Pause
}

// New returns the view. Its timer starts when it is given its size.
func New(env view.Env, config Config) *Model {
	return &Model{
		env: env, config: config, board: config.Round, word: field.New(env.Theme, wordWidth), clock: clock.New(env.Now),
		pause: pause.Pause{Noun: "board", Detail: config.Detail, GiveUp: config.GiveUp},
	}
}

// Update implements view.View.
func (m *Model) Update(msg tea.Msg) view.Request {
	defer m.arrange()
	if size, ok := msg.(layout.Size); ok {
		m.size = size
		return m.keepTime()
	}
	passed, tick := m.clock.Update(msg)
	for range passed {
		m.board.Tick()
	}
	if m.board.OutOfTime() {
		m.clock.Stop()
		return m.config.End()
	}
	if tick != nil {
		return tick
	}
	if request := m.act(msg); request != nil {
		return request
	}
	return m.keepTime()
}

func (m *Model) timed() bool { return m.board.Clocks() != nil }

// keepTime has the clock run just while a timed board is in sight.
func (m *Model) keepTime() view.Request {
	if !m.timed() || m.board.Over() || m.pause.Active() {
		m.clock.Stop()
		return nil
	}
	return m.clock.Start()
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

// pick types a clicked tile's letter, or takes it back if all its like are in use.
func (m *Model) pick(letter byte) {
	word := m.word.Value()
	switch free := func(t quabble.Tile) bool { return t.Letter == letter && !t.Used }; {
	case letter == quabble.Blank:
		m.answer = m.env.Muted.Render("Type the letter that the blank stands for.")
	case slices.ContainsFunc(m.board.Rack(word), free):
		m.word.Set(word + string(letter))
	default:
		if at := strings.LastIndexAny(word, string(letter)+strings.ToUpper(string(letter))); at >= 0 {
			m.word.Set(word[:at] + word[at+1:])
		}
	}
}

func (m *Model) press(msg tea.KeyMsg) view.Request {
	switch {
	case key.Matches(msg, keys.guess):
		return m.guess()
	case key.Matches(msg, m.asideKey()):
		return m.config.PutAside()
	case key.Matches(msg, m.giveUpKey()):
		m.pause.State = pause.Leaving
	case key.Matches(msg, keys.hints):
		m.hinting, m.words = !m.hinting, pager.Pager{}
	case key.Matches(msg, keys.shuffle):
		m.board.Shuffle()
	case key.Matches(msg, m.passKey()):
		m.answer, m.unknown = m.env.Muted.Render(m.guesser()+" passes."), ""
		m.word.Set("")
		m.board.Pass()
	case key.Matches(msg, m.addKey()):
		return m.addWord(m.unknown)
	default:
		m.word.Update(msg)
		if msg.Type != tea.KeyRunes {
			m.words.Update(msg)
		}
	}
	return nil
}

func (m *Model) passKey() key.Binding { return view.If(len(m.config.Names) > 1, keys.pass) }

func (m *Model) asideKey() key.Binding {
	return view.If(m.config.PutAside != nil, view.Esc("put aside"))
}

func (m *Model) giveUpKey() key.Binding {
	if m.config.PutAside != nil {
		return view.Key("!", "give up", "!")
	}
	return keys.giveUp
}

func (m *Model) addKey() key.Binding { return view.If(m.unknown != "", keys.add) }

func (m *Model) guesser() string { return m.config.Names[m.board.Turn()] }

func (m *Model) guess() view.Request {
	typed := strings.TrimSpace(m.word.Value())
	if typed == "" { // a held enter must not use up anyone's turn
		return nil
	}
	m.word.Set("")
	find, err := m.board.Guess(typed)
	m.answer, m.unknown = m.env.Good.Render(fmt.Sprintf("%s +%d", find.Text, find.Points)), ""
	word, _ := quabble.Fold(typed)
	switch refusal, refused := errors.AsType[*quabble.Refusal](err); {
	case slices.Contains(m.added, word):
		m.answer = m.addedNews(word)
	case refused:
		m.answer = m.env.Strong.Render(layout.Cut(typed, wordWidth)+": ") + m.env.Bad.Render(refusal.Error())
		if refusal.Reason == quabble.Unknown && m.config.AddWord != nil {
			m.unknown = word
			m.answer += m.env.Muted.Render(" (+ adds it)")
		}
	case m.board.Cleared():
		return m.config.End()
	case find.Own && m.config.Ranked:
		m.answer += m.env.Muted.Render("  your own word: not ranked")
	case find.Extra:
		m.answer += m.env.Gold.Render("  an extra word!")
	}
	if err != nil {
		return nil
	}
	return m.save()
}

func (m *Model) save() view.Request {
	if m.config.Save == nil {
		return nil
	}
	return m.config.Save()
}

func (m *Model) addWord(word string) view.Request {
	return m.config.AddWord(word, func() { m.added, m.answer, m.unknown = append(m.added, word), m.addedNews(word), "" })
}

func (m *Model) addedNews(word string) string {
	return m.env.Good.Render("Added "+word+".") + " It counts from the next board on."
}
