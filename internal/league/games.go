package league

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
	player roster.ID       // empty for a visitor
	ctx    context.Context // the game ends with it
	end    context.CancelCauseFunc
	done   chan struct{} // closed when it has ended and saved
	screen *fullScreen   // nil in line mode

	// Guarded by League.mu.
	devices  []arcade.DeviceID // those of its connections, or of the last one
	attached int               // connections; two while one takes over
	page     PageID            // of the latest connection
	expiry   *time.Timer       // ends the game while it is paused
}

// Refusals of a second game.
var (
	ErrOnScreen   = errors.New("you are playing on the full screen; leave that first")
	ErrSecondGame = errors.New("a connection has one game at a time")
)

func (v *Visit) newGame(ctx context.Context, player roster.ID) *game {
	g := &game{player: player, done: make(chan struct{}), devices: []arcade.DeviceID{v.Device}, attached: 1}
	g.ctx, g.end = context.WithCancelCause(ctx)
	return g
}

// addGame makes g its player's game. It first ends their old game and waits for it to save.
// But if both are on the full screen it returns the old one, for the caller to take over.
// With yields it leaves alone a game that is being played elsewhere.
func (l *League) addGame(ctx context.Context, g *game, yields bool) (*game, error) {
	for {
		l.mu.Lock()
		old := l.games[g.player]
		running := old != nil && old.ctx.Err() == nil
		switch {
		case old == nil:
			l.games[g.player] = g
			g.checkDevices(l.Arcade.Latest())
			l.mu.Unlock()
			return g, nil
		case running && yields && old.attached > 0 && old.page != g.page:
			l.mu.Unlock()
			return nil, remote.ErrReplaced
		case running && old.screen != nil && g.screen != nil:
			l.unpause(old)
			old.devices, old.page = append(old.devices[:old.attached], g.devices...), g.page
			old.attached++
			old.checkDevices(l.Arcade.Latest())
			l.mu.Unlock()
			return old, nil
		case running && old.screen != nil && old.attached > 0:
			l.mu.Unlock()
			return nil, ErrOnScreen
		}
		l.mu.Unlock()
		old.end(remote.ErrReplaced)
		select {
		case <-old.done:
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

// removeGame is called once a game has saved.
func (l *League) removeGame(g *game) {
	g.end(nil)
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.games[g.player] == g {
		delete(l.games, g.player)
	}
	l.unpause(g)
	close(g.done)
}

// detach takes a connection off a game. If that was its last, the game waits a while for another, and then ends.
func (l *League) detach(g *game, device arcade.DeviceID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	g.attached--
	if g.attached > 0 {
		at := slices.Index(g.devices, device)
		g.devices = slices.Delete(g.devices, at, at+1)
		return
	}
	if g.ctx.Err() != nil {
		return
	}
	g.screen.member.SetConnected(false)
	l.paused = append(l.paused, g)
	g.expiry = time.AfterFunc(l.Limits.Reconnect, func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		if g.attached == 0 {
			g.end(nil)
		}
	})
}

// unpause stops a game's wait for a connection, if it is waiting. The caller holds l.mu.
func (l *League) unpause(g *game) {
	if at := slices.Index(l.paused, g); at >= 0 {
		l.paused = slices.Delete(l.paused, at, at+1)
		g.expiry.Stop()
	}
}

// checkDevices ends a game if its player, or the device of one of its connections, has been removed.
// The caller must hold League.mu, and must have got the standings while holding it: older
// standings may lack a player who has just joined.
func (g *game) checkDevices(standings *arcade.Standings) {
	for _, device := range g.devices {
		if err := accounts.CheckDevice(standings.State, g.player, device); err != nil {
			g.end(err)
		}
	}
}

// watchDevices checks the devices of every game and watcher whenever the standings change, until the league stops.
func (l *League) watchDevices() {
	const minInterval = 100 * time.Millisecond
	for {
		l.mu.Lock()
		standings := l.Arcade.Latest()
		for _, g := range l.games {
			g.checkDevices(standings)
		}
		l.checkWatchers()
		l.mu.Unlock()
		select {
		case <-time.After(minInterval):
		case <-l.ctx.Done():
		}
		select {
		case <-standings.Replaced():
		case <-l.ctx.Done():
			return
		}
	}
}

// missedNews returns what happened while a player was away. An error is only logged, since they can play without it.
func (l *League) missedNews(ctx context.Context, session *arcade.Session) []news.Item {
	id, _ := session.Self()
	items, err := digest.Missed(ctx, session, id)
	if err != nil && ctx.Err() == nil {
		l.Log.Warn("no news", "id", id, "error", err)
	}
	return items
}

// noteArriving records the use of the visit's device, without making the player wait for that.
func (v *Visit) noteArriving(id roster.ID) {
	v.league.spawn(func() { _ = accounts.NoteUse(v.league.Arcade.As(id), id, v.Device) }) // at worst its last use is shown as earlier
}

// noteLeaving records when a player's connection ended, for missedNews.
func (l *League) noteLeaving(id roster.ID) {
	_ = digest.Leave(l.Arcade.As(id), id) // at worst they are told of something twice
}
