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

// Colour is one role's colour, on a dark and on a light background.
type Colour struct{ dark, light lipgloss.CompleteColor }

func shade(trueColor, ansi256, ansi string) lipgloss.CompleteColor {
	return lipgloss.CompleteColor{TrueColor: trueColor, ANSI256: ansi256, ANSI: ansi}
}

// The palette. The 16-colour values are chosen, not computed, so that no two
// roles that meet on a screen fall together.
var (
	accent    = Colour{shade("#B59CFF", "141", "13"), shade("#6639D6", "56", "5")}
	good      = Colour{shade("#5FD7A0", "79", "10"), shade("#08774A", "29", "2")}
	bad       = Colour{shade("#FF7A8A", "210", "9"), shade("#C4233E", "161", "1")}
	gold      = Colour{shade("#FFCE5C", "221", "11"), shade("#946200", "130", "3")}
	muted     = Colour{shade("#9A98AC", "246", "7"), shade("#66647A", "242", "8")}
	line      = Colour{shade("#55526E", "60", "8"), shade("#B4B0CC", "146", "8")}
	onAccent  = Colour{shade("#1A1528", "234", "0"), shade("#FFFFFF", "231", "15")}
	Skin      = Colour{shade("#FFCE5C", "221", "11"), shade("#F0B030", "214", "11")}
	SkinFold  = Colour{shade("#C48A2A", "172", "3"), shade("#A86A10", "130", "3")}
	Steel     = Colour{shade("#A9C4E4", "152", "14"), shade("#7F9FC8", "110", "6")}
	SteelFold = Colour{shade("#617FA6", "67", "4"), shade("#44618A", "60", "4")}
	Cuff      = accent
	RivalCuff = bad

	Tile       = Skin
	TileInk    = Colour{onAccent.dark, onAccent.dark}
	Quab       = accent
	QuabInk    = onAccent
	Wall       = Colour{shade("#5C5890", "60", "12"), shade("#8F88C0", "103", "4")}
	Treasure   = Skin
	Hero       = accent
	Door       = good
	Mortar     = Colour{shade("#45426E", "238", "4"), shade("#B4B0D8", "146", "12")}
	Doorway    = Colour{shade("#08774A", "29", "2"), shade("#9BE3BF", "115", "10")}
	Floor      = line
	Enemy      = bad
	Gleam      = Colour{shade("#FFFFFF", "231", "15"), shade("#FFF6DC", "230", "15")}
	Bronze     = Colour{shade("#E09560", "173", "3"), shade("#96482E", "95", "1")}
	BronzeFold = Colour{shade("#96582E", "94", "1"), shade("#6E3410", "94", "3")}
)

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
	switch {
	case !t.Coloured():
		return lipgloss.NoColor{}
	case t.Dark:
		return c.dark
	default:
		return c.light
	}
}
