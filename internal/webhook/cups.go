package webhook

import (
	"context"
	"fmt"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/outbox"
	"roshambo/internal/text/chat"
	"roshambo/internal/text/wording"
)

const reminderLead = 15 * time.Minute

func cupOccasions(c cups.Cup) []occasion {
	page := fmt.Sprint("cups/", c.Number)
	switch {
	case c.State == cups.Finished && !c.Void:
		return []occasion{{key: cupKey(c, "won"), until: c.Ended.Add(resultLifetime), message: cupMessage(c, wonText, "The bracket", page)}}
	case c.State == cups.CalledOff:
		return []occasion{{key: calledOffKey(c, c.Reopened), until: c.Ended.Add(resultLifetime), message: cupMessage(c, calledOffText, "Other cups", "cups")}}
	case c.State != cups.Open:
		return nil
	}
	invitation := func(what string, words func(cups.Cup, time.Time) string) occasion {
		return occasion{key: cupKey(c, what), until: c.Start, message: cupMessage(c, words, "Join", page)}
	}
	var all []occasion
	announcement, reminder := invitation("added", addedText), invitation("soon", soonText)
	if c.Moved != nil { // each move is posted, and has a reminder of its own
		move := fmt.Sprint("moved at ", c.Moved.At.Unix(), " to ", c.Start.Unix())
		announcement, reminder = invitation(move, movedText), invitation(move+", soon", soonText)
	}
	isLaterWeek := c.Weekly() && string(c.FirstWeek) != c.Start.Format(time.DateTime)
	if isNew := !isLaterWeek && c.Reopened == 0; isNew || c.Moved != nil {
		all = append(all, announcement)
	}
	if c.Reopened > 0 {
		again := invitation(fmt.Sprint("reopened ", c.Reopened), reopenedText)
		again.takesBack = calledOffKey(c, c.Reopened-1)
		all = append(all, again)
	}
	reminder.from, reminder.coveredBy = c.Start.Add(-reminderLead), announcement.key
	return append(all, reminder)
}

func cupKey(c cups.Cup, what string) outbox.Key {
	return outbox.Key(fmt.Sprintf("cup %d %s", c.Number, what))
}

// calledOffKey differs each time that a cup is called off, which a wrong clock can make more than once.
func calledOffKey(c cups.Cup, reopened int) outbox.Key {
	return cupKey(c, fmt.Sprint("called off ", reopened+1))
}

func cupMessage(c cups.Cup, words func(cups.Cup, time.Time) string, label, page string) func(context.Context, *arcade.Session) (Message, error) {
	return func(_ context.Context, s *arcade.Session) (Message, error) {
		return Message{words(c, s.Now()), linkTo(s, label, page)}, nil
	}
}

const howToJoin = "Join it beforehand, and be in the game at the start."

// startOf returns a cup's start, and how far away that is.
func startOf(c cups.Cup, now time.Time) string {
	countdown, _ := c.Countdown(now)
	return cups.FormatTime(c.Start) + ", " + countdown
}

func addedText(c cups.Cup, now time.Time) string {
	start := startOf(c, now)
	if c.Weekly() {
		start += ", and then every week"
	}
	return fmt.Sprintf("A new cup: %s starts on %s. %s", chat.Plain(c.Name), start, howToJoin)
}

func movedText(c cups.Cup, now time.Time) string {
	weeks := ""
	if c.Moved.Weekly {
		weeks = " The later weeks move too."
	} else if c.Weekly() {
		weeks = " The later weeks stay as they were."
	}
	return fmt.Sprintf("Moved: %s now starts on %s, and not on %s.%s Whoever has joined stays in.",
		chat.Plain(c.Name), startOf(c, now), cups.FormatTime(c.Moved.From), weeks)
}

func reopenedText(c cups.Cup, now time.Time) string {
	return fmt.Sprintf("On after all: %s starts on %s. The server's clock was wrong.", chat.Plain(c.Name), startOf(c, now))
}

func soonText(c cups.Cup, now time.Time) string {
	joined := "Nobody has joined yet."
	if len(c.Entrants) > 0 {
		names := make([]string, len(c.Entrants))
		for i, entrant := range c.Entrants {
			names[i] = chat.Plain(entrant.Name)
		}
		joined = "Joined so far: " + wording.List(names) + "."
	}
	countdown, _ := c.Countdown(now)
	return fmt.Sprintf("Coming up: %s starts %s, at %s. %s\n%s", chat.Plain(c.Name), countdown, c.Start.Format("15:04 MST"), howToJoin, joined)
}

func calledOffText(c cups.Cup, _ time.Time) string {
	text := fmt.Sprintf("Called off: %s of %s, since %s.", chat.Plain(c.Name), cups.FormatTime(c.Start), c.Reason)
	if c.Weekly() && c.Reason == cups.Cancelled {
		text += " So are its later weeks."
	}
	return text
}

func wonText(c cups.Cup, _ time.Time) string {
	final := c.Bracket.At(c.Bracket.Final())
	return fmt.Sprintf("We have a winner: %s takes %s, a cup of %d, after a final against %s!",
		chat.Plain(c.Winner().Name), chat.Plain(c.Name), len(c.Entrants), chat.Plain(c.Entrant(final.Against(final.Winner)).Name))
}
