package board

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/game/quabble"
	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/pager"
	"roshambo/ui/internal/widget/pause"
)

// Letters are text here, so the keys are signs.
var keys = struct{ guess, erase, hints, clue, shuffle, pass, add, giveUp action.Action }{
	guess:   view.Enter("guess"),
	erase:   view.Key("backspace", "delete", "backspace").As(action.Primary),
	hints:   view.Key("tab", "hints", "tab"),
	clue:    view.Key("/", "clue", "/").Risking(action.Spends),
	shuffle: view.Key("space", "shuffle", " "),
	pass:    view.Key(".", "pass", ".").Risking(action.Spends),
	add:     view.Key("+", "add word", "+"),
	giveUp:  view.Esc("give up").Risking(action.Destroys),
}

// pick types a clicked tile's letter. If every tile of that letter is in use, it deletes one from the word.
func (m *Model) actions() action.List {
	actions := action.List{m.passKey(), keys.hints, m.putAsideKey(), m.giveUpKey(), m.addKey(), keys.clue, keys.shuffle, keys.guess}
	actions = append(append(actions, m.words.Actions()...), keys.erase)
	if m.namesBlank {
		for letter := byte('a'); letter <= 'z'; letter++ {
			actions = append(actions, tileAction(quabble.Tile{Letter: letter}))
		}
		return actions
	}
	for _, tile := range m.round.Rack(m.word.Value()) {
		actions = append(actions, tileAction(tile))
	}
	return actions
}

// pick types a tile's letter or, if the tile is in use, deletes the last letter that frees it.
func (m *Model) pick(tile action.Tile) {
	word := m.word.Value()
	m.dropBlank()
	switch {
	case tile.Used:
		for at := len(word) - 1; at >= 0; at-- {
			if shorter := word[:at] + word[at+1:]; utf8.ValidString(shorter) && m.used(tile.Letter, shorter) < m.used(tile.Letter, word) {
				m.word.Set(shorter)
				return
			}
		}
	case tile.Letter == quabble.Blank:
		m.namesBlank, m.answer = true, m.env.Muted.Render("Which letter does the blank stand for?")
	default:
		m.word.Set(word + string(tile.Letter))
	}
}

// used counts the tiles of a letter that a word takes.
func (m *Model) used(letter byte, word string) (count int) {
	for _, tile := range m.round.Rack(word) {
		if tile.Letter == letter && tile.Used {
			count++
		}
	}
	return count
}

func (m *Model) dropBlank() {
	if m.namesBlank {
		m.namesBlank, m.answer = false, ""
	}
}

func (m *Model) press(msg tea.KeyMsg) view.Request {
	if m.namesBlank && keys.erase.Matches(msg) { // it takes the blank back
		m.dropBlank()
		return nil
	}
	m.dropBlank()
	if keys.clue.Matches(msg) {
		return m.takeClue()
	}
	m.lastClue = time.Time{}
	switch {
	case keys.guess.Matches(msg):
		return m.guess()
	case m.putAsideKey().Matches(msg):
		return m.config.PutAside()
	case m.giveUpKey().Matches(msg):
		m.pause.State = pause.Leaving
	case keys.hints.Matches(msg):
		m.showsHints, m.words = !m.showsHints, pager.Pager{}
	case keys.shuffle.Matches(msg):
		m.round.Shuffle()
	case m.passKey().Matches(msg):
		m.endTurn(m.guesser() + " passes.")
		m.round.Pass()
	case m.addKey().Matches(msg):
		return m.addWord(m.unknown)
	case !msg.Paste && slices.ContainsFunc(msg.Runes, foreign): // the root shows a hint about the keyboard's layout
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

func (m *Model) passKey() action.Action { return view.If(m.shared(), keys.pass) }

func (m *Model) putAsideKey() action.Action {
	return view.If(m.config.PutAside != nil, view.Esc("back").Risking(action.Leaves).Captioned("put aside"))
}

func (m *Model) giveUpKey() action.Action {
	if m.config.PutAside != nil {
		return view.Key("!", "give up", "!").Risking(action.Destroys)
	}
	return keys.giveUp
}

func (m *Model) addKey() action.Action { return view.If(m.unknown != "", keys.add) }

func (m *Model) guess() view.Request {
	typed := strings.TrimSpace(m.word.Value())
	if typed == "" { // a held enter must not use up anyone's turn
		return nil
	}
	m.word.Set("")
	title := m.round.Share().Title()
	find, err := m.round.Guess(typed)
	m.answer, m.unknown = m.env.Good.Render(fmt.Sprintf("%s +%d", find.Text, find.Points)), ""
	word, _ := quabble.Fold(typed)
	switch refusal, refused := errors.AsType[*quabble.Refusal](err); {
	case slices.Contains(m.added, word):
		m.answer = m.addedNews(word)
	case refused:
		m.answer = m.env.Strong.Render(layout.Cut(typed, wordWidth)+": ") + m.env.Bad.Render(refusal.Error())
		if refusal.Reason == quabble.Unknown && m.config.AddWord != nil {
			m.unknown = word
			m.answer += m.env.IfKeys(m.env.Muted.Render(" (+ adds it)"))
		}
	case m.round.Cleared():
		return m.config.End()
	case find.Quiet:
		m.answer = m.env.Muted.Render(fmt.Sprintf("+%d", find.Points))
	case find.Own && m.config.Ranked:
		m.answer += m.env.Muted.Render("  your own word: not ranked")
	case find.Extra:
		m.answer += m.env.Gold.Render("  an extra word!")
	case m.round.Share().Title() != title && !m.shared():
		m.answer += m.env.Gold.Render("  You are a " + m.round.Share().Title().Name + "!")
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

// keyRepeat is longer than a keyboard waits before it repeats a key.
const keyRepeat = 750 * time.Millisecond

// takeClue ignores the repeats of a held key, since each clue has a price.
func (m *Model) takeClue() view.Request {
	now, last := m.env.Now(), m.lastClue
	m.lastClue = now
	if now.Sub(last) < keyRepeat {
		return nil
	}
	m.unknown = ""
	clue, ok := m.round.TakeClue()
	if !ok {
		m.answer = m.env.Muted.Render("Every word left has its clue.")
		return nil
	}
	m.answer = "Try " + m.env.Accent.Render(blanks(clue))
	if !m.shared() {
		m.answer += m.env.Muted.Render("  It will add half as much to your share.")
	}
	return m.save()
}
