package lobby

import (
	"slices"

	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/news"
	"roshambo/roster"
)

const maxResults = 5

// Snapshot is the public state of the lobby. It is built once for each change and shared, so it
// must not be modified.
type Snapshot struct {
	Results []news.DuelResult // of the latest duels, newest first
	Duels   []*Duel           // under way, oldest first

	connected   []roster.ID // sorted
	inLineMode  []roster.ID
	challengers map[roster.ID][]roster.ID // keyed by the player whom they have challenged
	replaced    chan struct{}
	struck      chan struct{}
}

// Connected reports whether a player is connected.
func (s *Snapshot) Connected(id roster.ID) bool {
	_, found := slices.BinarySearch(s.connected, id)
	return found
}

// PlayerCount returns how many players are connected.
func (s *Snapshot) PlayerCount() int { return len(s.connected) }

// InLineMode reports whether a player is connected in line mode, where they cannot duel.
func (s *Snapshot) InLineMode(id roster.ID) bool { return slices.Contains(s.inLineMode, id) }

// Duelling reports whether a player is in a live duel.
func (s *Snapshot) Duelling(id roster.ID) bool {
	return slices.ContainsFunc(s.Duels, func(d *Duel) bool { return d.has(id) })
}

// Replaced is closed once there is a newer Snapshot.
func (s *Snapshot) Replaced() <-chan struct{} { return s.replaced }

// Snapshot returns the latest state of the lobby.
func (m *Member) Snapshot() *Snapshot { return m.lobby.snapshot.Load() }

// Struck is closed when the host next bans a player or locks a name. It is another channel from then on.
func (m *Member) Struck() <-chan struct{} { return m.Snapshot().struck }

// Challengers returns the players who have an open challenge to this member.
func (m *Member) Challengers(s *Snapshot) []roster.ID { return s.challengers[m.id] }

func (l *Lobby) publish() {
	next := &Snapshot{
		Results: l.namedResults(), Duels: slices.Clone(l.duels), replaced: make(chan struct{}), struck: l.struck,
		connected: make([]roster.ID, 0, len(l.members)), challengers: map[roster.ID][]roster.ID{},
	}
	for _, m := range l.members {
		if m.connected {
			next.connected = append(next.connected, m.id)
		}
		if m.inLineMode {
			next.inLineMode = append(next.inLineMode, m.id)
		}
		if m.offer != nil && !l.muted(m.offer.to, m.id) {
			next.challengers[m.offer.to] = append(next.challengers[m.offer.to], m.id)
		}
	}
	slices.Sort(next.connected)
	next.connected = slices.Compact(next.connected)
	close(l.snapshot.Swap(next).replaced)
}

// addResult adds a saved duel to the latest results.
func (l *Lobby) addResult(finished duels.Finished) {
	if finished.Result.Counts() {
		result := duels.Saved{
			Players: [2]roster.ID{finished.Players[0].ID, finished.Players[1].ID}, Score: finished.Score(), Result: finished.Result,
		}
		l.results = slices.Insert(l.results[:min(len(l.results), maxResults-1)], 0, result)
	}
}

// namedResults returns the results with the players' current names, without those of players who
// have left the roster.
func (l *Lobby) namedResults() (results []news.DuelResult) {
	standings := l.games.Latest()
	for _, result := range l.results {
		from, errFrom := standings.Player(result.Players[0])
		to, errTo := standings.Player(result.Players[1])
		if errFrom == nil && errTo == nil {
			results = append(results, news.DuelResult{First: from.Name, Second: to.Name, Score: result.Score, Result: result.Result})
		}
	}
	return results
}
