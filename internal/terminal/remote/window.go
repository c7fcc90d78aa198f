package remote

import (
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal/internal/output"
)

const (
	maxWidth, maxHeight = 250, 80
	resizeInterval      = 50 * time.Millisecond
)

// Window is the size of a terminal, which may change at any time. A model learns of
// the first change at once, and then of the latest in each interval. The zero value is 80×24.
type Window struct {
	mu      sync.Mutex
	size    tea.WindowSizeMsg
	changed func()      // nil while no model is attached
	telling *time.Timer // nil once the model has taken the latest size
	rested  time.Time   // when it may be told again
}

// Resize never waits for the model.
func (w *Window) Resize(columns, rows uint32) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.size = tea.WindowSizeMsg{Width: int(min(columns, maxWidth)), Height: int(min(rows, maxHeight))}
	w.tell()
}

func (w *Window) tell() {
	if w.changed != nil && w.telling == nil {
		w.telling = time.AfterFunc(time.Until(w.rested), w.changed)
	}
}

func (w *Window) current() tea.WindowSizeMsg {
	w.mu.Lock()
	defer w.mu.Unlock()
	return output.Size(w.size)
}

// follow has changed called whenever there is a size to take, beyond one that is known.
func (w *Window) follow(known tea.WindowSizeMsg, changed func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.changed = changed; output.Size(w.size) != known {
		w.tell()
	}
}

func (w *Window) take() tea.WindowSizeMsg {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.telling, w.rested = nil, time.Now().Add(resizeInterval)
	return output.Size(w.size)
}

func (w *Window) unfollow() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.telling != nil {
		w.telling.Stop()
	}
	w.changed, w.telling = nil, nil
}
