package lobby

import (
	"strconv"
	"time"

	"roshambo/internal/arcade/cups"
	"roshambo/internal/game/cup"
	"roshambo/roster"
)

// MatchStatus is how far a match of a bracket has come.
type MatchStatus int

// The statuses.
const (
	PlayersUnknown MatchStatus = iota
	AwaitsOpponent
	Queued // until both its players are free
	Called // its players can take it
	UnderWay
	Decided
	CalledOff // with its cup, before it was decided
)

// Status returns how far the match in a cup's slot has come.
func (s *CupSnapshot) Status(c cups.Cup, slot cup.Slot) MatchStatus {
	live, _ := s.Match(c.Number, slot)
	switch match := c.Bracket.At(slot); {
	case match.Decided():
		return Decided
	case c.State == cups.CalledOff:
		return CalledOff
	case live.Duel != nil:
		return UnderWay
	case !live.Deadline.IsZero():
		return Called
	case match.Ready():
		return Queued
	case match.Seeds == [2]cup.Seed{}:
		return PlayersUnknown
	}
	return AwaitsOpponent
}

// Figure returns what stands beside a player in a bracket: their rounds won, "w/o" for a walkover,
// "ready" once they have taken the match, or nothing.
func (s *CupSnapshot) Figure(c cups.Cup, slot cup.Slot, seed cup.Seed) string {
	match := c.Bracket.At(slot)
	live, _ := s.Match(c.Number, slot)
	switch side, _ := live.Side(c.Entrant(seed).ID); {
	case match.By == cup.Played && seed == match.Winner:
		return strconv.Itoa(match.Won)
	case match.By == cup.Played:
		return strconv.Itoa(match.Lost)
	case match.By == cup.Walkover && seed == match.Winner:
		return "w/o"
	case live.Duel != nil:
		return strconv.Itoa(live.Score[side])
	case live.Taken[side]:
		return "ready"
	}
	return ""
}

// Somebody who follows a whole cup sees each result for ResultTime, and then the bracket for a pause.
const (
	ResultTime          = 5 * time.Second
	PauseBetweenMatches = 3 * time.Second
)

// Step is what a cup next holds for one person.
type Step int

// The steps.
const (
	Look       Step = iota // it is called off, or a visitor awaits its draw
	Join                   // it is open, and they have not joined
	AwaitDraw              // they have joined
	TakeMatch              // they are called, in this cup or another; see OpenMatch
	AwaitMatch             // they are still in it
	Follow                 // it is running, and they are out or were never in
	SeeChampion
)

// NextStep returns what a cup next holds for a player, or for a visitor if id is empty.
func (s *CupSnapshot) NextStep(c cups.Cup, id roster.ID) Step {
	switch _, called := s.OpenMatch(id); {
	case c.State == cups.Open && c.Has(id):
		return AwaitDraw
	case c.State == cups.Open && id != "":
		return Join
	case called:
		return TakeMatch
	case c.StillIn(id):
		return AwaitMatch
	case c.State == cups.Running:
		return Follow
	case c.State == cups.Finished:
		return SeeChampion
	}
	return Look
}

// Focus returns the slot to show somebody: their own match, or else one that is under way, or else
// the next to be decided. Of those under way it prefers the one that they are looking at.
func (s *CupSnapshot) Focus(c cups.Cup, id roster.ID, lookingAt cup.Slot) cup.Slot {
	if c.StillIn(id) {
		return c.Bracket.Reached(c.Seed(id))
	}
	if match, live := s.LiveMatch(c, lookingAt); live {
		return match.Slot
	}
	for slot, match := range c.Bracket.All() {
		if !match.Decided() {
			return slot
		}
	}
	return c.Bracket.Final()
}

// LiveMatch returns a cup's match in a slot if that is under way, and otherwise the first that is.
func (s *CupSnapshot) LiveMatch(c cups.Cup, preferred cup.Slot) (_ Match, live bool) {
	if match, _ := s.Match(c.Number, preferred); match.Duel != nil {
		return match, true
	}
	return s.find(func(m *Match) bool { return m.Cup == c.Number && m.Duel != nil })
}
