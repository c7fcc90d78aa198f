package duel

import (
	"context"
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/duel"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/menu"
)

const replaysListed = 200

var replayKey = view.Enter("replay")

// replaysView lists the latest duels of one player, or of everybody.
type replaysView struct {
	base
	player roster.ID
	back   view.Request
	duels  []duels.Saved
	read   bool
	err    error
	menu   menu.Menu
}

// Replays returns the function that opens the list of a player's duels.
func Replays(env screen.Env) screen.Replays {
	return func(player roster.ID, back view.Request) view.Request {
		return view.Open{Screen: &replaysView{base: base{env}, player: player, back: back}}
	}
}

// Enter implements view.Screen. After a replay the list is as it was left.
func (m *replaysView) Enter() view.Request {
	if m.read {
		return view.Show{View: m}
	}
	return view.All{view.Show{View: m}, view.Background(func(ctx context.Context) view.Then {
		latest, err := duels.Latest(ctx, m.env.Session, m.player, replaysListed)
		return func() view.Request {
			m.duels, m.err, m.read = latest, err, true
			return nil
		}
	})}
}

// Place implements screen.Placed.
func (m *replaysView) Place() action.Place {
	return action.Place{Screen: action.Replays, Of: string(m.player)}
}

func (m *replaysView) openKey() action.Action {
	return view.If(len(m.duels) > 0 && m.duels[m.menu.Cursor].Ref != "", replayKey)
}

// Update implements view.View.
func (m *replaysView) Update(msg tea.Msg) view.Request {
	switch pressed := m.menu.Update(msg, len(m.duels)); {
	case m.openKey().Matches(pressed):
		return m.openReplay(m.duels[m.menu.Cursor], view.Open{Screen: m})
	case backKey.Matches(pressed):
		return m.back
	}
	return nil
}

// Chrome implements view.View.
func (m *replaysView) Chrome() view.Chrome {
	chrome := view.Chrome{Title: "Replays", Guide: replayGuide, Actions: action.List{m.openKey(), backKey}.And(view.SelectKeys.If(len(m.duels) > 1)...)}
	if m.player != "" {
		chrome.Aside = m.nameOf(m.player)
	}
	if len(m.duels) > 0 && !m.openKey().Enabled() {
		chrome.Status = m.env.Muted.Render("This one was played before throws were kept.")
	}
	return chrome
}

// Body implements view.View.
func (m *replaysView) Body(size layout.Size) layout.Block {
	t := m.env
	switch {
	case !m.read:
		return layout.Page(size, layout.Text(t.Muted.Render(screen.Reading)))
	case m.err != nil:
		return layout.Page(size, theme.Paragraph(t.Bad, wording.Sentence(m.err), size.Width-2))
	case len(m.duels) == 0:
		return layout.Page(size, emblem(t.Theme, layout.Size{Width: size.Width, Height: size.Height - 6}), layout.Gap(),
			theme.Paragraph(t.Strong, "No duel has been played yet.", size.Width))
	}
	rows := m.menu.Draw(len(m.duels), size.Height-1, m.env.RowPitch(size), func(row int, selected bool) string { return m.line(m.duels[row], selected, size) })
	return aboveEmblem(t.Theme, rows.Shift(0, 1), size)
}

// line has the score between the names, and the winner's name in bold.
func (m *replaysView) line(d duels.Saved, selected bool, body layout.Size) string {
	t := m.env
	date, score := t.Session.LastRead().InZone(d.Time).Format("_2 Jan  "), fmt.Sprintf(" %2d-%-2d ", d.Score.Wins, d.Score.Losses)

	note := map[duel.Ending]string{duel.Left: " forfeit", duel.Missed: " timeout"}[d.Result.Ending]
	if note == "" && d.Sealed {
		note = " sealed"
	}
	note = layout.Fit(note, len(" timeout"))
	if body.Narrow() {
		date, note = "", ""
	}
	side := min((body.Width-2-len(" > "+date+score+note))/2, roster.MaxNameLength)
	names := [2]string{layout.Right(layout.Cut(m.nameOf(d.Players[0]), side), side), layout.Fit(m.nameOf(d.Players[1]), side)}
	if selected {
		return t.Selected.Render(" > " + date + names[0] + score + names[1] + note)
	}
	winner, _, decided := d.Winner()
	for i, id := range d.Players {
		if decided && id == winner {
			names[i] = t.Strong.Render(names[i])
		}
	}
	return "   " + t.Muted.Render(date) + names[0] + t.Gold.Render(score) + names[1] + t.Muted.Render(note)
}
