package list

import (
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/confirm"
	"roshambo/ui/internal/widget/field"
)

var nameKeys = struct{ save, cancel action.Action }{view.Enter("save"), view.Esc("cancel")}

// nameView renames a player, or adds one.
type nameView struct {
	list    *model
	player  arcade.Player // with no ID for a new one
	name    field.Field
	problem string
}

func (m *model) askName(player arcade.Player) view.Request {
	if err := m.env.Session.CheckRoom(len(m.standings.Players)); err != nil && player.ID == "" {
		return view.Failure{Err: err}
	}
	v := &nameView{list: m, player: player, name: field.New(m.env.Theme, roster.MaxNameLength+4)}
	v.name.Set(player.Name)
	return view.Show{View: v}
}

func (m *model) askRemove(player arcade.Player) view.Request {
	remove := func() (arcade.Player, error) { return m.env.Session.Remove(player.ID) }
	return view.Show{View: confirm.New(m.env.Env, confirm.Question{
		Title: "Remove", Text: "Remove " + player.Name + "?", Detail: "Their points and records go with them.", Risk: action.Destroys,
		Yes: func() view.Request {
			return view.DoOrBack(remove, func(removed arcade.Player) view.Request {
				return view.All{m.env.Announce("Removed " + removed.Name + "."), view.Back{}}
			})
		},
	})}
}

// Update implements view.View.
func (m *nameView) Update(msg tea.Msg) view.Request {
	switch {
	case !field.Edits(msg):
	case nameKeys.save.Matches(msg):
		return m.save()
	case nameKeys.cancel.Matches(msg):
		return view.Back{}
	default:
		m.problem = ""
		m.name.Update(msg)
	}
	return nil
}

func (m *nameView) save() view.Request {
	env, adding := m.list.env, m.player.ID == ""
	return view.Do(func() (arcade.Player, error) {
		if adding {
			return env.Session.Add(m.name.Value())
		}
		return env.Session.Rename(m.player.ID, m.name.Value())
	}, func(player arcade.Player, err error) view.Request {
		if err != nil {
			m.problem = wording.Sentence(err)
			return nil
		}
		m.list.filter = ""
		m.list.selected = player.ID
		if adding {
			return view.All{env.Announce("Welcome, " + player.Name + "!"), view.Back{}}
		}
		return view.All{env.Announce(m.player.Name + " is now " + player.Name + "."), view.Back{}}
	})
}

// Chrome implements view.View.
func (m *nameView) Chrome() view.Chrome {
	title := "New player"
	if m.player.ID != "" {
		title = "Rename"
	}
	return view.Chrome{Title: title, Actions: action.List{nameKeys.save, nameKeys.cancel, m.name.Action("Name", false)}, Input: view.FreeText}
}

// Body implements view.View.
func (m *nameView) Body(size layout.Size) layout.Block {
	t, width := m.list.env, size.Width-4
	question := "Who is joining?"
	note := theme.Paragraph(t.Muted, "A new player starts with "+wording.Count(roster.StartingPoints, "point")+".", width)
	if m.player.ID != "" {
		question = "A new name for " + m.player.Name
		note = theme.Paragraph(t.Muted, "Points and history stay with the player.", width)
	}
	if m.problem != "" {
		note = theme.Paragraph(t.Bad, m.problem, width)
	}
	return layout.Page(size,
		theme.Paragraph(t.Strong, question, width), layout.Gap(),
		m.name.Box(m.problem != ""), note, layout.Gap(),
		t.Buttons(nameKeys.save, nameKeys.cancel),
	)
}
