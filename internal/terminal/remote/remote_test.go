package remote

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal"
)

func TestOnlyChangesAreWritten(t *testing.T) {
	run(t, func(t *testing.T, m *probe, p *Program) {
		c := connect(t, p, Connection{Description: terminal.Description{CanSuspend: true}})
		equal(t, c.screen.take(), takeTerminal+"\x1b[2J\x1b[Htitle\x1b[2;1Hkey ")
		equal(t, m.take(), "attached(dark=false suspend=false) {80 24} ")
		fmt.Fprint(c, "\x1bOq")
		equal(t, c.screen.take(), "\x1b[2;1Hkey 1")

		views := m.views
		fmt.Fprint(c, "\x1b]11;rgb:0/0/0\a")
		p.Send("news")
		p.Send(tea.Suspend())
		time.Sleep(time.Hour)
		equal(t, m.take()+c.screen.take(), "news ")
		if m.views != views {
			t.Error("an unchanged model was drawn")
		}

		p.Send(terminal.Copy("hi"))
		equal(t, c.screen.take(), "\x1b]52;c;aGk=\a")
		p.Send(tea.Quit())
		endsWith(t, c, nil)
		equal(t, c.screen.take(), restoreTerminal)
	})
}

func TestALongFrameIsShownWhole(t *testing.T) {
	run(t, func(t *testing.T, _ *probe, p *Program) {
		var window Window
		window.Resize(maxWidth, maxHeight)
		c := connect(t, p, Connection{Window: &window})
		c.screen.take()
		p.Send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(strings.Repeat("a line of the frame\n", 60))})
		if got := c.screen.take(); !strings.HasPrefix(got, "\x1b[?2026h") || !strings.HasSuffix(got, "frame\x1b[?2026l") {
			t.Errorf("got %q", got)
		}
	})
}

func TestAProgramOutlivesItsConnections(t *testing.T) {
	run(t, func(t *testing.T, m *probe, p *Program) {
		first := connect(t, p, Connection{})
		fmt.Fprint(first, "a")
		m.take()
		first.Close()
		endsWith(t, first, io.EOF)
		equal(t, m.take(), "detached ")

		var huge Window
		huge.Resize(1<<30, 99)
		second := connect(t, p, Connection{Description: terminal.Description{Dark: true}, Window: &huge})
		equal(t, m.take(), "attached(dark=true suspend=false) {250 80} ")
		whole := second.screen.take()
		equal(t, whole, takeTerminal+"\x1b[2J\x1b[Htitle\x1b[2;1Hkey a")

		third := connect(t, p, Connection{})
		endsWith(t, second, ErrReplaced)
		equal(t, second.screen.take(), restoreTerminal)
		equal(t, third.screen.take(), whole)
		equal(t, m.take(), "detached attached(dark=false suspend=false) {80 24} ")
	})
}

// Each garbage collection scans them all, which is most of what an idle server does.
func TestAnIdleConnectionKeepsNoGoroutineOfItsOwn(t *testing.T) {
	run(t, func(t *testing.T, _ *probe, p *Program) {
		count := func() int {
			synctest.Wait()
			stacks := make([]byte, 1<<20)
			return bytes.Count(stacks[:runtime.Stack(stacks, true)], []byte("synctest bubble"))
		}
		before := count()
		var window Window
		fmt.Fprint(connect(t, p, Connection{Window: &window}), "a")
		window.Resize(100, 30)
		p.Send(tea.Batch(func() tea.Msg { return nil }, func() tea.Msg { <-t.Context().Done(); return nil }))
		const callers = 4 // who attaches, who reads each end of the pipe, and the command
		if got := count() - before; got != callers {
			t.Errorf("%d more goroutines, want %d", got, callers)
		}
	})
}

func TestAClientThatStopsReading(t *testing.T) {
	run(t, func(t *testing.T, _ *probe, p *Program) {
		slow := connectDeaf(t, p, Connection{})
		fmt.Fprint(slow, "abcdef")
		slow.screen.take()
		slow.listen()
		equal(t, slow.screen.take(), takeTerminal+"\x1b[2J\x1b[Htitle\x1b[2;1Hkey f")
		endsWith(t, connectDeaf(t, p, Connection{}), ErrStalled)
	})
}

func TestInputLimits(t *testing.T) {
	run(t, func(t *testing.T, _ *probe, p *Program) {
		held := connect(t, p, Connection{IdleLimit: time.Second})
		for range 2 * inputBurst {
			fmt.Fprint(held, "j")
			time.Sleep(10 * time.Millisecond)
		}
		if len(held.ended) > 0 {
			t.Error("a held key ended the connection")
		}
		endsWith(t, held, ErrIdle)

		for _, flood := range []string{strings.Repeat("j", 2*inputBurst), "\x1b]" + strings.Repeat("j", 2*inputBurst<<10)} {
			c := connect(t, p, Connection{})
			fmt.Fprint(c, flood)
			endsWith(t, c, ErrFlood)
		}
	})
}

func TestABurstOfKeysIsNotDrawnKeyByKey(t *testing.T) {
	run(t, func(t *testing.T, m *probe, p *Program) {
		c := connect(t, p, Connection{})
		fmt.Fprint(c, strings.Repeat("j", 500)+"k")
		time.Sleep(time.Second)
		if screen := c.screen.take(); m.views > frameBurst+1 || !strings.HasSuffix(screen, "key k") {
			t.Errorf("%d views drew %q", m.views, screen)
		}
	})
}

func TestAFloodOfResizesIsTheFirstAndTheLast(t *testing.T) {
	run(t, func(t *testing.T, m *probe, p *Program) {
		var window Window
		c := connect(t, p, Connection{Window: &window})
		m.take()
		for width := uint32(200); width >= 3; width-- {
			window.Resize(width, 1)
			c.screen.take()
		}
		time.Sleep(time.Second)
		equal(t, m.take(), "{200 1} {3 1} ")
		equal(t, c.screen.take(), "\x1b[2J\x1b[Htit")
	})
}

func TestAPanicEndsOnlyItsProgram(t *testing.T) {
	stdout, err := os.Create(t.TempDir() + "/stdout")
	if err != nil {
		t.Fatal(err)
	}
	defer stdout.Close()
	defer func(f *os.File) { os.Stdout = f }(os.Stdout)
	os.Stdout = stdout

	bad, fine := tea.Cmd(func() tea.Msg { panic("on purpose") }), tea.Cmd(func() tea.Msg { return nil })
	for _, msg := range []tea.Msg{
		tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("u")}, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("v")},
		bad, tea.Batch(fine, bad), tea.Sequence(fine, tea.Batch(fine, bad)),
	} {
		run(t, func(t *testing.T, _ *probe, p *Program) {
			c := connect(t, p, Connection{})
			c.screen.take()
			p.Send(msg)
			endsWith(t, c, tea.ErrProgramPanic)
			equal(t, c.screen.take(), restoreTerminal)
			<-p.Done()
			endsWith(t, connect(t, p, Connection{}), p.err)
		})
	}
	printed, _ := os.ReadFile(stdout.Name())
	equal(t, string(printed), "")
}
