package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/league"
	"roshambo/internal/terminal"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/printable"
)

// input is a message from a page. It has one of these fields, or none in answer to a ping.
// static/protocol.js describes the same messages.
type input struct {
	Hello  *hello    `json:"hello"`
	Size   *size     `json:"size"`
	Dark   *bool     `json:"dark"`
	Key    string    `json:"key"` // as a KeyboardEvent names it
	Paste  string    `json:"paste"`
	Click  *cell     `json:"click"`
	Wheel  int       `json:"wheel"` // -1 or 1
	Do     action.ID `json:"do"`
	Text   string    `json:"text"` // goes with Do
	Go     string    `json:"go"`   // an action.Place
	Hidden bool      `json:"hidden"`
	Ping   bool      `json:"ping"`
}

// hello is a socket's first message.
type hello struct {
	Version      string        `json:"version"`
	Page         league.PageID `json:"page"`
	Reconnecting bool          `json:"reconnecting"`
	Place        string        `json:"place"` // where it last was
	Size         size          `json:"size"`
	Dark         bool          `json:"dark"`
}

type size struct {
	Columns uint32 `json:"columns"`
	Rows    uint32 `json:"rows"`
}

type cell struct {
	X uint16 `json:"x"`
	Y uint16 `json:"y"`
}

// maxSide is more cells than any window has. Package remote draws fewer.
const maxSide = 2000

func (s size) valid() bool { return min(s.Columns, s.Rows) > 0 && max(s.Columns, s.Rows) <= maxSide }

var (
	errMalformed = errors.New("it sent a malformed message")
	errTooLong   = errors.New("it sent a message that is too long")
)

var namedKeys = map[string]tea.KeyType{
	"Enter": tea.KeyEnter, "Escape": tea.KeyEsc, "Tab": tea.KeyTab, "Backspace": tea.KeyBackspace, "Delete": tea.KeyDelete,
	"ArrowUp": tea.KeyUp, "ArrowDown": tea.KeyDown, "ArrowLeft": tea.KeyLeft, "ArrowRight": tea.KeyRight,
	"Home": tea.KeyHome, "End": tea.KeyEnd, "PageUp": tea.KeyPgUp, "PageDown": tea.KeyPgDown, "F1": tea.KeyF1,
}

func parseInput(data []byte) (in input, _ error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if decoder.Decode(&in) != nil || decoder.InputOffset() != int64(len(data)) {
		return input{}, errMalformed
	}
	_, named := namedKeys[in.Key]
	switch {
	case in.Hello != nil && (!in.Hello.Size.valid() || in.Hello.Page == ""),
		in.Size != nil && !in.Size.valid(),
		in.Wheel < -1 || in.Wheel > 1,
		!named && (utf8.RuneCountInString(in.Key) > 1 || strings.ContainsFunc(in.Key, printable.Control)):
		return input{}, errMalformed
	}
	return in, nil
}

// msg returns what an input means to the model, or nil if it is for the socket alone.
func (in input) msg() tea.Msg {
	switch key, named := namedKeys[in.Key]; {
	case named:
		return tea.KeyMsg{Type: key}
	case in.Key == " ":
		return tea.KeyMsg{Type: tea.KeySpace, Runes: []rune(in.Key)}
	case in.Key != "":
		return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(in.Key)}
	case in.Paste != "":
		return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(oneLine(in.Paste)), Paste: true}
	case in.Click != nil:
		return tea.MouseMsg{X: int(in.Click.X), Y: int(in.Click.Y), Button: tea.MouseButtonLeft}
	case in.Wheel < 0:
		return tea.MouseMsg{Button: tea.MouseButtonWheelUp}
	case in.Wheel > 0:
		return tea.MouseMsg{Button: tea.MouseButtonWheelDown}
	case in.Do != "":
		return action.Perform{ID: in.Do, Text: oneLine(in.Text)}
	case in.Go != "":
		return action.ParsePlace(in.Go)
	case in.Dark != nil:
		return terminal.BackgroundMsg{Dark: *in.Dark}
	case in.Hidden:
		return terminal.DetachedMsg{}
	}
	return nil
}

// oneLine turns control characters into spaces.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if printable.Control(r) {
			return ' '
		}
		return r
	}, text)
}
