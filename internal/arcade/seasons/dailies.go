package seasons

import (
	"context"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/game/daily"
	"roshambo/internal/game/season"
	"roshambo/roster"
)

// bestDailies is how many players BestDailies returns.
const bestDailies = 3

// BestDailies returns the best day since a time of the three players who did best, the highest and
// then the earliest first. It reads the history only for a month whose table is saved.
func (b *Book) BestDailies(ctx context.Context, s *arcade.Session, since time.Time) (best []season.DayTotal, _ error) {
	top := b.topDays
	if monthOf(since) <= b.saved {
		var all months
		for line, err := range s.History(ctx, arcade.Query{Kinds: dailies.Game.Kinds, Since: since}) {
			if err != nil {
				return nil, err
			}
			all.add(line, 0, since.Location())
		}
		top = all.topDays(s.LastRead())
	}
	first, today := daily.NewDate(since.Date()), daily.NewDate(s.Now().Date())
	for _, day := range top {
		listed := slices.ContainsFunc(best, func(other season.DayTotal) bool { return other.ID == day.ID })
		if first <= day.Date && day.Date <= today && !listed && len(best) < bestDailies {
			best = append(best, day)
		}
	}
	return best, nil
}

// BestOn returns the three best dailies of a recent date, the highest first.
func (b *Book) BestOn(date daily.Date) []season.DayTotal {
	return slices.DeleteFunc(slices.Clone(b.topDays), func(day season.DayTotal) bool { return day.Date != date })
}

// topDays returns the best dailies of each date, sorted. Whoever is among the best three of some
// days is among the best three of one of them.
func (m *months) topDays(state arcade.State) []season.DayTotal {
	top := m.Calendar.TopDays(bestDailies, func(id roster.ID) bool { return !state.Removed(id) })
	slices.SortFunc(top, season.DayTotal.Compare)
	return top
}
