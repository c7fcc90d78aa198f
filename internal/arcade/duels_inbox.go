package arcade

import (
	"cmp"
	"slices"
	"time"

	"roshambo/internal/game/duel"
	"roshambo/internal/store"
)

// How many ended hands a record keeps: of those that its player has seen, and in all.
const readHandsKept, endedHandsKept = 5, 3 * duel.MostChallenges

// SealedView is what one side may know of a hand: the rounds that are played,
// and nothing of the rest.
type SealedView struct {
	duel.View
	Side  duel.Side
	Other Player

	// Once it is over:
	Rating Rating
	Unread bool
}

// NeedsAnswer reports whether the hand waits for this side to play.
func (h SealedView) NeedsAnswer() bool { return h.Side == duel.Challenged && !h.Result.Over() }

type endedHand struct {
	duel.SealedHand
	Rating Rating `json:"rating"`
	Unread bool   `json:"unread,omitempty"`
}

func (r *duelsRecord) file(hand endedHand) {
	kept, read := []endedHand{hand}, 0
	for _, old := range r.Ended {
		if !old.Unread {
			read++
		}
		if len(kept) < endedHandsKept && (old.Unread || read < readHandsKept) {
			kept = append(kept, old)
		}
	}
	r.Ended = kept
}

// sealedView is not ok if the other side has been removed.
func sealedView(state *store.State, hand duel.SealedHand, viewer ID, now duel.Time) (_ SealedView, ok bool) {
	side, other := duel.Challenged, hand.From
	if ID(hand.From) == viewer {
		side, other = duel.Challenger, hand.To
	}
	player, err := find(state, ID(other))
	return SealedView{View: hand.View(side, now), Side: side, Other: player}, err == nil
}

// SealedHands returns those of the session's own player: the open ones, oldest
// first, and then the ended ones, newest first.
func (s *Session) SealedHands(standings *Standings) (hands []SealedView) {
	if s.self == "" {
		return nil
	}
	for _, hand := range standings.sealed() {
		if ID(hand.From) == s.self || ID(hand.To) == s.self {
			// However old, it shows as open until its end is saved.
			open, _ := sealedView(standings.state, hand, s.self, hand.Sealed)
			hands = append(hands, open)
		}
	}
	for _, hand := range standings.duels(s.self).Ended {
		if ended, ok := sealedView(standings.state, hand.SealedHand, s.self, hand.Deadline()); ok {
			ended.Rating, ended.Unread = hand.Rating, hand.Unread
			hands = append(hands, ended)
		}
	}
	return hands
}

// ReadHands notes that a player has seen the ended hands of some standings.
func (s *Session) ReadHands(id ID, seen *Standings) error {
	if err := s.allowOwn(id); err != nil {
		return err
	}
	shown := seen.duels(id).Ended
	return s.update(func(c *store.Change) error {
		return editDuels(c, id, func(r *duelsRecord) {
			for i, hand := range r.Ended {
				same := func(h endedHand) bool { return h.Challenge() == hand.Challenge() && h.Sealed == hand.Sealed }
				r.Ended[i].Unread = hand.Unread && !slices.ContainsFunc(shown, same)
			}
		})
	})
}

// NextLapse returns when the oldest open hand's week is over, if there is one.
func (s *Standings) NextLapse() (_ time.Time, has bool) {
	if len(s.sealed()) == 0 {
		return time.Time{}, false
	}
	return time.UnixMilli(int64(s.sealed()[0].Deadline())), true
}

// openHands returns everybody's, oldest first.
func (s *Standings) openHands() (hands []duel.SealedHand) {
	for _, player := range s.Players {
		if s.state.Knows(player.ID) {
			hands = append(hands, sealedBy(s.state, player.ID)...)
		}
	}
	slices.SortFunc(hands, func(a, b duel.SealedHand) int {
		return cmp.Or(cmp.Compare(a.Sealed, b.Sealed), cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To))
	})
	return hands
}
