package cli

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/charmbracelet/x/term"
)

// progress is a line that counts through long work, on a terminal.
type progress struct {
	out   io.Writer
	noun  string
	on    bool
	last  time.Time
	width int
}

func newProgress(stderr io.Writer, noun string) *progress {
	return &progress{out: stderr, noun: noun, on: term.IsTerminal(os.Stderr.Fd()), last: time.Now()}
}

func (p *progress) show(done, total int) {
	const interval = 200 * time.Millisecond
	if p.on && time.Since(p.last) >= interval {
		p.width, _ = fmt.Fprintf(p.out, "\r%s %d of %d", p.noun, done, total)
		p.last = time.Now()
	}
}

func (p *progress) erase() {
	if p.width > 0 {
		fmt.Fprintf(p.out, "\r%*s\r", p.width, "")
	}
}
