package theme

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/progress"
	"github.com/charmbracelet/lipgloss"

	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
)

// Box draws a border around a block. A heavy one marks it without colour.
func (t *Theme) Box(inside layout.Block, size layout.Size, style Style, heavy bool) layout.Block {
	b := lipgloss.RoundedBorder()
	if heavy {
		b = lipgloss.ThickBorder()
	}
	edge, side := strings.Repeat(b.Top, max(size.Width, 0)), style.Render(b.Left)
	return layout.Stack(
		layout.Text(style.Render(b.TopLeft+edge+b.TopRight)),
		inside.Framed(size, side, side),
		layout.Text(style.Render(b.BottomLeft+edge+b.BottomRight)),
	)
}

// Bar draws a share from 0 to 1.
func (t *Theme) Bar(width int, share float64) string {
	bar := progress.New(progress.WithWidth(width), progress.WithoutPercentage(),
		progress.WithGradient(t.shade(accent).TrueColor, t.shade(bad).TrueColor), progress.WithColorProfile(t.Profile))
	bar.EmptyColor = t.shade(line).TrueColor
	return bar.ViewAs(share)
}

// Paragraph wraps plain text and centres each line in width.
func Paragraph(style Style, text string, width int) layout.Block {
	var lines []layout.Block
	for paragraph := range strings.SplitSeq(text, "\n") {
		for _, line := range layout.Balance(paragraph, width) {
			lines = append(lines, layout.Text(style.Render(line)))
		}
	}
	return layout.Column(width, lines...).Framed(layout.Size{Width: width, Height: len(lines)}, "", "")
}

// Button draws a key with what it does.
func (t *Theme) Button(key, label string) layout.Block {
	return layout.Text(t.Line.Render("[ ") + t.IfKeys(t.Accent.Render(key)+" ") + label + t.Line.Render(" ]"))
}

// IfKeys returns words that name a key, or nothing where the player has a pad.
func (t *Theme) IfKeys(words string) string {
	if t.Pad {
		return ""
	}
	return words
}

// RowPitch returns how many lines a list's row takes in a body: on a phone, enough for a finger.
func (t *Theme) RowPitch(body layout.Size) int {
	if t.Pad && body.Narrow() {
		return 2
	}
	return 1
}

// Outcome returns the style of a win, a loss or a tie.
func (t *Theme) Outcome(outcome rps.Outcome) Style {
	switch outcome {
	case rps.Win:
		return t.Good
	case rps.Loss:
		return t.Bad
	default:
		return t.Gold
	}
}

// Verdict draws the words that end a round or a game, as a badge.
func (t *Theme) Verdict(outcome rps.Outcome, words string) string {
	return t.Outcome(outcome).Reverse(true).Render("  " + words + "  ")
}

// Gain draws a change in a player's points.
func (t *Theme) Gain(outcome rps.Outcome, by, to int64) string {
	return t.Outcome(outcome).Render(fmt.Sprintf("%+d", by)) + t.Becomes() + t.Strong.Render(wording.Count(to, "point"))
}

// Becomes is the arrow before a new figure. In ASCII a lone > would read as "more than".
func (t *Theme) Becomes() string {
	if t.ASCII {
		return " -> "
	}
	return " → "
}

// Counter draws a figure after its name.
func (t *Theme) Counter(name string, figure int) string {
	return t.Muted.Render(name+" ") + t.Strong.Render(strconv.Itoa(figure))
}

// Countdown returns the style of some seconds left.
func (t *Theme) Countdown(seconds int) Style {
	const short = 5
	if seconds <= short {
		return t.Bad
	}
	return t.Strong
}
