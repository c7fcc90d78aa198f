package digest

import (
	"context"
	"fmt"
	"strings"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/daily"
	"roshambo/internal/game/season"
	"roshambo/internal/text/wording"
)

// Morning puts yesterday's best dailies into words, and who has sealed hands to answer. It is empty
// if there are neither. Each name goes through escape.
func Morning(ctx context.Context, s *arcade.Session, escape func(string) string) (string, error) {
	book, err := seasons.Read(ctx, s)
	if err != nil {
		return "", err
	}
	standings, err := s.Latest()
	if err != nil {
		return "", err
	}
	var lines []string
	if best := book.BestOn(daily.NewDate(s.Now().Date()) - 1); len(best) > 0 {
		scores := each(best, func(day season.DayTotal) string {
			return fmt.Sprintf("%s (%d)", escape(standings.Name(day.ID)), day.Total)
		})
		lines = append(lines, "Best in yesterday's daily: "+wording.List(scores)+".")
	}
	if hands := waitingHands(standings, s.Now()); len(hands) > 0 {
		lines = append(lines, "Sealed hands wait for an answer from "+wording.List(each(hands, func(h Hands) string { return escape(h.Name) }))+".")
	}
	return strings.Join(lines, "\n"), nil
}
