package lobby

import (
	"context"
	"errors"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/digest"
	"roshambo/internal/arcade/news"
	"roshambo/internal/game/cup"
	"roshambo/roster"
)

// cupTask saves a draw, a walkover or what the clock has decided. It writes to disk, so it must run
// without the lock.
type cupTask func() error

// thereFor is how long before a cup's start a player must have been connected to be drawn.
const thereFor = 10 * time.Minute

// runCups runs the draws and walkovers that are due. It wakes at a cup's start, a match's deadline,
// a change of the standings, and a signal on cupsDue.
func (l *Lobby) runCups(ctx context.Context) {
	var notBefore time.Time
	for {
		standings, tasks, next := l.planCups()
		if len(tasks) > 0 && !time.Now().Before(notBefore) {
			if !l.runTasks(tasks) {
				notBefore = time.Now().Add(saveRetry)
			}
			continue
		}
		if len(tasks) > 0 {
			next = earliest(next, notBefore)
		}
		if !l.sleep(ctx, next, standings, debounce, l.cupsDue) {
			return
		}
	}
}

func (l *Lobby) runTasks(tasks []cupTask) (saved bool) {
	saved = true
	for _, save := range tasks {
		if err := save(); err != nil && !errors.Is(err, cups.ErrCalledOff) {
			l.referee.Logger().Error("cup", "error", err)
			saved = false
		}
	}
	return saved
}

// planCups updates the matches from the latest standings. It returns those standings, the tasks
// that are due, and when to plan again.
func (l *Lobby) planCups() (standings *arcade.Standings, tasks []cupTask, next time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	standings = l.games.Latest()
	if l.closed {
		return standings, nil, next
	}
	now, steady := l.readClock()
	list, backlog := cups.At(standings, now)
	patient := steady < graceTime
	if patient {
		next = l.steadySince.Add(graceTime)
	}
	for _, c := range list {
		l.tellEntrants(c)
		switch {
		case c.State != cups.Open:
		case !c.Begun(now):
			next = earliest(next, whenClockShows(c.Start, now))
		case !patient || l.allConnected(c):
			there := l.whoIsThere(standings.State, c, now)
			tasks = append(tasks, func() error {
				_, err := cups.Draw(l.referee, c.Number, there)
				return err
			})
		default:
			next = earliest(next, whenClockShows(c.Start.Add(cups.MaxDelay+time.Second), now))
		}
	}
	if backlog == cups.Urgent || backlog == cups.CanWait && (!patient || tasks != nil) { // a draw needs its cup saved
		tasks = slices.Insert(tasks, 0, func() error { return cups.CatchUp(l.referee) })
	}
	l.listMatches(list)
	for _, m := range l.matches {
		l.advanceMatch(m, standings.State)
		switch {
		case m.forfeited:
			tasks = append(tasks, func() error { return l.saveWalkover(m) })
		case m.open():
			next = earliest(next, m.deadline)
		}
	}
	l.publishCups(list)
	if l.inOutage() { // its end brings a signal
		tasks = nil
	}
	return standings, tasks, next
}

func (l *Lobby) allConnected(c cups.Cup) bool {
	return !slices.ContainsFunc(c.Entrants, func(e cups.Entrant) bool { return !l.snapshot.Load().Connected(e.ID) })
}

// whoIsThere returns the entrants who are connected, or have been since shortly before the start.
// The saved end of their last visit covers a restart.
func (l *Lobby) whoIsThere(state arcade.State, c cups.Cup, now time.Time) (there []roster.ID) {
	lately := func(t time.Time) bool { return !t.Before(c.Start.Add(-thereFor)) && !t.After(now) }
	for _, e := range c.Entrants {
		if l.snapshot.Load().Connected(e.ID) || lately(l.left[e.ID]) || lately(digest.LastLeft(state, e.ID)) {
			there = append(there, e.ID)
		}
	}
	return there
}

// tellEntrants tells a cup's entrants what has become of it since the last CupSnapshot.
func (l *Lobby) tellEntrants(c cups.Cup) {
	var item news.Item
	switch before, known := l.cups.Load().Cup(c.Number); {
	case !known:
		return
	case c.Moved != nil && c.State == cups.Open && !before.Start.Equal(c.Start):
		item = news.CupMoved{Cup: c.Name, Start: c.Start}
	case before.State == c.State:
		return
	case c.State == cups.Open:
		item = news.CupReopened{Cup: c.Name}
	case c.State == cups.Running:
		item = news.CupBegun{Cup: c.Name}
		for _, e := range before.Entrants {
			if len(c.Entrants) == cup.MaxPlayers && !c.Has(e.ID) {
				l.tell(e.ID, news.CupFull{Cup: c.Name})
			}
		}
	case c.State == cups.CalledOff:
		item = news.CupCalledOff{Cup: c.Name, Why: c.Reason.String()}
	default:
		return
	}
	for _, entrant := range c.Entrants {
		l.tell(entrant.ID, item)
	}
}

// saveWalkover saves a forfeit. If that fails the match stays open, since a player may have been
// kept out by the same fault.
func (l *Lobby) saveWalkover(m *match) error {
	after, err := cups.Walkover(l.referee, m.cup, m.Slot, m.came)
	l.mu.Lock()
	defer l.mu.Unlock()
	if err != nil {
		m.forfeited = false
		return err
	}
	winner := after.Entrant(after.Bracket.At(m.Slot).Winner)
	for _, player := range m.cup.Players(m.Slot) {
		l.tell(player.ID, news.Walkover{Cup: m.Name, Stage: m.Stage, Won: player.ID == winner.ID})
	}
	return nil
}

// earliest returns the earlier of two times. The first may be zero, for never.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || b.Before(a) {
		return b
	}
	return a
}
