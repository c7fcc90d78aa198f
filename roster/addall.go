package roster

import (
	"fmt"
	"slices"

	"roshambo/internal/text/lookalike"
	"roshambo/internal/text/printable"
)

// AddAll appends players with their figures. It skips and returns the names
// that exist, by the rule of Add, in the roster or earlier in the list. It adds
// all the others or, with an error, none: ErrFull if they would take the roster
// past limit or MaxPlayers.
func (r *Roster) AddAll(players []Player, limit int) (skipped []string, err error) {
	limit = min(limit, MaxPlayers)
	taken := make(map[string]bool, min(r.Len()+len(players), MaxPlayers))
	for _, p := range r.players {
		taken[lookalike.Key(p.Name)] = true
	}
	added := make([]Player, 0, min(len(players), MaxPlayers))
	for _, p := range players {
		name, err := CleanName(p.Name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", printable.Quote(p.Name), err)
		}
		if numbers := []int64{p.Played, p.Won, p.Lost, p.Tied, p.Points}; slices.Min(numbers) < 0 || slices.Max(numbers) > MaxNumber {
			return nil, fmt.Errorf("%s: a player's numbers go from 0 to 10^15", printable.Quote(name))
		}
		switch key := lookalike.Key(name); {
		case taken[key]:
			skipped = append(skipped, name)
		case r.Len()+len(added) >= limit:
			return nil, fmt.Errorf("%w: the limit is %d players", ErrFull, limit)
		default:
			p.Name, taken[key] = name, true
			added = append(added, p)
		}
	}
	r.players = append(r.players, added...)
	return skipped, nil
}
