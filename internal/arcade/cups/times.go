package cups

import (
	"errors"
	"fmt"
	"strings"
	"time"
)

const day = 24 * time.Hour

// wallTime is a local date and time with no zone, in the layout time.DateTime.
type wallTime string

func wallTimeOf(t time.Time) wallTime { return wallTime(t.Format(time.DateTime)) }

func (w wallTime) valid() bool {
	_, err := time.Parse(time.DateTime, string(w))
	return err == nil
}

// nextWeek returns the first weekly repeat of w that is later than after, in the zone of after.
func (w wallTime) nextWeek(after time.Time) time.Time {
	reading, _ := time.Parse(time.DateTime, string(w)) // the record is valid
	for weeks := max(int(after.Sub(reading)/(7*day))-1, 0); ; weeks++ {
		if start, _ := resolveWallTime(reading.AddDate(0, 0, 7*weeks), after.Location()); start.After(after) {
			return start
		}
	}
}

// resolveWallTime returns the first moment at which clocks in the zone show the reading, and how
// many times they show it: 0, 1 or 2, because of daylight saving. The reading is passed as a UTC
// time. A skipped reading is resolved with the offset from before the change.
func resolveWallTime(reading time.Time, zone *time.Location) (first time.Time, times int) {
	by := func(nearby time.Duration) (_ time.Time, shown bool) {
		_, offset := reading.Add(nearby).In(zone).Zone()
		at := reading.Add(-time.Duration(offset) * time.Second).In(zone)
		_, actual := at.Zone()
		return at, actual == offset
	}
	before, shownBefore := by(-day)
	after, shownAfter := by(day)
	switch {
	case shownBefore && shownAfter && !before.Equal(after):
		return before, 2
	case shownBefore:
		return before, 1
	case shownAfter:
		return after, 1
	}
	return before, 0
}

// ParseStart parses a date and time in the zone, unless the text has its own offset from UTC.
func ParseStart(text string, zone *time.Location) (time.Time, error) {
	text = strings.Replace(strings.TrimSpace(text), "T", " ", 1)
	for _, layout := range []string{"2006-01-02 15:04", time.DateTime} {
		for _, offset := range []string{"Z07:00", " Z07:00"} {
			if at, err := time.Parse(layout+offset, text); err == nil {
				return at.In(zone), nil
			}
		}
		reading, err := time.Parse(layout, text)
		if wrong, ok := errors.AsType[*time.ParseError](err); ok && strings.HasSuffix(wrong.Message, "out of range") {
			return time.Time{}, fmt.Errorf("there is no such time%s", wrong.Message)
		}
		if err != nil {
			continue
		}
		switch at, times := resolveWallTime(reading, zone); times {
		case 0:
			return time.Time{}, fmt.Errorf("%s does not exist in %s: the clocks go forward then", text, zone)
		case 2:
			return time.Time{}, fmt.Errorf("%s comes twice in %s: the clocks go back then; for the first, write %s", text, zone, text+at.Format("-07:00"))
		default:
			return at, nil
		}
	}
	return time.Time{}, errors.New("a time is written as 2027-01-08 16:00")
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
