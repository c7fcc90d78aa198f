package screen

import (
	"fmt"
	"strconv"
	"time"

	"roshambo/internal/arcade/cups"
	"roshambo/internal/lobby"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/printable"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

// OpenCup opens a cup's screen. With watch, each of its matches then opens by itself.
type OpenCup func(number cups.Number, watch bool) view.Request

// NextCup stands for the cup that is running, or else the next, or else the last.
const NextCup cups.Number = 0

// CupPlace is the place of a cup's screen, and of its matches.
func CupPlace(number cups.Number) action.Place {
	return action.Place{Screen: action.Cup, Of: strconv.Itoa(int(number))}
}

// TimeToTake returns the time left to take a match, as in 1:05, and when that text changes.
// At 0:00 that is the zero time.
func TimeToTake(match lobby.Match, now time.Time) (text string, changes time.Time) {
	left := (max(match.Deadline.Sub(now), 0) + time.Second - 1).Truncate(time.Second)
	if left > 0 {
		changes = match.Deadline.Add(time.Second - left)
	}
	return fmt.Sprintf("%d:%02d", left/time.Minute, left%time.Minute/time.Second), changes
}

// MatchCall tells a player whom they are to meet, as in "Your final against Ada!".
func (e Env) MatchCall(match lobby.Match) string {
	side, _ := match.Side(e.Self())
	other := layout.Cut(printable.Name(match.Players[side.Other()].Name), 13)
	return e.Gold.Render(fmt.Sprintf("Your %s against %s!", match.Stage, other))
}

// NextOpenCup returns the next cup that can be joined, on a server.
func (e Env) NextOpenCup() (_ cups.Cup, exists bool) {
	for _, c := range e.Member.CupSnapshot().List {
		if c.State == cups.Open {
			return c, true
		}
	}
	return cups.Cup{}, false
}
