package cli

import (
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/classic"
	"roshambo/internal/text/classlist"
	"roshambo/internal/text/printable"
	"roshambo/roster"
)

func (a *app) listCommand() *cobra.Command {
	var (
		order roster.Order
		as    format
		game  string
		month monthFlag
	)
	command := &cobra.Command{
		Use:     "list",
		Short:   "Print the roster, or one game's standings",
		Example: "  roshambo list --sort points\n  roshambo list --game quabble\n  roshambo list --game season --season 2027-01\n  roshambo list --format csv > league.csv",
		Args:    cobra.NoArgs,
		PreRunE: func(command *cobra.Command, _ []string) error {
			switch {
			case month.Month == 0 && game != teamsTable:
			case game != seasons.Game.Name && game != teamsTable:
				return errors.New("--season needs --game season or --game teams")
			case command.Flags().Changed("sort"):
				return errors.New("--sort cannot be used with --season or --game teams, whose table is by rank")
			}
			return nil
		},
		RunE: action(func(command *cobra.Command, _ []string) error {
			a.onlyLook()
			if game == teamsTable {
				return a.listTeams(command, month.Month, as)
			}
			if month.Month != 0 {
				return a.listSeason(command, month.Month, as)
			}
			if game != "" {
				return a.listStandings(command, game, order, as)
			}
			players, err := a.readRoster(command)
			if err != nil {
				return err
			}
			return writePlayers(command.OutOrStdout(), players.Sorted(order), as)
		}),
	}
	addChoice(command, &order, "sort", "order of the players",
		roster.ByJoined, roster.ByPoints, roster.ByRate, roster.ByPlayed, roster.ByName)
	addChoice(command, &as, "format", "print in this format", formatTable, formatJSON, formatCSV)
	addChoice(command, &game, "game", "print this game's standings, by rank unless --sort is given", append(gameNames(), teamsTable)...)
	game, command.Flag("game").DefValue = "", "" // no default: without --game, list prints the roster
	command.Flags().Var(&month, "season", "with --game season or teams, print the table of this `month`, as in 2027-01")
	return command
}

func (a *app) winnerCommand() *cobra.Command {
	var game string
	command := &cobra.Command{
		Use:     "winner",
		Short:   "Name the player with the most points, or the leader of a game",
		Example: "  roshambo winner\n  roshambo winner --game season",
		Args:    cobra.NoArgs,
		RunE: action(func(command *cobra.Command, _ []string) error {
			if game != rpsplay.Game.Name {
				return a.printLeader(command, game)
			}
			players, err := a.readRoster(command)
			if err != nil {
				return err
			}
			return classic.WriteWinner(command.OutOrStdout(), players)
		}),
	}
	addChoice(command, &game, "game", "name the leader of this game", gameNames()...)
	return command
}

func writePlayers(w io.Writer, players []roster.Player, as format) error {
	switch as {
	case formatJSON:
		records := make([]playerJSON, len(players))
		for i, p := range players {
			records[i] = toPlayerJSON(p)
		}
		return writeJSON(w, records)
	case formatCSV:
		return classlist.WriteCSV(w, players)
	default:
		return classic.WriteTable(w, players)
	}
}

type playerJSON struct {
	Name    string      `json:"name"`
	Played  int64       `json:"played"`
	Won     int64       `json:"won"`
	Lost    int64       `json:"lost"`
	Tied    int64       `json:"tied"`
	Points  int64       `json:"points"`
	WinRate json.Number `json:"win_rate"`
}

func toPlayerJSON(p roster.Player) playerJSON {
	rate := json.Number(strings.TrimSuffix(p.WinRate().String(), "%"))
	return playerJSON{printable.Name(p.Name), p.Played, p.Won, p.Lost, p.Tied, p.Points, rate}
}
