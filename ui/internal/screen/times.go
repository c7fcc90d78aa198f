package screen

import (
	"time"

	"roshambo/internal/text/wording"
)

// TimeLeft returns the time until a deadline in one unit, as in "3 hours", and when that text changes.
// Minutes go in fives, since each change redraws every idle player's Today.
func TimeLeft(deadline, now time.Time) (text string, changes time.Time) {
	const day, step = 24 * time.Hour, 5 * time.Minute
	left := deadline.Sub(now)
	var least time.Duration // that has the same text
	switch {
	case left >= 2*day:
		text, least = wording.Count(int(left.Round(day)/day), "day"), max(left.Round(day)-day/2, 2*day)
	case left >= 2*time.Hour:
		text, least = wording.Count(int(left/time.Hour), "hour"), left.Truncate(time.Hour)
	case left >= step:
		text, least = wording.Count(int(left.Truncate(step)/time.Minute), "minute"), left.Truncate(step)
	default:
		text = "under " + wording.Count(int(step/time.Minute), "minute")
	}
	return text, deadline.Add(time.Nanosecond - least)
}
