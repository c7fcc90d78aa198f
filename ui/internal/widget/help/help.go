// Package help is the page behind ?: all keys of a view, and how to play.
package help

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/pager"
)

const (
	widestPage  = 74
	mostColumns = 3
)

// Model is the help for one view.
type Model struct {
	env   view.Env
	guide string
	keys  action.List
	pager pager.Pager
}

// New returns the help for the view that chrome describes.
func New(env view.Env, chrome view.Chrome, everywhere action.List) *Model {
	return &Model{env: env, guide: chrome.Guide, keys: slices.Collect(chrome.Actions.And(everywhere...).Entries())}
}

// Update implements view.View. The root closes the help.
func (m *Model) Update(msg tea.Msg) view.Request {
	if size, ok := msg.(layout.Size); ok {
		m.pager.Set(m.page(size), size)
	}
	m.pager.Update(msg)
	return nil
}

// Chrome implements view.View.
func (m *Model) Chrome() view.Chrome {
	return view.Chrome{Title: "Help", Status: m.env.Muted.Render(m.pager.Hint()), Actions: m.pager.Actions()}
}

// Body implements view.View.
func (m *Model) Body(size layout.Size) layout.Block { return m.pager.Body(size) }

// page has the keys first, so that the smallest window shows them without scrolling. In a narrow
// one they would hide the guide, so that comes first. A pad's buttons show their own keys.
func (m *Model) page(size layout.Size) layout.Block {
	width, keys := min(size.Width-4, widestPage), m.columns(mostColumns)
	for count := mostColumns - 1; count > 0 && keys.Width() > width; count-- {
		keys = m.columns(count)
	}
	first := layout.Stack(layout.Text(m.env.Gold.Render("Keys")), keys)
	paragraphs := layout.Wrap(strings.ReplaceAll(m.guide, "\n", "\n\n"), width)
	second := layout.Stack(layout.Text(m.env.Gold.Render("How to play")), layout.Text(paragraphs...))
	switch {
	case m.env.Pad:
		return second
	case m.guide == "":
		return first
	case size.Narrow():
		first, second = second, first
	}
	return layout.Stack(first, layout.Text(""), second)
}

func (m *Model) columns(count int) layout.Block {
	var columns []layout.Block
	for keys := range slices.Chunk(m.keys, max((len(m.keys)+count-1)/count, 1)) {
		columns = append(columns, m.column(keys))
	}
	return layout.Row(3, columns...)
}

func (m *Model) column(keys action.List) (column layout.Block) {
	width := 0
	for _, b := range keys {
		width = max(width, layout.Width(m.env.KeyName(b.Help.Keys)))
	}
	for _, b := range keys {
		column.Lines = append(column.Lines, m.env.Accent.Render(layout.Fit(m.env.KeyName(b.Help.Keys), width))+"  "+b.Help.Does)
	}
	return column
}
