package board

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/game/quabble"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/pager"
	"roshambo/ui/internal/widget/pause"
)

// Letters are text here, so the keys are signs.
var keys = struct{ guess, hints, clue, shuffle, pass, add, giveUp key.Binding }{
	guess:   view.Enter("guess"),
	hints:   view.Key("tab", "hints", "tab"),
	clue:    view.Key("/", "clue", "/"),
	shuffle: view.Key("space", "shuffle", " "),
	pass:    view.Key(".", "pass", "."),
	add:     view.Key("+", "add word", "+"),
	giveUp:  view.Esc("give up"),
}

// pick types a clicked tile's letter, or takes it back if all its like are in use.
func (m *Model) pick(letter byte) {
	word := m.word.Value()
	switch free := func(t quabble.Tile) bool { return t.Letter == letter && !t.Used }; {
	case letter == quabble.Blank:
		m.answer = m.env.Muted.Render("Type the letter that the blank stands for.")
	case slices.ContainsFunc(m.round.Rack(word), free):
		m.word.Set(word + string(letter))
	default:
		if at := strings.LastIndexAny(word, string(letter)+strings.ToUpper(string(letter))); at >= 0 {
			m.word.Set(word[:at] + word[at+1:])
		}
	}
}

func (m *Model) press(msg tea.KeyMsg) view.Request {
	if key.Matches(msg, keys.clue) {
		return m.takeClue()
	}
	m.lastClue = time.Time{}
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
		m.round.Shuffle()
	case key.Matches(msg, m.passKey()):
		m.endTurn(m.guesser() + " passes.")
		m.round.Pass()
	case key.Matches(msg, m.addKey()):
		return m.addWord(m.unknown)
	case !msg.Paste && slices.ContainsFunc(msg.Runes, foreign): // the root has a hint for it
	default:
		m.word.Update(msg)
		if msg.Type != tea.KeyRunes {
			m.words.Update(msg)
		}
	}
	return nil
}

// foreign reports whether a letter is of another alphabet than the tiles'.
func foreign(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) }

func (m *Model) passKey() key.Binding { return view.If(m.shared(), keys.pass) }

func (m *Model) asideKey() key.Binding {
	return view.If(m.config.PutAside != nil, view.Esc("back"))
}

func (m *Model) giveUpKey() key.Binding {
	if m.config.PutAside != nil {
		return view.Key("!", "give up", "!")
	}
	return keys.giveUp
}

func (m *Model) addKey() key.Binding { return view.If(m.unknown != "", keys.add) }
