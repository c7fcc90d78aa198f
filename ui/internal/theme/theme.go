// Package theme holds the palette, with colours named by their role.
package theme

import (
	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

// Look is what the terminal can show.
type Look struct {
	Profile termenv.Profile // termenv.Ascii for no colour
	Dark    bool
	ASCII   bool
}

// Theme is the styles of every view.
type Theme struct {
	Look

	Plain, Strong, Muted, Line lipgloss.Style
	Accent, Good, Bad, Gold    lipgloss.Style
	Selected                   lipgloss.Style
}

// New builds the styles for a look.
func New(look Look) *Theme {
	renderer := lipgloss.NewRenderer(nil)
	renderer.SetHasDarkBackground(look.Dark)
	// Without colour there are still bold and reverse, which the cursor needs.
	renderer.SetColorProfile(min(look.Profile, termenv.ANSI))

	t := &Theme{Look: look, Plain: renderer.NewStyle()}
	t.Strong = t.Plain.Bold(true)
	t.Muted = t.Ink(muted)
	t.Line = t.Ink(line)
	t.Accent = t.Strong.Foreground(t.paint(accent))
	t.Good = t.Strong.Foreground(t.paint(good))
	t.Bad = t.Strong.Foreground(t.paint(bad))
	t.Gold = t.Strong.Foreground(t.paint(gold))
	t.Selected = t.On(onAccent, accent).Reverse(!t.Coloured())
	return t
}

// Coloured reports whether colours show at all.
func (t *Theme) Coloured() bool { return t.Profile != termenv.Ascii }

// Ink returns the style of text in a colour.
func (t *Theme) Ink(c Colour) lipgloss.Style { return t.Plain.Foreground(t.paint(c)) }

// On returns the style of bold text in one colour on another.
func (t *Theme) On(ink, ground Colour) lipgloss.Style {
	return t.Strong.Foreground(t.paint(ink)).Background(t.paint(ground))
}

func (t *Theme) paint(c Colour) lipgloss.TerminalColor {
	if !t.Coloured() {
		return lipgloss.NoColor{}
	}
	return t.shade(c)
}

// shade returns a colour as it is on the terminal's background.
func (t *Theme) shade(c Colour) lipgloss.CompleteColor {
	if t.Dark {
		return c.dark
	}
	return c.light
}

// spell returns a colour in the terminal's own notation.
func (t *Theme) spell(c Colour) string {
	switch shade := t.shade(c); t.Profile {
	case termenv.TrueColor:
		return shade.TrueColor
	case termenv.ANSI256:
		return shade.ANSI256
	default:
		return shade.ANSI
	}
}
