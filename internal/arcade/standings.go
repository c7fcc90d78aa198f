package arcade

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"roshambo/internal/store"
	"roshambo/internal/text/caseless"
	"roshambo/roster"
)

// Standings is a snapshot of every leaderboard. It is built once for each change and shared by all
// sessions, so nothing in it may be modified.
type Standings struct {
	State
	Made    time.Time // in the folder's zone
	Players []Player  // in the order of the roster
	Results []Result  // the latest changes of points, the newest first

	games        []*Game
	followed     followedValues
	caughtUp     atomic.Bool
	perStandings cache
	foldedNames  func() []string
	byName       func() Order
	rankings     map[*Game]func() *Ranking
}

// Standings reads the current standings.
func (s *Session) Standings() (*Standings, error) {
	if _, err := s.Read(); err != nil {
		return nil, err
	}
	return s.arcade.Latest(), nil
}

// Replaced returns a channel that is closed when the saved state changes. The watcher then calls
// Latest, so a slow one skips states and blocks nobody.
func (s *Standings) Replaced() <-chan struct{} { return s.stored.Replaced() }

// Outdated reports whether the date has changed since the standings were made. Some rankings depend
// on it.
func (s *Standings) Outdated(now time.Time) bool {
	now = s.InZone(now)
	return s.Made.Year() != now.Year() || s.Made.YearDay() != now.YearDay()
}

// Latest returns the newest standings without I/O. If the last reload failed, it returns that error
// with the last good standings.
func (s *Session) Latest() (*Standings, error) {
	latest := s.arcade.Latest()
	return latest, s.Redact(latest.stored.Err)
}

// Warnings returns problems with the folder and damaged records. Only the host gets any.
func (s *Session) Warnings(standings *Standings) []string {
	return s.WarningsOf(standings, standings.games)
}

// WarningsOf is Warnings for some games, and decodes no other's records.
func (s *Session) WarningsOf(standings *Standings, games []*Game) []string {
	if !s.host {
		return nil
	}
	if err := standings.checkRecords(games); err != nil {
		return append(slices.Clone(standings.stored.Notices), err.Error())
	}
	return standings.stored.Notices
}

// checkRecords returns the error of the first damaged record.
func (s *Standings) checkRecords(games []*Game) (err error) {
	for i, player := range s.Players {
		for _, game := range games {
			if err == nil && game.Check != nil && s.stored.HasRecords(player.ID) {
				err = game.Check(s.standing(i))
			}
		}
	}
	return err
}

// Latest is Session.Latest without the error. It never logs, so it is safe to call under a lock.
func (a *Arcade) Latest() *Standings {
	a.mu.Lock()
	defer a.mu.Unlock()
	// Both are read under the lock, or a slow caller would put older standings in place of newer ones.
	now, state := a.config.Now(), a.folder.Latest()
	if last := a.standings; last == nil || last.stored != state || last.Outdated(now) {
		a.standings = newStandings(a.config.Games, state, now)
		a.standings.Results = a.standings.resultsSince(last)
		if last != nil {
			a.standings.followed = last.followed
		}
	}
	return a.standings
}

func newStandings(games []*Game, state *store.State, now time.Time) *Standings {
	s := &Standings{
		State: State{state}, Made: State{state}.InZone(now), Players: make([]Player, state.Roster.Len()),
		games: games, rankings: map[*Game]func() *Ranking{},
	}
	for i, player := range state.Roster.Players() {
		s.Players[i] = Player{player, state.ID(player.Name)}
	}
	s.foldedNames = sync.OnceValue(func() []string {
		keys := make([]string, len(s.Players))
		for i, player := range s.Players {
			keys[i] = caseless.Key(player.Name)
		}
		return keys
	})
	s.byName = sync.OnceValue(func() Order {
		keys := s.foldedNames()
		return sorted(len(keys), func(a, b int32) int { return strings.Compare(keys[a], keys[b]) })
	})
	for _, game := range games {
		s.rankings[game] = sync.OnceValue(func() *Ranking { return newRanking(s, game) })
	}
	return s
}

func (s *Standings) standing(player int) Standing {
	return Standing{s.Players[player], s.State, s.Made, s.followed}
}

// Index returns a player's index in Players, or -1.
func (s *Standings) Index(id roster.ID) int {
	return slices.IndexFunc(s.Players, func(p Player) bool { return p.ID == id })
}

// FoldedNames returns the players' names with case folded, for sorting and searching.
func (s *Standings) FoldedNames() []string { return s.foldedNames() }

// ByName returns the players from A to Z.
func (s *Standings) ByName() Order { return s.byName() }

// Sorted returns the players in one of the roster's orders.
func (s *Standings) Sorted(order roster.Order) []int32 {
	at := make(map[string]int32, len(s.Players))
	for i, player := range s.Players {
		at[player.Name] = int32(i)
	}
	players := make([]int32, len(s.Players))
	for i, player := range s.stored.Roster.Sorted(order) {
		players[i] = at[player.Name]
	}
	return players
}

// Ranking returns one game's leaderboard.
func (s *Standings) Ranking(game *Game) *Ranking { return s.rankings[game]() }

// maxResults is at least as many as a leaderboard shows.
const maxResults = 5

// Result is a change of one player's points.
type Result struct {
	ID     roster.ID
	Name   string
	Change int64
	Played bool // it came from bids, not from Tx.Earn
}

// resultsSince returns the changes of points since the earlier standings, followed by the earlier
// results of those who are still there, under their current names. Comparing standings also catches changes made by other processes.
func (s *Standings) resultsSince(earlier *Standings) (results []Result) {
	if earlier == nil {
		return nil
	}
	for i, now := range s.Players[:min(len(s.Players), len(earlier.Players))] {
		before := earlier.Players[i]
		if before.ID == now.ID && now.Points != before.Points && len(results) < maxResults {
			results = append(results, Result{now.ID, now.Name, now.Points - before.Points, now.Played != before.Played})
		}
	}
	for _, result := range earlier.Results {
		if player, err := s.Player(result.ID); err == nil && len(results) < maxResults {
			result.Name = player.Name
			results = append(results, result)
		}
	}
	return results
}
