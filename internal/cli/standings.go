package cli

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/catalog"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/season"
	"roshambo/internal/text/classlist"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
	"roshambo/roster"
)

func gameNames() (names []string) {
	for _, game := range catalog.Games() {
		names = append(names, game.Name)
	}
	return names
}

// readStandings returns the named game and the standings, with the history read if that game is ranked from it.
func (a *app) readStandings(command *cobra.Command, name string) (*arcade.Standings, *arcade.Game, error) {
	session, err := a.open(command)
	if err != nil {
		return nil, nil, err
	}
	game := catalog.Games()[slices.Index(gameNames(), name)]
	standings, err := session.Standings()
	if err == nil && game.Follower != nil {
		standings, err = session.CatchUp(command.Context())
	}
	if err == nil {
		report(command.ErrOrStderr(), session.WarningsOf(standings, []*arcade.Game{game})...)
	}
	return standings, game, err
}

func (a *app) listStandings(command *cobra.Command, name string, order roster.Order, as format) error {
	standings, game, err := a.readStandings(command, name)
	if err != nil {
		return err
	}
	players := standings.Ranking(game).Main().Players
	if command.Flags().Changed("sort") {
		players = standings.Sorted(order)
	}
	return writeStandings(command.OutOrStdout(), "player", game.Columns, standingRows(standings, game, players), as)
}

// listSeason prints the players who scored in a month, under the names that they had then.
func (a *app) listSeason(command *cobra.Command, month season.Month, as format) error {
	session, err := a.readFolder(command)
	if err != nil {
		return err
	}
	table, err := seasons.ReadTable(command.Context(), session, month)
	if err != nil {
		return err
	}
	rows := make([]standingRow, len(table))
	for i, row := range table {
		rows[i] = standingRow{name: printable.Name(row.Name), rank: row.Rank, columns: seasons.Game.Columns, values: seasons.Values(row)}
	}
	return writeStandings(command.OutOrStdout(), "player", seasons.Game.Columns, rows, as)
}

// teamsTable is the value of list's --game that is no game.
const teamsTable = "teams"

// listTeams prints the teams of a month or, for 0, of this one, with the totals of the players who count.
func (a *app) listTeams(command *cobra.Command, month season.Month, as format) error {
	session, err := a.readFolder(command)
	if err != nil {
		return err
	}
	now := session.Now()
	teams, err := seasons.ReadTeams(command.Context(), session, cmp.Or(month, season.NewMonth(now.Year(), int(now.Month()))))
	if err != nil {
		return err
	}
	columns, rows := []arcade.Column{{Title: "Best"}, {Title: "Second"}, {Title: "Third"}, {Title: "Total"}}, make([]standingRow, len(teams))
	for i, team := range teams {
		values := make([]int64, season.TeamScorers)
		for place, row := range team.Best {
			values[place] = int64(row.Total)
		}
		rows[i] = standingRow{name: team.Name, rank: team.Rank, columns: columns, values: append(values, int64(team.Total))}
	}
	return writeStandings(command.OutOrStdout(), "team", columns, rows, as)
}

func (a *app) printLeader(command *cobra.Command, name string) error {
	standings, game, err := a.readStandings(command, name)
	if err != nil {
		return err
	}
	text := "Nobody has scored here yet."
	if player, leads := standings.Ranking(game).Leader(); leads != "" {
		text = fmt.Sprintf("The winner is:\n%s who %s", printable.Name(standings.Players[player].Name), leads)
	}
	_, err = fmt.Fprintln(command.OutOrStdout(), text)
	return err
}

// standingRow is a player's line of a game's standings.
type standingRow struct {
	name    string
	rank    int
	columns []arcade.Column
	values  []int64
	marks   []string
}

func standingRows(standings *arcade.Standings, game *arcade.Game, players []int32) []standingRow {
	ranking, rows := standings.Ranking(game), make([]standingRow, len(players))
	for i, player := range players {
		rows[i] = standingRow{printable.Name(standings.Players[player].Name), ranking.Rank(player), game.Columns, nil, nil}
		for column := range game.Columns {
			rows[i].values = append(rows[i].values, ranking.Value(player, column))
			rows[i].marks = append(rows[i].marks, ranking.Mark(player, column))
		}
	}
	return rows
}

// writeStandings prints rows, each of which is a "player" or a "team".
func writeStandings(w io.Writer, noun string, columns []arcade.Column, rows []standingRow, as format) error {
	switch as {
	case formatJSON:
		return writeJSON(w, rows)
	case formatCSV:
		return csv.NewWriter(w).WriteAll(standingsCSV(columns, rows))
	default:
		_, err := io.WriteString(w, standingsTable(noun, columns, rows))
		return err
	}
}

// MarshalJSON keeps the columns in their order, as a map would not.
func (r standingRow) MarshalJSON() ([]byte, error) {
	out := bytes.NewBufferString(`{"name":`)
	err := writeJSON(out, r.name)
	fmt.Fprintf(out, `,"rank":%d`, r.rank)
	for i, column := range r.columns {
		fmt.Fprintf(out, ",%q:%s", column.Key(), column.Number(r.values[i]))
	}
	return append(out.Bytes(), '}'), err
}

func standingsCSV(columns []arcade.Column, rows []standingRow) [][]string {
	records := [][]string{{"name", "rank"}}
	for _, column := range columns {
		records[0] = append(records[0], column.Key())
	}
	for _, r := range rows {
		record := []string{classlist.Escape(r.name), strconv.Itoa(r.rank)}
		for i, column := range r.columns {
			record = append(record, column.Number(r.values[i]).String())
		}
		records = append(records, record)
	}
	return records
}

// standingsTable has the same borders as the roster's table.
func standingsTable(noun string, columns []arcade.Column, rows []standingRow) string {
	const name = 1 // the one column that is aligned left
	table := [][]string{{"#", padRight(wording.Capital(noun)+" Name", roster.MaxNameLength)}}
	for _, column := range columns {
		table[0] = append(table[0], column.Title)
	}
	for _, r := range rows {
		cells := []string{arcade.FormatRank(r.rank), r.name}
		for i, column := range r.columns {
			cell := column.Format(r.values[i])
			if column.Provisional != nil { // a space in place of the mark keeps the digits aligned
				cell += cmp.Or(r.marks[i], " ")
			}
			cells = append(cells, cell)
		}
		table = append(table, cells)
	}
	widths := make([]int, len(table[0]))
	for _, cells := range table {
		for i, cell := range cells {
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	lines := make([]string, len(table))
	for row, cells := range table {
		cells[name] = padRight(cells[name], widths[name])
		for i, cell := range cells {
			cells[i] = padLeft(cell, widths[i])
		}
		lines[row] = "| " + strings.Join(cells, "  ") + " |\n"
	}
	inside := ansi.StringWidth(lines[0]) - len("|  |")
	if len(rows) == 0 {
		lines = append(lines, "| "+padRight("No "+noun+" to display.", inside)+" |\n")
	}
	rule := "|-" + strings.Repeat("-", inside) + "-|\n"
	return rule + lines[0] + rule + strings.Join(lines[1:], "") + rule
}
