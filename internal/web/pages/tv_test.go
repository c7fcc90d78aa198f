package pages

import (
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/lobby"
	"roshambo/roster"
	"roshambo/rps"
)

// onScreen says in brief what a TV shows.
func onScreen(p tvPage) string {
	if m := p.Match; m != nil {
		a, b := m.Sides[0], m.Sides[1]
		return fmt.Sprintf("%s %d-%d %s: %v %v", a.Name, a.Score, b.Score, b.Name, a.Throw, b.Throw)
	}
	return p.Name
}

func TestTheTVStaysWithOneMatchToItsEndAndThenCrownsTheWinner(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := arcadetest.Open(t, arcadetest.Files{"players.txt": "A\n0 0 0 0 1\nB\n0 0 0 0 1\nC\n0 0 0 0 1\nD\n0 0 0 0 1\n"})
		l := lobby.New(w.Arcade)
		defer l.Close()
		_, err := cups.Create(w.Session, "Cup", time.Now().Add(time.Hour), false)
		members := map[roster.ID]*lobby.Member{}
		for _, id := range []roster.ID{"A", "B", "C", "D"} {
			members[id] = l.Enter(w.Arcade.As(id))
			_, refused := cups.Join(w.Arcade.As(id), id, "Cup")
			arcadetest.Must(t, errors.Join(err, refused))
		}

		shown := make(chan string, 1) // the latest, which changes only when the TV's Reading says so
		go func() {
			for tv := TV(time.Minute); t.Context().Err() == nil; {
				r := NewReading(t.Context(), w.Arcade.Visitor(), l.Enter(w.Arcade.Visitor()))
				if content, err := tv(r); err == nil {
					select {
					case <-shown:
					default:
					}
					shown <- onScreen(content.Data.(tvPage))
				}
				r.Wait()
			}
		}()
		after := func(wait time.Duration, want string) {
			t.Helper()
			time.Sleep(wait)
			synctest.Wait()
			arcadetest.Equal(t, "the TV", <-shown, want)
		}
		take := func(a, b roster.ID) {
			arcadetest.Must(t, errors.Join(members[a].TakeMatch(), members[b].TakeMatch()))
			synctest.Wait()
		}
		throw := func(id roster.ID, move rps.Move) {
			_, d := members[id].Reply()
			arcadetest.Must(t, members[id].Throw(d, members[id].View(d).Round(), move))
		}
		win := func(winner, loser roster.ID, rounds int) {
			for range rounds {
				throw(winner, rps.Paper)
				throw(loser, rps.Rock)
			}
		}

		after(time.Hour, "bracket")
		take("B", "C")
		take("A", "D") // which comes first in the bracket
		win("A", "D", 1)
		win("C", "B", 3)
		after(lobby.ResultTime-1, "B 0-3 C: {rock false false} {paper false true}")
		after(1, "bracket")
		after(lobby.PauseBetweenMatches, "A 1-0 D: {paper false true} {rock false false}")
		throw("D", rps.Scissors)
		after(15*time.Second, "A 1-1 D: { true false} {scissors false true}")
		win("A", "D", 2)
		after(10*time.Second, "bracket")
		take("A", "C")
		win("A", "C", 5)
		after(time.Second, "A 5-0 C: {paper false true} {rock false false}")
		after(lobby.ResultTime, "champion")
		after(crownTime-time.Minute, "champion")
		time.Sleep(time.Minute)
		synctest.Wait()
		if slide := <-shown; slide != "season" && slide != "daily" && slide != "results" {
			t.Errorf("the TV stays at %s", slide)
		}
	})
}
