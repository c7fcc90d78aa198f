package duels

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/game/duel"
	"roshambo/roster"
	"roshambo/rps"
)

var (
	errNoHand        = errors.New("that sealed hand is no longer there")
	errHandBegun     = errors.New("that hand is begun, and must be played out")
	errHandUnsettled = errors.New("your last hand with them ran out of time, and is yet to be counted")
)

// CheckChallenge returns an error if a player cannot challenge another. It does no I/O.
func CheckChallenge(s *arcade.Session, from, to roster.ID) error {
	if err := s.Check(arcade.AsSelf(from)); err != nil {
		return err
	}
	return s.Redact(checkChallenge(s.LastRead(), from, to, handClock(s)))
}

func checkChallenge(state arcade.State, from, to roster.ID, now duel.Time) error {
	for _, id := range [...]roster.ID{from, to} {
		if _, err := state.Player(id); err != nil {
			return err
		}
		if _, err := wholeRecord(state, id); err != nil {
			return err
		}
	}
	var open []duel.Challenge
	for _, hand := range sealedBy(state, from) {
		if !hand.Result(now).Over() {
			open = append(open, hand.Challenge())
		}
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
	return s.Write(arcade.AsSelf(from), func(tx *arcade.Tx) error {
		now := max(duelTime(s.Now()), duelTime(tx.Settled())) // or a clock that is behind would seal an expired hand
		hand, err := duel.Seal(from, to, throws, now)
		if err := cmp.Or(err, checkChallenge(tx.State, from, to, handClock(s))); err != nil {
			return err
		}
		if expired, _ := takeHand(tx, from, to); len(expired.Answers) > 0 { // an untouched one is replaced
			return errHandUnsettled
		}
		return putHand(tx, hand)
	})
}

// AnswerHand plays and saves one round against a sealed hand. The *Finished is nil until the last
// round. Not even the host may answer for a player, since that would reveal the hand.
func AnswerHand(s *arcade.Session, from, to roster.ID, move rps.Move) (_ SealedView, _ *Finished, err error) {
	var shown SealedView
	var finished *Finished
	err = s.Write(arcade.AsSelf(to, from), func(tx *arcade.Tx) error {
		now := handClock(s)
		hand, err := takeHand(tx, from, to)
		if err == nil {
			hand, err = hand.Answer(move, now)
		}
		if err != nil {
			return err
		}
		shown, _ = sealedView(tx.State, hand, to, now)
		if !shown.Result.Over() {
			return putHand(tx, hand)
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

// putHand is the reverse of takeHand.
func putHand(tx *arcade.Tx, hand duel.SealedHand) error {
	return editDuels(tx, hand.From, func(r *duelsRecord) { r.Sealed = append(r.Sealed, hand) })
}

// endHand settles a hand returned by takeHand, and adds it to both sides' ended hands.
func endHand(tx *arcade.Tx, now time.Time, hand duel.SealedHand) (Finished, error) {
	ids := [2]roster.ID{hand.From, hand.To}
	finished, err := settle(tx, now, ids, hand.View(duel.Challenger, hand.Deadline()), true)
	for side := 0; side < len(ids) && err == nil; side++ {
		wasThere := duel.Side(side) == duel.Challenged && finished.Result.Ending == duel.PlayedOut
		if duel.Side(side) == duel.Challenger || arrives(tx.State, hand) {
			err = editDuels(tx, ids[side], func(r *duelsRecord) { r.addEnded(endedHand{hand, finished.Ratings[side], !wasThere}) })
		}
	}
	return finished, err
}
