package duels

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"roshambo/internal/arcade"
	"roshambo/internal/game/duel"
	"roshambo/internal/text/printable"
	"roshambo/roster"
)

// meetings is a player's duel.Record.Against. It is stored apart from the rating, since a ranking
// decodes everybody's rating, and this can have an entry for everybody in the league.
type meetings map[roster.ID]duel.HeadToHead

var meetingsRecord = arcade.Record[meetings]{Name: "head to head", Version: 1}

// meetingsOf is empty if the record is damaged.
func meetingsOf(state arcade.State, id roster.ID) meetings {
	met, _ := meetingsRecord.Get(state, id)
	return *met
}

// wholeRecord joins a player's rating and meetings.
func wholeRecord(state arcade.State, id roster.ID) (duel.Record, error) {
	record, err := duelRecord.Get(state, id)
	met, errMet := meetingsRecord.Get(state, id)
	whole := record.Record
	whole.Against = *met
	return whole, cmp.Or(err, errMet)
}

// putMeetings saves those with players who are still there. Only today's count of duels matters, so it keeps no other.
func putMeetings(tx *arcade.Tx, id roster.ID, all meetings, today duel.Day) error {
	_, err := meetingsRecord.Edit(tx, id, func(kept *meetings) error {
		*kept = meetings{}
		for other, met := range all {
			if met.Day != today {
				met = duel.HeadToHead{Tally: met.Tally}
			}
			if !tx.Removed(other) {
				(*kept)[other] = met
			}
		}
		return nil
	})
	return err
}

// duelFacts returns the player's record against each opponent, the most frequent first.
func duelFacts(s arcade.Standing) (facts []arcade.Fact) {
	against := meetingsOf(s.State, s.ID)
	for _, id := range slices.SortedFunc(maps.Keys(against), func(a, b roster.ID) int {
		return cmp.Or(against[b].Duels()-against[a].Duels(), cmp.Compare(a, b))
	}) {
		if other, err := s.State.Player(id); err == nil && against[id].Duels() > 0 {
			met := against[id]
			facts = append(facts, arcade.Fact{Label: "vs " + printable.Name(other.Name), Text: fmt.Sprintf("%d won, %d lost, %d drawn", met.Wins, met.Losses, met.Draws)})
		}
	}
	return facts
}
