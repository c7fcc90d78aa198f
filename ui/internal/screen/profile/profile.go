// Package profile shows a player's record in every game, and what gives them away.
package profile

import (
	"context"
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/profiles"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/terminal/action"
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
	guide = "The profile shows how the player stands in every game. Its moves and habits are drawn from their recorded rounds for points, " +
		"and its chart from those and the points earned back. " +
		"A habit is named only when chance does not explain it: fewer than one random player in twenty is ever told of one."
)

var backKey = view.Key("esc", "back", "esc", "enter", "i")

// model is the screen, and its one view.
type model struct {
	env     screen.Env
	player  arcade.Player
	size    layout.Size
	profile *profiles.Profile // nil until it has been read
	err     error
	pager   pager.Pager
	replays screen.Replays
}

// New returns the function that makes a player's profile screen.
func New(replays screen.Replays) func(screen.Env, arcade.Player) view.Screen {
	return func(env screen.Env, player arcade.Player) view.Screen {
		return &model{env: env, player: player, replays: replays}
	}
}

func (m *model) replaysKey() action.Action {
	kept := !duels.BeforeFirstDuel(m.env.Session.LastRead(), m.player.ID) // the form lacks duels with removed players
	return view.If(m.profile != nil && (kept || len(m.profile.Form.Latest) > 0), screen.ReplaysKey)
}

func (m *model) muted() bool { return duels.Muted(m.env.Session.LastRead(), m.env.Self(), m.player.ID) }

func (m *model) muteKey() action.Action {
	label := "mute"
	if m.muted() {
		label = "unmute"
	}
	return view.If(m.env.Member != nil && m.env.Self() != "" && m.env.Self() != m.player.ID, view.Key("M", label, "M"))
}

func (m *model) toggleMute() view.Request {
	mute := !m.muted()
	save := func() (struct{}, error) { return struct{}{}, m.env.Member.SetMuted(m.player.ID, mute) }
	return view.Do(save, func(_ struct{}, err error) view.Request { return view.Failure{Err: err} })
}

// Enter implements view.Screen. Keys do not wait for the profile: a long history takes seconds.
func (m *model) Enter() view.Request {
	m.player.Name = m.env.Name(m.player.ID)
	return view.All{view.Show{View: m}, view.Background(func(ctx context.Context) view.Then {
		profile, err := profiles.Read(ctx, m.env.Session, m.player.ID)
		return func() view.Request {
			m.profile, m.err = &profile, err
			return m.Update(m.size)
		}
	})}
}

// RenewNames implements screen.NameKeeper.
func (m *model) RenewNames() view.Request { return m.Enter() }

// Place implements screen.Placed.
func (m *model) Place() action.Place {
	return action.Place{Screen: action.Profile, Of: string(m.player.ID)}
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
		if backKey.Matches(msg) {
			return view.Back{}
		}
		if m.muteKey().Matches(msg) {
			return m.toggleMute()
		}
		if m.replaysKey().Matches(msg) {
			return m.replays(m.player.ID, view.Open{Screen: m})
		}
	}
	m.pager.Update(msg)
	return nil
}

// Chrome implements view.View.
func (m *model) Chrome() view.Chrome {
	status := m.pager.Hint()
	if m.muted() {
		status = "Muted: their challenges do not reach you."
	}
	return view.Chrome{
		Title: m.player.Name, Aside: "profile", Status: m.env.Muted.Render(status),
		Actions: append(m.pager.Actions(), backKey, m.replaysKey(), m.muteKey()), Guide: guide,
	}
}

// Body implements view.View.
func (m *model) Body(size layout.Size) layout.Block { return m.pager.Body(size) }

const (
	widestPage     = 140
	narrowestMoves = 26
	narrowestGame  = 34
	gutter         = 3
)

var blank = layout.Text("")

func (m *model) page() layout.Block {
	t, width := m.env, min(m.size.Width-2, widestPage)
	switch {
	case m.profile == nil:
		return layout.Text(t.Muted.Render(screen.Reading))
	case m.err != nil:
		return theme.Paragraph(t.Bad, wording.Sentence(m.err), width)
	}
	top, games := m.rounds(width), m.games(width)
	if form := m.profile.Form; len(form.Latest) > 0 {
		games = layout.Stack(m.heading("Form in duels"), t.Facts(form.Facts(), width), blank, games)
	}
	if len(m.profile.Points) == 0 {
		return layout.Stack(top, blank, games)
	}
	height := min(max(m.size.Height-len(top.Lines)-len(games.Lines)-3, 5), 24)
	return layout.Stack(top, blank, m.heading(m.profile.ChartTitle()), m.chart(width, height), blank, games)
}

func (m *model) heading(text string) layout.Block { return layout.Text(m.env.Gold.Render(text)) }

// rounds draws the record in Rock-Paper-Scissors, and what gives the player away.
func (m *model) rounds(width int) layout.Block {
	p, facts := m.profile, m.profile.Record()
	standing := fmt.Sprintf("%s · rank %d", wording.Count(p.Player.Points, "point"), p.Rank)
	record := layout.Stack(m.heading(standing), m.env.Facts(facts, width))
	if p.Private {
		return record
	}
	tells := layout.Stack(m.heading("What gives you away"), layout.Text(layout.Wrap(strings.Join(p.TellLines(), "\n"), width)...))
	switch room := width - record.Width() - gutter; {
	case p.Rounds == 0:
		return layout.Stack(record, blank, tells)
	case room >= narrowestMoves:
		return layout.Stack(layout.Row(gutter, record, m.moves(room)), blank, tells)
	default:
		return layout.Stack(record, blank, tells, blank, m.moves(width))
	}
}

func (m *model) moves(width int) layout.Block {
	block, room := m.heading("Moves"), width-len("scissors 100.0% ")
	for move := range rps.Move(3) {
		share := m.profile.Share(move)
		filled := (room*int(share) + 500) / 1000
		block.Lines = append(block.Lines, m.env.Muted.Render(fmt.Sprintf("%-8v", move))+fmt.Sprintf(" %6v ", share)+
			m.env.Accent.Render(strings.Repeat("━", filled))+m.env.Line.Render(strings.Repeat("─", room-filled)))
	}
	return block
}

func (m *model) chart(width, height int) layout.Block {
	lines := chart.Line(m.profile.Points, width, height)
	for i, line := range lines {
		axis := strings.IndexAny(line, "┤┼") + len("┤")
		lines[i] = m.env.Muted.Render(line[:axis]) + m.env.Accent.Render(line[axis:])
	}
	return layout.Text(lines...).AsPicture()
}

// games draws the other games that were played side by side, and names the rest.
func (m *model) games(width int) (block layout.Block) {
	across := max((width+gutter)/(narrowestGame+gutter), 1)
	each := (width+gutter)/across - gutter
	var (
		played   []layout.Block
		unplayed []string
	)
	for _, game := range m.profile.Games {
		switch {
		case game.Game == rpsplay.Game:
		case game.Played():
			title := layout.Fit(m.env.Gold.Render(game.Game.Title)+m.env.Muted.Render(" · ")+m.env.Rank(game), each)
			played = append(played, layout.Stack(layout.Text(title), m.env.Figures(game, each), m.env.Facts(game.Facts, each)))
		default:
			unplayed = append(unplayed, game.Game.Title)
		}
	}
	for row := range slices.Chunk(played, across) {
		block = layout.Stack(block, layout.Row(gutter, row...), blank)
	}
	if len(unplayed) == 0 {
		return layout.Block{Lines: block.Lines[:len(block.Lines)-1]}
	}
	return layout.Stack(block, m.env.Facts([]arcade.Fact{{Label: "Not played", Text: strings.Join(unplayed, ", ")}}, width))
}
