package dailies

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"roshambo/internal/arcade"
	"roshambo/internal/game/daily"
	"roshambo/roster"
)

// DayTotal is what a player scored on one day.
type DayTotal struct {
	Player arcade.Player
	Date   daily.Date
	Total  int
}

// dayScores holds each player's highest score in each part. That is their latest, since a board's only rises.
type dayScores map[roster.ID][daily.Maze + 1]int

// scores holds the days from one on. Its fields are exported for gob.
type scores struct {
	First daily.Date
	Days  map[daily.Date]dayScores
}

// followed is how far back scores are kept in memory. It covers a digest of the last seven days.
const followed = 9 * 24 * time.Hour

var recentScores = &arcade.Follower[scores]{Name: "daily cache", Version: 1, Kinds: []arcade.Kind{dailyEvent{}.Kind(), wordEvent{}.Kind()}}

// Best returns the best day since a time of at most so many players, the highest and then the earliest first.
func Best(ctx context.Context, s *arcade.Session, since time.Time, most int) (best []DayTotal, _ error) {
	first, recent := dateOf(since), false
	err := followScores(ctx, s, func(all *scores) error {
		recent = all.First <= first
		if recent {
			best = all.best(s.LastRead(), first, most)
		}
		return nil
	})
	if recent || err != nil {
		return best, err
	}
	all := new(scores)
	for line, err := range s.History(ctx, arcade.Query{Kinds: recentScores.Kinds, Since: since}) {
		if err != nil {
			return nil, err
		}
		all.add(line)
	}
	return all.best(s.LastRead(), first, most), nil
}

// Checkpoint has the referee save the recent scores, so that a command need not read a week of history.
func Checkpoint(ctx context.Context, s *arcade.Session) error {
	if err := followScores(ctx, s, func(*scores) error { return nil }); err != nil {
		return err
	}
	return recentScores.Checkpoint(s)
}

func followScores(ctx context.Context, s *arcade.Session, use func(*scores) error) error {
	since := s.Now().Add(-followed)
	recipe := arcade.Recipe[scores]{Since: since, New: func() *scores { return new(scores) }, Add: (*scores).add}
	return recentScores.Read(ctx, s, recipe, func(all *scores) error {
		all.First = max(all.First, dateOf(since)+1)
		maps.DeleteFunc(all.Days, func(date daily.Date, _ dayScores) bool { return date < all.First })
		return use(all)
	})
}

func (s *scores) add(line arcade.Line) {
	fields := gjson.GetManyBytes(line.JSON, "date", "part", "score")
	part, isPart := daily.ParsePart(fields[1].Str)
	var date daily.Date
	if !isPart || date.UnmarshalText([]byte(fields[0].Str)) != nil {
		return
	}
	if s.Days == nil {
		s.Days = map[daily.Date]dayScores{}
	}
	if s.Days[date] == nil {
		s.Days[date] = dayScores{}
	}
	parts := s.Days[date][line.Player]
	parts[part] = max(parts[part], int(fields[2].Int()))
	s.Days[date][line.Player] = parts
}

func (s *scores) best(state arcade.State, first daily.Date, most int) (best []DayTotal) {
	order := func(a, b DayTotal) int {
		return cmp.Or(cmp.Compare(b.Total, a.Total), cmp.Compare(a.Date, b.Date), cmp.Compare(a.Player.ID, b.Player.ID))
	}
	bests := map[roster.ID]DayTotal{}
	for date, players := range s.Days {
		for id, parts := range players {
			day := DayTotal{arcade.Player{ID: id}, date, parts[daily.Bout] + parts[daily.Board] + parts[daily.Maze]}
			if date >= first && day.Total > 0 && order(day, bests[id]) < 0 {
				bests[id] = day
			}
		}
	}
	for _, day := range slices.SortedFunc(maps.Values(bests), order) {
		player, gone := state.Player(day.Player.ID)
		if gone == nil && len(best) < most {
			best = append(best, DayTotal{player, day.Date, day.Total})
		}
	}
	return best
}
