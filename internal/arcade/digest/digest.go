// Package digest is the news that lasts: a digest of the league, and what a player has
// missed. It comes from the history, and holds only what anybody may see.
package digest

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/daily"
)

const usualDays = 7

// Digest is the league's news from one time until another. It has the names of today.
type Digest struct {
	Since  time.Time `json:"since"`
	Until  time.Time `json:"until"`
	Season Table     `json:"season"`
	Headlines
	PastCups    []Cup   `json:"past_cups"` // the newest first
	ComingCups  []Cup   `json:"coming_cups"`
	Dailies     []Daily `json:"best_dailies"`
	SealedHands []Hands `json:"sealed_hands"`
}

// Cup is a cup in brief.
type Cup struct {
	Name    string     `json:"name"`
	Start   time.Time  `json:"start"`
	State   cups.State `json:"state"`
	Players int        `json:"players"`
	Winner  string     `json:"winner,omitempty"`

	status string // unless it has a winner
}

// Daily is a player's best day.
type Daily struct {
	Name  string     `json:"name"`
	Date  daily.Date `json:"date"`
	Score int        `json:"score"`
}

// Hands is how many sealed hands wait for a player's answer.
type Hands struct {
	Name    string `json:"name"`
	Waiting int    `json:"waiting"`
}

// Read returns the news since a time or, for the zero time, since the start of the day a week ago.
func Read(ctx context.Context, s *arcade.Session, since time.Time) (Digest, error) {
	standings, err := s.Standings()
	if err != nil {
		return Digest{}, err
	}
	now := s.Now().Truncate(time.Second)
	if since.IsZero() {
		since = arcade.StartOfDay(now.Year(), now.Month(), now.Day()-usualDays, now.Location())
	}
	if since.After(now) {
		return Digest{}, fmt.Errorf("%s is in the future: it is now %s", since.Format(time.DateOnly), cups.FormatTime(now))
	}
	d := Digest{Since: since, Until: now, PastCups: []Cup{}, ComingCups: []Cup{}, Dailies: []Daily{}, SealedHands: waitingHands(standings, now)}
	book, err := seasons.Read(ctx, s)
	if err != nil {
		return Digest{}, err
	}
	d.Season = topOf(s.LastRead(), book.Month, book.Table, topRows)
	d.Headlines, err = readHeadlines(ctx, s, book, since)
	return d, cmp.Or(err, d.addCups(ctx, s), d.addDailies(ctx, s, book))
}

func (d *Digest) addCups(ctx context.Context, s *arcade.Session) error {
	coming, past, err := cupsSince(ctx, s, d.Since)
	brief := func(c cups.Cup) Cup {
		return Cup{c.Name, c.Start, c.State, len(c.Entrants), c.Entrant(c.Holder()).Name, c.Status(d.Until)}
	}
	for _, c := range coming {
		d.ComingCups = append(d.ComingCups, brief(c))
	}
	for _, c := range past {
		d.PastCups = append(d.PastCups, brief(c))
	}
	return err
}

// cupsSince returns the cups that are not over, and those that have ended since a time, the newest first.
func cupsSince(ctx context.Context, s *arcade.Session, since time.Time) (coming, past []cups.Cup, _ error) {
	list, err := cups.List(s)
	if err != nil {
		return nil, nil, err
	}
	complete := false // the record reaches back far enough
	for _, c := range list {
		switch {
		case !c.Over():
			coming = append(coming, c)
		case !c.Ended.Before(since):
			past = append(past, c)
		case c.Reason != cups.NoServer: // which is filed later than it ended
			complete = true
		}
	}
	if complete || len(list) == len(coming) {
		return coming, past, nil
	}
	for c, err := range cups.EndedSince(ctx, s, since) {
		if err != nil {
			return nil, nil, err
		}
		if !c.Ended.Before(since) && !slices.ContainsFunc(list, func(listed cups.Cup) bool { return listed.Number == c.Number }) {
			past = append(past, c)
		}
	}
	return coming, past, nil
}

func (d *Digest) addDailies(ctx context.Context, s *arcade.Session, book *seasons.Book) error {
	best, err := book.BestDailies(ctx, s, d.Since)
	for _, day := range best {
		d.Dailies = append(d.Dailies, Daily{s.LastRead().Name(day.ID), day.Date, day.Total})
	}
	return err
}

// waitingHands returns the players who have hands to answer, those with the most first.
func waitingHands(standings *arcade.Standings, now time.Time) []Hands {
	hands, waiting := []Hands{}, duels.Unanswered(standings, now)
	for _, player := range standings.Players {
		if count := waiting[player.ID]; count > 0 {
			hands = append(hands, Hands{player.Name, count})
		}
	}
	slices.SortStableFunc(hands, func(a, b Hands) int { return cmp.Compare(b.Waiting, a.Waiting) })
	return hands
}
