package ui

import (
	"context"
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/roster"
	"roshambo/ui/internal/confirm"
	"roshambo/ui/internal/event"
	"roshambo/ui/internal/list"
	"roshambo/ui/internal/nameform"
	"roshambo/ui/internal/profile"
	"roshambo/ui/internal/view"
)

func (m *model) back() tea.Cmd {
	if m.practice != nil { // it was opened in place of the list
		return m.quit()
	}
	m.stopReading()
	if secret := m.leaveTable(); secret != "" {
		m.announce(secret)
	}
	return m.showList("")
}

// showList reads the standings again and returns to them. It selects the
// named player, if there is a name.
func (m *model) showList(name string) tea.Cmd {
	return attempt(m, func() (*list.Index, error) {
		standings, err := m.arcade.Standings()
		return list.NewIndex(standings.Players), err
	}, func(index *list.Index, err error) tea.Cmd {
		if err != nil {
			m.fail(err)
		} else {
			m.list.Show(index, name)
		}
		return m.open(m.list)
	})
}

// failToList shows why something could not be done, on a list that is up to date.
func (m *model) failToList(err error) tea.Cmd {
	m.leaveTable()
	m.fail(err)
	if errors.Is(err, roster.ErrNoPoints) {
		m.notice.Text += ". " + view.NoPoints
	}
	return m.showList("")
}

func (m *model) askName(player string) tea.Cmd {
	if err := m.arcade.CheckRoom(m.list.Len()); err != nil && player == "" {
		return m.failToList(err)
	}
	return m.open(nameform.New(m.env, player))
}

func (m *model) saveName(r event.SaveName) tea.Cmd {
	if r.Player == "" {
		return await(m, func() (roster.Player, error) { return m.arcade.Add(r.Name) }, func(p roster.Player) tea.Cmd {
			m.announce("Welcome, " + p.Name + "!")
			return m.showList(p.Name)
		})
	}
	return await(m, func() (roster.Player, error) {
		_, renamed, err := m.arcade.Rename(r.Player, r.Name)
		return renamed, err
	}, func(p roster.Player) tea.Cmd {
		m.announce(r.Player + " is now " + p.Name + ".")
		return m.showList(p.Name)
	})
}

func (m *model) askRemove(player string) tea.Cmd {
	return m.open(confirm.New(m.env, confirm.Question{
		Title:  "Remove",
		Text:   "Remove " + player + "?",
		Detail: "Their points and records go with them.",
		Yes:    event.Remove{Player: player},
	}))
}

func (m *model) remove(player string) tea.Cmd {
	return orList(m, func() (roster.Player, error) { return m.arcade.Remove(player) }, func(p roster.Player) tea.Cmd {
		m.announce("Removed " + p.Name + ".")
		return m.showList("")
	})
}

// showProfile is no job that input waits for: a long history takes seconds.
func (m *model) showProfile(player string) tea.Cmd {
	var ctx context.Context
	ctx, m.stopReading = context.WithCancel(context.Background())
	v := profile.New(m.env, player)
	return tea.Batch(m.open(v), func() tea.Msg {
		p, err := m.arcade.Profile(ctx, player)
		return profile.Loaded{For: v, Profile: p, Err: err}
	})
}
