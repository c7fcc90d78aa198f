package league

import (
	"context"
	"fmt"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/lobby"
)

// watcher is a connection that only follows a page. It is never idle.
type watcher struct {
	device arcade.DeviceID
	end    context.CancelCauseFunc
}

// Onlooker returns a visitor's view of the lobby. It need not leave.
func (l *League) Onlooker() *lobby.Member { return l.lobby.Enter(l.Arcade.Visitor()) }

// MayLook reports whether a device, or a client with none, may see the league's pages.
func (l *League) MayLook(device arcade.DeviceID) bool {
	return !l.InviteOnly || device != "" && accounts.MayLook(l.Arcade.Visitor(), device)
}

// Watch gives a client a place among the watchers, who have limits of their own and so keep no
// player out. The context ends with ErrNotInvited once the client may no longer look, or when the
// league stops. The caller must call leave once.
func (l *League) Watch(c Client) (_ context.Context, leave func(), _ error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	from := l.address(c.From.Addr())
	switch {
	case !l.MayLook(c.Device):
		return nil, nil, ErrNotInvited
	case len(l.watchers) >= l.Limits.Watchers:
		return nil, nil, fmt.Errorf("the limit is %d live pages", l.Limits.Watchers)
	case from.watchers >= l.Limits.WatchersPerAddress:
		return nil, nil, fmt.Errorf("the limit is %d live pages from one address", l.Limits.WatchersPerAddress)
	}
	ctx, end := context.WithCancelCause(l.ctx)
	w := &watcher{c.Device, end}
	l.watchers[w] = true
	from.watchers++
	return ctx, func() {
		end(nil)
		l.mu.Lock()
		defer l.mu.Unlock()
		delete(l.watchers, w)
		from.watchers--
	}, nil
}

// checkWatchers ends the watchers whose devices have been removed. The caller holds l.mu.
func (l *League) checkWatchers() {
	for w := range l.watchers {
		if !l.MayLook(w.device) {
			w.end(ErrNotInvited)
		}
	}
}
