package ui

import (
	"slices"

	"github.com/muesli/termenv"

	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/preferences"
	"roshambo/internal/terminal"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// Theme is a choice of colours.
type Theme string

// The themes. The zero value is Auto too.
const (
	Auto  Theme = "auto" // as the terminal reports its background
	Dark  Theme = "dark"
	Light Theme = "light"
	Mono  Theme = "mono" // ASCII with no colour
)

func (t Theme) look(d terminal.Description) theme.Look {
	switch t {
	case Mono:
		return theme.Look{Profile: termenv.Ascii, Dark: d.Dark, ASCII: true, Pad: d.Pad}
	case Dark, Light:
		return theme.Look{Profile: d.Profile, Dark: t == Dark, ASCII: d.ASCII, Pad: d.Pad}
	default:
		return theme.Look{Profile: d.Profile, Dark: d.Dark, ASCII: d.ASCII, Pad: d.Pad}
	}
}

// attach adapts the theme to a terminal. A tea.WindowSizeMsg follows, which lays the view out again.
func (m *Model) attach(d terminal.Description) {
	m.terminal = d
	m.suspend = view.If(d.CanSuspend, keys.suspend)
	if look := m.theme.look(d); look != m.env.Look {
		old := *m.env.Theme
		*m.env.Theme = *theme.New(look) // in place, because every view holds the pointer
		m.notice.Style = m.env.Matching(&old, m.notice.Style)
		m.recolour = m.env.Recolouring()
	}
}

// settingActions are the leaderboard's keys on a server, where a player has no flags.
var settingActions = []screen.TabAction{
	{Key: view.Key("T", "theme", "T").Captioned("change colours"), ForVisitors: true, Do: func(screen.Selection) view.Request { return view.NextTheme{} }},
	{Key: view.Key("b", "bell off/on", "b").Captioned("sound off/on"), Do: func(screen.Selection) view.Request { return view.SwitchBell{} }},
}

func (m *Model) nextTheme() view.Request {
	themes := []Theme{Auto, Light, Dark, Mono}
	next := themes[view.Cycle(max(slices.Index(themes, m.theme), 0), 1, len(themes))]
	m.theme = next
	m.attach(m.terminal)
	return view.All{view.Show{View: m.current}, m.saveSetting("Theme: "+string(next)+".", func() error {
		if m.env.Self() == "" { // a visitor has no account to keep it in
			return nil
		}
		_, err := accounts.RememberTheme(m.env.Session, m.env.Self(), string(next))
		return err
	})}
}

func (m *Model) switchBell() view.Request {
	m.bell.off = !m.bell.off
	on, text := !m.bell.off, "The bell is off, and the window's title is left alone."
	if on {
		text = "Challenges and cups ring the bell."
	}
	return m.saveSetting(text, func() error {
		_, err := accounts.RememberBell(m.env.Session, m.env.Self(), on)
		return err
	})
}

// WantsMouse implements terminal.MouseChooser.
func (m *Model) WantsMouse() bool { return m.mouse }

func (m *Model) switchMouse() view.Request {
	m.mouse = !m.mouse
	on, text := m.mouse, "The mouse is off."
	if on {
		text = "The mouse is on."
	}
	return m.saveSetting(text, func() error { return preferences.RememberMouse(m.env.Session, on) })
}

// saveSetting saves a change and announces it. If the save fails, the change still lasts for this run.
func (m *Model) saveSetting(announcement string, save func() error) view.Request {
	return view.Job(func() (view.Then, error) {
		err := save()
		return func() view.Request { return view.All{m.env.Announce(announcement), view.Failure{Err: err}} }, err
	})
}
