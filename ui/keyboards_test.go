package ui

import (
	"context"
	"io"
	"math/rand/v2"
	"net"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal"
	"roshambo/internal/terminal/remote"
)

func TestCapitalsAndOtherLayoutsActAsTheirKeys(t *testing.T) {
	t.Parallel()
	for script, same := range map[string]string{
		"A": "a", "J J K": "j", "D Y": "d y", "enter enter R space N": "enter enter r space n",
		"ф": "a", "Ф": "a", "ы": "s", "Ы": "S", "П": "G", "δ υ": "d y", "? П": "? end",
		firstLevel + " вввв P": firstLevel + " dddd p", firstLevel + " DDWASD": firstLevel + " ddwasd",
	} {
		if got, want := start(t, nil).keys(script).text(), start(t, nil).keys(same).text(); got != want {
			t.Errorf("%q shows\n%s\nand %q\n%s", script, got, same, want)
		}
	}
	for _, key := range []string{"Q", "й", "Й"} {
		if !start(t, nil).keys(key).quit {
			t.Errorf("%s does not quit", key)
		}
	}
	start(t, nil).keys("S").shows("Points▲").keys("S g G").shows("> 3 Andrew")
	start(t, nil).keys("a Йа Q").shows("ЙаQ").notifies(false)
	start(t, nil).keys("tab:quabble enter ф").notifies(true).keys("backspace é").notifies(false)
}

func TestInputThatWaitsForAnActionIsBounded(t *testing.T) {
	t.Parallel()
	r := start(t, nil)
	_, action := r.Update(tea.KeyMsg{Type: tea.KeyEnter})
	r.keys("42")
	for range 3 * maxQueued {
		r.feed(tea.KeyMsg{Type: tea.KeyEnd})
		r.feed(tea.MouseMsg{})
		r.feed(terminal.NotUTF8Msg{})
		r.feed(terminal.DetachedMsg{})
	}
	if len(r.queue) > maxQueued+1 {
		t.Errorf("%d messages wait", len(r.queue))
	}
	r.feed(action())
	r.shows("win → 147")
}

// line is a rig at the far end of a connection, whose bytes go through the decoder.
type line struct {
	*rig
	far net.Conn
}

func overALine(t *testing.T, test func(line)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, colourful, nil)
		ctx, hangUp := context.WithCancel(t.Context())
		program, ended := remote.New(r.Model), make(chan error)
		go func() { ended <- program.Run(ctx) }()
		near, far := net.Pipe()
		defer far.Close()
		go func() { _, _ = io.Copy(io.Discard, far) }()
		go func() {
			defer near.Close()
			_ = program.Attach(ctx, remote.Connection{Client: remote.NewTerminal(terminal.InputFrom(ctx, near), near)}) // a panic is the program's error too
		}()
		defer func() { hangUp(); r.must(<-ended) }()
		test(line{r, far})
	})
}

// send writes bytes, and then keeps silent.
func (l line) send(bytes string, silence time.Duration) {
	l.t.Helper()
	_, err := io.WriteString(l.far, bytes)
	l.must(err)
	time.Sleep(silence)
	synctest.Wait()
}

func (l line) wantTheNextKeyToWork(after string) {
	l.t.Helper()
	open := l.help != nil
	if l.send("\x1bOP", 0); open == (l.help != nil) {
		l.t.Errorf("f1 did nothing after %q", after)
	}
}

func TestRandomBytesLeaveTheKeyboardWorking(t *testing.T) {
	t.Parallel()
	pieces := []string{"\x1b", "\x1b[", "\x1bO", "\x1b]", "\x1bP", "\x1b[<", "\x1b[M", "\x1b[200~", "\x1b[201~", ";", "\r", "\t"}
	for seed := range uint64(20) {
		overALine(t, func(l line) {
			dice := rand.New(rand.NewPCG(seed, 0))
			for range 10 {
				var noise []byte
				for range dice.IntN(60) {
					if b := byte(dice.Uint32()); dice.IntN(8) == 0 {
						noise = append(noise, pieces[dice.IntN(len(pieces))]...)
					} else if !slices.Contains([]byte("\x03qQ"), b) { // which rightly quit
						noise = append(noise, b)
					}
				}
				l.send(string(noise), 5*time.Second)
				l.wantTheNextKeyToWork(string(noise))
			}
		})
	}
}

func TestNoSequenceWholeOrCutChangesTheRoster(t *testing.T) {
	t.Parallel()
	sequences := []string{
		"\x1b]11;rgb:dd/dd/dd\x1b\\", "\x1b]lady\a", "\x1bP>|dy\x1b\\", "\x1b_dy\x1b\\", "\x1b[?2026;2$y", "\x1b[?62c",
		"\x1bOH", "\x1bOd", "\x1b[a", "\x1b[<65;4;5M", "\x1b[Mady", "\x1b[100;5u",
	}
	// An enter follows, which would save any letter that had been typed.
	for _, opening := range []string{"", "a", "r", "d"} {
		for _, sequence := range sequences {
			overALine(t, func(l line) {
				for cut := 1; cut <= len(sequence); cut++ {
					for _, rest := range []string{"", sequence[cut:]} {
						l.send(opening+sequence[:cut], 300*time.Millisecond)
						l.send(rest, 5*time.Second)
						l.wantTheNextKeyToWork(sequence[:cut] + rest)
						l.send("\x1bOP\r\x1b\x1b", 5*time.Second)
						if saved := l.read("output.txt"); saved != "" && saved != starter || typeName(l.front()) != "list.model" {
							l.t.Fatalf("%q, %q, %q: saved %q and shows\n%s", opening, sequence[:cut], rest, saved, l.text())
						}
					}
				}
			})
		}
	}
}
