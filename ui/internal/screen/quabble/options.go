package quabble

import (
	"slices"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/game/quabble"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/field"
	"roshambo/ui/internal/widget/form"
)

// The rows of the form.
const (
	timerRow = iota
	uniqueRow
	addWordsRow
	firstPartnerRow
)

var (
	timers = []time.Duration{0, time.Minute, 2 * time.Minute, 5 * time.Minute}
	notes  = [...]string{
		timerRow:        "How long each board lasts.",
		uniqueRow:       "Nobody is dealt a board that they have played.",
		addWordsRow:     "An unknown word can be added to my-words.txt.",
		firstPartnerRow: "To take turns, pick a player with ← and →, or type one.",
	}
)

// optionsView sets a game up: the timer, the players and the like.
type optionsView struct {
	*game
	others   []arcade.Player
	known    []string // nobody, and then the others
	chosen   arcade.BoardOptions
	partners [quabble.MostPlayers - 1]field.Names
	form     form.Form
}

func newOptions(g *game, standings *arcade.Standings) *optionsView {
	m, env := &optionsView{game: g, chosen: *g.options}, g.env
	m.others = slices.DeleteFunc(env.Playable(standings), func(p arcade.Player) bool { return p.ID == g.player.ID })
	m.known = append([]string{""}, names(m.others)...)
	for i := range m.partners {
		m.partners[i] = field.NewNames(env.Theme, form.ValueWidth, m.known, 0)
	}
	m.form.Rows = firstPartnerRow + min(len(m.partners), len(m.known)-1)
	return m
}

// Update implements view.View.
func (m *optionsView) Update(msg tea.Msg) view.Request { return m.form.Update(msg, m) }

// Type implements form.Settings.
func (m *optionsView) Type(msg tea.KeyMsg) {
	if m.form.Focus >= firstPartnerRow {
		m.partners[m.form.Focus-firstPartnerRow].Update(msg)
	} else if msg.Type == tea.KeySpace {
		m.Turn(1)
	}
}

// Turn implements form.Settings.
func (m *optionsView) Turn(by int) {
	switch o := &m.chosen; m.form.Focus {
	case timerRow:
		o.Timer = timers[view.Turn(slices.Index(timers, o.Timer), by, len(timers))]
	case uniqueRow:
		o.Unique = !o.Unique
	case addWordsRow:
		o.AddWords = !o.AddWords
	default:
		partner := &m.partners[m.form.Focus-firstPartnerRow]
		for partner.Turn(by); partner.Choice > 0 && m.seats(partner.Choice) > 1; {
			partner.Turn(by)
		}
	}
}

// seats counts the partners who are one of the known.
func (m *optionsView) seats(choice int) (count int) {
	for _, partner := range m.partners {
		if partner.Choice == choice {
			count++
		}
	}
	return count
}

// Start implements form.Settings.
func (m *optionsView) Start() view.Request {
	players := []arcade.Player{m.player}
	for i, partner := range m.partners {
		name := strings.TrimSpace(partner.Value())
		if name == "" {
			continue
		}
		switch {
		case partner.Choice == field.Stranger:
			m.form.Problem = printable.Quote(name) + " is none of the other players."
		case slices.Contains(players, m.others[partner.Choice-1]):
			m.form.Problem = m.known[partner.Choice] + " is playing already."
		default:
			players = append(players, m.others[partner.Choice-1])
			continue
		}
		m.form.Focus = firstPartnerRow + i
		return nil
	}
	*m.options = m.chosen
	return m.start(players)
}

// Chrome implements view.View.
func (m *optionsView) Chrome() view.Chrome {
	c := view.Chrome{Title: m.player.Name, Guide: guide, Keys: m.form.Keys()}
	if m.form.Focus >= firstPartnerRow {
		c.Input = view.FreeText
	}
	return c
}

// Body implements view.View.
func (m *optionsView) Body(size layout.Size) layout.Block {
	t := m.env.Env
	switched := map[bool]string{false: "off", true: "on"}
	rows := []layout.Block{
		m.form.Row(t, timerRow, "Timer", t.Strong.Render(wording.Timer(m.chosen.Timer.Minutes())), ""),
		m.form.Row(t, uniqueRow, "Unique boards", t.Strong.Render(switched[m.chosen.Unique]), ""),
		m.form.Row(t, addWordsRow, "Add words", t.Strong.Render(switched[m.chosen.AddWords]), ""),
	}
	for row := firstPartnerRow; row < m.form.Rows; row++ {
		partner := &m.partners[row-firstPartnerRow]
		name := partner.Show(row == m.form.Focus)
		if partner.Value() == "" {
			name = t.Muted.Render("nobody")
		}
		rows = append(rows, m.form.Row(t, row, [...]string{"Second", "Third", "Fourth"}[row-firstPartnerRow]+" player", name, ""))
	}
	return m.form.Page(t, size, t.Strong.Render("How do you want to play Quabble?"), notes[min(m.form.Focus, firstPartnerRow)], rows...)
}
