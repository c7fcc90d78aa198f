package webhook

import (
	"context"
	"fmt"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/digest"
	"roshambo/internal/arcade/outbox"
	"roshambo/internal/text/chat"
)

const (
	// How long the server keeps trying to post a result, and a final table.
	resultLifetime, finalLifetime = 24 * time.Hour, 7 * 24 * time.Hour
	// correctionDelay makes one post of several bans in a row.
	correctionDelay   = 5 * time.Minute
	morningHour, noon = 9, 12
)

// occasion is a post that is due between two times. Occasions are computed from the saved state, so
// it does not matter which process saved it, or when.
type occasion struct {
	key         outbox.Key
	from, until time.Time
	coveredBy   outbox.Key // skip this post if that one is still waiting
	takesBack   outbox.Key // if set, skip this post unless that one was made
	// message is called for each attempt, so it has current names and figures. If its text is
	// empty, nothing is posted.
	message func(context.Context, *arcade.Session) (Message, error)
}

func (o occasion) activeAt(now time.Time) bool { return !now.Before(o.from) && now.Before(o.until) }

// occasions returns the current occasions and the next ones. Now must be in the folder's zone.
func occasions(standings *arcade.Standings, now time.Time, options Options) (all []occasion) {
	for _, c := range cups.FromStandings(standings) {
		all = append(all, cupOccasions(c)...)
	}
	for _, month := range []time.Month{now.Month(), now.Month() + 1} {
		from := arcade.StartOfDay(now.Year(), month, 1, now.Location())
		all = append(all, occasion{key: outbox.Key("final table of " + monthBefore(from)), message: finalTable, from: from, until: from.Add(finalLifetime)})
	}
	if at := digest.LastCorrection(standings.State); !at.IsZero() {
		all = append(all, occasion{
			key: outbox.Key("correction of " + at.Format(time.RFC3339)), message: finalTable, from: at.Add(correctionDelay), until: at.Add(resultLifetime),
		})
	}
	for _, day := range []int{now.Day(), now.Day() + 1} {
		at := func(hour int) time.Time {
			return time.Date(now.Year(), now.Month(), day, hour, 0, 0, 0, now.Location())
		}
		switch from, date := at(morningHour), at(noon).Format(time.DateOnly); {
		case from.Weekday() == time.Monday:
			midnight := arcade.StartOfDay(now.Year(), now.Month(), day+1, now.Location())
			all = append(all, occasion{key: outbox.Key("digest of " + date), message: weeklyDigest, from: from, until: midnight})
		case from.Weekday() != time.Saturday && from.Weekday() != time.Sunday && !options.NoDailyPost:
			all = append(all, occasion{key: outbox.Key("morning of " + date), message: morning, from: from, until: at(noon)})
		}
	}
	return all
}

// monthBefore returns the month before that of a time, as in 2027-01.
func monthBefore(t time.Time) string {
	return time.Date(t.Year(), t.Month()-1, 1, 0, 0, 0, 0, time.UTC).Format("2006-01")
}

func finalTable(ctx context.Context, s *arcade.Session) (Message, error) {
	text, err := digest.FinalTable(ctx, s, chat.Plain)
	return Message{text, linkTo(s, "The whole table", "season/"+monthBefore(s.Now()))}, err
}

func weeklyDigest(ctx context.Context, s *arcade.Session) (Message, error) {
	d, err := digest.Read(ctx, s, time.Time{})
	return DigestMessage(s, d), err
}

// DigestMessage returns the post of a digest that the session has read.
func DigestMessage(s *arcade.Session, d digest.Digest) Message {
	return Message{d.Text(chat.Plain), linkTo(s, "The season", "season")}
}

func morning(ctx context.Context, s *arcade.Session) (Message, error) {
	text, err := digest.Morning(ctx, s, chat.Plain)
	return Message{text, linkTo(s, "Play", "")}, err
}

// linkTo returns the link to one of the league's pages. The empty one is the game.
func linkTo(s *arcade.Session, label, page string) Link {
	switch address := accounts.AddressOf(s.LastRead()); {
	case address.URL != "":
		return Link{Label: label, URL: address.URL + page}
	case address.SSHHost != "":
		return Link{SSH: fmt.Sprintf("ssh -p %d %s", address.SSHPort, address.SSHHost)}
	}
	return Link{}
}
