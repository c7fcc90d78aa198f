// Package wording has the phrases and the grammar helpers that the front ends share.
package wording

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"roshambo/internal/refill"
	"roshambo/internal/text/printable"
	"roshambo/rps"
)

// AskMove is the prompt for a typed move.
const AskMove = "What is your choice (r: rock / p: paper / s: scissors)? "

// Count puts a number before a noun with a regular plural: "1 point", "2 points".
func Count[N int | int64](n N, noun string) string {
	switch {
	case n == 1:
	case strings.HasSuffix(noun, "s"), strings.HasSuffix(noun, "ch"):
		noun += "es"
	default:
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// Capital starts text with a capital letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Verdict tells a player how their round went.
func Verdict(outcome rps.Outcome) string {
	switch outcome {
	case rps.Win:
		return "You win!"
	case rps.Loss:
		return "You lose!"
	default:
		return "Tie!"
	}
}

// Record returns a score as in "3 won, 1 lost, 0 tied".
func Record(score rps.Score) string {
	return fmt.Sprintf("%d won, %d lost, %d tied", score.Wins, score.Losses, score.Ties)
}

// Winner tells two sides how a round went, given the first one's outcome.
func Winner(first, second string, outcome rps.Outcome) string {
	switch outcome {
	case rps.Win:
		return first + " wins!"
	case rps.Loss:
		return second + " wins!"
	default:
		return Verdict(outcome)
	}
}

// Sentence turns an error into a sentence that is safe to show. It does not capitalise a file's name.
func Sentence(err error) string {
	text := printable.String(err.Error())
	if first, _, _ := strings.Cut(text, " "); !strings.ContainsAny(first, `./\:`) {
		text = Capital(text)
	}
	return text + "."
}

// Timer says how many minutes a timer runs, or that it is off.
func Timer(minutes float64) string {
	if minutes == 0 {
		return "off"
	}
	return Count(int(minutes), "minute")
}

// ChooseKey is advice for a player whose SSH client logged in with the wrong key.
const ChooseKey = "Not new? Pick your key: ssh -i KEY -o IdentitiesOnly=yes"

// List joins names as in "Ada, Bo and Cy". Past the fortieth it only counts them.
func List(names []string) string {
	const most = 40
	switch last := len(names) - 1; {
	case last > most:
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	case last > 0:
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}

// TeamRule says how teams score.
const TeamRule = "Each month, a team scores the season points of its best three players."

// Ordinal writes a place as in "1st" and "12th".
func Ordinal(place int) string {
	if last := place % 10; last >= 1 && last <= 3 && place/10%10 != 1 {
		return fmt.Sprint(place, [...]string{"st", "nd", "rd"}[last-1])
	}
	return fmt.Sprint(place, "th")
}

// Seeded says why a board or a run under --seed has no reward.
const Seeded = "A seeded game pays nothing and sets no best."

// Limit says how the daily limit affected the points earned back, or "" if it did not.
func Limit(limit refill.Limit) string {
	switch limit {
	case refill.Capped:
		return fmt.Sprintf("You have earned back the %d points that a day allows.", refill.PerDay)
	case refill.Lifted:
		return fmt.Sprintf("Past the day's %d points, a score only lifts you to %d.", refill.PerDay, refill.Floor)
	default:
		return ""
	}
}
