package server

import (
	"context"
	"errors"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/terminal/remote"
)

// game is a player's one game: on the full screen, where it can outlive a
// connection, or in line mode.
type game struct {
	end  context.CancelCauseFunc
	done chan struct{} // closed when it has ended and saved

	// These change under server.mu.
	key      arcade.Fingerprint // that is playing it
	attached int                // connections; two while one takes over
	grace    *time.Timer        // runs while there are none

	screen *screen // nil in line mode
}

var errOnScreen = errors.New("you are playing on the full screen; leave that first")

// seat makes g a player's game, once any that it replaces has saved. A full-screen
// game is not replaced by another, but returned to be taken over.
func (s *server) seat(ctx context.Context, id arcade.ID, g *game) (*game, error) {
	for {
		s.mu.Lock()
		old := s.games[id]
		onScreen := old != nil && old.screen != nil && old.screen.ctx.Err() == nil
		switch {
		case old == nil:
			s.games[id] = g
			s.mu.Unlock()
			return g, nil
		case onScreen && g.screen != nil:
			old.key, old.attached = g.key, old.attached+1
			s.mu.Unlock()
			return old, nil
		case onScreen && old.attached > 0:
			s.mu.Unlock()
			return nil, errOnScreen
		}
		s.mu.Unlock()
		old.end(remote.ErrReplaced)
		select {
		case <-old.done:
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

func (s *server) unseat(id arcade.ID, g *game) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.games[id] == g {
		delete(s.games, id)
	}
	if g.grace != nil {
		g.grace.Stop()
	}
	close(g.done)
}

// detach has a game that is left without a connection wait for one, and then end.
func (s *server) detach(g *game) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if g.attached--; g.attached > 0 || g.screen.ctx.Err() != nil {
		return
	}
	g.screen.member.SetConnected(false)
	if g.grace != nil {
		g.grace.Stop()
	}
	g.grace = time.AfterFunc(s.grace, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if g.attached == 0 {
			g.end(nil)
		}
	})
}
