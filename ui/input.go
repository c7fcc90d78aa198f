package ui

import (
	"fmt"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal"
	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/help"
)

var keys = struct{ help, helpInText, closeHelp, interrupt, suspend, mouse, redraw action.Action }{
	help:       action.Action{Label: "help", Keys: []string{"?", "f1"}, Help: action.Help{Keys: "?", Does: "more"}},
	helpInText: action.Action{Label: "help", Keys: []string{"f1"}, Help: action.Help{Keys: "f1", Does: "more"}},
	closeHelp:  view.Key("esc/?", "close", "esc", "?", "f1", "enter"),
	interrupt:  view.Key("ctrl+c", "quit", "ctrl+c").Risking(action.Destroys),
	suspend:    view.Key("ctrl+z", "suspend", "ctrl+z"),
	mouse:      view.Key("f2", "mouse off/on", "f2"),
	redraw:     view.Key("ctrl+l", "redraw", "ctrl+l"), // only listed: package terminal acts on it
}

// pinnedKeys returns the keys for help and for quitting, which depend on what input the view takes.
func (m *Model) pinnedKeys(current view.Chrome) (help, quit action.Action) {
	help, quit = keys.help, keys.interrupt
	switch current.Input {
	case view.Commands, view.AsksToQuit:
		quit = view.QuitKey
	case view.FreeText:
		help = keys.helpInText
	case view.Steering, view.Words:
	}
	switch {
	case m.help != nil:
		help = keys.closeHelp
	case m.env.Pad && current.Guide == "": // the page would be empty
		help = action.Action{}
	}
	return help, quit
}

func (m *Model) handleKey(msg tea.KeyMsg) tea.Cmd {
	chrome, current := m.chromes()
	msg = asCommand(msg, chrome)
	toggleHelp, quit := m.pinnedKeys(current)
	switch {
	case quit.Matches(msg) && current.Input != view.AsksToQuit:
		return m.handle(view.Quit{})
	case m.tooSmall(): // the player cannot see what a key would do
		return nil
	case quit.Matches(msg):
		m.help = nil
		return m.send(msg)
	case msg.Paste && !chrome.Input.TakesText():
		return nil
	}
	m.notice = m.layoutHint(msg, chrome)
	switch {
	case keys.mouse.Matches(msg):
		return m.handle(m.switchMouse())
	case toggleHelp.Matches(msg) && m.help != nil:
		m.help = nil
	case toggleHelp.Matches(msg):
		m.help = help.New(m.env.Env, current, action.List{keys.mouse, keys.redraw, quit, m.suspend})
		m.help.Update(m.bodySize())
		return m.send(view.Hidden{})
	default:
		return m.handle(m.front().Update(msg))
	}
	return nil
}

// letterOf returns the letter that a key types, if it types one.
func letterOf(msg tea.KeyMsg) (letter rune, isLetter bool) {
	if msg.Type != tea.KeyRunes || msg.Paste || len(msg.Runes) != 1 {
		return 0, false
	}
	return msg.Runes[0], unicode.IsLetter(msg.Runes[0])
}

// asCommand turns a letter into the small Latin one on the same key, where letters are not text, so
// that commands work with Caps Lock and on other layouts. A capital stays one if the view lists it.
func asCommand(msg tea.KeyMsg, chrome view.Chrome) tea.KeyMsg {
	letter, isLetter := letterOf(msg)
	if !isLetter || chrome.Input.TakesText() {
		return msg
	}
	typed, small := msg, msg
	typed.Runes = []rune{terminal.LatinKey(letter)}
	small.Runes = []rune{unicode.ToLower(typed.Runes[0])}

	// G works wherever something scrolls, listed or not.
	if chrome.Actions.Matches(typed) || view.ScrollKeys.GotoBottom.Matches(typed) && !chrome.Actions.Matches(small) {
		return typed
	}
	return small
}

// layoutHint is the notice for a letter of another script, where a word or a number is typed.
func (m *Model) layoutHint(msg tea.KeyMsg, chrome view.Chrome) view.Notice {
	letter, isLetter := letterOf(msg)
	if !isLetter || chrome.Input != view.Words || unicode.Is(unicode.Latin, letter) {
		return view.Notice{}
	}
	return view.Notice{Text: fmt.Sprintf("%c is of no use here. Is the keyboard on another layout?", letter), Style: m.env.Gold}
}
