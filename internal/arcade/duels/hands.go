package duels

import (
	"cmp"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/game/duel"
	"roshambo/roster"
)

// How many ended hands a record keeps: of those already read, and in total.
const maxReadHands, maxEndedHands = 5, 3 * duel.MaxChallenges

// SealedView is one side's view of a hand. It holds only the rounds already played.
type SealedView struct {
	duel.View
	Side  duel.Side
	Other arcade.Player

	// Once it is over:
	Rating    Rating
	Unread    bool
	Unsettled bool // its time has run out, and that is yet to be saved and rated
}

// NeedsAnswer reports whether the hand waits for this side to play.
func (h SealedView) NeedsAnswer() bool { return h.Side == duel.Challenged && !h.Result.Over() }

type endedHand struct {
	duel.SealedHand
	Rating Rating `json:"rating"`
	Unread bool   `json:"unread,omitempty"`
}

func (r *duelsRecord) addEnded(hand endedHand) {
	kept, read := []endedHand{hand}, 0
	for _, old := range r.Ended {
		if !old.Unread {
			read++
		}
		if len(kept) < maxEndedHands && (old.Unread || read < maxReadHands) {
			kept = append(kept, old)
		}
	}
	r.Ended = kept
}

// sealedView is not ok if the other side has left the roster.
func sealedView(state arcade.State, hand duel.SealedHand, viewer roster.ID, now duel.Time) (_ SealedView, ok bool) {
	side, other := duel.Challenged, hand.From
	if hand.From == viewer {
		side, other = duel.Challenger, hand.To
	}
	player, err := state.Player(other)
	return SealedView{View: hand.View(side, now), Side: side, Other: player}, err == nil
}

// SealedHands returns the hands of the session's own player: open ones oldest first, then ended
// ones newest first.
func SealedHands(s *arcade.Session, standings *arcade.Standings) (hands []SealedView) {
	self, plays := s.Self()
	if !plays {
		return nil
	}
	var expired []SealedView
	for _, hand := range openHands.Of(standings) {
		if hand.From != self && (hand.To != self || !arrives(standings.State, hand)) {
			continue
		}
		if shown, _ := sealedView(standings.State, hand, self, handClock(s)); shown.Result.Over() {
			shown.Unsettled = true
			expired = slices.Insert(expired, 0, shown)
		} else {
			hands = append(hands, shown)
		}
	}
	hands = append(hands, expired...)
	for _, hand := range recordIn(standings.State, self).Ended {
		if ended, ok := sealedView(standings.State, hand.SealedHand, self, hand.Deadline()); ok {
			ended.Rating, ended.Unread = hand.Rating, hand.Unread
			hands = append(hands, ended)
		}
	}
	return hands
}

// MarkHandRead notes that a player has looked at a hand which has ended.
func MarkHandRead(s *arcade.Session, id roster.ID, seen SealedView) error {
	return s.Write(arcade.AsSelf(id), func(tx *arcade.Tx) error {
		return editDuels(tx, id, func(r *duelsRecord) {
			for i, hand := range r.Ended {
				shown, _ := sealedView(tx.State, hand.SealedHand, id, hand.Deadline())
				if shown.Other.ID == seen.Other.ID && shown.Side == seen.Side && shown.Deadline == seen.Deadline {
					r.Ended[i].Unread = false
				}
			}
		})
	})
}

// Unanswered counts, for each player, the unexpired hands that wait for their answer.
func Unanswered(s *arcade.Standings, now time.Time) map[roster.ID]int {
	waiting := map[roster.ID]int{}
	for _, hand := range openHands.Of(s) {
		if duelTime(now) < hand.Deadline() && arrives(s.State, hand) {
			waiting[hand.To]++
		}
	}
	return waiting
}

// openHands caches all hands whose end is not saved, the earliest deadline first.
var openHands = &arcade.PerStandings[[]duel.SealedHand]{Compute: findOpenHands}

func findOpenHands(s *arcade.Standings) (hands []duel.SealedHand) {
	for id := range duelRecord.All(s.State) {
		hands = append(hands, sealedBy(s.State, id)...)
	}
	slices.SortFunc(hands, func(a, b duel.SealedHand) int {
		return cmp.Or(cmp.Compare(a.Deadline(), b.Deadline()), cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To))
	})
	return hands
}
