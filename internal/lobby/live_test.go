package lobby

import (
	"errors"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/duel"
	"roshambo/rps"
)

const throwTime = duel.ThrowSeconds * time.Second

func TestHowALiveDuelEnds(t *testing.T) {
	for name, c := range map[string]struct {
		play   func(*league, *Duel)
		ending duel.Ending
		rating int64
		result string
	}{
		"three wins":       {func(l *league, d *Duel) { l.win(d, 3) }, duel.PlayedOut, 1216, "Ada beat Bo 3-0."},
		"giving up":        {func(l *league, d *Duel) { l.win(d, 2); l.ada.Resign() }, duel.Left, 1184, "Bo beat Ada, who left."},
		"leaving":          {func(l *league, d *Duel) { l.win(d, 1); l.bo.Leave(); l.ada.Leave() }, duel.Left, 1216, "Ada beat Bo, who left."},
		"leaving unplayed": {func(l *league, _ *Duel) { l.bo.Leave() }, duel.Left, 1200, "Ada beat Bo, who left."},
		"a dropped connection": {func(l *league, d *Duel) {
			l.win(d, 1)
			l.bo.SetConnected(false)
			for round := range 2 {
				l.must(l.ada.Throw(d, round+2, rps.Rock))
				l.pass(throwTime)
			}
		}, duel.Missed, 1216, "Ada beat Bo, who ran out of time."},
		"nobody throws":           {func(l *league, _ *Duel) { l.pass(2 * throwTime) }, duel.Lapsed, 1200, ""},
		"the server stops":        {func(l *league, d *Duel) { l.win(d, 2); l.Close(); l.bo.Leave() }, duel.Lapsed, 1200, ""},
		"stopped, unable to save": {func(l *league, d *Duel) { l.breakSaving(); l.win(d, 3); l.Close() }, duel.PlayedOut, 1200, ""},
		"a rename": {func(l *league, d *Duel) {
			_, err := l.games.Host().Rename("Bo", "Bea")
			l.must(err)
			l.win(d, 3)
			_, err = l.games.Host().Rename("Ada", "Eve")
			l.must(err)
		}, duel.PlayedOut, 1216, "Eve beat Bea 3-0."},
		"a removal": {func(l *league, _ *Duel) {
			_, err := l.games.Host().Remove("Bo")
			l.must(err)
		}, duel.Lapsed, 1200, ""},
	} {
		t.Run(name, func(t *testing.T) {
			inLeague(t, func(l *league) {
				d := l.begin()
				c.play(l, d)
				l.pass(time.Second)
				for _, m := range []*Member{l.ada, l.bo, l.cy} {
					want(l, m.View(d).Result.Ending, c.ending)
				}
				want(l, l.savedRating(), c.rating)
				want(l, l.latestResult(), c.result)
				want(l, len(l.cy.Snapshot().Duels), 0)
			})
		})
	}
}

func TestOneThrowStirsNobodyElse(t *testing.T) {
	inLeague(t, func(l *league) {
		d := l.begin()
		told(l.bo)
		hall, opponent, watcher := l.cy.Snapshot(), l.bo.View(d), l.cy.View(d)
		l.must(l.ada.Throw(d, 1, rps.Scissors))
		l.pass(time.Second)
		want(l, reflect.DeepEqual([]DuelView{opponent, watcher}, []DuelView{l.bo.View(d), l.cy.View(d)}), true)
		want(l, isClosed(opponent.Replaced) || isClosed(hall.Replaced()) || isClosed(l.bo.News.Ready()), false)
		want(l, l.ada.View(d).Move, rps.Scissors)

		l.wantErr(l.ada.Throw(d, 1, rps.Rock), duel.ErrThrown)
		l.must(l.bo.Throw(d, 1, rps.Rock))
		want(l, isClosed(watcher.Replaced), true)
		want(l, l.cy.View(d).Rounds[0].Moves, rps.Round{Own: rps.Scissors, Other: rps.Rock})
	})
}

func TestTheLastRoundIsShownOnlyOnceItIsSaved(t *testing.T) {
	inLeague(t, func(l *league) {
		d := l.begin()
		l.win(d, 2)
		otherWindow := flock.New(filepath.Join(l.dir, ".roshambo.lock"))
		l.must(otherWindow.Lock())
		l.must(errors.Join(l.ada.Throw(d, 3, rps.Paper), l.bo.Throw(d, 3, rps.Rock)))
		l.ada.Resign() // too late
		for _, m := range []*Member{l.ada, l.bo, l.cy} {
			want(l, len(m.View(d).Rounds), 2)
			want(l, m.View(d).Result.Over(), false)
		}
		want(l, l.latestResult(), "")
		l.must(otherWindow.Unlock())
		l.Close()
		want(l, l.savedRating(), 1216)
		want(l, l.bo.View(d).Ratings[duel.Challenged], duels.Rating{Now: 1184, Change: -16, Rated: true, Provisional: true})
	})
}

func TestNobodyActsForSomebodyElse(t *testing.T) {
	inLeague(t, func(l *league) {
		others := []*Member{l.Enter(l.games.Visitor()), l.Enter(l.games.Host()), l.cy}
		l.must(errors.Join(l.ada.Seal("Bo", make([]rps.Move, duel.HandSize)), l.bo.Challenge("Ada")))
		for _, m := range others {
			m.Decline("Bo")
			_, err := m.Answer("Ada", rps.Rock)
			want(l, err != nil && m.Accept("Bo") != nil, true)
		}
		l.must(l.ada.Accept("Bo"))
		_, d := l.ada.Reply()
		for _, m := range others {
			l.wantErr(m.Throw(d, 1, rps.Rock), arcade.ErrForbidden)
			m.Resign()
		}
		l.wantErr(others[0].Challenge("Cy"), arcade.ErrForbidden)
		l.wantErr(l.ada.Challenge("Cy"), errDuelling)
		l.pass(time.Second)
		want(l, l.ada.View(d).Result.Over(), false)
	})
}

func TestWhatBecomesOfAChallenge(t *testing.T) {
	for name, c := range map[string]struct {
		then  func(*league)
		reply Reply
	}{
		"crossed":   {func(l *league) { l.must(l.bo.Challenge("Ada")) }, Accepted},
		"declined":  {func(l *league) { l.bo.Decline("Ada") }, Declined},
		"ignored":   {func(l *league) { l.pass(offerTimeout) }, Unanswered},
		"withdrawn": {func(l *league) { l.ada.Withdraw() }, Withdrawn},
		"dropped":   {func(l *league) { l.ada.SetConnected(false) }, Withdrawn},
		"replaced":  {func(l *league) { l.must(l.ada.Challenge("Cy")) }, Pending},
	} {
		t.Run(name, func(t *testing.T) {
			inLeague(t, func(l *league) {
				l.must(l.ada.Challenge("Bo"))
				want(l, told(l.bo), "Ada challenges you!")
				hall := l.ada.Snapshot()
				c.then(l)
				reply, _ := l.ada.Reply()
				want(l, reply, c.reply)
				want(l, isClosed(hall.Replaced()) && l.bo.Accept("Ada") != nil, true)
			})
		})
	}
}
