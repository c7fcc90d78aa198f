package ui

import (
	"github.com/muesli/termenv"

	"roshambo/internal/terminal"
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
		return theme.Look{Profile: termenv.Ascii, ASCII: true}
	case Dark, Light:
		return theme.Look{Profile: d.Profile, Dark: t == Dark, ASCII: d.ASCII}
	default:
		return theme.Look{Profile: d.Profile, Dark: d.Dark, ASCII: d.ASCII}
	}
}

// attach fits the model to a terminal. The size that follows has each view laid out again.
func (m *model) attach(d terminal.Description) {
	m.suspend.SetEnabled(d.CanSuspend)
	if look := m.colours.look(d); look != m.env.Look {
		*m.env.Theme = *theme.New(look) // in place, for every view holds it
		m.notice, m.help = view.Notice{}, nil
	}
}
