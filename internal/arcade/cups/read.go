package cups

import (
	"context"
	"fmt"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/text/printable"
	"roshambo/roster"
)

// FromStandings returns the running cups, then the open ones by start, and then the last few that
// ended. It does no I/O, and shows what was saved; without a server to save it, use List.
func FromStandings(standings *arcade.Standings) []Cup { return listCache.Of(standings) }

var listCache = &arcade.PerStandings[[]Cup]{Compute: func(s *arcade.Standings) []Cup {
	all, _ := scheduleRecord.OfLeague(s.State) // a damaged one is empty, and List reports it
	return all.list(s.State, s.Made.Location())
}}

// List reads the cups as At has them now. It saves nothing.
func List(s *arcade.Session) ([]Cup, error) {
	state, err := s.Read()
	if err != nil {
		return nil, err
	}
	stored, err := scheduleRecord.OfLeague(state)
	all, now := stored.clone(), s.Now()
	all.catchUp(state, now)
	return all.list(state, now.Location()), s.Redact(err)
}

// Won returns how many cups a player has won.
func Won(state arcade.State, id roster.ID) int {
	all, _ := scheduleRecord.OfLeague(state) // a damaged one is empty
	return all.Won[id]
}

// Find returns the cup with a name that starts on a date, such as 2027-01-08. For an empty date it
// returns the latest, but a weekly cup that has ended stays the latest for a day.
func Find(ctx context.Context, s *arcade.Session, name, date string) (Cup, error) {
	unwanted := func(c Cup) bool { return !c.isNamed(name) || date != "" && c.Start.Format(time.DateOnly) != date }
	list, err := List(s)
	list = slices.DeleteFunc(list, unwanted)
	switch {
	case err != nil:
		return Cup{}, err
	case len(list) > 1 && list[0].State == Open && list[0].follows(list[1]) && s.Now().Sub(list[1].Ended) < day:
		return list[1], nil
	case len(list) > 0:
		return list[0], nil
	}
	for c, err := range EndedSince(ctx, s, time.Time{}) {
		if err != nil || !unwanted(c) {
			return c, err
		}
	}
	if date != "" {
		return Cup{}, fmt.Errorf("%w: %s on %s", ErrNotFound, printable.Quote(name), date)
	}
	return Cup{}, fmt.Errorf("%w: %s", ErrNotFound, printable.Quote(name))
}

// follows reports whether a cup is a later week of another.
func (c Cup) follows(other Cup) bool {
	return c.Weekly() && other.Weekly() && other.Reason != Cancelled
}
