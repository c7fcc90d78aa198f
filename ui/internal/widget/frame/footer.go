package frame

import (
	"slices"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"

	"roshambo/ui/internal/layout"
)

const longestNotice = 4 // lines

func (f Frame) status() []string {
	width := f.Window.Width - 2
	if f.Notice.Text == "" {
		return []string{layout.Cut(f.Chrome.Status, width)}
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

// helpBar lists the keys that fit, and then the pinned ones.
func (f Frame) helpBar() string {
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
	for _, b := range f.Chrome.Keys {
		if b.SetHelp(f.Theme.KeyName(b.Help().Key), b.Help().Desc); b.Enabled() && width(b) <= room {
			shown, room = append(shown, b), room-width(b)
		}
	}
	return bar.ShortHelpView(append(shown, f.Pinned...))
}
