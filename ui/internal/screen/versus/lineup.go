// Package versus is the screen of a match for no points.
package versus

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/matches"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/rps/opponent"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/field"
	"roshambo/ui/internal/widget/form"
)

const lengthRow = 2

var seatNames = [...]string{"First seat", "Second seat"}

var lengths = [...]matches.Length{{Rounds: 1}, {BestOf: 3}, {BestOf: 5}, {BestOf: 7}}

const guide = "Each seat takes a player, a guest, a computer opponent or one of the ladder's rivals, and no points change hands. " +
	"In a best of 3, 5 or 7, ties are played again.\n" +
	"Two people take turns: the first chooses a hand, which is not shown, and hands over."

// lineup sets a match up: who takes each seat, and for how long.
type lineup struct {
	env    screen.Env
	player arcade.Player       // as they were at the start
	known  []matches.Contender // the programs, then the players
	form   form.Form
	seats  [2]field.Names
	length int
}

// New returns the screen, which offers the selected player against an opponent.
func New(env screen.Env, selection screen.Selection, against opponent.Name) view.Screen {
	m, player := &lineup{env: env, player: selection.Player, form: form.Form{Rows: lengthRow + 1, Focus: 1}, length: 1}, selection.Player.Name
	for _, name := range matches.Programs() {
		m.known = append(m.known, matches.Contender{Name: name, Program: true})
	}
	for _, player := range env.Playable(selection.Standings) {
		m.known = append(m.known, matches.Contender{Name: player.Name})
	}
	names := make([]string, len(m.known))
	for i, c := range m.known {
		names[i] = c.Name
	}
	for i, c := range [...]matches.Contender{{Name: player}, {Name: string(against), Program: true}} {
		m.seats[i] = field.NewNames(env.Theme, form.ValueWidth, names, slices.Index(m.known, c))
	}
	if player == "" {
		m.form.Focus = 0
	}
	return m
}

// Enter implements view.Screen.
func (m *lineup) Enter() view.Request { return view.Show{View: m} }

// Leave implements view.Screen. A match leaves nothing to save.
func (*lineup) Leave() (string, error) { return "", nil }

// RenewNames implements screen.NameKeeper. Seats go by name, so a match ends with its player's.
func (m *lineup) RenewNames() view.Request {
	if m.player.ID != "" && m.env.Name(m.player.ID) != m.player.Name {
		return view.Back{}
	}
	return nil
}

// Update implements view.View.
func (m *lineup) Update(msg tea.Msg) view.Request { return m.form.Update(msg, m) }

// Type implements form.Settings.
func (m *lineup) Type(msg tea.Msg) {
	if m.form.Focus != lengthRow {
		m.seats[m.form.Focus].Update(msg)
	}
}

// Turn implements form.Settings.
func (m *lineup) Turn(by int) {
	if m.form.Focus == lengthRow {
		m.length = view.Cycle(m.length, by, len(lengths))
	} else {
		m.seats[m.form.Focus].Turn(by)
	}
}

// Start implements form.Settings.
func (m *lineup) Start() view.Request {
	var contenders [2]matches.Contender
	for i, s := range m.seats {
		if s.Choice != field.Stranger {
			contenders[i] = m.known[s.Choice]
			continue
		}
		var err error
		if contenders[i], err = parseContender(s.Value()); err != nil {
			m.form.Focus = i
			m.form.Problem = wording.Sentence(err)
			return nil
		}
	}
	if c := contenders; c[0] == c[1] && !c[0].Program {
		m.form.Problem = "One person cannot take both seats."
		return nil
	}
	start := func() (*matches.Match, error) { return matches.Start(m.env.Session, contenders, lengths[m.length]) }
	return view.Do(start, func(match *matches.Match, err error) view.Request {
		if err != nil {
			m.form.Problem = wording.Sentence(err)
			return view.Show{View: m}
		}
		return view.Show{View: newMatch(m.env.Env, match, m.Start)}
	})
}

// parseContender reads a name that is not on offer: a rival by number, or else a guest.
func parseContender(text string) (c matches.Contender, err error) {
	c.Program = matches.MeansRival(text)
	if c.Program {
		c.Name, err = matches.ParseProgram(text)
	} else {
		c.Name, err = roster.CleanName(text)
	}
	return c, err
}

// Chrome implements view.View.
func (m *lineup) Chrome() view.Chrome {
	chrome := view.Chrome{Title: "Versus", Guide: guide, Input: view.FreeText, Actions: m.form.Actions()}
	if row := m.form.Focus; row != lengthRow {
		chrome.Actions = chrome.Actions.And(m.seats[row].Action(seatNames[row], false))
	}
	return chrome
}

// Body implements view.View.
func (m *lineup) Body(size layout.Size) layout.Block {
	t := m.env.Env
	seat := func(i int) form.Row {
		s := &m.seats[i]
		kind := "player"
		switch {
		case s.Choice == field.Stranger && !matches.MeansRival(s.Value()):
			kind = "guest"
		case s.Choice == field.Stranger || m.known[s.Choice].Program:
			kind = "computer"
		}
		return form.Row{Label: seatNames[i], Value: s.Show(m.form.Focus == i), Note: layout.Fit(kind, len("computer"))}
	}
	return m.form.Page(t, size, t.Strong.Render("Who plays?")+t.Muted.Render(" No points change hands."),
		"Pick with the arrows, or type a guest's name.",
		seat(0), seat(1), form.Row{Label: "Length", Value: t.Strong.Render(describe(lengths[m.length]))})
}

func describe(length matches.Length) string {
	if length.BestOf == 0 {
		return "one round"
	}
	return fmt.Sprint("best of ", length.BestOf)
}
