package profiles

import (
	"slices"
)

// maxSamples bounds the points kept for the chart, however long the history.
const maxSamples = 400

// pointSamples samples a player's points over time, from the newest change back. When it is full it
// drops every other sample.
type pointSamples struct {
	samples []int64
	changes int
	stride  int   // changes between samples
	before  int64 // the points before the oldest change so far
}

func (t *pointSamples) add(change, after int64) {
	if t.changes%t.stride == 0 {
		if len(t.samples) == maxSamples {
			for i := range maxSamples / 2 {
				t.samples[i] = t.samples[2*i]
			}
			t.samples, t.stride = t.samples[:maxSamples/2], 2*t.stride
		}
		t.samples = append(t.samples, after)
	}
	t.changes, t.before = t.changes+1, max(0, after-change)
}

// upTo returns the samples, oldest first. The last is always now, even if the history lacks a
// change, such as one made by hand before release 4.
func (t *pointSamples) upTo(now int64) []int64 {
	if t.changes == 0 {
		return nil
	}
	points := append(slices.Clone(t.samples), t.before)
	slices.Reverse(points)
	if t.samples[0] != now {
		points = append(points, now)
	}
	return points
}
