package remote

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"roshambo/internal/terminal"
	"roshambo/internal/terminal/internal/output"
)

const (
	setUp        = output.Modes + ansi.RequestBackgroundColor
	mouseOn      = "\x1b[?1002h\x1b[?1006h"
	mouseOff     = "\x1b[?1006l\x1b[?1002l"
	takeTerminal = ansi.SetModeAltScreenSaveCursor + setUp + mouseOn
	below        = "\x1b[2;1H\r\n" // the probe's view, for a terminal without an alternate screen
)

func TestOnlyChangesAreWritten(t *testing.T) {
	run(t, func(t *testing.T, m *probe, p *Program) {
		c := connect(t, p, Connection{Description: terminal.Description{CanSuspend: true}})
		equal(t, c.screen.take(), takeTerminal+"\x1b[2J\x1b[Htitle\x1b[2;1Hkey ")
		equal(t, m.take(), "attached(dark=false suspend=false) {80 24} ")
		fmt.Fprint(c, "\x1bOq")
		equal(t, c.screen.take(), "\x1b[2;1Hkey 1")

		views := m.views
		fmt.Fprint(c, "\x1b]11;rgb:ffff/ffff/ffff\a\x1b[?62c")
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
		equal(t, c.screen.take(), below+restoreTerminal)
	})
}

func TestTheBackgroundIsAskedForAndNotWaitedFor(t *testing.T) {
	run(t, func(t *testing.T, m *probe, p *Program) {
		c := connect(t, p, Connection{Description: terminal.Description{Dark: true}, IdleLimit: time.Minute})
		equal(t, c.screen.take(), takeTerminal+"\x1b[2J\x1b[Htitle\x1b[2;1Hkey ")
		equal(t, m.take(), "attached(dark=true suspend=false) {80 24} ")
		began := time.Now()
		time.Sleep(time.Second)
		fmt.Fprint(c, "\x1b]11;rgb:ffff/ffff/ffff\x1b\\")
		equal(t, m.take(), "attached(dark=false suspend=false) {80 24} ")
		endsWith(t, c, ErrIdle)
		equal(t, time.Since(began).String(), "1m0s") // an answer is no key

		plain := connect(t, p, Connection{Description: terminal.Description{Profile: termenv.Ascii}})
		if got := plain.screen.take(); strings.Contains(got, ansi.RequestBackgroundColor) {
			t.Errorf("a terminal without colour was asked: %q", got)
		}
	})
}

// firstFrame is a terminal that answers nothing, and hangs up on seeing the probe's view.
type firstFrame struct{ hangUp func() }

func (f firstFrame) Write(p []byte) (int, error) {
	if bytes.Contains(p, []byte("title")) {
		f.hangUp()
	}
	return len(p), nil
}

func BenchmarkFirstFrame(b *testing.B) {
	silent := func(ctx context.Context) ([]byte, error) { <-ctx.Done(); return nil, ctx.Err() }
	for name, profile := range map[string]termenv.Profile{"asked": termenv.ANSI, "not asked": termenv.Ascii} {
		b.Run(name, func(b *testing.B) {
			p := New(&probe{})
			go func() { _ = p.Run(b.Context()) }()
			for b.Loop() {
				ctx, hangUp := context.WithCancel(b.Context())
				_ = p.Attach(ctx, Connection{Client: NewTerminal(silent, firstFrame{hangUp}), Description: terminal.Description{Profile: profile}})
			}
		})
	}
}

func TestCtrlLDrawsAfresh(t *testing.T) {
	run(t, func(t *testing.T, _ *probe, p *Program) {
		c := connect(t, p, Connection{})
		fmt.Fprint(c, "a")
		c.screen.take()
		fmt.Fprint(c, "\f")
		equal(t, c.screen.take(), setUp+mouseOn+"\x1b[2J\x1b[Htitle\x1b[2;1Hkey a")
	})
}

func TestAModelCanDoWithoutTheMouse(t *testing.T) {
	run(t, func(t *testing.T, _ *probe, p *Program) {
		first := connect(t, p, Connection{})
		first.screen.take()
		fmt.Fprint(first, "m")
		equal(t, first.screen.take(), mouseOff+"\x1b[2;1Hkey m")

		second := connect(t, p, Connection{})
		fmt.Fprint(second, "\f")
		if got := second.screen.take(); strings.Contains(got, mouseOn) {
			t.Errorf("got %q", got)
		}
		fmt.Fprint(second, "m")
		equal(t, second.screen.take(), mouseOn)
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
		equal(t, second.screen.take(), below+restoreTerminal)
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

func TestAnIdleConnectionStaysWhileItMay(t *testing.T) {
	run(t, func(t *testing.T, _ *probe, p *Program) {
		began := time.Now()
		c := connect(t, p, Connection{IdleLimit: time.Minute, MayIdle: func() bool { return time.Since(began) < 150*time.Second }})
		endsWith(t, c, ErrIdle)
		equal(t, time.Since(began).String(), "3m0s")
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
			equal(t, c.screen.take(), below+restoreTerminal)
			<-p.Done()
			endsWith(t, connect(t, p, Connection{}), p.err)
		})
	}
	printed, _ := os.ReadFile(stdout.Name())
	equal(t, string(printed), "")
}

func TestWaitOutlastsACommandThatIsRunning(t *testing.T) {
	run(t, func(t *testing.T, m *probe, p *Program) {
		saving := make(chan struct{})
		p.Send(tea.Cmd(func() tea.Msg {
			<-saving
			fmt.Fprint(m, "saved ")
			return nil
		}))
		synctest.Wait()
		p.Send(tea.Quit())
		<-p.Done()
		go close(saving)
		p.Wait()
		fmt.Fprint(m, "waited")
		equal(t, m.take(), "saved waited")
	})
}
