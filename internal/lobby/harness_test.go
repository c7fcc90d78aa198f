package lobby

import (
	"errors"
	"log/slog"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/catalog"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/files"
	"roshambo/rps"
)

func TestMain(m *testing.M) {
	arcadetest.SkipTheDisk()
	goleak.VerifyTestMain(m)
}

// league is a lobby on a clock that moves only when a test sleeps, with three players in it.
type league struct {
	*Lobby
	t           *testing.T
	dir         string
	log         *slog.Logger
	ada, bo, cy *Member
	diskFull    atomic.Bool
	wrongBy     atomic.Int64 // the league's clock
}

func (l *league) now() time.Time { return time.Now().Add(time.Duration(l.wrongBy.Load())) }

func (l *league) setClockWrong(by time.Duration) { l.wrongBy.Store(int64(by)) }

func inLeague(t *testing.T, test func(*league)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		l := &league{t: t, dir: t.TempDir()}
		l.open()
		defer func() { l.Close() }()
		test(l)
	})
}

func (l *league) openArcade() *arcade.Arcade {
	disk := files.Disk{Before: func(step string) error {
		if step == "commit" && l.diskFull.Load() {
			return errors.New("the disk is full")
		}
		return nil
	}}
	games, err := arcade.Open(arcade.Config{
		Games: catalog.Games(), Dir: l.dir, Now: l.now, Log: l.log, Disk: disk, Starter: []byte("Ada\n0 0 0 0 100\nBo\n0 0 0 0 100\nCy\n0 0 0 0 100\n"),
	})
	l.must(err)
	l.t.Cleanup(games.Close)
	return games
}

func (l *league) open() {
	l.Lobby = New(l.openArcade())
	synctest.Wait()
	l.ada, l.bo, l.cy = l.Enter(l.games.As("Ada")), l.Enter(l.games.As("Bo")), l.Enter(l.games.As("Cy"))
}

func (l *league) restartAfter(wait time.Duration) {
	l.Close()
	time.Sleep(wait)
	l.open()
}

func (l *league) must(err error) {
	l.t.Helper()
	if err != nil {
		l.t.Fatal(err)
	}
}

func want[T comparable](l *league, got, want T) {
	l.t.Helper()
	if got != want {
		l.t.Errorf("got %+v, want %+v", got, want)
	}
}

func (l *league) wantErr(got, want error) {
	l.t.Helper()
	if !errors.Is(got, want) {
		l.t.Errorf("got %v, want %v", got, want)
	}
}

func (l *league) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// begin starts a duel of Ada's against Bo.
func (l *league) begin() *Duel {
	l.t.Helper()
	l.must(errors.Join(l.ada.Challenge("Bo"), l.bo.Accept("Ada")))
	_, d := l.ada.Reply()
	return d
}

// win has Ada win some rounds.
func (l *league) win(d *Duel, rounds int) {
	l.t.Helper()
	for range rounds {
		round := l.ada.View(d).Round()
		l.must(errors.Join(l.ada.Throw(d, round, rps.Paper), l.bo.Throw(d, round, rps.Rock)))
	}
	synctest.Wait()
}

// savedRating returns Ada's, as another program would find it on disk.
func (l *league) savedRating() int64 {
	l.t.Helper()
	standings, err := l.openArcade().Host().Standings()
	l.must(err)
	return standings.Ranking(duels.Game).Value(0, len(duels.Game.Columns)-1)
}

func (l *league) latestResult() string {
	if results := l.cy.Snapshot().Results; len(results) > 0 {
		return results[0].String()
	}
	return ""
}

func (l *league) breakSaving() {
	arcadetest.BreakSaving(l.t, l.dir)
}

func isClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

// told takes a member's news, in words.
func told(m *Member) string {
	if item := m.News.Take(); item != nil {
		return item.String()
	}
	return ""
}
