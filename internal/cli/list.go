package cli

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"roshambo/internal/classic"
	"roshambo/roster"
)

func (a *app) listCommand() *cobra.Command {
	var (
		order roster.Order
		as    format
	)
	command := &cobra.Command{
		Use:     "list",
		Short:   "Print the roster",
		Example: "  roshambo list --sort points\n  roshambo list --format csv > league.csv",
		Args:    cobra.NoArgs,
		RunE: action(func(command *cobra.Command, _ []string) error {
			_, players, err := a.load(command)
			if err != nil {
				return err
			}
			return writePlayers(command.OutOrStdout(), players.Sorted(order), as)
		}),
	}
	addChoice(command, &order, "sort", "order of the players",
		roster.ByJoined, roster.ByPoints, roster.ByRate, roster.ByPlayed, roster.ByName)
	addChoice(command, &as, "format", "form of the output", formatTable, formatJSON, formatCSV)
	return command
}

func (a *app) winnerCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "winner",
		Short:   "Name the player with the most points",
		Example: "  roshambo winner",
		Args:    cobra.NoArgs,
		RunE: action(func(command *cobra.Command, _ []string) error {
			_, players, err := a.load(command)
			if err != nil {
				return err
			}
			return classic.WriteWinner(command.OutOrStdout(), players)
		}),
	}
}

func writePlayers(w io.Writer, players []roster.Player, as format) error {
	switch as {
	case formatJSON:
		records := make([]playerJSON, len(players))
		for i, p := range players {
			records[i] = toJSON(p)
		}
		return writeJSON(w, records)
	case formatCSV:
		return writeCSV(w, players)
	default:
		return classic.WriteTable(w, players)
	}
}

func writeCSV(w io.Writer, players []roster.Player) error {
	out := csv.NewWriter(w) // it keeps its first error for the end
	_ = out.Write([]string{"name", "played", "won", "lost", "tied", "points", "win_rate"})
	number := func(n int64) string { return strconv.FormatInt(n, 10) }
	for _, p := range players {
		if strings.ContainsAny(p.Name[:1], "=+-@") {
			p.Name = "'" + p.Name // or a spreadsheet would run it as a formula
		}
		_ = out.Write([]string{
			p.Name, number(p.Played), number(p.Won), number(p.Lost), number(p.Tied), number(p.Points), percent(p.WinRate()),
		})
	}
	out.Flush()
	return out.Error()
}
