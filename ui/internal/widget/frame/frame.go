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

// The smallest windows: a terminal's shape, and a phone's.
var (
	smallest  = layout.Size{Width: 60, Height: 20}
	narrowest = layout.Size{Width: 44, Height: 24}
)

// Frame is the surroundings of a view at one moment.
type Frame struct {
	Theme      *theme.Theme
	Window     layout.Size
	Chrome     view.Chrome
	Notice     view.Notice   // shown in place of the view's status
	Help, Quit action.Action // the root's own
	Seeded     bool
	Remote     bool // played over SSH
}

// Fits reports whether a window is large enough to play in.
func Fits(window layout.Size) bool {
	return window.Width >= narrowest.Width && window.Height >= needed(window).Height
}

// needed returns the smallest window of this one's shape.
func needed(window layout.Size) layout.Size {
	if isNarrow(window) {
		return narrowest
	}
	return smallest
}

func isNarrow(window layout.Size) bool { return window.Width < smallest.Width }

// statusHeight is the same for every status, so that the body stays where it is.
func statusHeight(window layout.Size) int {
	if isNarrow(window) {
		return 2
	}
	return 1
}

// BodySize returns the room that a view has in a window. A long notice takes some of it.
func BodySize(window layout.Size, look theme.Look) layout.Size {
	const header, borders = 1, 2
	if !Fits(window) {
		window = smallest
	}
	size := layout.Size{Width: window.Width - borders, Height: window.Height - header - borders - statusHeight(window)}
	if !look.Pad {
		size.Height-- // for the help bar
	}
	return size
}

// Draw returns the whole screen, around a view's body.
func (f Frame) Draw(body func(layout.Size) layout.Block) layout.Block {
	if !Fits(f.Window) {
		return f.tooSmall()
	}
	status := f.status()
	for len(status) < statusHeight(f.Window) {
		status = append(status, "")
	}
	size := BodySize(f.Window, f.Theme.Look)
	size.Height -= len(status) - statusHeight(f.Window)
	footer := layout.Text(status...)
	if !f.Theme.Pad {
		footer.Lines = append(footer.Lines, f.helpBar())
	}
	header, overflow := f.header()
	if f.onPhone() { // whose own edges are the border
		inside := body(size).Framed(size, " ", " ")
		return layout.Stack(header, layout.Text(f.topBorder(overflow, " ", " ")), inside, footer.Shift(1, 1))
	}
	box := f.Theme.Box(body(size), size, f.Theme.Line, false)
	if overflow != "" {
		box.Lines[0] = f.topBorder(overflow, "╭", "╮")
	}
	return layout.Stack(header, box, footer.Shift(1, 0))
}

func (f Frame) onPhone() bool { return f.Theme.Pad && isNarrow(f.Window) }

const seeded = "seeded"

// header also returns the text that does not fit beside the tabs, which goes in the top border.
func (f Frame) header() (header layout.Block, overflow string) {
	if isNarrow(f.Window) {
		return f.narrowHeader()
	}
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
	case f.Chrome.Tabs != nil && header.Width() >= f.Window.Width: // the tabs matter more than the game's name
		return f.narrowHeader()
	case !f.Seeded:
	case f.Chrome.Tabs != nil && header.Width()+len("  "+seeded) >= f.Window.Width:
		overflow = strings.TrimSuffix(seeded+" · "+overflow, " · ")
	default:
		aside += " " + t.Gold.Render(seeded)
	}
	header.Lines[0] = layout.Spread(header.Lines[0], aside, f.Window.Width-1)
	return header, overflow
}

// narrowHeader has only the title or the tabs. A phone has its tabs on the pad.
func (f Frame) narrowHeader() (header layout.Block, overflow string) {
	header, overflow = layout.Text(f.Theme.Gold.Render(f.Chrome.Title)), f.Chrome.Aside
	if f.Chrome.Tabs != nil && !f.onPhone() {
		header = f.Chrome.Tabs()
	}
	if f.Seeded {
		overflow = strings.TrimSuffix(seeded+" · "+overflow, " · ")
	}
	return header.Framed(layout.Size{Width: f.Window.Width - 2, Height: 1}, " ", ""), overflow
}

func (f Frame) topBorder(words, left, right string) string {
	t, width := f.Theme, f.Window.Width-len("+-+")
	if words != "" {
		words = " " + layout.Cut(words, width-3) + " "
	}
	return t.Line.Render(left+strings.Repeat("─", width-layout.Width(words))) + t.Muted.Render(words) + t.Line.Render("─"+right)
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
		theme.Paragraph(f.Theme.Muted, fmt.Sprintf("It is %dx%d and needs %dx%d.\n%s", w.Width, w.Height, needed(w).Width, needed(w).Height, advice), w.Width),
	).Framed(w, "", "")
}

const (
	longestNotice = 4 // lines
	shortestName  = 6 // cells, in a notice
)

func (f Frame) status() []string {
	width := f.Window.Width - 2
	if f.Notice.Text == "" {
		return f.inStatus(f.Chrome.Status)
	}
	if f.Notice.OneLine {
		text, name := f.Notice.Text, f.Notice.Name
		room := max(max(width, smallest.Width-2)-layout.Width(text)+layout.Width(name), shortestName)
		return f.inStatus(f.Notice.Style.Render(strings.Replace(text, name, layout.Cut(name, room), 1)))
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

// inStatus fits a text into the status lines.
func (f Frame) inStatus(text string) []string {
	width, height := f.Window.Width-2, statusHeight(f.Window)
	if height == 1 {
		return []string{layout.Cut(text, width)}
	}
	lines := layout.Balance(text, width)
	if len(lines) > height {
		lines = append(lines[:height-1], layout.Cut(strings.Join(lines[height-1:], " "), width))
	}
	return lines
}

// helpBar lists the view's actions that fit, and then the root's. The way back and the root's own get their room first.
func (f Frame) helpBar() string {
	t, separator := f.Theme, " • "
	entries := make(action.List, 0, 24) // a constant size keeps it off the heap
	for a := range f.Chrome.Actions.Entries() {
		if a.Prominence != action.Minor {
			entries = append(entries, a)
		}
	}
	own := len(entries)
	entries = append(entries, f.Help, f.Quit)
	pinnedEnd := len(entries)
	if isNarrow(f.Window) { // quitting takes its turn with the rest
		separator, pinnedEnd = "  ", pinnedEnd-1
	}
	texts, room := make([]string, len(entries)), f.Window.Width-2+layout.Width(separator)
	for _, pinned := range [...]bool{true, false} {
		for i, a := range entries {
			if pinned != (i >= own && i < pinnedEnd || a.IsBack()) {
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
