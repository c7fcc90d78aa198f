package cups

import (
	"fmt"
	"time"

	"roshambo/internal/game/cup"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
)

// FormatTime formats a time with its zone.
func FormatTime(t time.Time) string { return t.Format("Mon 2 Jan 2006 15:04 MST") }

// Countdown returns the time until the start, as in "in 2 h 5 min", and when that text will next
// change.
func (c Cup) Countdown(now time.Time) (text string, changes time.Time) {
	left, unit := c.Start.Sub(now), time.Minute
	if left <= 0 {
		return "now", time.Time{}
	}
	if left > day {
		unit = time.Hour
	}
	left = (left + unit - 1).Truncate(unit)
	switch days, hours, minutes := int(left/day), int(left%day/time.Hour), int(left%time.Hour/time.Minute); {
	case days > 0 && hours > 0:
		text = fmt.Sprintf("%s %d h", wording.Count(days, "day"), hours)
	case days > 0:
		text = wording.Count(days, "day")
	case hours > 0 && minutes > 0:
		text = fmt.Sprintf("%d h %d min", hours, minutes)
	case hours > 0:
		text = wording.Count(hours, "hour")
	default:
		text = wording.Count(minutes, "minute")
	}
	return "in " + text, c.Start.Add(unit - left)
}

// Status says in a few words how the cup stands.
func (c Cup) Status(now time.Time) string {
	switch c.State {
	case Open:
		countdown, _ := c.Countdown(now)
		return fmt.Sprintf("%s, %d joined", countdown, len(c.Entrants))
	case Finished:
		if c.Void {
			return "void after a ban"
		}
		return "won by " + printable.Name(c.Winner().Name)
	case CalledOff:
		return "called off: " + c.Reason.String()
	case Running:
	}
	round := 0
	for slot, match := range c.Bracket.All() {
		round = slot.Round
		if !match.Decided() {
			break
		}
	}
	return "under way: " + c.Bracket.Stage(round)
}

func (r Reason) String() string {
	return map[Reason]string{TooFew: "fewer than two were there", NoServer: "no server was running", Cancelled: "the host cancelled it"}[r]
}

// Describe returns a match as text. The name function names each seed.
func (c Cup) Describe(slot cup.Slot, name func(cup.Seed) string) string {
	m := c.Bracket.At(slot)
	known := max(m.Seeds[0], m.Seeds[1])
	switch loser := m.Against(m.Winner); {
	case m.By == cup.Bye:
		return name(m.Winner) + " has a bye"
	case m.By == cup.Walkover:
		return name(m.Winner) + " beat " + name(loser) + " by walkover"
	case m.By == cup.Played:
		return fmt.Sprintf("%s beat %s %d-%d", name(m.Winner), name(loser), m.Won, m.Lost)
	case c.State == CalledOff && m.Ready():
		return name(m.Seeds[0]) + " against " + name(m.Seeds[1]) + " was called off"
	case c.State == CalledOff:
		return "called off"
	case m.Ready():
		return name(m.Seeds[0]) + " plays " + name(m.Seeds[1])
	case known != cup.Nobody:
		return name(known) + " awaits an opponent"
	}
	return "to be decided"
}
