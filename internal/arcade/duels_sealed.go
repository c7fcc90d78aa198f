package arcade

import (
	"errors"
	"slices"

	"roshambo/internal/game/duel"
	"roshambo/internal/store"
	"roshambo/rps"
)

var (
	errNoHand    = errors.New("that sealed hand is no longer there")
	errHandBegun = errors.New("that hand is begun, and must be played out")
)

// allowOwn is allow without the host, who could learn a hand by answering it.
func (s *Session) allowOwn(player ID) error {
	if player == "" || player != s.self {
		return errNotYou
	}
	return nil
}

// CheckChallenge says why a player cannot challenge another, if they cannot. It reads nothing.
func (s *Session) CheckChallenge(from, to ID) error {
	if err := s.allowOwn(from); err != nil {
		return err
	}
	return s.screen(checkChallenge(s.arcade.folder.Latest(), from, to))
}

func checkChallenge(state *store.State, from, to ID) error {
	for _, id := range [...]ID{from, to} {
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

// sealedBy returns a player's open hands to those who are still there.
func sealedBy(state *store.State, id ID) (hands []duel.SealedHand) {
	record, _ := duelRecord.Get(state, id) // the standings' notices tell of it
	for _, hand := range record.Sealed {
		if _, err := state.Player(ID(hand.To)); err == nil && ID(hand.From) == id {
			hands = append(hands, hand)
		}
	}
	return hands
}

// SealHand leaves throws for another player to answer whenever they come.
func (s *Session) SealHand(from, to ID, throws []rps.Move) error {
	if err := s.allowOwn(from); err != nil {
		return err
	}
	hand, err := duel.Seal(duel.ID(from), duel.ID(to), throws, duelTime(s.arcade.config.Now()))
	if err != nil {
		return err
	}
	return s.update(func(c *store.Change) error {
		if err := checkChallenge(c.State, from, to); err != nil {
			return err
		}
		return editDuels(c, from, func(r *duelsRecord) { r.Sealed = append(r.Sealed, hand) })
	})
}

// AnswerHand plays and saves one round against a sealed hand. With the last
// round comes the finished duel, which is nil until then.
func (s *Session) AnswerHand(from, to ID, move rps.Move) (_ SealedView, _ *FinishedDuel, err error) {
	if err := s.allowOwn(to); err != nil {
		return SealedView{}, nil, err
	}
	var shown SealedView
	var finished *FinishedDuel
	err = s.update(func(c *store.Change) error {
		now := duelTime(s.arcade.config.Now())
		hand, err := takeHand(c, from, to)
		if err == nil {
			hand, err = hand.Answer(move, now)
		}
		if err != nil {
			return err
		}
		if shown, _ = sealedView(c.State, hand, to, now); !shown.Result.Over() {
			return editDuels(c, from, func(r *duelsRecord) { r.Sealed = append(r.Sealed, hand) })
		}
		f, err := s.arcade.endHand(c, hand)
		finished, shown.Rating = &f, f.Ratings[duel.Challenged]
		return err
	})
	if err != nil {
		return SealedView{}, nil, err
	}
	return shown, finished, nil
}

// DropHand lets either side call off a hand of which no round has been played.
func (s *Session) DropHand(from, to ID) error {
	if s.allowOwn(from) != nil && s.allowOwn(to) != nil {
		return errNotYou
	}
	return s.update(func(c *store.Change) error {
		hand, err := takeHand(c, from, to)
		if len(hand.Answers) > 0 {
			return errHandBegun
		}
		return err
	})
}

// takeHand takes an open hand out of its record.
func takeHand(c *store.Change, from, to ID) (duel.SealedHand, error) {
	wanted := func(h duel.SealedHand) bool { return h.Challenge() == challengeOf(from, to) }
	hands := sealedBy(c.State, from)
	at := slices.IndexFunc(hands, wanted)
	if at < 0 {
		return duel.SealedHand{}, errNoHand
	}
	return hands[at], editDuels(c, from, func(r *duelsRecord) { r.Sealed = slices.DeleteFunc(r.Sealed, wanted) })
}

// EndOldHands ends the sealed hands whose week is over. Like FinishDuel, it is
// the referee's. One that cannot be ended leaves the others alone.
func (a *Arcade) EndOldHands() (ended []FinishedDuel, failure error) {
	now := duelTime(a.config.Now())
	for _, old := range a.Latest().sealed() {
		if now < old.Deadline() {
			break
		}
		var finished FinishedDuel
		err := a.updateAsReferee(func(c *store.Change) error {
			hand, err := takeHand(c, ID(old.From), ID(old.To))
			if err != nil || now < hand.Deadline() {
				return errNoHand
			}
			finished, err = a.endHand(c, hand)
			return err
		})
		if failure = errors.Join(failure, err); err == nil {
			ended = append(ended, finished)
		}
	}
	return ended, failure
}

// endHand settles a hand that has been taken, and files it with both sides.
func (a *Arcade) endHand(c *store.Change, hand duel.SealedHand) (FinishedDuel, error) {
	ids := [2]ID{ID(hand.From), ID(hand.To)}
	finished, err := a.settleDuel(c, ids, hand.View(duel.Challenger, hand.Deadline()), true)
	for side := 0; side < len(ids) && err == nil; side++ {
		wasThere := duel.Side(side) == duel.Challenged && finished.Result.Ending == duel.PlayedOut
		err = editDuels(c, ids[side], func(r *duelsRecord) { r.file(endedHand{hand, finished.Ratings[side], !wasThere}) })
	}
	return finished, err
}
