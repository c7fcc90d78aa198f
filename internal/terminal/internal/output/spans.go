// Package output turns a model's views into what is written to a terminal.
package output

import (
	"strings"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
)

// Size takes a window that reports no size to be 80 by 24.
func Size(size tea.WindowSizeMsg) tea.WindowSizeMsg {
	if size.Width <= 0 {
		size.Width = 80
	}
	if size.Height <= 0 {
		size.Height = 24
	}
	return size
}

// span is text in one style: the SGR sequences that lead to it from a reset.
type span struct{ style, text string }

// split appends the longest spans of a line, and drops sequences other than SGR.
func split(spans []span, line string) []span {
	for style := ""; line != ""; {
		if line[0] == ansi.ESC {
			sequence, _, n, _ := ansi.DecodeSequence(line, ansi.NormalState, nil)
			line = line[max(n, 1):]
			if sequence == ansi.ResetStyle || sequence == "\x1b[0m" {
				style = ""
			} else if ansi.HasCsiPrefix(sequence) && strings.HasSuffix(sequence, "m") {
				style += sequence
			}
			continue
		}
		text, _, _ := strings.Cut(line, "\x1b")
		line = line[len(text):]
		if last := len(spans) - 1; last >= 0 && spans[last].style == style {
			spans[last].text += text
		} else {
			spans = append(spans, span{style, text})
		}
	}
	return spans
}

// width measures spans that hold nothing doubtful.
func width(spans []span) (cells int) {
	for _, s := range spans {
		cells += utf8.RuneCountInString(s.text)
	}
	return cells
}

// pen writes spans, and a style only where it changes.
type pen struct {
	strings.Builder
	style string
}

func (p *pen) use(style string) {
	if style == p.style {
		return
	}
	if p.style != "" {
		p.WriteString(ansi.ResetStyle)
	}
	p.WriteString(style)
	p.style = style
}

func (p *pen) draw(spans ...span) {
	for _, s := range spans {
		p.use(s.style)
		p.WriteString(s.text)
	}
}
