// Package cells turns a line of a frame into runs of styled text and shapes, for
// whatever draws it without a terminal: a page in a browser, or a picture.
package cells

import (
	"encoding/hex"
	"image/color"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/cellbuf"
)

// Colour is #rrggbb, or one of the two defaults.
type Colour string

// The default colours, which whoever draws chooses.
const (
	Ink   Colour = "ink"
	Paper Colour = "paper"
)

// Style is how a run looks.
type Style struct {
	Ink   Colour `json:"ink"`
	Paper Colour `json:"paper"`
	Bold  bool   `json:"bold,omitempty"`
}

// Run is neighbouring cells of one style. If Text is a space or one of Shapes, it
// fills each of the cells. Otherwise it is words, or a single symbol.
type Run struct {
	Text  string
	Width int
	Style Style
}

// Runs splits a line. Words stay in one run across single spaces, so that the letters of a name
// join and run the right way. A symbol has its own, since fonts disagree about its width.
func Runs(line string) iter.Seq[Run] {
	return func(yield func(Run) bool) {
		var last Run
		for run := range pieces(line) {
			if last.Text == run.Text && last.Style == run.Style && run.Repeats() {
				last.Width += run.Width
				continue
			}
			if last.Text != "" && !yield(last) {
				return
			}
			last = run
		}
		if last.Text != "" {
			yield(last)
		}
	}
}

// pieces is Runs, but each escape sequence ends one.
func pieces(line string) iter.Seq[Run] {
	return func(yield func(Run) bool) {
		parser := ansi.GetParser()
		defer ansi.PutParser(parser)
		var pen cellbuf.Style
		for style := styleOf(pen); line != ""; {
			if line[0] == ansi.ESC {
				sequence, _, size, _ := ansi.DecodeSequence(line, ansi.NormalState, parser)
				if ansi.HasCsiPrefix(sequence) && parser.Command() == 'm' {
					cellbuf.ReadStyle(parser.Params(), &pen)
					style = styleOf(pen)
				}
				line = line[size:]
				continue
			}
			text, _, _ := strings.Cut(line, "\x1b")
			for line = line[len(text):]; text != ""; {
				run, size := firstRun(text)
				run.Style, text = style, text[size:]
				if !yield(run) {
					return
				}
			}
		}
	}
}

// Repeats reports whether the text fills each of the run's cells.
func (r Run) Repeats() bool {
	if len(r.Text) == 1 { // no shape is ASCII
		return r.Text == " "
	}
	_, isShape := Shapes[r.Text]
	return isShape
}

// firstRun returns the run that a text starts with, and its length in bytes.
func firstRun(text string) (_ Run, size int) {
	_, size = utf8.DecodeRuneInString(text)
	if sign := (Run{Text: text[:size]}); sign.Repeats() {
		for strings.HasPrefix(text[sign.Width*size:], sign.Text) {
			sign.Width++
		}
		return sign, sign.Width * size
	}
	var run Run
	for size = 0; size < len(text); {
		rest := text[size:]
		cluster, width := firstCluster(rest)
		if isSymbol(cluster, width) && size == 0 {
			return Run{Text: cluster, Width: width}, len(cluster)
		}
		if isSymbol(cluster, width) || size > 0 && (rest == " " || strings.HasPrefix(rest, "  ")) {
			break
		}
		size, run.Width = size+len(cluster), run.Width+width
	}
	run.Text = text[:size]
	return run, size
}

func firstCluster(text string) (cluster string, width int) {
	if text[0] < utf8.RuneSelf && (len(text) == 1 || text[1] < utf8.RuneSelf) {
		return text[:1], 1
	}
	return ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
}

// isSymbol reports whether a cluster is an arrow, a star, a border or the like. An emoji is wide, and may be part of a name.
func isSymbol(cluster string, width int) bool {
	r, _ := utf8.DecodeRuneInString(cluster)
	return width == 1 && r >= '←' && unicode.IsSymbol(r)
}

func styleOf(pen cellbuf.Style) Style {
	style := Style{Ink: colourOf(pen.Fg, Ink), Paper: colourOf(pen.Bg, Paper), Bold: pen.Attrs&cellbuf.BoldAttr != 0}
	if pen.Attrs&cellbuf.ReverseAttr != 0 {
		style.Ink, style.Paper = style.Paper, style.Ink
	}
	return style
}

func colourOf(c color.Color, unset Colour) Colour {
	if c == nil {
		return unset
	}
	red, green, blue, _ := c.RGBA()
	return Colour(hex.AppendEncode([]byte("#"), []byte{byte(red >> 8), byte(green >> 8), byte(blue >> 8)}))
}
