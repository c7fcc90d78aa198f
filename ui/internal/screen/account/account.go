// Package account is where a player on a server sees their keys, links another and drops one.
package account

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/confirm"
	"roshambo/ui/internal/widget/menu"
)

var keys = struct{ link, drop, back action.Action }{
	link: view.Enter("link a key"),
	drop: view.Key("d", "drop", "d").Risking(action.Destroys),

	back: view.Esc("back"),
}

const guide = "The server knows you by these SSH keys; ssh-keygen -l shows which is whose. " +
	"A link code adds one: connect from the other computer, and type the code in place of a name.\n" +
	"Drop a key that you have lost, or no longer use. Whoever is connected with it is disconnected."

// Action is the leaderboard's key that leads here.
func Action(env screen.Env) screen.TabAction {
	return screen.TabAction{Key: view.Key("l", "link a key", "l"), Do: func(s screen.Selection) view.Request {
		return view.Open{Screen: &model{env: env, player: s.Player}}
	}}
}

// model is the screen, and its main view.
type model struct {
	env    screen.Env
	player arcade.Player
	keys   []arcade.Device
	menu   menu.Menu
	code   string
}

// Enter implements view.Screen.
func (m *model) Enter() view.Request {
	return view.DoOrBack(func() (*arcade.Account, error) { return accounts.Read(m.env.Session, m.player.ID) }, m.show)
}

// Leave implements view.Screen.
func (*model) Leave() (string, error) { return "", nil }

func (m *model) show(account *arcade.Account) view.Request {
	if len(account.Devices) != len(m.keys) { // the code has been used, or dropping a key has cancelled it
		m.code = ""
	}
	m.keys = account.Devices
	m.menu.MoveTo(m.menu.Cursor, len(m.keys))
	return view.Show{View: m}
}

// Update implements view.View.
func (m *model) Update(msg tea.Msg) view.Request {
	switch pressed := m.menu.Update(msg, len(m.keys)); {
	case msg == view.Hidden{} && m.code != "": // the new key may have used the code, and taken this game over
		return m.Enter()
	case keys.back.Matches(pressed):
		return view.Back{}
	case keys.link.Matches(pressed):
		return view.DoOrBack(func() (string, error) { return accounts.Link(m.env.Session, m.player.ID) }, func(code string) view.Request {
			m.code = code
			return nil
		})
	case m.dropKey().Matches(pressed):
		return m.askDrop(m.keys[m.menu.Cursor].ID)
	}
	return nil
}

func (m *model) dropKey() action.Action { return view.If(len(m.keys) > 1, keys.drop) }

func (m *model) askDrop(fingerprint arcade.DeviceID) view.Request {
	drop := func() (*arcade.Account, error) { return accounts.DropDevice(m.env.Session, m.player.ID, fingerprint) }
	return view.Show{View: confirm.New(m.env.Env, confirm.Question{
		Title: m.player.Name, Text: "Drop this key?", Detail: string(fingerprint) + "\nIf you are using it, you will be disconnected.",
		Risk: action.Destroys,
		Yes:  func() view.Request { return view.DoOrBack(drop, m.show) },
		No:   func() view.Request { return view.Show{View: m} },
	})}
}

// Chrome implements view.View.
func (m *model) Chrome() view.Chrome {
	return view.Chrome{
		Title: m.player.Name, Aside: "keys", Guide: guide,
		Actions: action.List{keys.link, keys.back, m.dropKey()}.And(view.SelectKeys.If(len(m.keys) > 1)...),
	}
}

// Body implements view.View.
func (m *model) Body(size layout.Size) layout.Block {
	t := m.env
	var rows layout.Block
	for i, k := range m.keys {
		mark, style := "  ", t.Plain
		if i == m.menu.Cursor && len(m.keys) > 1 {
			mark, style = "> ", t.Selected
		}
		added := "  " + k.Added.Format("_2 Jan 2006") + " "
		rows.Lines = append(rows.Lines, style.Render(" "+mark+layout.Cut(string(k.ID), size.Width-len(" > "+added)-2)+added))
	}
	link := t.Buttons(keys.link)
	if m.code != "" {
		link = layout.Column(size.Width,
			layout.Text("Connect from the other computer, and type"), layout.Text(t.Verdict(rps.Tie, m.code)),
			layout.Text(t.Muted.Render(fmt.Sprintf("It works once, within %.0f minutes.", accounts.LinkLifetime.Minutes()))),
		).Framed(layout.Size{Width: size.Width, Height: 3}, "", "")
	}
	return layout.Page(size, layout.Text(t.Strong.Render("The server knows you by "+wording.Count(len(m.keys), "key")+".")), layout.Gap(), rows, layout.Gap(), link)
}
