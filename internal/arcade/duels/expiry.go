package duels

import (
	"cmp"
	"errors"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/game/duel"
	"roshambo/roster"
)

// A hand is over as soon as the clock has passed its deadline. But the clock may be wrong, so the
// hand stays in its record, and changes no rating, until EndExpiredHands.

// handClock is the time that deadlines go by. It stands still while nothing can be saved.
func handClock(s *arcade.Session) duel.Time {
	lost, _ := s.Outage()
	return duelTime(s.Now().Add(-lost))
}

// NextExpiry returns the first deadline of a hand after now. It is zero if there is none.
func NextExpiry(s *arcade.Standings, now time.Time) time.Time {
	for _, hand := range openHands.Of(s) {
		if hand.Deadline() > duelTime(now) {
			return time.UnixMilli(int64(hand.Deadline()))
		}
	}
	return time.Time{}
}

// EndExpiredHands saves the end of the hands whose deadline is no later than a time that has surely
// passed. Only the referee may. If one fails, it still ends the others.
func EndExpiredHands(s *arcade.Session, standings *arcade.Standings, passed time.Time) (ended []Finished, failure error) {
	for _, old := range openHands.Of(standings) {
		if old.Deadline() > duelTime(passed) {
			break
		}
		var finished Finished
		err := s.Write(arcade.AsReferee(old.From, old.To), func(tx *arcade.Tx) error {
			hand, err := takeHand(tx, old.From, old.To)
			if err != nil || hand.Deadline() != old.Deadline() {
				return errNoHand
			}
			finished, err = endHand(tx, s.Now(), hand)
			return err
		})
		failure = errors.Join(failure, err)
		if err == nil {
			ended = append(ended, finished)
		}
	}
	return ended, failure
}

// ExtendHands adds the length of the outage to every hand's week. Only the referee may. It saves
// even if there is no hand, so its error tells whether the outage goes on.
func ExtendHands(s *arcade.Session) error {
	return moveDeadlines(s, openHands.Of(latest(s)), func(hand *duel.SealedHand) {
		lost, _ := s.Outage()
		hand.Extra += duel.Time(lost.Milliseconds())
	})
}

// RedateHands gives a week from now to each hand that was sealed while the clock was ahead, or it
// could be left unanswered until that date. Only the referee may.
func RedateHands(s *arcade.Session, standings *arcade.Standings) error {
	var misdated []duel.SealedHand
	for _, hand := range openHands.Of(standings) {
		if standings.Misdated(time.UnixMilli(int64(hand.Sealed + hand.Extra))) {
			misdated = append(misdated, hand)
		}
	}
	if misdated == nil {
		return s.Check(arcade.AsReferee())
	}
	return moveDeadlines(s, misdated, func(hand *duel.SealedHand) { hand.Extra = duelTime(s.Now()) - hand.Sealed })
}

func moveDeadlines(s *arcade.Session, hands []duel.SealedHand, move func(*duel.SealedHand)) error {
	var sealers []roster.ID
	for _, hand := range hands {
		sealers = append(sealers, hand.From)
	}
	return s.Write(arcade.AsReferee(sealers...), func(tx *arcade.Tx) error {
		for _, old := range hands {
			hand, err := takeHand(tx, old.From, old.To)
			if errors.Is(err, errNoHand) || errors.Is(err, roster.ErrNotFound) {
				continue
			}
			move(&hand)
			if err := cmp.Or(err, putHand(tx, hand)); err != nil {
				return err
			}
		}
		return nil
	})
}

func latest(s *arcade.Session) *arcade.Standings {
	standings, _ := s.Latest() // a save reports that error too
	return standings
}
