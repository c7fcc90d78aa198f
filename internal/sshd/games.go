package sshd

import (
	"context"
	"errors"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/digest"
	"roshambo/internal/arcade/news"
	"roshambo/internal/terminal/remote"
	"roshambo/roster"
)

// game is what a player is playing: on the full screen, where it can outlive a
// connection, or in line mode. A player has at most one.
type game struct {
	end  context.CancelCauseFunc
	done chan struct{} // closed when it has ended and saved

	// Guarded by server.mu.
	keys      []arcade.DeviceID // those of its connections, or of the last one
	attached  int               // connections; two while one takes over
	reconnect *time.Timer       // ends the game if no connection comes back

	screen *fullScreen // nil in line mode
}

var errOnScreen = errors.New("you are playing on the full screen; leave that first")

// addGame makes g a player's game. It first ends their old game and waits for it to save.
// But if both are on the full screen it returns the old one, for the caller to take over.
func (s *server) addGame(ctx context.Context, id roster.ID, g *game) (*game, error) {
	for {
		s.mu.Lock()
		old := s.games[id]
		onScreen := old != nil && old.screen != nil && old.screen.ctx.Err() == nil
		switch {
		case old == nil:
			s.games[id] = g
			g.checkKeys(id, s.Arcade.Latest())
			s.mu.Unlock()
			return g, nil
		case onScreen && g.screen != nil:
			old.keys = append(old.keys[:old.attached], g.keys...)
			old.attached++
			old.checkKeys(id, s.Arcade.Latest())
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

func (s *server) removeGame(id roster.ID, g *game) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.games[id] == g {
		delete(s.games, id)
	}
	if g.reconnect != nil {
		g.reconnect.Stop()
	}
	close(g.done)
}

// detach takes a connection off a game. If that was its last, the game waits a while for another, and then ends.
func (s *server) detach(g *game, key arcade.DeviceID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	g.attached--
	if g.attached > 0 {
		at := slices.Index(g.keys, key)
		g.keys = slices.Delete(g.keys, at, at+1)
		return
	}
	if g.screen.ctx.Err() != nil {
		return
	}
	g.screen.member.SetConnected(false)
	if g.reconnect != nil {
		g.reconnect.Stop()
	}
	g.reconnect = time.AfterFunc(s.reconnect, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if g.attached == 0 {
			g.end(nil)
		}
	})
}

// checkKeys ends a game if its player, or the key of one of its connections, has been removed.
// The caller must hold server.mu, and must have got the standings while holding it: older
// standings may lack a player who has just joined.
func (g *game) checkKeys(id roster.ID, standings *arcade.Standings) {
	for _, key := range g.keys {
		if err := accounts.CheckDevice(standings.State, id, key); err != nil {
			g.end(err)
		}
	}
}

// watchKeys calls checkKeys on every game whenever the standings change, until the server stops.
func (s *server) watchKeys() {
	const minInterval = 100 * time.Millisecond
	for {
		s.mu.Lock()
		standings := s.Arcade.Latest()
		for id, g := range s.games {
			g.checkKeys(id, standings)
		}
		s.mu.Unlock()
		select {
		case <-time.After(minInterval):
		case <-s.ctx.Done():
		}
		select {
		case <-standings.Replaced():
		case <-s.ctx.Done():
			return
		}
	}
}

// missedNews returns what happened while a player was away. An error is only logged, since they can play without it.
func (s *server) missedNews(ctx context.Context, session *arcade.Session) []news.Item {
	id, _ := session.Self()
	items, err := digest.Missed(ctx, session, id)
	if err != nil && ctx.Err() == nil {
		s.Log.Warn("no news", "id", id, "error", err)
	}
	return items
}

// endVisit records when a player's connection ended, for missedNews.
func (s *server) endVisit(id roster.ID) {
	_ = digest.Leave(s.Arcade.As(id), id) // at worst they are told of something twice
}
