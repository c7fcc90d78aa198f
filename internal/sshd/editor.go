package sshd

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/time/rate"
)

const (
	ctrlC, ctrlD, ctrlL, ctrlR, ctrlU, ctrlW = 0x03, 0x04, 0x0c, 0x12, 0x15, 0x17

	maxLine = 1024 // characters; any more are dropped, as in a terminal
)

// editor echoes and edits lines as a terminal driver does, for a client whose terminal is raw.
// The editor in x/term does not serve: it takes every character for one cell, and needs escape codes.
type editor struct {
	ctx      context.Context
	in       *bufio.Reader
	out      *bufio.Writer
	columns  func() int
	dumb     bool // it knows no escape codes
	reprints *rate.Limiter

	question string // all that was written since the last line end
	line     []rune
	cursors  []cursor // before the line's first character, and after each
	width    int      // the window's width when the cursors were computed
	afterCR  bool
}

// cursor is a place on the screen, counted from the question's start.
type cursor struct{ row, column int }

// after returns where the cursor is once r is printed. A wide character is not split between rows.
func (c cursor) after(r rune, width int) cursor {
	cells := ansi.StringWidthWc(string(r))
	if c.column+cells > width {
		c = cursor{c.row + 1, 0}
	}
	if c.column += cells; c.column >= width {
		c = cursor{c.row + 1, 0}
	}
	return c
}

// Write prints text, and remembers its last line as the question.
func (e *editor) Write(data []byte) (int, error) {
	if at := bytes.LastIndexByte(data, '\n'); at >= 0 {
		e.question = string(data[at+1:])
	} else {
		e.question += string(data)
	}
	e.print(strings.ReplaceAll(string(data), "\n", "\r\n"))
	return len(data), e.out.Flush()
}

// print ignores errors, since the next Flush returns them.
func (e *editor) print(text string) { _, _ = e.out.WriteString(text) }

// readLine returns a line with its end. Ctrl+c, and ctrl+d on an empty line, are io.EOF.
func (e *editor) readLine() (string, error) {
	e.line = nil
	e.measure()
	defer func() { _, _ = io.WriteString(e, "\n") }() // an error shows at the next write
	for {
		r, err := e.readKey()
		switch {
		case err != nil:
			return "", err
		case r == ctrlC, r == ctrlD && len(e.line) == 0:
			return "", io.EOF
		case r == '\r', r == '\n':
			return string(e.line) + "\n", nil
		}
		e.edit(r)
	}
}

// readKey skips escape sequences, such as arrows and the brackets of a paste, and the LF of a CRLF.
func (e *editor) readKey() (rune, error) {
	var escaped, inSequence bool
	for {
		if e.in.Buffered() == 0 {
			if err := e.out.Flush(); err != nil {
				return 0, err
			}
		}
		r, _, err := e.in.ReadRune()
		secondHalf := r == '\n' && e.afterCR
		e.afterCR = r == '\r'
		switch {
		case err != nil:
			return 0, err
		case r == ansi.ESC:
			escaped, inSequence = true, false
		case escaped && (r == '[' || r == 'O'):
			escaped, inSequence = false, true
		case inSequence && r >= ' ' && r <= '~':
			inSequence = r < '@' // until its final byte
		case !secondHalf:
			return r, nil
		}
	}
}

func (e *editor) edit(r rune) {
	switch {
	case r == '\b', r == ansi.DEL:
		e.truncate(e.lastCharacter())
	case r == ctrlU:
		e.truncate(0)
	case r == ctrlW:
		kept := strings.TrimRightFunc(strings.TrimRight(string(e.line), " "), func(r rune) bool { return r != ' ' })
		e.truncate(len([]rune(kept)))
	case r == ctrlL && !e.dumb:
		e.reprint(ansi.CursorHomePosition + ansi.EraseEntireScreen)
	case r == ctrlL, r == ctrlR:
		e.reprint("\r\n")
	case r == '\t':
		e.add(' ')
	case !unicode.IsControl(r):
		e.add(r)
	}
}

// measure resets the cursors to the end of the question.
func (e *editor) measure() {
	var at cursor
	e.width = e.columns()
	for _, r := range e.question {
		at = at.after(r, e.width)
	}
	e.cursors = []cursor{at}
}

func (e *editor) add(r rune) {
	if len(e.line) >= maxLine {
		return
	}
	from := e.cursors[len(e.line)]
	to := from.after(r, e.width)
	e.line, e.cursors = append(e.line, r), append(e.cursors, to)
	e.print(string(r))
	if to.column == 0 && to != from && !e.dumb {
		e.print(" \r") // a terminal waits in the last column until another character comes
	}
}

// lastCharacter returns where the line's last character starts, with its accents.
func (e *editor) lastCharacter() int {
	at := max(len(e.line)-1, 0)
	for at > 0 && e.cursors[at] == e.cursors[at+1] {
		at--
	}
	return at
}

// truncate erases the line from a position on.
func (e *editor) truncate(length int) {
	from, to := e.cursors[len(e.line)], e.cursors[length]
	e.line, e.cursors = e.line[:length], e.cursors[:length+1]
	switch {
	case e.width != e.columns(), from.row != to.row && e.dumb:
		e.reprint("\r\n")
	case from.row != to.row:
		e.print(ansi.CursorUp(from.row-to.row) + ansi.CursorHorizontalAbsolute(to.column+1) + ansi.EraseScreenBelow)
	default:
		cells := from.column - to.column
		e.print(strings.Repeat("\b", cells) + strings.Repeat(" ", cells) + strings.Repeat("\b", cells))
	}
}

// reprint moves the cursor, and prints the question and the line there.
func (e *editor) reprint(move string) {
	_ = e.reprints.Wait(e.ctx) // one key prints a whole line; if the context has ended, the next read fails
	line := e.line
	e.line = nil
	e.print(move + e.question)
	e.measure()
	for _, r := range line {
		e.add(r)
	}
}
