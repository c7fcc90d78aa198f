// Package frame draws what surrounds every view: header, border, status and help bar.
package frame

import (
	"fmt"
	"slices"
	"strings"

	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

const (
	minWidth, minHeight = 60, 20
	chromeHeight        = 5 // header, two borders, status, help bar
)

// Frame is the surroundings of a view at one moment.
type Frame struct {
	Theme      *theme.Theme
	Window     layout.Size
	Chrome     view.Chrome
	Notice     view.Notice   // shown in place of the view's status
	Missed     []string      // a heading and news, which stand above the status
	Help, Quit action.Action // the root's own
	Seeded     bool
	Remote     bool // played over SSH
}

// Fits reports whether a window is large enough to play in.
func Fits(window layout.Size) bool { return window.Width >= minWidth && window.Height >= minHeight }

// BodySize returns the room that a view has in a window. A long notice takes some of it.
func BodySize(window layout.Size, look theme.Look) layout.Size {
	size := layout.Size{Width: max(window.Width, minWidth) - 2, Height: max(window.Height, minHeight) - chromeHeight}
	if look.Pad {
		size.Height++
	}
	return size
}

// Draw returns the whole screen, around a view's body.
func (f Frame) Draw(body func(layout.Size) layout.Block) layout.Block {
	if !Fits(f.Window) {
		return f.tooSmall()
	}
	status := append(f.missed(), f.status()...)
	size := BodySize(f.Window, f.Theme.Look)
	size.Height -= len(status) - 1
	footer := layout.Text(status...)
	if !f.Theme.Pad {
		footer.Lines = append(footer.Lines, f.helpBar())
	}
	box := f.Theme.Box(body(size), size, f.Theme.Line, false)
	header, overflow := f.header()
	if overflow != "" {
		box.Lines[0] = f.topBorder(overflow)
	}
	return layout.Stack(header, box, footer.Shift(1, 0))
}

// header also returns the text that does not fit beside the tabs, which goes in the top border.
func (f Frame) header() (header layout.Block, overflow string) {
	const seeded = "seeded"
	var (
		t      = f.Theme
		middle layout.Block
		aside  string
	)
	if f.Chrome.Tabs == nil {
		middle, aside = layout.Text(t.Muted.Render("› ")+t.Strong.Render(f.Chrome.Title)), t.Muted.Render(f.Chrome.Aside)
	} else {
		middle, overflow = f.Chrome.Tabs(), f.Chrome.Aside
	}
	header = layout.Row(1, layout.Text(" "+t.Gold.Render("ROSHAMBO")), middle)
	switch {
	case !f.Seeded:
	case f.Chrome.Tabs != nil && header.Width()+len("  "+seeded) >= f.Window.Width:
		overflow = strings.TrimSuffix(seeded+" · "+overflow, " · ")
	default:
		aside += " " + t.Gold.Render(seeded)
	}
	header.Lines[0] = layout.Spread(header.Lines[0], aside, f.Window.Width-1)
	return header, overflow
}

func (f Frame) topBorder(words string) string {
	t, width := f.Theme, f.Window.Width-len("+-+")
	words = " " + layout.Cut(words, width-3) + " "
	return t.Line.Render("╭"+strings.Repeat("─", width-layout.Width(words))) + t.Muted.Render(words) + t.Line.Render("─╮")
}

func (f Frame) tooSmall() layout.Block {
	w := f.Window
	if w.Width < 1 || w.Height < 1 {
		return layout.Block{}
	}
	lineMode := "roshambo classic"
	if f.Remote {
		lineMode = "ssh HOST classic"
	}
	advice := "Or use line mode: " + lineMode + "\nctrl+c quits."
	if f.Theme.Pad {
		advice = "Turn the phone, or zoom out."
	}
	return layout.Page(w,
		theme.Paragraph(f.Theme.Strong, "The window is too small.", w.Width),
		theme.Paragraph(f.Theme.Muted, fmt.Sprintf("It is %dx%d and needs %dx%d.\n%s", w.Width, w.Height, minWidth, minHeight, advice), w.Width),
	).Framed(w, "", "")
}

const (
	longestNotice = 4 // lines
	shortestName  = 6 // cells, in a notice
)

func (f Frame) status() []string {
	width := f.Window.Width - 2
	if f.Notice.Text == "" {
		return []string{layout.Cut(f.Chrome.Status, width)}
	}
	if f.Notice.OneLine {
		text, name := f.Notice.Text, f.Notice.Name
		room := max(width-layout.Width(text)+layout.Width(name), shortestName)
		return []string{f.Notice.Style.Render(layout.Cut(strings.Replace(text, name, layout.Cut(name, room), 1), width))}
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

func (f Frame) missed() (lines []string) {
	style := f.Theme.Gold
	for _, line := range f.Missed {
		lines = append(lines, style.Render(layout.Cut(line, f.Window.Width-2)))
		style = f.Theme.Plain
	}
	return lines
}

// helpBar lists the view's actions that fit, and then the root's. The way back and the root's own get their room first.
func (f Frame) helpBar() string {
	const separator = " • "
	t := f.Theme
	entries := slices.DeleteFunc(f.Chrome.Actions.Entries(), func(a action.Action) bool { return a.Prominence == action.Minor })
	own := len(entries)
	entries = append(entries, f.Help, f.Quit)
	texts, room := make([]string, len(entries)), f.Window.Width-2+layout.Width(separator)
	for _, pinned := range [...]bool{true, false} {
		for i, a := range entries {
			if pinned != (i >= own || a.IsBack()) {
				continue
			}
			text := t.Accent.Render(t.KeyName(a.Help.Keys)) + " " + t.Muted.Render(a.Help.Does)
			if width := layout.Width(text + separator); width <= room {
				texts[i], room = text, room-width
			}
		}
	}
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), t.Line.Render(separator))
}
