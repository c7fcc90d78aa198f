package webhook

import (
	"context"
	"fmt"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/digest"
	"roshambo/internal/arcade/outbox"
	"roshambo/internal/text/chat"
	"roshambo/internal/text/wording"
)

const (
	reminderLead   = 15 * time.Minute
	winnerLifetime = 24 * time.Hour
	finalLifetime  = 7 * 24 * time.Hour
	// correctionDelay makes one post of several bans in a row.
	correctionDelay = 5 * time.Minute
	digestHour      = 9
)

// occasion is a post that is due between two times. Occasions are computed from the saved state, so
// it does not matter which process saved it, or when.
type occasion struct {
	key         outbox.Key
	from, until time.Time
	coveredBy   outbox.Key // skip this post if that one is still waiting
	// text is called for each attempt, so it has current names and figures. If it returns an empty
	// text, nothing is posted.
	text func(context.Context, *arcade.Session) (string, error)
}

func (o occasion) activeAt(now time.Time) bool { return !now.Before(o.from) && now.Before(o.until) }

// occasions returns the current occasions and the next ones. Now must be in the folder's zone.
func occasions(standings *arcade.Standings, now time.Time) (all []occasion) {
	for _, c := range cups.FromStandings(standings) {
		all = append(all, cupOccasions(c)...)
	}
	for _, month := range []time.Month{now.Month(), now.Month() + 1} {
		from := arcade.StartOfDay(now.Year(), month, 1, now.Location())
		all = append(all, occasion{
			key: outbox.Key("final table of " + from.AddDate(0, 0, -2).Format("2006-01")), text: finalText, from: from, until: from.Add(finalLifetime),
		})
	}
	if at := digest.LastCorrection(standings.State); !at.IsZero() {
		all = append(all, occasion{
			key: outbox.Key("correction of " + at.Format(time.RFC3339)), text: finalText, from: at.Add(correctionDelay), until: at.Add(winnerLifetime),
		})
	}
	monday := now.Day() - (int(now.Weekday())+6)%7
	for _, day := range []int{monday, monday + 7} {
		from := time.Date(now.Year(), now.Month(), day, digestHour, 0, 0, 0, now.Location())
		all = append(all, occasion{
			key: outbox.Key("digest of " + from.Format(time.DateOnly)), text: digestText,
			from: from, until: arcade.StartOfDay(now.Year(), now.Month(), day+1, now.Location()),
		})
	}
	return all
}

func finalText(ctx context.Context, s *arcade.Session) (string, error) {
	return digest.FinalTable(ctx, s, chat.Plain)
}

func digestText(ctx context.Context, s *arcade.Session) (string, error) {
	d, err := digest.Read(ctx, s, time.Time{})
	return d.Text(chat.Plain), err
}

func cupOccasions(c cups.Cup) []occasion {
	key := func(what string) outbox.Key { return outbox.Key(fmt.Sprintf("cup %d %s", c.Number, what)) }
	if c.State == cups.Finished && !c.Void {
		return []occasion{{key: key("won"), until: c.Ended.Add(winnerLifetime), text: cupText(c, wonText)}}
	}
	if c.State != cups.Open {
		return nil
	}
	added := occasion{key: key("added"), until: c.Start, text: cupText(c, addedText)}
	soon := occasion{key: key("soon"), from: c.Start.Add(-reminderLead), until: c.Start, coveredBy: added.key, text: cupText(c, soonText)}
	if c.Weekly() && string(c.FirstWeek) != c.Start.Format(time.DateTime) { // only the first week is announced as new
		return []occasion{soon}
	}
	return []occasion{added, soon}
}

func cupText(c cups.Cup, words func(cups.Cup, time.Time) string) func(context.Context, *arcade.Session) (string, error) {
	return func(_ context.Context, s *arcade.Session) (string, error) { return words(c, s.Now()), nil }
}

const howToJoin = "Press u on the leaderboard to join, and be connected at the start."

func addedText(c cups.Cup, now time.Time) string {
	countdown, _ := c.Countdown(now)
	if c.Weekly() {
		countdown += ", and then every week"
	}
	return fmt.Sprintf("A new cup: %s starts on %s, %s. %s", chat.Plain(c.Name), cups.FormatTime(c.Start), countdown, howToJoin)
}

func soonText(c cups.Cup, now time.Time) string {
	countdown, _ := c.Countdown(now)
	return fmt.Sprintf("Coming up: %s starts %s, at %s, with %s so far. %s",
		chat.Plain(c.Name), countdown, c.Start.Format("15:04 MST"), wording.Count(len(c.Entrants), "player"), howToJoin)
}

func wonText(c cups.Cup, _ time.Time) string {
	final := c.Bracket.At(c.Bracket.Final())
	return fmt.Sprintf("We have a winner: %s takes %s, a cup of %d, after a final against %s!",
		chat.Plain(c.Winner().Name), chat.Plain(c.Name), len(c.Entrants), chat.Plain(c.Entrant(final.Against(final.Winner)).Name))
}
