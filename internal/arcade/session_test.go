package arcade_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"roshambo/assets"
	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/catalog"
	"roshambo/internal/arcade/quabbleplay"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/roster"
	"roshambo/rps/opponent"
)

func TestOnlyTheHostLearnsAPath(t *testing.T) {
	for _, broken := range []string{"output.txt", "progress.json", "quabble.cfg"} {
		host := arcadetest.Open(t, arcadetest.Files{broken: "broken"})
		for session, told := range map[*arcadetest.Window]bool{host: true, host.As("Ada"): false} {
			series, err := quabbleplay.Start(session.Session, []arcade.Player{{ID: "Ada"}}, quabbleplay.Options{})
			if err == nil {
				_, err = series.Deal()
			}
			if err == nil || strings.Contains(err.Error(), host.Dir) != told {
				t.Errorf("%s, host %v: got %v", broken, told, err)
			}
		}
	}
}

func TestNoticesReachOnlyWhoeverActed(t *testing.T) {
	first := arcadetest.Open(t, nil)
	second := first.Host()
	arcadetest.Must(t, os.WriteFile(filepath.Join(first.Dir, "quabble.cfg"), []byte(assets.QuabbleConfig()), 0o666))
	_, err := quabbleplay.Rules(first.Session) // whose dictionary is not there
	arcadetest.Must(t, err)
	if theirs, others := first.Notices(), second.Notices(); len(theirs) != 1 || len(others) != 0 {
		t.Errorf("got %q and %q", theirs, others)
	}
}

func TestStandingsAreSharedAndAWatcherGetsTheLatest(t *testing.T) {
	a := arcadetest.Open(t, nil)
	seen, err := a.Standings()
	arcadetest.Must(t, err)
	if same, _ := a.Visitor().Standings(); same != seen {
		t.Error("the standings were built twice")
	}
	arcadetest.PlayRounds(t, a, "Ada", opponent.Random, 3) // which nobody reads
	<-seen.Replaced()
	if latest, err := a.Latest(); err != nil || latest.Players[0].Played != 3 || seen.Players[0].Played != 0 {
		t.Errorf("got %v, %v; the old standings have %v", latest.Players, err, seen.Players)
	}
}

func TestManyGoroutinesOnOneArcadeLoseNothing(t *testing.T) {
	const players, each = 40, 10
	host := arcadetest.Open(t, arcadetest.League(players, 0))
	var wg sync.WaitGroup
	for i := range players {
		wg.Go(func() {
			id := roster.ID(fmt.Sprint("Player ", i))
			s := host.As(id)
			sitting, err := rpsplay.Start(s.Session, id, opponent.Names()[i%3])
			for round := 0; round < each && err == nil; round++ {
				_, errRename := s.Rename(id, fmt.Sprint("Player ", i, " after ", round))
				standings, errStandings := s.Latest()
				standings.Ranking(catalog.Games()[round%len(catalog.Games())]).Leader()
				err = errors.Join(errRename, errStandings, arcadetest.PlayOne(sitting))
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	again := host.Reopen()
	for i := range players {
		if p := arcadetest.Profile(t, again, fmt.Sprint("Player ", i, " after ", each-1)); p.Player.Played != each || p.Rounds != each {
			t.Errorf("%s has played %d, with %d in the history", p.Player.Name, p.Player.Played, p.Rounds)
		}
	}
}

func TestTheLatestStandingsNeverGoBackwards(t *testing.T) {
	var meanwhile func()
	a := arcadetest.Open(t, nil, func(c *arcade.Config) {
		c.Now = func() time.Time {
			if happen := meanwhile; happen != nil {
				meanwhile = nil
				happen()
			}
			return time.Now()
		}
	})
	arcadetest.Standings(t, a)
	// A save that overtakes a caller must not leave it with the state from before.
	meanwhile = func() { arcadetest.Must(t, failure(a.SetFigures("Ada", func(p *roster.Player) { p.Points = 105 }))) }
	arcadetest.Equal(t, "the results", a.Arcade.Latest().Results, []arcade.Result{{ID: "Ada", Name: "Ada", Change: 5}})
}
