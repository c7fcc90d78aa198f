package quabble

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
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

// boardView is the view of a board being played.
type boardView struct {
	*game
	board arcade.Board
	size  layout.Size

	word    field.Field
	answer  string   // to the last guess, styled
	unknown string   // the last guess, if it could be added
	added   []string // on this board
	hinting bool
	words   pager.Pager

	clock   clock.Clock
	seconds int // left, if there is a timer
	pause   pause.Pause
}

// newBoard returns the view. Its timer starts when it is given its size.
func newBoard(g *game, board arcade.Board) *boardView {
	return &boardView{
		game: g, board: board, word: field.New(g.env.Theme, wordWidth),
		clock: clock.New(g.env.Now), seconds: int(board.Timer / time.Second),
		pause: pause.Pause{Noun: "board", Detail: "The score so far is kept.", GiveUp: func() view.Request { return g.finish(false) }},
	}
}

// Update implements view.View.
func (m *boardView) Update(msg tea.Msg) view.Request {
	defer m.arrange()
	if size, ok := msg.(layout.Size); ok {
		m.size = size
		return m.keepTime()
	}
	passed, tick := m.clock.Update(msg)
	if m.seconds = max(m.seconds-passed, 0); m.timeIsUp() {
		m.clock.Stop()
		return m.finish(true)
	}
	if tick != nil {
		return tick
	}
	if request := m.act(msg); request != nil {
		return request
	}
	return m.keepTime()
}

func (m *boardView) timeIsUp() bool { return m.board.Timer > 0 && m.seconds == 0 }

// keepTime has the clock run just while a timed board is in sight.
func (m *boardView) keepTime() view.Request {
	if m.board.Timer == 0 || m.timeIsUp() || m.pause.Active() {
		m.clock.Stop()
		return nil
	}
	return m.clock.Start()
}

func (m *boardView) act(msg tea.Msg) view.Request {
	if m.pause.Active() {
		return m.pause.Update(msg)
	}
	switch msg := msg.(type) {
	case view.Hidden:
		if m.board.Timer > 0 {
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
func (m *boardView) pick(letter byte) {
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

func (m *boardView) press(msg tea.KeyMsg) view.Request {
	switch {
	case key.Matches(msg, keys.guess):
		return m.guess()
	case key.Matches(msg, keys.giveUp):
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

func (m *boardView) passKey() key.Binding { return view.If(len(m.board.Players) > 1, keys.pass) }

func (m *boardView) addKey() key.Binding { return view.If(m.unknown != "", keys.add) }

func (m *boardView) guesser() string { return m.board.Players[m.board.Turn()].Name }

func (m *boardView) guess() view.Request {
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
		if refusal.Reason == quabble.Unknown && m.board.AddWords {
			m.unknown = word
			m.answer += m.env.Muted.Render(" (+ adds it)")
		}
	case m.board.Cleared():
		return m.finish(false)
	case find.Own && m.board.Ranked:
		m.answer += m.env.Muted.Render("  your own word: not ranked")
	case find.Extra:
		m.answer += m.env.Gold.Render("  an extra word!")
	}
	return nil
}

func (m *boardView) addWord(word string) view.Request {
	return view.Do(func() (string, error) { return word, m.boards.AddWord(word) }, func(word string, err error) view.Request {
		if err != nil {
			return view.Failure{Err: err}
		}
		m.added, m.answer, m.unknown = append(m.added, word), m.addedNews(word), ""
		return nil
	})
}

func (m *boardView) addedNews(word string) string {
	return m.env.Good.Render("Added "+word+".") + " It counts from the next board on."
}
