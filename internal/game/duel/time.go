package duel

// Time is a moment, in milliseconds since 1970, as time.Time.UnixMilli gives it.
type Time int64

const second Time = 1000

// SecondsUntil returns the seconds left before a deadline, rounded up as a
// countdown shows them.
func (t Time) SecondsUntil(deadline Time) int { return int((max(deadline-t, 0) + second - 1) / second) }

// Day names a date, such as 2026-03-01. Days are only compared.
type Day string
