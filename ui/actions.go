package ui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"roshambo/internal/terminal/action"
	"roshambo/internal/text/printable"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/frame"
)

// doubleTap is longer than the time between the two taps of a double tap.
const doubleTap = 400 * time.Millisecond

// Frame returns what View does, with the title, the status, the pictures and the actions as values.
func (m *Model) Frame() action.Frame {
	around := m.frame()
	drawn := around.Draw(m.front().Body)
	status := cmp.Or(around.Notice.Text, around.Chrome.Status)
	plain := func(text string) string { return strings.Join(strings.Fields(ansi.Strip(m.asShown(text))), " ") }
	f := action.Frame{Text: m.asShown(drawn.String()), Title: plain(around.Chrome.Title), Status: plain(status)}
	f.Dark, f.Place = m.env.Dark, m.place()
	for _, p := range drawn.Pictures() {
		f.Pictures = append(f.Pictures, action.Area{X: p.Min.X, Y: p.Min.Y, Width: p.Dx(), Height: p.Dy()})
	}
	f.Offer(m.offeredBy(around.Chrome, around.Help, around.Quit))
	return f
}

// offered returns the actions of the view in front, and then the root's own.
func (m *Model) offered() action.List {
	chrome, current := m.chromes()
	help, quit := m.pinnedKeys(current)
	return m.offeredBy(chrome, help, quit)
}

func (m *Model) offeredBy(chrome view.Chrome, help, quit action.Action) (offered action.List) {
	if m.tooSmall() {
		return nil
	}
	all := chrome.Actions.And(help.As(action.Minor), quit.WithoutButton())
	offered = all[:0]
	for _, a := range all {
		if a.Enabled() {
			a.ID, a.Label = m.idOf(a), printable.Unmarked(cmp.Or(a.Caption, a.Label))
			offered = append(offered, a)
		}
	}
	return offered
}

// idOf includes the view, so that a late tap does not reach the next view's action of the same name.
func (m *Model) idOf(a action.Action) action.ID {
	id := strconv.Itoa(m.shown) + " [" + strings.Join(a.Keys, " ") + "]" + printable.Unmarked(a.Label)
	if tile, isTile := a.Kind.(action.Tile); isTile && tile.Used {
		id += " used"
	}
	return action.ID(id)
}

// tap is a tea.MouseMsg or an action.Perform, and when it came. It may have waited for a job since.
type tap struct {
	msg tea.Msg
	at  time.Time
}

func (m *Model) handleTap(t tap) tea.Cmd {
	msg := t.msg
	if mouse, isMouse := msg.(tea.MouseMsg); isMouse {
		msg = m.clicked(mouse)
	}
	switch msg := msg.(type) {
	case nil:
		return nil
	case action.Perform:
		return m.perform(msg, t.at)
	case action.Action:
		return m.perform(action.Perform{ID: m.idOf(msg)}, t.at)
	case view.Wheel:
	default:
		m.lastTap = t.at
	}
	return m.sendInput(msg)
}

// clicked returns what the mouse's message means where it points, or nil.
func (m *Model) clicked(msg tea.MouseMsg) tea.Msg {
	switch {
	case !frame.Fits(m.window):
	case msg.Button == tea.MouseButtonWheelUp:
		return view.Wheel(-1)
	case msg.Button == tea.MouseButtonWheelDown:
		return view.Wheel(1)
	case msg.Button == tea.MouseButtonLeft:
		drawn := m.draw()
		hit := drawn.Clicked(msg.X, msg.Y)
		for _, miss := range [...]int{-1, 1} { // a finger is higher than a line
			if hit == nil && m.env.Pad {
				hit = drawn.Clicked(msg.X, msg.Y+miss)
			}
		}
		return hit
	}
	return nil
}

func (m *Model) perform(p action.Perform, at time.Time) tea.Cmd {
	offered := m.offered()
	i := slices.IndexFunc(offered, func(a action.Action) bool { return a.ID == p.ID })
	if i < 0 || offered[i].Risk != action.Safe && at.Sub(m.lastTap).Abs() < doubleTap {
		return nil
	}
	if text, isText := offered[i].Kind.(action.Text); isText { // typing is no tap
		text.Value = p.Text
		return m.sendInput(text)
	}
	m.lastTap = at
	switch kind := offered[i].Kind.(type) {
	case action.Tile, action.Tab:
		return m.sendInput(kind)
	case action.Direction:
		if kind.Walk {
			return m.sendInput(kind)
		}
	}
	return m.handleKey(view.Press(offered[i].Keys[0]))
}

func (m *Model) sendInput(msg tea.Msg) tea.Cmd {
	m.notice = view.Notice{}
	return m.handle(m.front().Update(msg))
}
