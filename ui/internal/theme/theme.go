// Package theme holds the palette, with colours named by their role.
package theme

import (
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

// Look is what the terminal can show.
type Look struct {
	Profile termenv.Profile // termenv.Ascii for no colour
	Dark    bool
	ASCII   bool
	Pad     bool // the front end shows the actions as buttons, so there is no help bar
}

// Theme is the styles of every view.
type Theme struct {
	Look

	Plain, Strong, Muted, Line Style
	Accent, Good, Bad, Gold    Style
	Selected                   Style
}

// New builds the styles for a look.
func New(look Look) *Theme {
	t := &Theme{Look: look, Strong: Style{bold: true}}
	t.Muted, t.Line = t.Ink(muted), t.Ink(line)
	t.Accent, t.Gold = t.Ink(accent).Bold(true), t.Ink(gold).Bold(true)
	t.Good, t.Bad = t.Ink(good).Bold(true), t.Ink(bad).Bold(true)
	t.Selected = t.On(onAccent, accent).Reverse(!t.Coloured())
	return t
}

// Matching translates a notice's style from another theme to this one.
func (t *Theme) Matching(other *Theme, style Style) Style {
	switch style {
	case other.Gold:
		return t.Gold
	case other.Good:
		return t.Good
	case other.Bad:
		return t.Bad
	default:
		return t.Plain
	}
}

// Recolouring changes text that was styled for the other background to this theme's colours. Views keep some
// text styled, and a phone turns dark at sunset. It is nil unless colours are true, whose codes nothing else shares.
func (t *Theme) Recolouring() *strings.Replacer {
	if t.Profile != termenv.TrueColor {
		return nil
	}
	other := Theme{Look: Look{Profile: t.Profile, Dark: !t.Dark}}
	var pairs []string
	for _, c := range [...]Colour{muted, line, accent, gold, good, bad} {
		pairs = append(pairs, other.code(c, false)+"m", t.code(c, false)+"m")
	}
	return strings.NewReplacer(pairs...)
}

// Coloured reports whether colours show at all.
func (t *Theme) Coloured() bool { return t.Profile != termenv.Ascii }

// Ink returns the style of text in a colour.
func (t *Theme) Ink(c Colour) Style { return Style{ink: t.code(c, false)} }

// On returns the style of bold text in one colour on another.
func (t *Theme) On(ink, background Colour) Style {
	return Style{ink: t.code(ink, false), background: t.code(background, true), bold: true}
}

// shade returns a colour as it is on the terminal's background.
func (t *Theme) shade(c Colour) lipgloss.CompleteColor {
	if t.Dark {
		return c.dark
	}
	return c.light
}

// code returns a colour's part of an escape sequence. It is empty on a terminal without colour.
func (t *Theme) code(c Colour, background bool) string {
	shade := t.shade(c)
	name := [...]string{termenv.TrueColor: shade.TrueColor, termenv.ANSI256: shade.ANSI256, termenv.ANSI: shade.ANSI, termenv.Ascii: ""}[t.Profile]
	if name == "" {
		return ""
	}
	return t.Profile.Color(name).Sequence(background)
}

// toASCII has a stand-in of the same width for each sign that the views draw.
var toASCII = strings.NewReplacer(
	"╭", "+", "╮", "+", "╰", "+", "╯", "+", "─", "-", "│", "|",
	"┏", "#", "┓", "#", "┗", "#", "┛", "#", "━", "=", "┃", "#",
	"←", "<", "→", ">", "↑", "^", "↓", "v", "▲", "^", "▼", "v", "›", ">",
	"├", "|", "┤", "|", "┼", "+", "╴", "-", "╶", "-",
	"★", "*", "●", "o", "•", "-", "·", ".", "…", "~", "█", "#", "░", ".", "■", "#",
	"♛", "W", "▒", "#", "♥", "*", "♡", ".",
)

// ToASCII replaces a frame's other characters if the look is ASCII, and otherwise returns it as it is.
func (t *Theme) ToASCII(screen string) string {
	if t.ASCII {
		return toASCII.Replace(screen)
	}
	return screen
}

var arrowsInWords = strings.NewReplacer("↑↓ ←→", "arrows", "↑↓", "up/down", "←→", "left/right", "↑", "up", "↓", "down", "←", "left", "→", "right")

// KeyName spells out the arrows in a key's label where the look is ASCII, as their stand-ins are other keys.
func (t *Theme) KeyName(label string) string {
	if t.ASCII {
		return arrowsInWords.Replace(label)
	}
	return label
}
