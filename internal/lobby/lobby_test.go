package lobby

import (
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
	"time"
	"weak"

	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/duel"
	"roshambo/roster"
	"roshambo/rps"
)

func TestAVisitorStirsNobody(t *testing.T) {
	inLeague(t, func(l *league) {
		hall, visitor := l.ada.Snapshot(), l.Enter(l.games.Visitor())
		visitor.SetConnected(false)
		visitor.Leave()
		want(l, isClosed(hall.Replaced()), false)
	})
}

func TestAnOldDuelKeepsNoLaterOneInMemory(t *testing.T) {
	inLeague(t, func(l *league) {
		l.win(l.begin(), 3)
		l.must(l.bo.Challenge("Cy"))
		l.must(l.cy.Accept("Bo"))
		later := weak.Make(l.bo.duel)
		l.bo.Leave()
		l.cy.Leave()
		l.pass(time.Minute)
		runtime.GC()
		want(l, later.Value(), nil)
	})
}

func TestARemovedPlayerWhoLeavesAtOnceIsStillCalledRemoved(t *testing.T) {
	inLeague(t, func(l *league) {
		d := l.begin()
		_, err := l.games.Host().Remove("Bo")
		l.must(err)
		l.bo.Leave()
		l.pass(time.Second)
		l.wantErr(l.ada.View(d).Err, errRemoved)
	})
}

// lockCheck is a log that fails the test if it is written under the lobby's lock.
type lockCheck struct {
	*league
	lines int
}

func (c *lockCheck) Write(line []byte) (int, error) {
	if c.lines++; c.mu.TryLock() {
		c.mu.Unlock()
	} else {
		c.t.Errorf("under the lock: %s", line)
	}
	return len(line), nil
}

func TestASlowLogHoldsUpNoDuel(t *testing.T) {
	for _, file := range []string{"players.txt", "progress.json"} {
		inLeague(t, func(l *league) {
			log := &lockCheck{league: l}
			l.log = slog.New(slog.NewTextHandler(log, nil))
			l.restartAfter(0)
			l.must(os.RemoveAll(filepath.Join(l.dir, file)))
			l.must(os.Mkdir(filepath.Join(l.dir, file), 0o777))
			_, _ = l.games.Host().Standings()
			l.pass(time.Second)
			_ = l.ada.Challenge("Bo")
			_ = l.ada.Seal("Cy", make([]rps.Move, duel.HandSize))
			l.bo.Leave()
			want(l, log.lines > 0, true)
		})
	}
}

// Each wait is a whole number of seconds, so throws, deadlines, leaving, the removal and Close fall together.
func TestEverythingAtOnce(t *testing.T) {
	inLeague(t, func(l *league) {
		var players sync.WaitGroup
		ids := []roster.ID{"Ada", "Bo", "Cy"}
		for i, m := range []*Member{l.ada, l.bo, l.cy} {
			players.Go(func() {
				dice := rand.New(rand.NewPCG(uint64(i), 0))
				for range 400 {
					m = act(m, ids[dice.IntN(len(ids))], dice)
					time.Sleep(time.Duration(dice.IntN(3)) * 5 * time.Second)
				}
			})
		}
		time.Sleep(20 * time.Minute)
		var wins, losses int64
		ranking := l.games.Latest().Ranking(duels.Game)
		for player := range int32(len(ids)) {
			wins, losses = wins+ranking.Value(player, 0), losses+ranking.Value(player, 1)
		}
		played, err := duels.Latest(t.Context(), l.games.Host(), "", 10_000)
		l.must(err)
		for _, d := range played {
			if d.LoserNeverThrew { // which is nobody's win
				losses--
			}
		}
		want(l, wins > 0 && wins == losses, true)
		_, err = l.games.Host().Remove("Cy")
		l.must(err)
		time.Sleep(5 * time.Minute)
		l.Close()
		players.Wait()
		want(l, len(l.ada.Snapshot().Duels), 0)
	})
}

// act does anything that a player can, whether or not it is refused, and returns their member.
func act(m *Member, other roster.ID, dice *rand.Rand) *Member {
	switch _, d := m.Reply(); dice.IntN(16) {
	case 0:
		m.Leave()
		return m.lobby.Enter(m.session)
	case 1:
		m.SetConnected(false)
		m.SetConnected(true)
	case 2:
		m.Resign()
	case 3:
		m.Decline(other)
	case 4, 5, 6, 7:
		_ = m.Challenge(other)
	default:
		if d != nil {
			_ = m.Throw(d, m.View(d).Round(), rps.Move(dice.IntN(3)))
		}
	}
	return m
}
