package quabble

import (
	"slices"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/quabbleplay"
	"roshambo/internal/game/quabble"
	"roshambo/internal/text/caseless"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/field"
	"roshambo/ui/internal/widget/form"
)

// The rows of the form. On a server the partners follow uniqueRow.
const (
	timerRow = iota
	uniqueRow
	addWordsRow
)

var (
	timers = []time.Duration{0, time.Minute, 2 * time.Minute, 5 * time.Minute}
	notes  = [...]string{
		timerRow:    "How long each player has for a board.",
		uniqueRow:   "Nobody is dealt a board that they have played.",
		addWordsRow: "An unknown word can be added to my-words.txt.",
	}
)

// optionsView sets a game up: the timer, the players and the like.
type optionsView struct {
	*game
	others   []arcade.Player
	known    []string // "" for nobody, and then the others' names
	chosen   quabbleplay.Options
	partners [quabble.MaxPlayers - 1]field.Names
	form     form.Form

	firstPartnerRow int
}

func newOptions(g *game) *optionsView {
	m, env := &optionsView{game: g, chosen: *g.options}, g.env
	m.others = slices.DeleteFunc(slices.Clone(g.candidates), func(p arcade.Player) bool { return p.ID == g.player.ID })
	m.known = append([]string{""}, names(m.others)...)
	for i := range m.partners {
		m.partners[i] = field.NewNames(env.Theme, form.ValueWidth, m.known, 0)
	}
	m.firstPartnerRow = addWordsRow
	seats := len(m.partners)
	if !m.takesGuests() {
		m.firstPartnerRow, seats = addWordsRow+1, min(seats, len(m.others))
	}
	m.form.Rows = m.firstPartnerRow + seats
	return m
}

// takesGuests is true on a server, where nobody may play for another player.
func (m *optionsView) takesGuests() bool { return !m.env.Session.IsHost() }

// Update implements view.View.
func (m *optionsView) Update(msg tea.Msg) view.Request { return m.form.Update(msg, m) }

// Type implements form.Settings.
func (m *optionsView) Type(msg tea.Msg) {
	if m.form.Focus >= m.firstPartnerRow {
		m.partners[m.form.Focus-m.firstPartnerRow].Update(msg)
	} else if form.Toggles(msg) {
		m.Turn(1)
	}
}

// Turn implements form.Settings.
func (m *optionsView) Turn(by int) {
	switch o, row := &m.chosen, m.form.Focus; {
	case row >= m.firstPartnerRow && m.takesGuests(): // there is nobody to pick
	case row >= m.firstPartnerRow:
		partner := &m.partners[row-m.firstPartnerRow]
		for partner.Turn(by); partner.Choice > 0 && m.timesChosen(partner.Choice) > 1; {
			partner.Turn(by)
		}
	case row == timerRow:
		o.Timer = timers[view.Cycle(slices.Index(timers, o.Timer), by, len(timers))]
	case row == uniqueRow:
		o.Unique = !o.Unique
	default:
		o.AddWords = !o.AddWords
	}
}

// timesChosen counts the seats that name one of the known players.
func (m *optionsView) timesChosen(choice int) (count int) {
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
		if strings.TrimSpace(partner.Value()) == "" {
			continue
		}
		player, problem := m.seat(partner)
		if slices.ContainsFunc(players, func(p arcade.Player) bool { return caseless.Key(p.Name) == caseless.Key(player.Name) }) {
			problem = player.Name + " is playing already."
		}
		if problem != "" {
			m.form.Focus, m.form.Problem = m.firstPartnerRow+i, problem
			return nil
		}
		players = append(players, player)
	}
	*m.options = m.chosen
	return m.start(players)
}

// seat returns the player or the guest whom a field names.
func (m *optionsView) seat(partner field.Names) (_ arcade.Player, problem string) {
	switch {
	case partner.Choice != field.Stranger:
		return m.others[partner.Choice-1], ""
	case !m.takesGuests():
		return arcade.Player{}, printable.Quote(strings.TrimSpace(partner.Value())) + " is none of the other players."
	}
	name, err := roster.CleanName(partner.Value())
	if err != nil {
		return arcade.Player{}, wording.Sentence(err)
	}
	return arcade.Player{Player: roster.Player{Name: name}}, ""
}

func (m *optionsView) note() string {
	switch {
	case m.form.Focus < m.firstPartnerRow:
		return notes[m.form.Focus]
	case m.takesGuests():
		return "To take turns with somebody, type a guest's name."
	default:
		return "To take turns, pick with the arrows or type a name."
	}
}

// Chrome implements view.View.
func (m *optionsView) Chrome() view.Chrome {
	c := view.Chrome{Player: m.player.ID, Guide: guide, Actions: m.form.Actions()}
	if m.form.Focus >= m.firstPartnerRow {
		c.Input, c.Actions = view.FreeText, c.Actions.And(m.partners[m.form.Focus-m.firstPartnerRow].Action(m.seatName(m.form.Focus), false))
	}
	return c
}

// Body implements view.View.
func (m *optionsView) Body(size layout.Size) layout.Block {
	t := m.env.Env
	switched := map[bool]string{false: "off", true: "on"}
	rows := []form.Row{
		timerRow:    {Label: "Timer", Value: t.Strong.Render(wording.Timer(m.chosen.Timer.Minutes()))},
		uniqueRow:   {Label: "Unique boards", Value: t.Strong.Render(switched[m.chosen.Unique])},
		addWordsRow: {Label: "Add words", Value: t.Strong.Render(switched[m.chosen.AddWords])},
	}[:m.firstPartnerRow]
	for row := m.firstPartnerRow; row < m.form.Rows; row++ {
		partner := &m.partners[row-m.firstPartnerRow]
		name := partner.Show(row == m.form.Focus)
		if partner.Value() == "" {
			name = t.Muted.Render("nobody")
		}
		rows = append(rows, form.Row{Label: m.seatName(row), Value: name})
	}
	return m.form.Page(t, size, t.Strong.Render("How do you want to play Quabble?"), m.note(), rows...)
}

func (m *optionsView) seatName(row int) string {
	return [...]string{"Second", "Third", "Fourth"}[row-m.firstPartnerRow] + " player"
}
