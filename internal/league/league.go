// Package league runs a league for its doors: the lobby, who somebody is, each player's one game,
// the limits, and the stop. It knows no protocol. Start at Admit, and then read Visit.Play.
package league

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"runtime/debug"
	"sync"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/lobby"
	"roshambo/internal/webhook"
	"roshambo/roster"
	"roshambo/ui"
)

// Config is what to run.
type Config struct {
	Arcade     *arcade.Arcade
	InviteOnly bool
	Screen     ui.Options // what each full-screen game starts with
	Log        *slog.Logger
	Posts      webhook.Options // with no Chat, nothing is posted
	Limits     Limits          // zero for DefaultLimits
}

// League is one running league. Its Config must not be changed.
type League struct {
	Config
	ctx   context.Context // ends when the league stops
	stop  context.CancelCauseFunc
	lobby *lobby.Lobby
	work  sync.WaitGroup // what a stop waits for
	began time.Time

	mu        sync.Mutex
	games     map[roster.ID]*game
	paused    []*game // those that wait for a dropped connection, oldest first
	visits    int
	watchers  map[*watcher]bool
	addresses map[netip.Prefix]*address
	swept     time.Time
}

// A Door lets clients into a league by one protocol.
type Door interface {
	// Serve accepts clients until Close. Its error stops the league.
	Serve() error
	// Close stops that, and drops the clients that are left.
	Close()
}

// ErrStopping ends every game and command when the league stops.
var ErrStopping = errors.New("the server is stopping")

// New returns a league for doors to be built on. The caller must go on to Run it.
func New(config Config) *League {
	config.Limits = cmp.Or(config.Limits, DefaultLimits)
	l := &League{
		Config: config, lobby: lobby.New(config.Arcade), began: time.Now(),
		games: map[roster.ID]*game{}, watchers: map[*watcher]bool{}, addresses: map[netip.Prefix]*address{},
	}
	l.ctx, l.stop = context.WithCancelCause(context.Background())
	return l
}

// Run keeps the doors open until ctx ends, one of them fails, or the database is replaced. Then it tells
// the players, saves what is finished, and gives back the attempts that are under way.
func (l *League) Run(ctx context.Context, doors ...Door) (err error) {
	l.spawn(l.watchDevices)
	if l.Posts.Chat != nil {
		l.spawn(func() { webhook.Run(l.ctx, l.Arcade, l.Posts) })
	}
	failed := make(chan error, len(doors)+1)
	l.spawn(func() {
		if err := l.Arcade.Host().Watch(l.ctx); errors.Is(err, arcade.ErrReplaced) {
			failed <- err
		} else if err != nil {
			l.Log.Warn("other programs' changes will show late", "error", err)
		}
	})
	for _, door := range doors {
		go func() { failed <- door.Serve() }()
	}
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	l.shutDown()
	for _, door := range doors {
		door.Close()
	}
	return err
}

// shutDown ends every game, and gives them a moment to save.
func (l *League) shutDown() {
	l.Log.Info("stopping")
	l.Arcade.BeginShutdown()
	defer l.stop(ErrStopping)
	ended := make(chan struct{})
	go func() { // each of these steps may wait for the folder's lock
		l.lobby.Close() // first, or each duel would count as lost by whoever is disconnected first
		l.mu.Lock()
		l.stop(ErrStopping)
		l.mu.Unlock()
		l.work.Wait()
		close(ended)
	}()
	select {
	case <-ended:
	case <-time.After(l.Limits.Shutdown):
	}
}

// Context ends, with ErrStopping as its cause, when the league stops.
func (l *League) Context() context.Context { return l.ctx }

// Saved returns the error to show a player whose game was ended for a cause, and has saved.
func Saved(cause error) error {
	if errors.Is(cause, ErrStopping) {
		return fmt.Errorf("%w; what you finished is saved, and what was under way does not count against you", cause)
	}
	return cause
}

// Hold makes a stop wait until release is called, so that a door can tell its
// client why the game has ended. It reports false if the league is stopping already.
func (l *League) Hold() (release func(), ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ctx.Err() != nil {
		return nil, false
	}
	l.work.Add(1)
	return l.work.Done, true
}

// spawn runs f in a goroutine that a stop waits for. It returns false if the league is stopping already.
func (l *League) spawn(f func()) bool {
	release, ok := l.Hold()
	if ok {
		go func() {
			defer release()
			defer l.Recover()
			f()
		}()
	}
	return ok
}

// Recover logs a panic, so that it ends one connection and not the league. It must be deferred.
func (l *League) Recover() {
	if cause := recover(); cause != nil {
		l.Log.Error("panic", "cause", cause, "stack", string(debug.Stack()))
	}
}
