// Package frame draws what every view stands in: header, border, status and help bar.
package frame

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"

	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

const (
	minWidth, minHeight = 60, 20
	chromeHeight        = 5 // header, two borders, status, help bar
	longestNotice       = 4 // lines
)

// Frame is the surroundings of a view at one moment.
type Frame struct {
	Theme  *theme.Theme
	Window layout.Size
	Notice view.Notice   // shown in place of the view's status
	Pinned []key.Binding // never dropped from the help bar
	Seeded bool
}

// Fits reports whether a window is large enough to play in.
func Fits(window layout.Size) bool { return window.Width >= minWidth && window.Height >= minHeight }

// BodySize returns the room that a view has in a window. A long notice takes some of it.
func BodySize(window layout.Size) layout.Size {
	return layout.Size{Width: max(window.Width, minWidth) - 2, Height: max(window.Height, minHeight) - chromeHeight}
}

// Draw returns the whole screen.
func (f Frame) Draw(v view.View) layout.Block {
	if !Fits(f.Window) {
		return f.tooSmall()
	}
	chrome := v.Chrome()
	status := f.status(chrome)
	size := BodySize(f.Window)
	size.Height -= len(status) - 1
	footer := layout.Text(append(status, f.helpBar(chrome.Keys))...)
	box := f.Theme.Box(v.Body(size), size, f.Theme.Line, false)
	if len(chrome.Tabs.Lines) > 0 && chrome.Aside != "" { // the tabs have taken its place
		aside := " " + layout.Cut(chrome.Aside, size.Width-4) + " "
		box.Lines[0] = f.Theme.Line.Render("╭"+strings.Repeat("─", size.Width-1-layout.Width(aside))) + f.Theme.Muted.Render(aside) + f.Theme.Line.Render("─╮")
		chrome.Aside = ""
	}
	return layout.Stack(f.header(chrome), box, footer.Shift(1, 0))
}

func (f Frame) header(chrome view.Chrome) layout.Block {
	t := f.Theme
	middle := chrome.Tabs
	if len(middle.Lines) == 0 {
		middle = layout.Text(t.Muted.Render("› ") + t.Strong.Render(chrome.Title))
	}
	header := layout.Row(1, layout.Text(" "+t.Gold.Render("ROSHAMBO")), middle)
	aside := t.Muted.Render(chrome.Aside)
	if f.Seeded {
		aside += " " + t.Gold.Render("seeded")
	}
	header.Lines[0] = layout.Spread(header.Lines[0], aside, f.Window.Width-1)
	return header
}

func (f Frame) status(chrome view.Chrome) []string {
	width := f.Window.Width - 2
	if f.Notice.Text == "" {
		return []string{layout.Cut(chrome.Status, width)}
	}
	if f.Notice.OneLine {
		return []string{f.Notice.Style.Render(layout.Cut(f.Notice.Text, width))}
	}
	lines := layout.Wrap(f.Notice.Text, width)
	if len(lines) > longestNotice { // an error ends with its cause, so the middle goes
		lines = slices.Delete(lines, 1, len(lines)-longestNotice+1)
		lines[0] = layout.Cut(lines[0]+"…", width)
	}
	for i, line := range lines {
		lines[i] = f.Notice.Style.Render(line)
	}
	return lines
}

func (f Frame) helpBar(keys []key.Binding) string {
	bar := help.Model{ShortSeparator: " • ", Styles: help.Styles{
		ShortKey: f.Theme.Accent, ShortDesc: f.Theme.Muted, ShortSeparator: f.Theme.Line,
	}}
	width := func(b key.Binding) int {
		return layout.Width(b.Help().Key + " " + b.Help().Desc + bar.ShortSeparator)
	}
	room := f.Window.Width - 2 + layout.Width(bar.ShortSeparator)
	for _, b := range f.Pinned {
		room -= width(b)
	}
	var shown []key.Binding
	for _, b := range keys {
		if b.Enabled() && width(b) <= room {
			shown, room = append(shown, b), room-width(b)
		}
	}
	return bar.ShortHelpView(append(shown, f.Pinned...))
}

func (f Frame) tooSmall() layout.Block {
	w := f.Window
	if w.Width < 1 || w.Height < 1 {
		return layout.Block{}
	}
	return layout.Page(w,
		theme.Paragraph(f.Theme.Strong, "The window is too small.", w.Width),
		theme.Paragraph(f.Theme.Muted, fmt.Sprintf("It is %dx%d and needs %dx%d.", w.Width, w.Height, minWidth, minHeight), w.Width),
		theme.Paragraph(f.Theme.Muted, "ctrl+c quits.", w.Width),
	).Framed(w, "", "")
}
