package digest

import (
	"context"
	"fmt"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/news"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/season"
	"roshambo/internal/text/wording"
)

// How many rows of a table are told.
const topRows, finalRows = 5, 10

// Table is the top of a season's table.
type Table struct {
	Month season.Month `json:"month"`
	Top   []Place      `json:"top"`
	Teams []Place      `json:"teams,omitempty"`
}

// Place is a row of a Table.
type Place struct {
	Rank  int    `json:"rank"`
	Name  string `json:"name"`
	Total int    `json:"total"`
}

// Title is a season that has ended.
type Title struct {
	Month     season.Month `json:"month"`
	Champions []string     `json:"champions"`           // none if bans have emptied its table
	Corrected bool         `json:"corrected,omitempty"` // by a ban
}

func topOf(state arcade.State, month season.Month, table season.Table, rows int) Table {
	t := Table{Month: month, Top: []Place{}}
	for _, row := range table[:min(len(table), rows)] {
		t.Top = append(t.Top, Place{row.Rank, nameOf(state, row), row.Total})
	}
	teams := table.Teams()
	for _, team := range teams[:min(len(teams), topRows)] {
		t.Teams = append(t.Teams, Place{team.Rank, team.Name, team.Total})
	}
	return t
}

// nameOf falls back on the name in the table, for a player who has gone.
func nameOf(state arcade.State, row season.Row) string {
	if player, err := state.Player(row.ID); err == nil {
		return player.Name
	}
	return row.Name
}

// titlesSince returns the seasons that have ended or been corrected since a time, the latest first.
func titlesSince(state arcade.State, book *seasons.Book, since time.Time) []Title {
	titles := []Title{}
	for _, final := range book.Ended() {
		if final.Month < book.Month && (!final.Ended.Before(since) || !final.Corrected.Before(since)) {
			champions := []string{} // so that JSON has a list
			for _, row := range final.Champions {
				champions = append(champions, nameOf(state, row))
			}
			titles = append(titles, Title{final.Month, champions, !final.Corrected.IsZero()})
		}
	}
	return titles
}

func (t Title) item(name func(string) string) news.Item {
	return news.SeasonEnded{Season: t.Month.InWords(), Champions: each(t.Champions, name), Corrected: t.Corrected}
}

func placeLines(places []Place, name func(string) string) []string {
	return each(places, func(p Place) string {
		return fmt.Sprintf("%s: %s, %s", wording.Ordinal(p.Rank), name(p.Name), wording.Count(p.Total, "point"))
	})
}

// FinalTable puts last month's table into words, unless nobody scored. Each name goes through escape.
func FinalTable(ctx context.Context, s *arcade.Session, escape func(string) string) (string, error) {
	book, err := seasons.Read(ctx, s)
	if err != nil {
		return "", err
	}
	final, exists := book.LastMonth()
	if !exists {
		return "", nil
	}
	table, err := seasons.ReadTable(ctx, s, final.Month)
	if err != nil {
		return "", err
	}
	state := s.LastRead()
	title := titlesSince(state, book, final.Ended)[0].item(escape)
	heading := "The final table: "
	if !final.Corrected.IsZero() {
		heading = "" // the title says so
	}
	top := topOf(state, final.Month, table, finalRows)
	text := heading + title.String()
	if len(top.Top) > 0 {
		text += "\n" + list(placeLines(top.Top, escape))
	}
	if len(top.Teams) > 0 {
		text += "\n\nTeams\n" + list(placeLines(top.Teams, escape))
	}
	return text, nil
}
