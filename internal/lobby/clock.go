package lobby

import (
	"context"
	"time"

	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/duel"
)

// The lobby has two clocks. Dates come from the league's, which may be wrong. Waits, such as the
// time for a throw, are measured by the monotonic reading of time.Now, which nobody can set.

const (
	// clockCheck is how often the two are compared, and maxDrift how far they may move apart in
	// that time before it counts as a jump.
	clockCheck, maxDrift = time.Minute, time.Minute
	// graceTime is how long the lobby waits after a start, a jump or an outage before time alone
	// decides a cup. Players reconnect in it, and a clock that was wrong at boot is put right.
	graceTime = 2 * time.Minute
	// trustTime is how long a clock must run with no jump to count as right.
	trustTime = 48 * time.Hour
	// saveRetry is the wait between two tries during an outage.
	saveRetry = 10 * time.Second
)

// duelClock is the time for a live duel.
func (l *Lobby) duelClock() duel.Time { return duel.Time(time.Since(l.opened).Milliseconds()) }

// duelMoment is the reverse of duelClock.
func (l *Lobby) duelMoment(t duel.Time) time.Time {
	return l.opened.Add(time.Duration(t) * time.Millisecond)
}

// whenClockShows converts a time on the league's clock, which reads now, into one to wait for. Zero
// stays zero.
func whenClockShows(t, now time.Time) time.Time {
	if t.IsZero() {
		return t
	}
	return time.Now().Add(t.Sub(now))
}

// readClock returns the league's time, and for how long it has run with no jump and no outage. The
// lock must be held.
func (l *Lobby) readClock() (now time.Time, steady time.Duration) {
	now = l.referee.Now().Round(0)
	origin := now.Add(-time.Since(l.opened))
	if origin.Sub(l.origin).Abs() > maxDrift {
		l.unsettle()
	}
	l.origin = origin
	return now, time.Since(l.steadySince)
}

// unsettle starts the grace time, and has the cups and the sealed hands looked at again.
func (l *Lobby) unsettle() {
	l.steadySince = time.Now()
	signal(l.cupsDue)
	signal(l.handsDue)
}

// watchClock notices jumps, and saves once a day, so that time is settled in an idle league too.
func (l *Lobby) watchClock(ctx context.Context) {
	for pause(ctx, clockCheck) {
		l.mu.Lock()
		now, steady := l.readClock()
		l.mu.Unlock()
		if steady >= graceTime {
			_ = l.referee.NoteUse(now) // a failure is logged, and begins an outage
		}
	}
}

// outlastOutages tries to save until that works again, and then gives back the time that players
// have lost: sealed hands last as much longer, and the matches that are called start their wait anew.
func (l *Lobby) outlastOutages(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-l.games.SaveFailed():
		}
		for l.inOutage() && pause(ctx, saveRetry) {
			if duels.ExtendHands(l.referee) == nil {
				l.endOutage()
			}
			l.writeSpare()
		}
	}
}

func (l *Lobby) inOutage() bool {
	_, ongoing := l.referee.Outage()
	return ongoing
}

func (l *Lobby) endOutage() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.games.EndOutage()
	for _, m := range l.matches {
		if m.open() {
			l.call(m)
		}
	}
	l.republishCups()
	l.unsettle()
}

// pause waits, and returns false if ctx ends first.
func pause(ctx context.Context, wait time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(wait):
		return true
	}
}

// signal wakes whoever waits on a channel that has room for one.
func signal(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default: // a wake-up is already pending
	}
}
