package lobby

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"
	"testing/synctest"
	"time"

	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/cup"
	"roshambo/internal/game/duel"
	"roshambo/roster"
	"roshambo/rps"
)

func failure[T any](_ T, err error) error { return err }

// addCup adds a cup that starts in an hour, and has some members join it.
func (l *league) addCup(name string, entrants ...*Member) {
	l.t.Helper()
	l.must(failure(cups.Create(l.games.Host(), name, time.Now().Add(time.Hour), false)))
	for _, m := range entrants {
		l.must(failure(cups.Join(m.session, m.id, name)))
	}
}

// drawCup begins a cup in which Ada has a bye, and Bo meets Cy.
func (l *league) drawCup() {
	l.addCup("Cup", l.ada, l.bo, l.cy)
	l.pass(time.Hour)
}

// cupStatus reads the disk, as another program would.
func (l *league) cupStatus() string {
	l.t.Helper()
	c, err := cups.Find(l.t.Context(), l.openArcade().Host(), "Cup", "")
	l.must(err)
	return c.Status(time.Now())
}

// opponent returns whom a member is called to play.
func opponent(m *Member) string {
	called, _ := m.CupSnapshot().OpenMatch(m.id)
	side, _ := called.Side(m.id)
	return called.Players[side.Other()].Name
}

func (l *league) take(a, b *Member) *Duel {
	l.t.Helper()
	l.must(errors.Join(a.TakeMatch(), b.TakeMatch()))
	_, d := a.Reply()
	return d
}

func (l *league) beat(winner, loser *Member, d *Duel, rounds int) {
	l.t.Helper()
	for range rounds {
		round := winner.View(d).Round()
		l.must(errors.Join(winner.Throw(d, round, rps.Paper), loser.Throw(d, round, rps.Rock)))
	}
	synctest.Wait()
}

func TestACupRunsItselfFromTheDrawToTheChampion(t *testing.T) {
	inLeague(t, func(l *league) {
		l.addCup("Cup", l.ada, l.bo, l.cy)
		l.pass(time.Hour - 1)
		l.wantErr(l.bo.TakeMatch(), errNoMatch)
		l.pass(1)
		want(l, told(l.ada), "Cup has begun.")
		want(l, told(l.bo), "Cup match against Cy!")
		d := l.take(l.cy, l.bo)
		l.beat(l.cy, l.bo, d, 2)
		shown, _ := l.ada.CupSnapshot().Match(1, cup.Slot{Index: 1})
		want(l, shown.Score, [2]int{0, 2})
		l.beat(l.cy, l.bo, d, 1)
		want(l, l.cy.View(d).Ratings[duel.Challenged].Change, 16)
		want(l, told(l.ada), "Cup match against Cy!")
		d = l.take(l.ada, l.cy)
		l.beat(l.ada, l.cy, d, 4)
		want(l, l.cupStatus(), "under way: final")
		l.beat(l.ada, l.cy, d, 1)
		want(l, l.cupStatus(), "won by Ada")
		want(l, l.bo.CupSnapshot().List[0].State, cups.Finished)
	})
}

func TestAnEntrantAwaitsACupFromHalfADayBeforeUntilItEnds(t *testing.T) {
	inLeague(t, func(l *league) {
		awaiting := func() [2]bool { return [2]bool{l.ada.AwaitsCup(), l.cy.AwaitsCup()} }
		l.must(failure(cups.Create(l.games.Host(), "Cup", time.Now().Add(maxCupWait+time.Hour), false)))
		l.must(errors.Join(failure(cups.Join(l.ada.session, l.ada.id, "")), failure(cups.Join(l.bo.session, l.bo.id, ""))))
		l.pass(time.Hour - time.Second)
		want(l, awaiting(), [2]bool{false, false})
		l.pass(time.Second)
		want(l, awaiting(), [2]bool{true, false})
		l.pass(maxCupWait + time.Second)
		want(l, l.cupStatus(), "under way: final")
		want(l, awaiting(), [2]bool{true, false})
		l.pass(TakeTime)
		want(l, awaiting(), [2]bool{false, false})
	})
}

func TestWhoGoesOnFromAMatchThatIsNotPlayed(t *testing.T) {
	for name, test := range map[string]struct {
		happen func(*league)
		goesOn string
	}{
		"nobody takes it":      {func(*league) {}, "Bo"},
		"the lower seed does":  {func(l *league) { l.must(l.cy.TakeMatch()) }, "Cy"},
		"and gives it back":    {func(l *league) { l.must(l.cy.TakeMatch()); l.cy.Withdraw() }, "Bo"},
		"and is cut off":       {func(l *league) { l.must(l.cy.TakeMatch()); l.cy.SetConnected(false) }, "Cy"},
		"the other is cut off": {func(l *league) { l.must(l.bo.TakeMatch()); l.bo.SetConnected(false); l.must(l.cy.TakeMatch()) }, "Cy"},
		"nobody throws":        {func(l *league) { l.take(l.bo, l.cy) }, "Bo"},
		"one leaves":           {func(l *league) { l.take(l.bo, l.cy); l.bo.Leave() }, "Cy"},
		"one is removed":       {func(l *league) { l.must(failure(l.games.Host().Remove("Bo"))) }, "Cy"},
		"in the middle":        {func(l *league) { l.take(l.bo, l.cy); l.must(failure(l.games.Host().Remove("Bo"))) }, "Cy"},
		"one is banned": {func(l *league) {
			l.take(l.bo, l.cy)
			_, _, err := accounts.Ban(l.t.Context(), l.games.Host(), "Bo")
			l.must(err)
			l.pass(debounce)
			want(l, l.ada.CupSnapshot().List[0].Entrant(2).Name, "A former player")
		}, "Cy"},
		"one is renamed": {func(l *league) { l.must(failure(l.games.Host().Rename("Bo", "Di"))) }, "Di"},
	} {
		t.Run(name, func(t *testing.T) {
			inLeague(t, func(l *league) {
				l.drawCup()
				test.happen(l)
				l.pass(TakeTime - time.Second)
				if opponent(l.ada) == "" {
					l.pass(time.Second)
				}
				want(l, opponent(l.ada), test.goesOn)
				l.pass(TakeTime)
				want(l, l.cupStatus(), "won by Ada")
				want(l, told(l.ada), "You win your final by walkover.")
			})
		})
	}
}

func TestAMatchBeginsWhenADroppedConnectionIsBack(t *testing.T) {
	inLeague(t, func(l *league) {
		l.drawCup()
		l.must(l.bo.TakeMatch())
		l.bo.SetConnected(false)
		l.must(l.cy.TakeMatch())
		want(l, l.cy.Snapshot().Duelling("Cy"), false)
		l.bo.SetConnected(true)
		want(l, l.cy.Snapshot().Duelling("Cy"), true)
	})
}

func TestNobodyIsTornOutOfADuelAndNobodyStallsWithAnother(t *testing.T) {
	inLeague(t, func(l *league) {
		l.addCup("Cup", l.bo, l.cy)
		l.addCup("Other", l.cy, l.ada)
		l.pass(time.Hour - time.Second)
		d := l.begin()
		l.must(l.cy.Challenge("Bo"))
		l.pass(time.Second)
		want(l, opponent(l.cy), "")
		l.wantErr(l.cy.Challenge("Ada"), errMatchDue)
		want(l, len(l.bo.Challengers(l.bo.Snapshot())), 0)
		l.win(d, 3)
		want(l, opponent(l.bo), "Cy")
		want(l, opponent(l.ada), "") // Cy is called to one match at a time
		l.beat(l.bo, l.cy, l.take(l.bo, l.cy), 5)
		want(l, opponent(l.ada), "Cy")
	})
}

func TestAfterARestartAMatchThatWasUnderWayIsPlayedAgain(t *testing.T) {
	inLeague(t, func(l *league) {
		l.drawCup()
		l.beat(l.bo, l.cy, l.take(l.bo, l.cy), 3)
		l.beat(l.ada, l.bo, l.take(l.ada, l.bo), 4)
		l.restartAfter(time.Hour)
		want(l, told(l.bo), "Cup match against Ada!")
		l.beat(l.bo, l.ada, l.take(l.ada, l.bo), 5)
		want(l, l.cupStatus(), "won by Bo")
	})
}

func TestACupIsCalledOff(t *testing.T) {
	inLeague(t, func(l *league) {
		l.addCup("Cup", l.ada, l.bo)
		l.bo.SetConnected(false)
		l.pass(time.Hour)
		want(l, told(l.ada), "Cup is called off: fewer than two were there.")

		l.bo.SetConnected(true)
		l.drawCup()
		d := l.take(l.bo, l.cy)
		l.must(failure(cups.Cancel(l.games.Host(), "Cup")))
		l.pass(debounce)
		l.wantErr(l.bo.View(d).Err, cups.ErrCalledOff)
		want(l, told(l.bo), "Cup is called off: the host cancelled it.")
		c := l.bo.CupSnapshot().List[0]
		want(l, c.Describe(cup.Slot{Index: 1}, func(seed cup.Seed) string { return c.Entrant(seed).Name }), "Bo against Cy was called off")
		l.must(l.bo.Challenge("Cy"))
	})
}

func TestEntrantsAreToldOfAMove(t *testing.T) {
	inLeague(t, func(l *league) {
		l.addCup("Cup", l.ada, l.bo)
		l.pass(time.Minute)
		moved, err := cups.Reschedule(l.games.Host(), "Cup", time.Now().Add(time.Minute*5), false)
		l.must(err)
		l.pass(debounce)
		want(l, told(l.ada), "Cup has moved to "+moved.Start.Format("Mon 2 Jan 15:04")+".")
		l.pass(time.Until(moved.Start))
		want(l, opponent(l.ada), "Bo")
	})
}

func TestAMatchThatTheLoserNeverThrewInIsAWalkover(t *testing.T) {
	for name, lose := range map[string]func(*league, *Duel){
		"given up": func(l *league, _ *Duel) { l.bo.Resign() },
		"ignored": func(l *league, d *Duel) {
			for round := range 2 {
				l.must(l.cy.Throw(d, round+1, rps.Rock))
				l.pass(throwTime)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			inLeague(t, func(l *league) {
				l.drawCup()
				lose(l, l.take(l.bo, l.cy))
				l.pass(time.Second)
				want(l, l.ada.CupSnapshot().List[0].Bracket.At(cup.Slot{Index: 1}).Result, cup.Result{Winner: 3, By: cup.Walkover})
				want(l, duels.AnyPlayed(l.games.Latest()), false)
			})
		})
	}
}

func TestAFullCupOfCarelessPlayersEnds(t *testing.T) {
	inLeague(t, func(l *league) {
		dice, members := rand.New(rand.NewPCG(1, 2)), []*Member{}
		for i := range cup.MaxPlayers {
			player, err := l.games.Host().Add(fmt.Sprint("P", i))
			l.must(err)
			members = append(members, l.Enter(l.games.As(player.ID)))
		}
		l.addCup("Cup", append(members, l.cy)...)
		l.pass(time.Hour)
		want(l, told(l.cy), "Cup is full, and you are not drawn.")
		for end := time.Now().Add(2 * time.Hour); !l.ada.CupSnapshot().List[0].Over() && time.Now().Before(end); l.pass(5 * time.Second) {
			for _, m := range members {
				// Most of these are refused, as keys pressed at the wrong time are.
				switch _, d := m.Reply(); dice.IntN(12) {
				case 0:
					m.SetConnected(dice.IntN(4) > 0)
				case 1:
					m.Withdraw()
				case 2:
					_ = m.Challenge(members[dice.IntN(len(members))].id)
				case 3, 4:
					_ = m.TakeMatch()
				default:
					if d != nil {
						_ = m.Throw(d, m.View(d).Round(), rps.Move(dice.IntN(3)))
					}
				}
			}
			seen := map[roster.ID]bool{}
			for _, d := range l.ada.Snapshot().Duels {
				want(l, seen[d.Players[0].ID] || seen[d.Players[1].ID], false)
				seen[d.Players[0].ID], seen[d.Players[1].ID] = true, true
			}
		}
		want(l, l.ada.CupSnapshot().List[0].State, cups.Finished)
	})
}
