package ui

import (
	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"roshambo/ui/internal/theme"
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

func (t Theme) look() theme.Look {
	switch t {
	case Mono:
		return theme.Look{Profile: termenv.Ascii, ASCII: true}
	case Dark, Light:
		return theme.Look{Profile: lipgloss.ColorProfile(), Dark: t == Dark}
	default:
		return theme.Look{Profile: lipgloss.ColorProfile(), Dark: lipgloss.HasDarkBackground()}
	}
}
