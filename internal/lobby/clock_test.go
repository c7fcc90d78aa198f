package lobby

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/digest"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/duel"
	"roshambo/rps"
)

const day, year = 24 * time.Hour, 365 * 24 * time.Hour

// eachWrongClock runs a test for clocks that are wrong by various amounts, for various times. The
// test calls fault, which returns once the clock is right again.
func eachWrongClock(t *testing.T, test func(l *league, fault func())) {
	for _, by := range []time.Duration{-year, -3 * day, 3 * time.Hour, day + time.Hour, 8 * day, year} {
		for _, lasts := range []time.Duration{2 * time.Second, day} {
			t.Run(fmt.Sprint(by, " for ", lasts), func(t *testing.T) {
				t.Parallel()
				inLeague(t, func(l *league) {
					test(l, func() {
						l.setClockWrong(by)
						l.must(l.games.Host().Save())
						l.pass(lasts)
						l.setClockWrong(0)
						l.pass(clockCheck + graceTime)
					})
				})
			})
		}
	}
}

func TestAWrongClockCostsNoCup(t *testing.T) {
	eachWrongClock(t, func(l *league, fault func()) {
		start := time.Now().Add(26 * time.Hour)
		l.must(failure(cups.Create(l.games.Host(), "Cup", start, true)))
		l.must(errors.Join(failure(cups.JoinEveryWeek(l.ada.session, "Ada", "")), failure(cups.Join(l.bo.session, "Bo", ""))))
		fault()
		want(l, cups.Won(l.games.Latest().State, "Ada"), 0)
		l.pass(time.Until(start))
		l.beat(l.bo, l.ada, l.take(l.ada, l.bo), 5)
		want(l, l.cupStatus(), "won by Bo")

		list := l.ada.CupSnapshot().List
		want(l, len(list), 2)
		want(l, list[0].Start.Equal(start.Add(week)), true)
		want(l, fmt.Sprint(list[0].Entrants), fmt.Sprint([]cups.Entrant{{ID: "Ada", Name: "Ada", EveryWeek: true}}))
		var ended []cups.Cup
		for c, err := range cups.EndedSince(l.t.Context(), l.games.Host(), time.Time{}) {
			l.must(err)
			ended = append(ended, c)
		}
		want(l, len(ended), 1)
	})
}

func TestACupIsOnAgainIfTheClockIsPutRightJustInTime(t *testing.T) {
	inLeague(t, func(l *league) {
		l.addCup("Cup", l.ada, l.bo)
		l.pass(time.Second)
		l.setClockWrong(year)
		l.pass(time.Hour - clockCheck - 2*time.Second)
		want(l, told(l.ada), "Cup is called off: no server was running.")
		l.setClockWrong(0)
		l.pass(clockCheck)
		want(l, told(l.ada), "Cup is on again: the clock was wrong.")
		l.pass(time.Second)
		want(l, opponent(l.ada), "Bo")
	})
}

func TestAWrongClockLeavesACupThatIsOverAsItWas(t *testing.T) {
	eachWrongClock(t, func(l *league, fault func()) {
		start := time.Now().Add(time.Hour)
		l.must(failure(cups.Create(l.games.Host(), "Cup", start, true)))
		l.must(errors.Join(failure(cups.JoinEveryWeek(l.ada.session, "Ada", "")), failure(cups.Join(l.bo.session, "Bo", ""))))
		l.pass(2 * time.Hour) // and nobody takes the final
		l.must(errors.Join(failure(cups.Join(l.cy.session, "Cy", "")), failure(cups.Leave(l.ada.session, "Ada", ""))))
		fault()
		list := l.ada.CupSnapshot().List
		want(l, len(list), 2)
		want(l, list[0].Start.Equal(start.Add(week)) && list[0].Has("Cy") && len(list[0].Entrants) == 1, true)
		want(l, list[len(list)-1].Status(time.Now()), "won by Ada")
		want(l, cups.Won(l.games.Latest().State, "Ada"), 1)
	})
}

func TestAWrongClockCostsNoSealedHand(t *testing.T) {
	eachWrongClock(t, func(l *league, fault func()) {
		l.pass(4 * day) // so that the clock has been trusted
		l.sealAndAnswer(4)
		fault()
		l.answer(3)
		want(l, l.latestResult(), "Bo beat Ada 7-0.")
	})
}

func TestAHandSealedUnderAWrongClockCanBeAnsweredAndDoesEnd(t *testing.T) {
	for _, by := range []time.Duration{-year, year} {
		inLeague(t, func(l *league) {
			l.pass(4 * day)
			l.setClockWrong(by)
			l.sealAndAnswer(1)
			l.pass(time.Hour)
			l.setClockWrong(0)
			l.pass(day)
			l.answer(1)
			l.pass(week + 2*day)
			want(l, l.savedRating(), 1216)
		})
	}
}

func TestNoClockTakesAThrowOrAMatch(t *testing.T) {
	for _, by := range []time.Duration{-year, -time.Hour, time.Hour, year} {
		inLeague(t, func(l *league) {
			l.drawCup()
			l.setClockWrong(by)
			l.pass(TakeTime - time.Second)
			d := l.take(l.bo, l.cy)
			l.setClockWrong(2 * by)
			l.pass(throwTime - time.Second)
			l.must(l.cy.Throw(d, 1, rps.Rock))
			want(l, time.Until(l.cy.View(d).ThrowBy), time.Second)
			l.pass(time.Second)
			want(l, l.cy.View(d).Score(), rps.Score{Wins: 1})
		})
	}
}

func TestWhenACupIsDrawnAfterARestart(t *testing.T) {
	for name, test := range map[string]struct {
		late     time.Duration // of the server's start
		everyone bool
		drawn    time.Duration // after the server's start
		status   string
	}{
		"just before":               {-time.Minute, false, graceTime, "under way: final"},
		"just after":                {time.Second, false, graceTime, "under way: final"},
		"with everybody there":      {time.Second, true, 0, "under way: semi-final"},
		"at the last moment":        {cups.MaxDelay, true, 0, "under way: semi-final"},
		"with no time left to wait": {cups.MaxDelay - time.Minute, false, time.Minute + time.Second, "called off: no server was running"},
		"too late":                  {cups.MaxDelay + time.Second, true, 0, "called off: no server was running"},
	} {
		t.Run(name, func(t *testing.T) {
			inLeague(t, func(l *league) {
				l.addCup("Cup", l.ada, l.bo, l.cy)
				l.Close()
				time.Sleep(time.Hour + test.late)
				l.Lobby = New(l.openArcade())
				l.pass(0)
				ada, _ := l.Enter(l.games.As("Ada")), l.Enter(l.games.As("Bo"))
				if test.everyone {
					l.Enter(l.games.As("Cy"))
				} else {
					l.pass(test.drawn - 1)
					want(l, l.cupStatus() == "now, 3 joined" || test.late > graceTime, true)
					time.Sleep(time.Nanosecond)
				}
				l.pass(0)
				want(l, ada.CupSnapshot().List[0].Status(time.Now()), test.status)
			})
		})
	}
}

func TestWhoWasConnectedShortlyBeforeIsDrawn(t *testing.T) {
	for name, leave := range map[string]func(*league){
		"dropped": func(l *league) { l.cy.SetConnected(false) },
		"quit":    func(l *league) { l.cy.Leave() },
		"before a restart": func(l *league) {
			l.must(digest.Leave(l.cy.session, "Cy"))
			l.Close()
			l.Lobby = New(l.openArcade())
			l.ada, l.bo = l.Enter(l.games.As("Ada")), l.Enter(l.games.As("Bo"))
		},
	} {
		for before, drawn := range map[time.Duration]bool{thereFor: true, thereFor + time.Second: false} {
			t.Run(fmt.Sprint(name, " ", before), func(t *testing.T) {
				inLeague(t, func(l *league) {
					l.addCup("Cup", l.ada, l.bo, l.cy)
					l.pass(time.Hour - before)
					leave(l)
					l.pass(before + TakeTime - time.Second)
					want(l, l.Enter(l.games.As("Cy")).TakeMatch() == nil, drawn)
				})
			})
		}
	}
}

func TestAResultIsSavedOnceThatIsPossible(t *testing.T) {
	inLeague(t, func(l *league) {
		l.drawCup()
		mend := arcadetest.BreakSaving(l.t, l.dir)
		d := l.take(l.bo, l.cy)
		l.beat(l.cy, l.bo, d, 3)
		l.must(errors.Join(l.ada.Challenge("Bo"), l.bo.Accept("Ada")))
		_, friendly := l.ada.Reply()
		l.win(friendly, 3)
		l.pass(time.Hour)
		seen := l.cy.View(d)
		want(l, seen.Unsaved && seen.Result.Outcome == rps.Win, true)
		want(l, opponent(l.cy)+opponent(l.ada)+l.latestResult(), "")

		mend()
		l.pass(saveRetry + debounce)
		want(l, isClosed(seen.Replaced) && !l.cy.View(d).Unsaved && l.cy.View(d).Ratings[duel.Challenged].Rated, true)
		want(l, opponent(l.ada), "Cy")
		want(l, len(l.cy.Snapshot().Results), 2)
	})
}

func TestAResultThatWaitsOutlastsTheServerAndIsSavedOnce(t *testing.T) {
	for _, killed := range []bool{false, true} {
		inLeague(t, func(l *league) {
			l.drawCup()
			l.diskFull.Store(true)
			l.beat(l.cy, l.bo, l.take(l.bo, l.cy), 3)
			l.win(l.begin(), 3)
			spare := filepath.Join(l.dir, ".roshambo.spare")
			left, err := os.ReadFile(spare)
			l.must(err)
			kill := func() { // before the server could write that file again
				l.Close()
				if killed {
					l.must(os.WriteFile(spare, left, 0o600))
				}
				l.open()
			}

			kill()
			l.pass(time.Hour)
			want(l, opponent(l.cy)+opponent(l.ada)+l.latestResult(), "") // nobody is to play it again
			l.diskFull.Store(false)
			for range 2 {
				l.pass(saveRetry + debounce)
				want(l, opponent(l.ada), "Cy")
				saved, err := duels.Latest(t.Context(), l.games.Host(), "", -1)
				l.must(err)
				want(l, len(saved), 2)
				want(l, len(l.cy.Snapshot().Results), 2)
				kill()
			}
		})
	}
}

func TestAResultThatWaitsStaysOutOfABackup(t *testing.T) {
	inLeague(t, func(l *league) {
		backup := filepath.Join(t.TempDir(), "backup.db")
		l.must(errors.Join(l.games.Host().Save(), l.games.Host().Backup(backup), failure(l.games.Host().Add("Di"))))
		l.diskFull.Store(true)
		l.win(l.begin(), 3)
		l.Close()
		l.games.Close()
		l.diskFull.Store(false)
		l.must(os.Rename(backup, filepath.Join(l.dir, "roshambo.db")))
		l.open()
		l.pass(time.Minute)
		want(l, l.latestResult(), "")
	})
}

func TestAMatchWaitsWhileNothingCanBeSaved(t *testing.T) {
	for _, outage := range []time.Duration{TakeTime - 15*time.Second, TakeTime + time.Second, time.Hour - time.Second} {
		inLeague(t, func(l *league) {
			l.drawCup()
			l.must(l.bo.TakeMatch())
			mend := arcadetest.BreakSaving(l.t, l.dir)
			if outage < TakeTime { // the server knows of it only by a save that fails
				want(l, digest.Leave(l.cy.session, "Cy") != nil, true)
			}
			l.pass(outage)
			mend()
			l.pass(TakeTime)
			l.must(l.cy.TakeMatch())
			want(l, l.cy.Snapshot().Duelling("Bo"), true)
		})
	}
}

func TestASealedHandWaitsWhileNothingCanBeSaved(t *testing.T) {
	inLeague(t, func(l *league) {
		l.sealAndAnswer(4)
		l.pass(week - time.Hour)
		mend := arcadetest.BreakSaving(l.t, l.dir)
		hand, err := l.bo.Answer("Ada", rps.Paper)
		want(l, err != nil && len(hand.Rounds) == 0, true)
		l.pass(2 * time.Hour)
		l.restartAfter(0)
		l.pass(time.Hour)
		want(l, duels.SealedHands(l.bo.session, l.games.Latest())[0].NeedsAnswer(), true)
		mend()
		l.pass(time.Hour - time.Second)
		l.answer(1)
		l.pass(time.Minute)
		want(l, duels.SealedHands(l.bo.session, l.games.Latest())[0].Result.Ending, duel.Left)
	})
}
