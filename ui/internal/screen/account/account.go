// Package account is where a player on a server sees their devices, links another and removes one.
package account

import (
	"cmp"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/confirm"
	"roshambo/ui/internal/widget/menu"
)

var keys = struct{ link, remove, signOut, back action.Action }{
	link:    view.Enter("link a device"),
	remove:  view.Enter("remove").Risking(action.Destroys),
	signOut: view.Key("s", "sign out", "s").Risking(action.Destroys),
	back:    view.Esc("back"),
}

const guide = "The league knows you by these devices, so there is no password. " +
	"To play on another, link it: scan the QR code there, open the link, or type the code in place of a name.\n" +
	"Remove a device that you have lost, or no longer use. Whoever is connected with it is disconnected."

// Action is the leaderboard's key that leads here.
func Action(env screen.Env) screen.TabAction {
	return screen.TabAction{Key: view.Key("l", "devices", "l"), Do: func(s screen.Selection) view.Request {
		return view.Open{Screen: &model{env: env, player: s.Player}}
	}}
}

// model is the screen, and its main view. Its first row links a device, and the devices follow.
type model struct {
	env     screen.Env
	player  arcade.Player
	devices []arcade.Device
	menu    menu.Menu
}

// Enter implements view.Screen.
func (m *model) Enter() view.Request { return view.DoOrBack(m.read, m.show) }

// Place implements screen.Placed.
func (*model) Place() action.Place { return action.Place{Screen: action.Devices} }

// Leave implements view.Screen.
func (*model) Leave() (string, error) { return "", nil }

func (m *model) read() (*arcade.Account, error) { return accounts.Read(m.env.Session, m.player.ID) }

func (m *model) show(account *arcade.Account) view.Request {
	m.devices = account.Devices
	m.menu.MoveTo(m.menu.Cursor, len(m.devices)+1)
	return view.Show{View: m}
}

// Update implements view.View.
func (m *model) Update(msg tea.Msg) view.Request {
	switch pressed := m.menu.Update(msg, len(m.devices)+1); {
	case keys.back.Matches(pressed):
		return view.Back{}
	case m.signOutKey().Matches(pressed):
		return m.askRemove(m.devices[m.current()])
	case !m.enterKey().Matches(pressed):
		return nil
	case m.menu.Cursor == 0:
		return m.link()
	}
	return m.askRemove(m.devices[m.menu.Cursor-1])
}

// current returns the index of the device in use, or -1.
func (m *model) current() int {
	return slices.IndexFunc(m.devices, func(d arcade.Device) bool { return d.ID == m.env.Device() })
}

func (m *model) enterKey() action.Action {
	if m.menu.Cursor == 0 {
		return keys.link
	}
	return view.If(len(m.devices) > 1 || m.devices[0].ID.IsBrowser(), keys.remove)
}

func (m *model) signOutKey() action.Action {
	return view.If(m.env.Device().IsBrowser() && m.current() >= 0, keys.signOut)
}

func (m *model) askRemove(device arcade.Device) view.Request {
	text, detail := "Remove this device?", nameOf(device)+"\nWhoever is using it is disconnected."
	if device.ID == m.env.Device() && device.ID.IsBrowser() {
		text, detail = "Sign out of this browser?", "A code from another of your devices brings you back."
	}
	if len(m.devices) == 1 {
		detail = "It is your only device. You will need a code from the league's host to play as " + printable.Name(m.player.Name) + " again."
	}
	drop := func() (*arcade.Account, error) { return accounts.DropDevice(m.env.Session, m.player.ID, device.ID) }
	return view.Show{View: confirm.New(m.env.Env, confirm.Question{
		Player: m.player.ID, Text: text, Detail: detail, Risk: action.Destroys,
		Yes: func() view.Request { return view.DoOrBack(drop, m.show) },
		No:  func() view.Request { return view.Show{View: m} },
	})}
}

// nameOf returns a browser's label, or a key's fingerprint.
func nameOf(d arcade.Device) string { return printable.String(cmp.Or(d.Label, "Key "+string(d.ID))) }

// Chrome implements view.View.
func (m *model) Chrome() view.Chrome {
	return view.Chrome{
		Player: m.player.ID, Aside: "devices", Guide: guide,
		Actions: action.List{m.enterKey(), keys.back, m.signOutKey()}.And(view.SelectKeys...),
	}
}

// Body implements view.View.
func (m *model) Body(size layout.Size) layout.Block {
	const widest, dateWidth, heading = 74, len("31 Dec 2026"), 3
	t, width := m.env, min(size.Width-2, widest)
	rows := m.menu.Draw(len(m.devices)+1, size.Height-heading, m.env.RowPitch(size), func(row int, selected bool) string {
		name, used, style := "+ Link a device", "", t.Accent
		if row > 0 {
			device := m.devices[row-1]
			name, used, style = nameOf(device), device.LastUse().In(t.Session.Now().Location()).Format("2 Jan 2006"), t.Plain
			if device.ID == t.Device() {
				used = "this one"
			}
		}
		mark := "   "
		if selected {
			mark, style = " > ", t.Selected
		}
		return style.Render(layout.Spread(mark+name, layout.Right(used, dateWidth)+" ", width))
	})
	return layout.Page(size,
		layout.Text(t.Strong.Render("The league knows you by "+wording.Count(len(m.devices), "device")+".")), layout.Gap(),
		layout.Stack(layout.Text(t.Muted.Render(layout.Right("last used ", width))), rows),
	)
}
