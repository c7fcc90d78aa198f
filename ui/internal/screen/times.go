package screen

import (
	"time"

	"roshambo/internal/text/wording"
)

// TimeLeft returns the time until a deadline in one unit, as in "3 hours", and when that text changes.
func TimeLeft(deadline, now time.Time) (text string, changes time.Time) {
	const day = 24 * time.Hour
	left := deadline.Sub(now)
	var least time.Duration // that has the same text
	switch {
	case left >= 2*day:
		text, least = wording.Count(int(left.Round(day)/day), "day"), max(left.Round(day)-day/2, 2*day)
	case left >= 2*time.Hour:
		text, least = wording.Count(int(left/time.Hour), "hour"), left.Truncate(time.Hour)
	default:
		text, least = wording.Count(max(int(left/time.Minute), 1), "minute"), left.Truncate(time.Minute)
	}
	return text, deadline.Add(time.Nanosecond - least)
}
