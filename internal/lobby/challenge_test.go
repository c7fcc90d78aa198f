package lobby

import (
	"errors"
	"testing"
	"time"

	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/duel"
	"roshambo/rps"
)

var sevenRocks = make([]rps.Move, duel.HandSize)

func TestADeclineHoldsForTenMinutes(t *testing.T) {
	for name, decline := range map[string]func(*league){
		"live":   func(l *league) { l.must(l.ada.Challenge("Bo")); l.bo.Decline("Ada") },
		"sealed": func(l *league) { l.must(errors.Join(l.ada.Seal("Bo", sevenRocks), l.bo.DeclineHand("Ada"))) },
	} {
		t.Run(name, func(t *testing.T) {
			inLeague(t, func(l *league) {
				decline(l)
				refusal := DeclinedError{time.Now().Add(declinePause)}
				want(l, refusal.Error(), "they have declined; you can ask again in 10 minutes")
				l.ada.Leave()
				l.ada = l.Enter(l.games.As("Ada"))
				l.wantErr(l.ada.Challenge("Bo"), refusal)
				l.restartAfter(time.Minute)
				l.setClockWrong(time.Hour)
				l.pass(declinePause - time.Minute - 1)
				l.wantErr(l.ada.Challenge("Bo"), refusal)
				l.wantErr(l.ada.Seal("Bo", sevenRocks), refusal)
				l.must(errors.Join(l.ada.Challenge("Cy"), l.cy.Challenge("Bo")))
				l.pass(1)
				l.must(l.ada.Challenge("Bo"))

				l.bo.Decline("Ada")
				l.must(errors.Join(l.bo.Challenge("Ada"), l.ada.Challenge("Bo"))) // he has changed his mind
				l.ada.Resign()
				l.pass(0)
				l.must(l.ada.Challenge("Bo"))
			})
		})
	}
}

func TestAMutedPlayersChallengesNeverArrive(t *testing.T) {
	inLeague(t, func(l *league) {
		arrived := func() int {
			standings := l.games.Latest()
			return len(l.bo.Challengers(l.bo.Snapshot())) + len(duels.SealedHands(l.bo.session, standings)) + duels.Unanswered(standings, time.Now())["Bo"]
		}
		l.must(errors.Join(l.ada.Challenge("Bo"), l.bo.SetMuted("Ada", true)))
		want(l, arrived(), 0)
		want(l, l.bo.SetMuted("Bo", true) != nil && l.bo.SetMuted("Nobody", true) != nil, true)

		l.restartAfter(time.Hour)
		l.must(l.ada.Challenge("Bo"))
		l.pass(offerTimeout)
		reply, _ := l.ada.Reply()
		want(l, reply, Unanswered)
		l.must(l.ada.Seal("Bo", sevenRocks))
		want(l, arrived(), 0)
		l.pass(week)
		want(l, told(l.ada), "The sealed hand with Bo has lapsed.")
		want(l, told(l.bo), "")
		want(l, arrived(), 0)

		l.must(errors.Join(l.ada.Seal("Bo", sevenRocks), l.bo.SetMuted("Ada", false)))
		want(l, arrived(), 2)
		l.answer(1)
		l.must(l.bo.SetMuted("Ada", true))
		want(l, arrived(), 2) // or he would lose it unawares
	})
}

func TestACupMatchIgnoresADeclineAndAMute(t *testing.T) {
	inLeague(t, func(l *league) {
		l.addCup("Cup", l.ada, l.bo)
		l.pass(time.Hour - time.Minute)
		l.must(l.ada.Challenge("Bo"))
		l.bo.Decline("Ada")
		l.must(l.bo.SetMuted("Ada", true))
		l.pass(time.Minute)
		want(l, told(l.bo), "Cup match against Ada!")
		l.beat(l.ada, l.bo, l.take(l.ada, l.bo), 5)
		want(l, l.cupStatus(), "won by Ada")
	})
}
