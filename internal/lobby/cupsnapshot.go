package lobby

import (
	"reflect"
	"slices"
	"time"

	"roshambo/internal/arcade/cups"
	"roshambo/internal/game/cup"
	"roshambo/roster"
)

// CupSnapshot is the public state of the cups. It is shared, and must not be modified. It is
// separate from Snapshot because it changes with every round of a match.
type CupSnapshot struct {
	List []cups.Cup // in the order of cups.FromStandings

	matches  []Match
	replaced chan struct{}
}

// Match is the state of a cup match that has both its players and no result yet.
type Match struct {
	MatchInfo
	Deadline time.Time // for TakeMatch; zero unless the match is open
	Taken    [2]bool   // by side
	Duel     *Duel     // once it is under way
	Score    [2]int    // by side
}

// CupSnapshot returns the latest state of the cups.
func (m *Member) CupSnapshot() *CupSnapshot { return m.lobby.cups.Load() }

// maxCupWait is how long before a cup's start its entrants count as waiting for it.
const maxCupWait = 12 * time.Hour

// AwaitsCup reports whether the member has entered a cup that is running or starts soon.
// Dropping their connection for being idle would cost them their place.
func (m *Member) AwaitsCup() bool {
	return slices.ContainsFunc(m.CupSnapshot().List, func(c cups.Cup) bool {
		return c.Has(m.id) && !c.Over() && c.Start.Sub(m.session.Now()) <= maxCupWait
	})
}

// Replaced is closed once there is a newer CupSnapshot.
func (c *CupSnapshot) Replaced() <-chan struct{} { return c.replaced }

// Cup finds a cup in List.
func (c *CupSnapshot) Cup(number cups.Number) (_ cups.Cup, listed bool) {
	if at := slices.IndexFunc(c.List, func(c cups.Cup) bool { return c.Number == number }); at >= 0 {
		return c.List[at], true
	}
	return cups.Cup{}, false
}

// Match returns the match in a cup's slot, if it is ready or under way.
func (c *CupSnapshot) Match(number cups.Number, slot cup.Slot) (_ Match, found bool) {
	return c.find(func(m *Match) bool { return m.Cup == number && m.Slot == slot })
}

// OpenMatch returns the match that a player can take now.
func (c *CupSnapshot) OpenMatch(id roster.ID) (_ Match, found bool) {
	return c.find(func(m *Match) bool {
		_, plays := m.Side(id)
		return plays && !m.Deadline.IsZero()
	})
}

func (c *CupSnapshot) find(wanted func(*Match) bool) (_ Match, found bool) {
	for i := range c.matches {
		if wanted(&c.matches[i]) {
			return c.matches[i], true
		}
	}
	return Match{}, false
}

// republishCups is publishCups after a change to the matches alone.
func (l *Lobby) republishCups() { l.publishCups(l.cups.Load().List) }

// publishCups replaces the CupSnapshot if it has changed. If a cup or a deadline has changed it
// replaces the Snapshot too, so that a leaderboard needs to watch only that.
func (l *Lobby) publishCups(list []cups.Cup) {
	last, next := l.cups.Load(), &CupSnapshot{List: list, replaced: make(chan struct{})}
	for _, m := range l.matches {
		shown := Match{MatchInfo: m.MatchInfo, Taken: [2]bool{m.seats[0] != nil, m.seats[1] != nil}, Duel: m.duel}
		if m.duel == nil { // also while a forfeit is being saved, since that may fail
			shown.Deadline = m.deadline
		}
		if m.duel != nil {
			score := m.duel.watcherView.Score()
			shown.Score = [2]int{score.Wins, score.Losses}
		}
		next.matches = append(next.matches, shown)
	}
	sameList := reflect.DeepEqual(list, last.List)
	if sameList && slices.Equal(next.matches, last.matches) {
		return
	}
	close(l.cups.Swap(next).replaced)
	if !sameList || !slices.EqualFunc(next.matches, last.matches, func(a, b Match) bool { return a.Deadline.Equal(b.Deadline) }) {
		l.publish()
	}
}
