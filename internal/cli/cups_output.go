package cli

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade/cups"
	"roshambo/internal/game/cup"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
)

func (a *app) cupListCommand() *cobra.Command {
	var as format
	command := &cobra.Command{
		Use:     "list",
		Short:   "List the cups to come, and the last five",
		Example: "  roshambo cup list --format json",
		Args:    cobra.NoArgs,
		RunE: action(func(command *cobra.Command, _ []string) error {
			session, err := a.readFolder(command)
			if err != nil {
				return err
			}
			list, err := cups.List(session)
			if err != nil {
				return err
			}
			if as == formatJSON {
				return writeJSON(command.OutOrStdout(), cupListJSON(list))
			}
			_, err = io.WriteString(command.OutOrStdout(), cupListText(list, session.Now()))
			return err
		}),
	}
	addChoice(command, &as, "format", "print in this format", formatText, formatJSON)
	return command
}

func (a *app) cupShowCommand() *cobra.Command {
	var (
		as format
		on dateFlag
	)
	command := &cobra.Command{
		Use:               "show NAME",
		Short:             "Print a cup's entrants, or its bracket",
		Example:           "  roshambo cup show \"Friday cup\" --format json\n  roshambo cup show \"Friday cup\" --on 2027-01-08",
		Args:              exactArgs("NAME"),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: action(func(command *cobra.Command, args []string) error {
			session, err := a.readFolder(command)
			if err != nil {
				return err
			}
			c, err := cups.Find(command.Context(), session, args[0], on.String())
			if err != nil {
				return err
			}
			if as == formatJSON {
				return writeJSON(command.OutOrStdout(), bracketJSON(c))
			}
			_, err = io.WriteString(command.OutOrStdout(), cupText(c, session.Now()))
			return err
		}),
	}
	addChoice(command, &as, "format", "print in this format", formatText, formatJSON)
	command.Flags().Var(&on, "on", "show the cup of this `date`, if several have the name")
	return command
}

func cupListText(list []cups.Cup, now time.Time) string {
	if len(list) == 0 {
		return "There are no cups.\n"
	}
	var rows [][]string
	for _, c := range list {
		rows = append(rows, []string{c.Name, describeSchedule(c), c.Status(now)})
	}
	return alignColumns(rows)
}

func describeSchedule(c cups.Cup) string {
	if c.Weekly() && !c.Over() {
		return cups.FormatTime(c.Start) + ", weekly"
	}
	return cups.FormatTime(c.Start)
}

func cupText(c cups.Cup, now time.Time) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s, %s\n%s.\n", c.Name, describeSchedule(c), wording.Capital(c.Status(now)))
	for _, entrant := range c.Entrants {
		if len(c.Bracket) == 0 {
			fmt.Fprintln(&text, " ", printable.Name(entrant.Name))
		}
	}
	for slot := range c.Bracket.All() {
		if slot.Index == 0 {
			fmt.Fprintf(&text, "\n%s\n", wording.Capital(c.Bracket.Stage(slot.Round)))
		}
		fmt.Fprintln(&text, " ", c.Describe(slot, func(seed cup.Seed) string {
			return fmt.Sprintf("%s (%d)", printable.Name(c.Entrant(seed).Name), seed)
		}))
	}
	return text.String()
}

type cupJSON struct {
	Name   string        `json:"name"`
	State  cups.State    `json:"state"`
	Winner *string       `json:"winner"`
	Rounds [][]matchJSON `json:"rounds"`
}

type matchJSON struct {
	Players []string `json:"players"` // fewer than two for a bye, or while an earlier match is undecided
	Winner  *string  `json:"winner"`
}

type listedCupJSON struct {
	Name    string     `json:"name"`
	State   cups.State `json:"state"`
	Start   string     `json:"start"`
	Weekly  bool       `json:"weekly"`
	Players []string   `json:"players"`
	Winner  *string    `json:"winner"`
}

func bracketJSON(c cups.Cup) cupJSON {
	shown := cupJSON{c.Name, c.State, nameOrNull(c, c.Holder()), make([][]matchJSON, len(c.Bracket))}
	for slot, match := range c.Bracket.All() {
		players := []string{}
		for _, seed := range match.Seeds {
			if seed != cup.Nobody {
				players = append(players, c.Entrant(seed).Name)
			}
		}
		shown.Rounds[slot.Round] = append(shown.Rounds[slot.Round], matchJSON{players, nameOrNull(c, match.Winner)})
	}
	return shown
}

func cupListJSON(list []cups.Cup) []listedCupJSON {
	shown := []listedCupJSON{}
	for _, c := range list {
		players := []string{}
		for _, entrant := range c.Entrants {
			players = append(players, entrant.Name)
		}
		shown = append(shown, listedCupJSON{c.Name, c.State, c.Start.Format(time.RFC3339), c.Weekly(), players, nameOrNull(c, c.Holder())})
	}
	return shown
}

func nameOrNull(c cups.Cup, seed cup.Seed) *string {
	if seed == cup.Nobody {
		return nil
	}
	return new(c.Entrant(seed).Name)
}
