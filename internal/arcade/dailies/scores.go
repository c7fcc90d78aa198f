package dailies

import (
	"slices"

	"roshambo/internal/arcade"
	"roshambo/internal/game/daily"
)

// DayScore is what anybody may know of one player's day. It has none of their words.
type DayScore struct {
	Name        string
	Rank, Total int              // equals share the higher rank
	Parts       [3]daily.Attempt // by daily.Part
}

// ScoresOn ranks those who have played on a date, which must be today or yesterday: records keep few days.
func ScoresOn(standings *arcade.Standings, date daily.Date) (scores []DayScore) {
	for _, player := range standings.Players {
		record, _ := dailyRecord.Get(standings.State, player.ID) // a damaged one is empty
		if result := record.On(date); result.Played() {
			scores = append(scores, DayScore{Name: player.Name, Total: result.Total(), Parts: [...]daily.Attempt{result.Bout, result.Board, result.Maze}})
		}
	}
	slices.SortStableFunc(scores, func(a, b DayScore) int { return b.Total - a.Total })
	for i := range scores {
		scores[i].Rank = i + 1
		if i > 0 && scores[i].Total == scores[i-1].Total {
			scores[i].Rank = scores[i-1].Rank
		}
	}
	return scores
}
