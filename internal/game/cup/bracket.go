// Package cup holds the rules of a knockout: the draw, who meets whom, who advances when somebody
// is absent, and what a trophy rests on. It knows players only by their seeds.
package cup

import (
	"errors"
	"fmt"
	"iter"
	"math/bits"
	"slices"
)

// How many players a cup takes.
const (
	MinPlayers = 2
	MaxPlayers = 64
)

// ErrNotReady refuses a result for a match that is decided, or still lacks a player.
var ErrNotReady = errors.New("that match is not being played")

// Seed is a player's place in the draw. The highest is 1.
type Seed int

// Nobody fills the place of a player who is not known yet, and the empty side of a bye.
const Nobody Seed = 0

// Decision is how a match was decided. It is empty until then.
type Decision string

// The decisions.
const (
	Played   Decision = "played"
	Bye      Decision = "bye"
	Walkover Decision = "walkover"
)

// Result is the end of a match.
type Result struct {
	Winner Seed     `json:"winner,omitempty"`
	By     Decision `json:"by,omitempty"`
	Won    int      `json:"won,omitempty"` // rounds, by the winner
	Lost   int      `json:"lost,omitempty"`
	Duel   string   `json:"duel,omitempty"` // a reference to its replay; opaque here
}

// Match is one meeting in a bracket.
type Match struct {
	Seeds [2]Seed `json:"seeds"` // the upper line first
	Result
}

// Decided reports whether the match has a winner.
func (m Match) Decided() bool { return m.Winner != Nobody }

// Ready reports whether the match has both of its players, and no winner.
func (m Match) Ready() bool { return !m.Decided() && !m.Has(Nobody) }

// Has reports whether a seed plays in the match.
func (m Match) Has(seed Seed) bool { return m.Seeds[0] == seed || m.Seeds[1] == seed }

// Against returns the other seed of the match.
func (m Match) Against(seed Seed) Seed { return m.Seeds[0] + m.Seeds[1] - seed }

// BySeed returns the higher seed, and then the lower.
func (m Match) BySeed() [2]Seed {
	return [2]Seed{min(m.Seeds[0], m.Seeds[1]), max(m.Seeds[0], m.Seeds[1])}
}

// Walkover returns the result of a match that is not played. The player who came wins; if neither
// or both did, the higher seed does.
func (m Match) Walkover(came func(Seed) bool) Result {
	seeds := m.BySeed()
	if came(seeds[1]) && !came(seeds[0]) {
		return Result{Winner: seeds[1], By: Walkover}
	}
	return Result{Winner: seeds[0], By: Walkover}
}

// Slot is a match's place in a bracket. Both numbers count from 0.
type Slot struct{ Round, Index int }

// Next returns the slot that the winner goes on to.
func (s Slot) Next() Slot { return Slot{s.Round + 1, s.Index / 2} }

// Bracket is the matches of each round, from the first to the final. It is empty
// before the draw. Its methods never change it, so copies can be shared.
type Bracket [][]Match

// Draw returns the bracket for some players, with byes for the top seeds. If the
// higher seed always wins, the best two meet in the final, the best four before it, and so on.
func Draw(players int) (Bracket, error) {
	if players < MinPlayers || players > MaxPlayers {
		return nil, fmt.Errorf("a cup is for %d to %d players, not %d", MinPlayers, MaxPlayers, players)
	}
	b, lines := make(Bracket, bits.Len(uint(players-1))), []Seed{1}
	for round := len(b) - 1; round >= 0; round-- {
		b[round] = make([]Match, len(lines))
		var doubled []Seed
		for _, seed := range lines {
			doubled = append(doubled, seed, Seed(2*len(lines)+1)-seed)
		}
		lines = doubled
	}
	for i := range b[0] {
		higher, lower := lines[2*i], lines[2*i+1]
		if int(lower) <= players {
			b[0][i].Seeds = [2]Seed{higher, lower}
			continue
		}
		b[0][i].Seeds[0] = higher
		b.set(Slot{0, i}, Result{Winner: higher, By: Bye})
	}
	return b, nil
}

// At returns the match in a slot. Outside the bracket it is empty.
func (b Bracket) At(s Slot) Match {
	if s.Round < 0 || s.Round >= len(b) || s.Index < 0 || s.Index >= len(b[s.Round]) {
		return Match{}
	}
	return b[s.Round][s.Index]
}

// All visits the matches round by round, from the top.
func (b Bracket) All() iter.Seq2[Slot, Match] {
	return func(yield func(Slot, Match) bool) {
		for round, matches := range b {
			for i, match := range matches {
				if !yield(Slot{round, i}, match) {
					return
				}
			}
		}
	}
}

// Final returns the last slot.
func (b Bracket) Final() Slot { return Slot{Round: len(b) - 1} }

// Champion returns the winner of the final, or Nobody.
func (b Bracket) Champion() Seed { return b.At(b.Final()).Winner }

// AnyPlayed reports whether any match was decided by play.
func (b Bracket) AnyPlayed() bool {
	return slices.ContainsFunc(slices.Concat(b...), func(m Match) bool { return m.By == Played })
}

// Decide returns the bracket after a match that was Ready.
func (b Bracket) Decide(s Slot, result Result) (Bracket, error) {
	switch match := b.At(s); {
	case !match.Ready():
		return b, ErrNotReady
	case !match.Has(result.Winner) || result.By != Played && result.By != Walkover:
		return b, errors.New("that is no result of this match")
	}
	next := make(Bracket, len(b))
	for round := range b {
		next[round] = slices.Clone(b[round])
	}
	next.set(s, result)
	return next, nil
}

func (b Bracket) set(s Slot, result Result) {
	b[s.Round][s.Index].Result = result
	if next := s.Next(); next.Round < len(b) {
		b[next.Round][next.Index].Seeds[s.Index%2] = result.Winner
	}
}

// Reached returns the last slot that holds a seed.
func (b Bracket) Reached(seed Seed) (latest Slot) {
	for slot, match := range b.All() {
		if match.Has(seed) {
			latest = slot
		}
	}
	return latest
}

// Out reports whether a seed has lost.
func (b Bracket) Out(seed Seed) bool {
	last := b.At(b.Reached(seed))
	return last.Decided() && last.Winner != seed
}

// RestsOn reports whether the champion's trophy falls with the wins over some seeds: the final was
// one of them, or no other was played for. One win among several in an early round is not enough,
// or anybody could spoil a cup by losing in it and being banned.
func (b Bracket) RestsOn(void func(Seed) bool) bool {
	champion := b.Champion()
	anyVoid, anyStands := false, false
	for slot, match := range b.All() {
		switch {
		case champion == Nobody || match.Winner != champion || match.By == Bye:
		case !void(match.Against(champion)):
			anyStands = anyStands || match.By == Played
		case slot == b.Final():
			return true
		default:
			anyVoid = true
		}
	}
	return anyVoid && !anyStands
}

// Stage names a round, as in "semi-final".
func (b Bracket) Stage(round int) string {
	switch left := len(b) - round; left {
	case 1:
		return "final"
	case 2:
		return "semi-final"
	case 3:
		return "quarter-final"
	default:
		return fmt.Sprint("round of ", 1<<left)
	}
}

// Valid reports whether a stored bracket could have come from the draw for some players.
func (b Bracket) Valid(players int) bool {
	replayed, err := Draw(players)
	for slot, match := range b.All() {
		if err == nil && match.Decided() && match.By != Bye {
			replayed, err = replayed.Decide(slot, match.Result)
		}
	}
	return err == nil && slices.EqualFunc(b, replayed, slices.Equal)
}
