package cups

import (
	"context"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/game/cup"
	"roshambo/roster"
)

// restsOn reports whether the cup's trophy falls with the wins over some players.
func (c Cup) restsOn(banned func(roster.ID) bool) bool {
	return c.Bracket.RestsOn(func(seed cup.Seed) bool { return banned(c.Entrant(seed).ID) })
}

// Holder returns the seed who has the trophy, or cup.Nobody.
func (c Cup) Holder() cup.Seed {
	if c.Void {
		return cup.Nobody
	}
	return c.Bracket.Champion()
}

// Renewed returns a cup that was read earlier, with its names and its trophy as they now are.
func (c Cup) Renewed(state arcade.State) Cup { return c.refreshed(state, c.Start.Location()) }

// PlayedBy returns the cups that have ended with a player among their entrants.
func PlayedBy(ctx context.Context, s *arcade.Session, id roster.ID) (played []Cup, _ error) {
	for c, err := range EndedSince(ctx, s, time.Time{}) {
		if err != nil {
			return nil, err
		}
		if c.Has(id) {
			played = append(played, c)
		}
	}
	return played, nil
}

// VoidTrophies takes away the trophies that rested on wins over a player whom the transaction has
// just banned, and returns how many. It needs what PlayedBy returned, since a transaction cannot
// read the history.
func VoidTrophies(tx *arcade.Tx, id roster.ID, played []Cup) (voided int, _ error) {
	bannedBefore := func(other roster.ID) bool { return other != id && tx.Banned(other) }
	_, err := scheduleRecord.EditLeague(tx, func(all *schedule) error {
		seen := map[Number]bool{}
		for _, f := range all.Ended { // one may have ended since PlayedBy
			played = append(slices.Clip(played), f.Cup)
		}
		for _, c := range played {
			if winner := c.Winner().ID; !seen[c.Number] && all.Won[winner] > 0 && c.restsOn(tx.Banned) && !c.restsOn(bannedBefore) {
				all.Won[winner]--
				voided++
			}
			seen[c.Number] = true
		}
		return nil
	})
	return voided, err
}
