package remote

import (
	"fmt"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal"
)

func TestATitleStaysTextAndIsPutBack(t *testing.T) {
	run(t, func(t *testing.T, _ *probe, p *Program) {
		c := connect(t, p, Connection{})
		fmt.Fprint(c, "a")
		c.screen.take()

		p.Send(terminal.Ring("é\a\x1b\u009c")())
		equal(t, c.screen.take(), saveTitle+"\x1b]2;é"+`\x07\x1b\u009c`+"\a\a")
		p.Send(terminal.Ring("again")())
		equal(t, c.screen.take(), "\x1b]2;again\a\a")
		fmt.Fprint(c, "a")
		equal(t, c.screen.take(), restoreTitle)
		fmt.Fprint(c, "a")
		equal(t, c.screen.take(), "")

		p.Send(terminal.Ring("last")())
		c.screen.take()
		p.Send(tea.Quit())
		endsWith(t, c, nil)
		if got := c.screen.take(); strings.Count(got, restoreTitle) != 1 {
			t.Errorf("on leaving: got %q", got)
		}
	})
}

func TestARingBeforeAConnectionWaitsForIt(t *testing.T) {
	run(t, func(t *testing.T, _ *probe, p *Program) {
		p.Send(terminal.Ring("early")())
		for _, want := range []int{1, 0} {
			if got := connect(t, p, Connection{}).screen.take(); strings.Count(got, "early\a\a") != want {
				t.Errorf("got %q, want %d rings", got, want)
			}
		}
	})
}

func TestATitleIsASCIIWhereTheTerminalIs(t *testing.T) {
	equal(t, new(bell).text(terminal.Description{ASCII: true}, false, "Ü"), saveTitle+"\x1b]2;?\a\a")
}
