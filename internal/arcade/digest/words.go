package digest

import (
	"fmt"
	"slices"
	"strings"

	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/news"
	"roshambo/internal/text/chat"
	"roshambo/internal/text/wording"
)

// mostLines keeps each section short enough for a chat.
const mostLines = 8

const shortDate = "Mon 2 Jan"

type section struct {
	title string
	lines []string
	table *Table // in place of the lines, in Markdown
}

// Text puts the digest into words with no markup. Each name goes through escape.
func (d Digest) Text(escape func(string) string) string {
	parts := []string{d.title()}
	for _, s := range d.sections(escape) {
		parts = append(parts, s.title+"\n"+list(shorten(s.lines)))
	}
	return strings.Join(parts, "\n\n")
}

// Markdown is Text with its titles in bold, and the season as a table.
func (d Digest) Markdown() string {
	parts := []string{"**" + d.title() + "**"}
	for _, s := range d.sections(chat.Markup) {
		body := list(shorten(s.lines))
		if s.table != nil {
			body = s.table.markdown()
		}
		parts = append(parts, "**"+s.title+"**", body)
	}
	return strings.Join(parts, "\n\n")
}

func (t Table) markdown() string {
	rows := each(t.Top, func(p Place) string { return fmt.Sprintf("| %d | %s | %d |", p.Rank, chat.Markup(p.Name), p.Total) })
	return "| Rank | Player | Points |\n| ---: | --- | ---: |\n" + strings.Join(rows, "\n")
}

func list(lines []string) string { return "- " + strings.Join(lines, "\n- ") }

func shorten(lines []string) []string {
	if more := len(lines) - mostLines; more > 1 {
		return append(slices.Clip(lines[:mostLines]), fmt.Sprintf("and %d more", more))
	}
	return lines
}

func (d Digest) title() string { return "League news since " + d.Since.Format("Mon 2 Jan 2006") }

// sections leaves out those with nothing to say.
func (d Digest) sections(name func(string) string) []section {
	cup := func(c Cup) string {
		switch {
		case c.Winner != "":
			return fmt.Sprintf("%s, %s: won by %s, of %d players", name(c.Name), c.Start.Format(shortDate), name(c.Winner), c.Players)
		case c.State == cups.Finished || c.State == cups.CalledOff:
			return fmt.Sprintf("%s, %s: %s", name(c.Name), c.Start.Format(shortDate), c.status)
		default:
			return fmt.Sprintf("%s, %s: %s", name(c.Name), cups.FormatTime(c.Start), c.status)
		}
	}
	all := slices.DeleteFunc([]section{
		{title: "Headlines", lines: each(d.items(len(d.Titles), name), news.Item.String)},
		{title: "The season of " + d.Season.Month.InWords(), lines: placeLines(d.Season.Top, name), table: &d.Season},
		{title: "Teams", lines: placeLines(d.Season.Teams, name)},
		{title: "Past cups", lines: each(d.PastCups, cup)},
		{title: "Coming cups", lines: each(d.ComingCups, cup)},
		{title: "Best dailies", lines: each(d.Dailies, func(day Daily) string {
			return fmt.Sprintf("%s scored %d on %s", name(day.Name), day.Score, day.Date.InWords())
		})},
		{title: "Sealed hands waiting", lines: each(d.SealedHands, func(h Hands) string {
			return fmt.Sprintf("%s has %s to answer", name(h.Name), wording.Count(h.Waiting, "hand"))
		})},
	}, func(s section) bool { return len(s.lines) == 0 })
	if len(all) == 0 {
		return []section{{title: "No news", lines: []string{"today's daily is waiting to be played"}}}
	}
	return all
}

func each[T any](values []T, words func(T) string) (lines []string) {
	for _, value := range values {
		lines = append(lines, words(value))
	}
	return lines
}
