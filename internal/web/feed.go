package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"html/template"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"roshambo/internal/web/pages"
)

// edition is one rendering of a live page. All who watch share it, and its messages.
type edition struct {
	number   int
	lines    []string      // of HTML
	whole    func() []byte // for a watcher who has no edition, or has skipped one
	change   func() []byte // since the edition before
	replaced chan struct{}
}

// patch is a message to a live page: how many lines it has now, and those that differ.
type patch struct {
	Length int            `json:"length"`
	Lines  map[int]string `json:"lines"`
}

func patchOf(before, after []string) func() []byte {
	return sync.OnceValue(func() []byte {
		p := patch{len(after), map[int]string{}}
		for i, line := range after {
			if i >= len(before) || line != before[i] {
				p.Lines[i] = line
			}
		}
		var message bytes.Buffer
		encoder := json.NewEncoder(&message)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(map[string]patch{"patch": p}) // it holds only strings and numbers
		return message.Bytes()
	})
}

// feed renders a page whenever it changes, for as long as anybody watches it.
type feed struct {
	ctx      context.Context // ends if the page can no longer be shown
	end      context.CancelCauseFunc
	latest   atomic.Pointer[edition]
	watchers int // guarded by feeds.mu
}

type feeds struct {
	mu        sync.Mutex
	byAddress map[string]*feed
}

// subscribe returns the feed of an address, which it starts for the first watcher.
func (s *server) subscribe(address string, page pages.Page) (_ *feed, unsubscribe func()) {
	s.feeds.mu.Lock()
	defer s.feeds.mu.Unlock()
	f := s.feeds.byAddress[address]
	if f == nil {
		f = new(feed)
		f.ctx, f.end = context.WithCancelCause(s.league.Context())
		f.latest.Store(&edition{replaced: make(chan struct{})})
		s.feeds.byAddress[address] = f
		go s.run(f, page)
	}
	f.watchers++
	return f, func() {
		s.feeds.mu.Lock()
		defer s.feeds.mu.Unlock()
		f.watchers--
		if f.watchers == 0 {
			f.end(nil)
			delete(s.feeds.byAddress, address)
		}
	}
}

var errPageFailed = errors.New("the page could not be made")

func (s *server) run(f *feed, page pages.Page) {
	release, running := s.league.Hold()
	if !running {
		return
	}
	defer release()
	defer f.end(errPageFailed) // after a panic
	defer s.league.Recover()
	for f.ctx.Err() == nil {
		start, reading := time.Now(), s.newReading(f.ctx)
		content, err := page(reading)
		if err != nil {
			f.end(err)
			return
		}
		f.publish(s.site.fill(content))
		select {
		case <-time.After(s.rest(time.Since(start))):
		case <-f.ctx.Done():
		}
		reading.Wait()
	}
}

// rest returns how long a feed waits after a rendering. However many different pages are watched,
// they take about a tenth of a core together, and leave the rest to the players.
func (s *server) rest(took time.Duration) time.Duration {
	s.feeds.mu.Lock()
	defer s.feeds.mu.Unlock()
	return min(max(10*took*time.Duration(len(s.feeds.byAddress)), s.limits.redraw), 40*s.limits.redraw)
}

// lag returns how long a watcher waits before it sends a new edition. The waits are random, since a
// player's key would have to queue behind a crowd that is written to at once.
func (s *server) lag(f *feed) time.Duration {
	const perWatcher = time.Millisecond
	s.feeds.mu.Lock()
	defer s.feeds.mu.Unlock()
	return rand.N(min(time.Duration(f.watchers-1)*perWatcher, s.limits.redraw*3/4) + 1)
}

// publish makes a new edition, unless the page looks as it did.
func (f *feed) publish(html template.HTML) {
	last, lines := f.latest.Load(), strings.Split(string(html), "\n")
	if slices.Equal(lines, last.lines) {
		return
	}
	f.latest.Store(&edition{last.number + 1, lines, patchOf(nil, lines), patchOf(last.lines, lines), make(chan struct{})})
	close(last.replaced)
}
