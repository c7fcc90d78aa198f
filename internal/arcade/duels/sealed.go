package duels

import (
	"errors"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/game/duel"
	"roshambo/roster"
	"roshambo/rps"
)

var (
	errNoHand    = errors.New("that sealed hand is no longer there")
	errHandBegun = errors.New("that hand is begun, and must be played out")
)

// CheckChallenge returns an error if a player cannot challenge another. It does no I/O.
func CheckChallenge(s *arcade.Session, from, to roster.ID) error {
	if err := s.Check(arcade.AsSelf(from)); err != nil {
		return err
	}
	return s.Redact(checkChallenge(s.LastRead(), from, to))
}

func checkChallenge(state arcade.State, from, to roster.ID) error {
	for _, id := range [...]roster.ID{from, to} {
		if _, err := state.Player(id); err != nil {
			return err
		}
		if _, err := duelRecord.Get(state, id); err != nil {
			return err
		}
	}
	var open []duel.Challenge
	for _, hand := range sealedBy(state, from) {
		open = append(open, hand.Challenge())
	}
	return challengeOf(from, to).Check(open)
}

// sealedBy returns a player's open hands, except those left for somebody who is off the roster.
func sealedBy(state arcade.State, id roster.ID) (hands []duel.SealedHand) {
	for _, hand := range recordIn(state, id).Sealed {
		if _, err := state.Player(hand.To); err == nil && hand.From == id {
			hands = append(hands, hand)
		}
	}
	return hands
}

// SealHand saves throws for another player to answer later.
func SealHand(s *arcade.Session, from, to roster.ID, throws []rps.Move) error {
	hand, err := duel.Seal(from, to, throws, duelTime(s.Now()))
	if err != nil {
		return err
	}
	return s.Write(arcade.AsSelf(from), func(tx *arcade.Tx) error {
		if err := checkChallenge(tx.State, from, to); err != nil {
			return err
		}
		return editDuels(tx, from, func(r *duelsRecord) { r.Sealed = append(r.Sealed, hand) })
	})
}

// AnswerHand plays and saves one round against a sealed hand. The *Finished is nil until the last
// round. Not even the host may answer for a player, since that would reveal the hand.
func AnswerHand(s *arcade.Session, from, to roster.ID, move rps.Move) (_ SealedView, _ *Finished, err error) {
	var shown SealedView
	var finished *Finished
	err = s.Write(arcade.AsSelf(to, from), func(tx *arcade.Tx) error {
		now := duelTime(s.Now())
		hand, err := takeHand(tx, from, to)
		if err == nil {
			hand, err = hand.Answer(move, now)
		}
		if err != nil {
			return err
		}
		shown, _ = sealedView(tx.State, hand, to, now)
		if !shown.Result.Over() {
			return editDuels(tx, from, func(r *duelsRecord) { r.Sealed = append(r.Sealed, hand) })
		}
		f, err := endHand(tx, s.Now(), hand)
		finished, shown.Rating = &f, f.Ratings[duel.Challenged]
		return err
	})
	if err != nil {
		return SealedView{}, nil, err
	}
	return shown, finished, nil
}

// DropHand lets either side cancel a hand before its first round is played.
func DropHand(s *arcade.Session, from, to roster.ID) error {
	right := arcade.AsSelf(from)
	if self, _ := s.Self(); self == to {
		right = arcade.AsSelf(to, from)
	}
	return s.Write(right, func(tx *arcade.Tx) error {
		hand, err := takeHand(tx, from, to)
		if len(hand.Answers) > 0 {
			return errHandBegun
		}
		return err
	})
}

// takeHand removes an open hand from its record, and returns it.
func takeHand(tx *arcade.Tx, from, to roster.ID) (duel.SealedHand, error) {
	wanted := func(h duel.SealedHand) bool { return h.Challenge() == challengeOf(from, to) }
	hands := sealedBy(tx.State, from)
	at := slices.IndexFunc(hands, wanted)
	if at < 0 {
		return duel.SealedHand{}, errNoHand
	}
	return hands[at], editDuels(tx, from, func(r *duelsRecord) { r.Sealed = slices.DeleteFunc(r.Sealed, wanted) })
}

// EndExpiredHands ends the sealed hands whose week is over. Only the referee may. If one fails, it
// still ends the others.
func EndExpiredHands(s *arcade.Session, standings *arcade.Standings) (ended []Finished, failure error) {
	now := duelTime(s.Now())
	for _, old := range openHands.Of(standings) {
		if now < old.Deadline() {
			break
		}
		var finished Finished
		err := s.Write(arcade.AsReferee(old.From, old.To), func(tx *arcade.Tx) error {
			hand, err := takeHand(tx, old.From, old.To)
			if err != nil || now < hand.Deadline() {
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

// endHand settles a hand returned by takeHand, and adds it to both sides' ended hands.
func endHand(tx *arcade.Tx, now time.Time, hand duel.SealedHand) (Finished, error) {
	ids := [2]roster.ID{hand.From, hand.To}
	finished, err := settle(tx, now, ids, hand.View(duel.Challenger, hand.Deadline()), true)
	for side := 0; side < len(ids) && err == nil; side++ {
		wasThere := duel.Side(side) == duel.Challenged && finished.Result.Ending == duel.PlayedOut
		err = editDuels(tx, ids[side], func(r *duelsRecord) { r.addEnded(endedHand{hand, finished.Ratings[side], !wasThere}) })
	}
	return finished, err
}
