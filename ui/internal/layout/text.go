package layout

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// Cut shortens a line to at most width cells.
func Cut(line string, width int) string { return ansi.Truncate(line, max(width, 0), "…") }

// Fit cuts or pads a line to exactly width cells.
func Fit(line string, width int) string {
	has := Width(line)
	if has > width {
		line = Cut(line, width)
		has = Width(line)
	}
	return line + spaces(width-has)
}

// Right pads a line on the left to width cells.
func Right(line string, width int) string {
	return spaces(width-Width(line)) + line
}

// Spread puts left and right at the two ends of a line, cutting left to make room.
func Spread(left, right string, width int) string {
	return Fit(left, width-Width(right)-1) + " " + right
}

// Wrap breaks plain text into lines of at most width cells.
func Wrap(text string, width int) []string {
	// ansi.Wrap alone may overrun by a hyphen.
	return strings.Split(ansi.Hardwrap(ansi.Wrap(text, width, ""), width, true), "\n")
}

// Balance breaks a line, which may be styled, into lines of at most width cells. It prefers one break
// between two phrases, and otherwise makes the lines about equally long.
func Balance(line string, width int) []string {
	whole := Width(line)
	if whole <= width || width < 1 {
		return []string{line}
	}
	plain := ansi.Strip(line)
	for _, pause := range [...]string{"  ", " · ", ". ", "! ", "? ", ": ", ", "} {
		var best []string
		for at, longest := strings.LastIndex(plain, pause), width; at > 0; at = strings.LastIndex(plain[:at], pause) {
			end, rest := Width(plain[:at]+strings.TrimRight(pause, " ·")), Width(plain[at+len(pause):])
			if max(end, rest) <= longest && min(end, rest) >= width/5 {
				best, longest = []string{ansi.Cut(line, 0, end), ansi.Cut(line, whole-rest, whole)}, max(end, rest)
			}
		}
		if best != nil {
			return best
		}
	}
	lines := Wrap(plain, width)
	for narrower := width - 1; narrower > width/2 && len(Wrap(plain, narrower)) == len(lines); narrower-- {
		lines = Wrap(plain, narrower)
	}
	done := 0 // bytes of plain
	for i, text := range lines {
		done += max(strings.Index(plain[done:], text), 0)
		start := Width(plain[:done])
		lines[i], done = ansi.Cut(line, start, start+Width(text)), min(done+len(text), len(plain))
	}
	return lines
}

// Columns sets cells out in as many columns as fit in width, reading down.
func Columns(cells []string, width int) Block {
	const space = 3
	widest := Block{Lines: cells}.Width()
	columns := max(1, (width+space)/(widest+space))
	table := Block{Lines: make([]string, (len(cells)+columns-1)/columns)}
	for i, cell := range cells {
		row := &table.Lines[i%len(table.Lines)]
		*row = Fit(*row, i/len(table.Lines)*(widest+space)) + cell
	}
	return table
}

// Overlay writes text over a line, from a column on.
func Overlay(line, text string, column int) string {
	return ansi.Truncate(line, column, "") + text + ansi.TruncateLeft(line, column+Width(text), "")
}

// Width returns the cells that a line takes. It is on every frame's hot path, so it counts ASCII,
// escape sequences, borders and blocks itself, and calls the slower ansi.StringWidth only for other text.
func Width(line string) (width int) {
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c >= ' ' && c <= '~':
			width++
		case strings.HasPrefix(line[i:], "\x1b["):
			for i += 2; i < len(line) && line[i] < '@'; {
				i++
			}
		default:
			r, size := utf8.DecodeRuneInString(line[i:])
			if (r < '─' || r > '▟') && !strings.ContainsRune("·•●…★▲▼←↑→↓", r) {
				return ansi.StringWidth(line)
			}
			width, i = width+1, i+size-1
		}
	}
	return width
}

func spaces(count int) string { return strings.Repeat(" ", max(count, 0)) }
