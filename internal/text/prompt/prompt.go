// Package prompt asks questions and reads answers, a line at a time.
package prompt

import (
	"bufio"
	"errors"
	"io"
	"os"
	"strings"

	"github.com/charmbracelet/x/term"
)

// longestLine is how much of a line is kept.
const longestLine = 4096

// Prompter holds one side of a dialogue.
type Prompter struct {
	in       *bufio.Reader
	out      io.Writer
	terminal *os.File // the input, if a person types it
}

// New returns a prompter. It writes each question to out before it reads, so
// out should not buffer.
func New(in io.Reader, out io.Writer) *Prompter {
	p := &Prompter{in: bufio.NewReaderSize(in, longestLine), out: out}
	if file, ok := in.(*os.File); ok && term.IsTerminal(file.Fd()) {
		p.terminal = file
	}
	return p
}

// Ask returns the next line without its line end, or io.EOF at the end of
// input. A very long line is cut and ends in "...", so it is no valid answer.
func (p *Prompter) Ask(question string) (string, error) {
	if _, err := io.WriteString(p.out, question); err != nil {
		return "", err
	}
	data, err := p.in.ReadSlice('\n')
	line := string(data)
	if errors.Is(err, bufio.ErrBufferFull) {
		line += "..."
	}
	for errors.Is(err, bufio.ErrBufferFull) {
		_, err = p.in.ReadSlice('\n')
	}
	if errors.Is(err, io.EOF) && p.terminal != nil {
		_, _ = io.WriteString(p.out, "\n") // ctrl+d leaves the cursor after the question
	}
	if err != nil && (line == "" || !errors.Is(err, io.EOF)) {
		return "", err
	}
	// Windows tools put a byte order mark before what they pipe.
	return strings.TrimPrefix(strings.TrimRight(line, "\r\n"), "\ufeff"), nil
}
