// Package profile shows a player's record and what gives them away.
package profile

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/portrait"
	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/ui/internal/event"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

const (
	widestPage = 140
	labelWidth = 12
	guide      = "The profile is drawn from the player's recorded rounds for points. " +
		"A habit is named only when chance does not explain it: fewer than one random player in twenty is ever told of one."
)

var backKey = view.Key("esc", "back", "esc", "enter", "i")

// Loaded is the message with the profile that a view was waiting for.
type Loaded struct {
	For     *Model
	Profile arcade.Profile
	Err     error
}

// Model is the profile view.
type Model struct {
	env    view.Env
	name   string
	size   layout.Size
	loaded *Loaded
	pager  view.Pager
}

// New returns the view, waiting for its profile.
func New(env view.Env, name string) *Model { return &Model{env: env, name: name} }

// Update implements view.View.
func (m *Model) Update(msg tea.Msg) event.Request {
	switch msg := msg.(type) {
	case Loaded:
		if msg.For == m {
			m.loaded = &msg
			m.pager.Set(m.page(), m.size)
		}
	case layout.Size:
		m.size = msg
		m.pager.Set(m.page(), m.size)
	case tea.KeyMsg:
		if key.Matches(msg, backKey) {
			return event.Back{}
		}
	}
	m.pager.Update(msg)
	return nil
}

// Chrome implements view.View.
func (m *Model) Chrome() view.Chrome {
	return view.Chrome{
		Title: m.name, Aside: "profile", Status: m.env.Muted.Render(m.pager.Hint()),
		Keys: append(m.pager.Keys(), backKey), Guide: guide,
	}
}

// Body implements view.View.
func (m *Model) Body(size layout.Size) layout.Block { return m.pager.Body(size) }

func (m *Model) page() layout.Block {
	t, width := m.env, min(m.size.Width-2, widestPage)
	switch {
	case m.loaded == nil:
		return layout.Text(t.Muted.Render("Reading the history…"))
	case m.loaded.Err != nil:
		return theme.Paragraph(t.Bad, wording.Sentence(m.loaded.Err), width)
	}
	p, blank := m.loaded.Profile, layout.Text("")
	heading := func(text string) layout.Block { return layout.Text(t.Gold.Render(text)) }
	standing := fmt.Sprintf("%s · rank %d", wording.Count(p.Player.Points, "point"), p.Rank)
	record := layout.Stack(heading(standing), m.facts(portrait.Record(p), width))
	tells := layout.Stack(heading("What gives you away"), layout.Text(layout.Wrap(strings.Join(portrait.Tells(p), "\n"), width)...))
	if p.Rounds == 0 {
		return layout.Stack(record, blank, tells)
	}

	record = layout.Stack(record, m.facts(portrait.Highlights(p), width))
	const narrowestMoves = 26
	top := layout.Stack(record, blank, tells, blank, heading("Moves"), m.moves(width))
	if room := width - record.Width() - 3; room >= narrowestMoves {
		top = layout.Stack(layout.Row(3, record, layout.Stack(heading("Moves"), m.moves(room))), blank, tells)
	}
	chart := portrait.Chart(p.Points, width, min(max(m.size.Height-len(top.Lines)-2, 5), 24))
	for i, line := range chart {
		axis := strings.IndexAny(line, "┤┼") + len("┤")
		chart[i] = t.Muted.Render(line[:axis]) + t.Accent.Render(line[axis:])
	}
	return layout.Stack(top, blank, heading("Points over "+wording.Count(p.Rounds, "round")), layout.Text(chart...))
}

func (m *Model) facts(facts []portrait.Fact, width int) (block layout.Block) {
	for _, fact := range facts {
		label := fact.Label
		for _, line := range layout.Wrap(fact.Text, width-labelWidth) {
			block.Lines, label = append(block.Lines, m.env.Muted.Render(layout.Fit(label, labelWidth))+line), ""
		}
	}
	return block
}

func (m *Model) moves(width int) (block layout.Block) {
	room := width - len("scissors 100.0% ")
	for move := range rps.Move(3) {
		share := portrait.Share(m.loaded.Profile, move)
		filled := (room*int(share) + 500) / 1000
		block.Lines = append(block.Lines, m.env.Muted.Render(fmt.Sprintf("%-8v", move))+fmt.Sprintf(" %6v ", share)+
			m.env.Accent.Render(strings.Repeat("━", filled))+m.env.Line.Render(strings.Repeat("─", room-filled)))
	}
	return block
}
