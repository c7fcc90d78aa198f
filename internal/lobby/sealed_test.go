package lobby

import (
	"testing"
	"time"

	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/duel"
	"roshambo/rps"
)

const week = 7 * 24 * time.Hour

// sealAndAnswer has Ada leave seven rocks, and Bo beat some of them.
func (l *league) sealAndAnswer(rounds int) {
	l.t.Helper()
	l.must(l.ada.Seal("Bo", make([]rps.Move, duel.HandSize)))
	want(l, told(l.bo), "Ada left you a sealed hand.")
	l.answer(rounds)
}

func (l *league) answer(rounds int) {
	l.t.Helper()
	for range rounds {
		_, err := l.bo.Answer("Ada", rps.Paper)
		l.must(err)
	}
}

func TestASealedHandGoesOnAfterARestart(t *testing.T) {
	inLeague(t, func(l *league) {
		const lost = "You lost the sealed hand against Bo."
		l.sealAndAnswer(3)
		l.restartAfter(time.Hour)
		want(l, told(l.bo), "Ada left you a sealed hand.")
		l.answer(4)
		want(l, told(l.ada), lost)
		want(l, l.latestResult(), "Bo beat Ada 7-0.")
		want(l, l.savedRating(), 1184)

		l.restartAfter(time.Hour)
		want(l, told(l.ada), lost)
		want(l, told(l.bo), "")
		l.must(duels.MarkHandRead(l.ada.session, "Ada", duels.SealedHands(l.ada.session, l.games.Latest())[0]))
		l.restartAfter(time.Hour)
		want(l, told(l.ada), "")
	})
}

func TestAWeekEndsASealedHand(t *testing.T) {
	for name, c := range map[string]struct {
		rounds int
		rating int64
		news   string
	}{
		"untouched":   {0, 1200, "The sealed hand with Ada has lapsed."},
		"left midway": {6, 1216, "You lost the sealed hand against Ada."},
	} {
		t.Run(name, func(t *testing.T) {
			inLeague(t, func(l *league) {
				l.sealAndAnswer(c.rounds)
				l.pass(week - time.Second)
				want(l, told(l.bo), "")
				l.pass(time.Second)
				want(l, told(l.bo), c.news)
				want(l, told(l.ada) != "", true)
				want(l, l.savedRating(), c.rating)
				l.must(l.ada.Challenge("Bo"))
			})
		})
		t.Run(name+", on a server that is restarted daily", func(t *testing.T) {
			inLeague(t, func(l *league) {
				l.sealAndAnswer(c.rounds)
				l.restartAfter(week)
				hand := duels.SealedHands(l.bo.session, l.games.Latest())[0]
				want(l, hand.Result.Over() && hand.Unsettled && l.savedRating() == 1200, true)
				l.wantErr(failure(l.bo.Answer("Ada", rps.Paper)), duel.ErrOver)
				l.must(l.ada.Challenge("Bo"))
				for range 3 {
					l.pass(time.Hour)
					l.restartAfter(day)
				}
				want(l, told(l.bo), c.news)
				want(l, l.savedRating(), c.rating)
			})
		})
	}
}

func TestOnlyAnUntouchedHandIsReplacedBeforeItsEndIsSettled(t *testing.T) {
	for rounds, replaced := range map[int]bool{0: true, 1: false} {
		inLeague(t, func(l *league) {
			l.sealAndAnswer(rounds)
			l.restartAfter(week)
			want(l, l.ada.Seal("Bo", sevenRocks) == nil, replaced)
			hands := duels.SealedHands(l.bo.session, l.games.Latest())
			want(l, len(hands) == 1 && hands[0].NeedsAnswer() == replaced, true)
		})
	}
}

func TestARemovalDropsASealedHand(t *testing.T) {
	inLeague(t, func(l *league) {
		l.sealAndAnswer(1)
		_, err := l.games.Host().Remove("Bo")
		l.must(err)
		newcomer, err := l.games.Host().Add("Bo")
		l.must(err)
		want(l, len(duels.SealedHands(l.ada.session, l.games.Latest()))+len(duels.SealedHands(l.games.As(newcomer.ID), l.games.Latest())), 0)
		l.pass(week)
		want(l, l.savedRating(), 1200)
	})
}
