package pages

import (
	"cmp"
	"slices"
	"sync"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/season"
	"roshambo/internal/text/wording"
)

type seasonPage struct {
	Month     season.Month
	Left      string // of the month; empty once it is final
	Corrected bool
	Scorers   int
	Podium    []row
	Table     Table
	Pager     pager
	Teams     Table
	TeamRule  string
	Finals    []seasons.Final // the latest first
}

// Season is a month's table, its teams and the champions. The zero month is whichever is under way.
func Season(month season.Month, sheet Sheet) Page {
	return func(r *Reading) (Content, error) {
		standings, err := r.standings()
		if err != nil {
			return Content{}, err
		}
		book := seasons.In(standings)
		p := seasonPage{Month: cmp.Or(month, book.Month), TeamRule: wording.TeamRule, Finals: slices.Clone(book.Finals)}
		slices.Reverse(p.Finals)
		table, teams := book.Table, seasons.Teams(standings)
		var holders seasons.Final
		ended := book.Ended()
		switch at := slices.IndexFunc(ended, func(f seasons.Final) bool { return f.Month == month }); {
		case p.Month == book.Month:
			p.Left, holders = seasons.DaysLeft(standings.Made), titleHolders(book)
		case at < 0:
			return Content{}, ErrNotFound
		default:
			table, err = finalTable(r, standings.State, ended[at])
			if err != nil {
				return Content{}, err
			}
			teams, p.Corrected = table.Teams(), !ended[at].Corrected.IsZero()
		}
		p.Scorers, p.Table, p.Teams = len(table), seasonTable(within(table, sheet.span(rowsPerSheet)), holders), teamTable(teams)
		if sheet == 1 {
			p.Podium = within(p.Table.Rows, top(3))
		}
		p.Pager, err = pagerOf(sheet, rowsPerSheet, len(table))
		return Content{"season", "Season", p}, err
	}
}

// finalTables caches them, since a large league's is slow to decode.
var finalTables = &arcade.PerArcade[*sync.Map]{New: func() *sync.Map { return new(sync.Map) }}

func finalTable(r *Reading, state arcade.State, final seasons.Final) (season.Table, error) {
	type key struct {
		season.Month
		seasons.Edition
	}
	cache, k := finalTables.Of(r.visitor), key{final.Month, final.Edition}
	if table, cached := cache.Load(k); cached {
		return seasons.WithPastNames(state, table.(season.Table)), nil
	}
	table, err := seasons.ReadTable(r.ctx, r.visitor, final.Month)
	if err == nil {
		cache.Store(k, table)
	}
	return table, err
}

// Leaders is the top of this month's table.
type Leaders struct {
	Month season.Month
	Left  string
	Table Table
}

// ReadLeaders returns the first rows of this month's table.
func ReadLeaders(r *Reading, count int) (Leaders, error) {
	standings, err := r.standings()
	if err != nil {
		return Leaders{}, err
	}
	return leaders(standings, count), nil
}

func leaders(standings *arcade.Standings, count int) Leaders {
	book := seasons.In(standings)
	return Leaders{book.Month, seasons.DaysLeft(standings.Made), seasonTable(within(book.Table, top(count)), titleHolders(book))}
}

func titleHolders(book *seasons.Book) seasons.Final {
	if final, exists := book.Holders(); exists {
		return final
	}
	return seasons.Final{}
}

func seasonTable(rows season.Table, holders seasons.Final) Table {
	table := Table{Of: "Player"}
	for _, column := range seasons.Game.Columns {
		table.Columns = append(table.Columns, column.Title)
	}
	for _, player := range rows {
		shown := row{Rank: player.Rank, Name: player.Name, Champion: holders.WonBy(player.ID), Total: player.Total}
		if player.Team != "" {
			shown.Notes = []string{player.Team}
		}
		for _, entry := range player.Contests {
			shown.Figures = append(shown.Figures, figure(entry.Points))
		}
		table.Rows = append(table.Rows, shown)
	}
	return table
}

func teamTable(teams []season.Team) Table {
	table := Table{Of: "Team", Columns: []string{"Total"}}
	for _, team := range teams {
		shown := row{Rank: team.Rank, Name: team.Name, Total: team.Total}
		for _, player := range team.Best {
			shown.Notes = append(shown.Notes, player.Name)
		}
		table.Rows = append(table.Rows, shown)
	}
	return table
}
