package cli

import (
	"fmt"
	"io"
	"time"
)

// progress is a line that counts the rounds of a long match.
type progress struct {
	out   io.Writer
	total int
	on    bool
	last  time.Time
	width int
}

func (p *progress) show(round int) {
	const interval = 200 * time.Millisecond
	if p.on && time.Since(p.last) >= interval {
		p.width, _ = fmt.Fprintf(p.out, "\rround %d of %d", round, p.total)
		p.last = time.Now()
	}
}

func (p *progress) erase() {
	if p.width > 0 {
		fmt.Fprintf(p.out, "\r%*s\r", p.width, "")
	}
}
