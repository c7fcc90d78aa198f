package lobby

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/digest"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/duel"
	"roshambo/roster"
)

const (
	// debounce is how long to wait after the standings change, so that a burst of changes is
	// handled once.
	debounce = 100 * time.Millisecond
	// leadersDebounce is longer, since finding the leaders goes through every player.
	leadersDebounce = time.Second
	// retryDelay is the wait after a save has failed.
	retryDelay = time.Minute
	// maxSleep is the longest that a loop waits before it looks at the clock again.
	maxSleep = time.Hour
)

var errRemoved = errors.New("one of its players has been removed")

// followStandings applies each change of the standings to the lobby, and ends sealed hands when
// they expire.
func (l *Lobby) followStandings(ctx context.Context) {
	for {
		standings := l.games.Latest()
		l.reconcile()
		if !l.sleep(ctx, l.expireHands(standings), standings, debounce, l.handsDue) {
			return
		}
	}
}

// expireHands saves the end of the sealed hands whose time has surely run out. It returns when to
// do that again.
func (l *Lobby) expireHands(standings *arcade.Standings) (next time.Time) {
	l.mu.Lock()
	now, steady := l.readClock()
	expiry := duels.NextExpiry(standings, now)
	if !expiry.Equal(l.nextExpiry) { // screens show a hand as over before that is saved
		l.nextExpiry = expiry
		l.publish()
	}
	l.mu.Unlock()
	if l.inOutage() {
		return time.Time{}
	}
	passed := standings.Settled()
	if steady >= trustTime {
		passed = now
	}
	ended, err := duels.EndExpiredHands(l.referee, standings, passed)
	for _, finished := range ended {
		l.announce(finished, duel.Challenger, duel.Challenged)
	}
	if errors.Join(err, duels.RedateHands(l.referee, standings)) != nil {
		return time.Now().Add(retryDelay)
	}
	return whenClockShows(expiry, now)
}

// followHistory logs each new season leader and tower record, saves the final tables, and keeps the
// checkpoint that spares commands a long read of the history.
func (l *Lobby) followHistory(ctx context.Context) {
	referee := l.games.Referee()
	for {
		standings, delay := l.games.Latest(), leadersDebounce
		err := cmp.Or(seasons.SaveFinals(ctx, referee), digest.NoteLeaders(ctx, referee), referee.Checkpoint(ctx))
		if err != nil && ctx.Err() == nil {
			referee.Logger().Warn("no news", "error", err)
			delay = retryDelay
		}
		if !l.sleep(ctx, time.Time{}, standings, delay, nil) {
			return
		}
	}
}

// sleep waits for the first of: the time until, or maxSleep if that is zero; delay after the standings are
// replaced; and wake. It returns false once ctx has ended.
func (l *Lobby) sleep(ctx context.Context, until time.Time, standings *arcade.Standings, delay time.Duration, wake <-chan struct{}) bool {
	var delayed <-chan time.Time
	wait := maxSleep
	if !until.IsZero() {
		wait = min(time.Until(until), maxSleep)
	}
	alarm := time.After(wait)
	for changed := standings.Replaced(); ; {
		select {
		case <-changed:
			changed, delayed = nil, time.After(delay)
			continue
		case <-ctx.Done():
		case <-delayed:
		case <-alarm:
		case <-wake:
		}
		return ctx.Err() == nil
	}
}

// reconcile calls off the duels and challenges of players who have left the roster, and publishes
// renames.
func (l *Lobby) reconcile() {
	l.mu.Lock()
	defer l.mu.Unlock()
	standings := l.games.Latest()
	gone := func(id roster.ID) bool {
		_, err := standings.Player(id)
		return err != nil
	}
	for _, d := range slices.Clone(l.duels) {
		if gone(d.Players[0].ID) || gone(d.Players[1].ID) {
			l.callOff(d, errRemoved)
		}
	}
	changed := !slices.Equal(l.namedResults(), l.snapshot.Load().Results)
	for _, m := range l.members {
		if m.offer != nil && (gone(m.id) || gone(m.offer.to)) {
			m.endOffer(Withdrawn)
			changed = true
		}
	}
	if standings.Strikes() != l.strikes {
		l.strike(standings.Strikes())
	} else if changed {
		l.publish()
	}
}

// strike wakes every screen after the host has banned a player or locked a name.
func (l *Lobby) strike(strikes int) {
	struck, sameCups := l.struck, *l.cups.Load()
	l.strikes, l.struck, sameCups.replaced = strikes, make(chan struct{}), make(chan struct{})
	l.publish()
	close(l.cups.Swap(&sameCups).replaced) // a screen may show a cup that is no longer listed
	close(struck)
}
