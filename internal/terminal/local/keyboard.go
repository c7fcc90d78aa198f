package local

import (
	"context"
	"strings"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"roshambo/internal/terminal"
	"roshambo/internal/terminal/internal/input"
)

// answerWait is how long the first frame waits for a terminal that does not answer.
const answerWait = 200 * time.Millisecond

// keyboard decodes what the device sends.
type keyboard struct {
	*device
	msgs       chan tea.Msg // closed at the end of input
	typedAhead []tea.Msg    // typed before the program started
	hangUp     func()

	closed     chan struct{}
	goroutines sync.WaitGroup
}

func openKeyboard(hangUp func()) (*keyboard, error) {
	d, err := openDevice()
	if err != nil {
		return nil, err
	}
	k := &keyboard{device: d, msgs: make(chan tea.Msg), hangUp: hangUp, closed: make(chan struct{})}
	k.goroutines.Go(func() {
		defer close(k.msgs)
		ctx, options := context.Background(), input.Options{UnmarkedPastes: unmarkedPastes}
		_ = input.Read(ctx, terminal.InputFrom(ctx, d), options, func(msg tea.Msg) { // any error counts as a hang-up
			select {
			case k.msgs <- msg:
			case <-k.closed:
			}
		})
	})
	return k, nil
}

func (k *keyboard) close() {
	close(k.closed)
	if k.Cancel() {
		k.goroutines.Wait()
	}
	k.release()
}

// option gives Bubble Tea an empty input. With a nil input it cannot resume after a suspension.
func (*keyboard) option() tea.ProgramOption { return tea.WithInput(strings.NewReader("")) }

// askIfDark asks for the background colour. It then asks for the device attributes, which
// nearly every terminal answers, so that one which ignores the first query causes no wait.
func (k *keyboard) askIfDark(dark bool) bool {
	write(ansi.RequestBackgroundColor + ansi.RequestPrimaryDeviceAttributes)
	for timeout := time.After(answerWait); ; {
		select {
		case msg := <-k.msgs:
			switch msg := msg.(type) {
			case terminal.BackgroundMsg:
				dark = msg.Dark
			case input.AttributesMsg, nil:
				return dark
			default:
				k.typedAhead = append(k.typedAhead, msg)
			}
		case <-timeout:
			return dark
		}
	}
}

// forward starts to send input to a program.
func (k *keyboard) forward(program *tea.Program) {
	k.goroutines.Go(func() { k.watch(k.closed, program.Send) })
	k.goroutines.Go(func() {
		for _, msg := range k.typedAhead {
			program.Send(msg)
		}
		for msg := range k.msgs {
			program.Send(msg)
		}
		k.hangUp()
	})
}
