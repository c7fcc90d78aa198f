// Package profile shows a player's record and what gives them away.
package profile

import (
	"context"
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/text/chart"
	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/pager"
)

const (
	widestPage = 140
	labelWidth = 12
	guide      = "The profile is drawn from the player's recorded rounds for points. " +
		"A habit is named only when chance does not explain it: fewer than one random player in twenty is ever told of one."
)

var backKey = view.Key("esc", "back", "esc", "enter", "i")

// model is the screen, and its one view.
type model struct {
	env     screen.Env
	player  arcade.Player
	size    layout.Size
	profile *arcade.Profile // nil until it has been read
	err     error
	pager   pager.Pager
}

// New returns the screen.
func New(env screen.Env, player arcade.Player) view.Screen { return &model{env: env, player: player} }

// Enter implements view.Screen. Keys do not wait for the profile: a long history takes seconds.
func (m *model) Enter() view.Request {
	return view.All{view.Show{View: m}, view.Background(func(ctx context.Context) view.Then {
		profile, err := m.env.Session.Profile(ctx, m.player.ID)
		return func() view.Request {
			m.profile, m.err = &profile, err
			return m.Update(m.size)
		}
	})}
}

// Leave implements view.Screen.
func (*model) Leave() (string, error) { return "", nil }

// Update implements view.View.
func (m *model) Update(msg tea.Msg) view.Request {
	switch msg := msg.(type) {
	case layout.Size:
		m.size = msg
		m.pager.Set(m.page(), m.size)
	case tea.KeyMsg:
		if key.Matches(msg, backKey) {
			return view.Back{}
		}
	}
	m.pager.Update(msg)
	return nil
}

// Chrome implements view.View.
func (m *model) Chrome() view.Chrome {
	return view.Chrome{
		Title: m.player.Name, Aside: "profile", Status: m.env.Muted.Render(m.pager.Hint()),
		Keys: append(m.pager.Keys(), backKey), Guide: guide,
	}
}

// Body implements view.View.
func (m *model) Body(size layout.Size) layout.Block { return m.pager.Body(size) }

func (m *model) page() layout.Block {
	t, width := m.env, min(m.size.Width-2, widestPage)
	switch {
	case m.profile == nil:
		return layout.Text(t.Muted.Render("Reading the history…"))
	case m.err != nil:
		return theme.Paragraph(t.Bad, wording.Sentence(m.err), width)
	}
	p, blank := m.profile, layout.Text("")
	heading := func(text string) layout.Block { return layout.Text(t.Gold.Render(text)) }
	standing := fmt.Sprintf("%s · rank %d", wording.Count(p.Player.Points, "point"), p.Rank)
	record := layout.Stack(heading(standing), m.facts(p.Record(), width))
	tells := layout.Stack(heading("What gives you away"), layout.Text(layout.Wrap(strings.Join(p.Giveaways(), "\n"), width)...))
	if p.Rounds == 0 {
		return layout.Stack(record, blank, tells)
	}

	record = layout.Stack(record, m.facts(p.Highlights(), width))
	const narrowestMoves = 26
	top := layout.Stack(record, blank, tells, blank, heading("Moves"), m.moves(width))
	if room := width - record.Width() - 3; room >= narrowestMoves {
		top = layout.Stack(layout.Row(3, record, layout.Stack(heading("Moves"), m.moves(room))), blank, tells)
	}
	lines := chart.Line(p.Points, width, min(max(m.size.Height-len(top.Lines)-2, 5), 24))
	for i, line := range lines {
		axis := strings.IndexAny(line, "┤┼") + len("┤")
		lines[i] = t.Muted.Render(line[:axis]) + t.Accent.Render(line[axis:])
	}
	return layout.Stack(top, blank, heading("Points over "+wording.Count(p.Rounds, "round")), layout.Text(lines...))
}

func (m *model) facts(facts []arcade.Fact, width int) (block layout.Block) {
	for _, fact := range facts {
		label := fact.Label
		for _, line := range layout.Wrap(fact.Text, width-labelWidth) {
			block.Lines, label = append(block.Lines, m.env.Muted.Render(layout.Fit(label, labelWidth))+line), ""
		}
	}
	return block
}

func (m *model) moves(width int) (block layout.Block) {
	room := width - len("scissors 100.0% ")
	for move := range rps.Move(3) {
		share := m.profile.Share(move)
		filled := (room*int(share) + 500) / 1000
		block.Lines = append(block.Lines, m.env.Muted.Render(fmt.Sprintf("%-8v", move))+fmt.Sprintf(" %6v ", share)+
			m.env.Accent.Render(strings.Repeat("━", filled))+m.env.Line.Render(strings.Repeat("─", room-filled)))
	}
	return block
}
