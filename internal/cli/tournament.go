package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade/matches"
	"roshambo/internal/game/tournament"
	"roshambo/internal/seat"
	"roshambo/rps"
)

func (a *app) tournamentCommand() *cobra.Command {
	var (
		plan    tournament.Tournament
		as      format
		timeout time.Duration
	)
	command := &cobra.Command{
		Use:   "tournament SEAT...",
		Short: "Have programs all meet one another, and rank them",
		Long: `Have every seat meet every other, and print a ranking and a cross-table. A single
seat meets all the built-in ones. A seat is an opponent's or a rival's name, rival:1
to rival:8, or exec:COMMAND for a program that speaks the protocol of 'roshambo bot'.
NAME=exec:COMMAND gives it a name. A folder is a seat for each executable, .py, .js
and .sh file in it. A program runs with all your rights.`,
		Example: `  roshambo tournament "exec:python3 mybot.py"
  roshambo tournament class-bots oracle --format ranking
  roshambo tournament oracle rookie rival:8 --matches 50 --format json`,
		Annotations:       uses("seed"),
		ValidArgsFunction: cobra.FixedCompletions(matches.Programs(), cobra.ShellCompDirectiveDefault),
		RunE: func(command *cobra.Command, args []string) error {
			ctx, stop := untilSignal(command)
			defer stop()
			entrants, err := parseEntrants(command.ErrOrStderr(), args)
			if err != nil {
				return err
			}
			for _, e := range entrants {
				plan.Entrants = append(plan.Entrants, e.forTournament(ctx, timeout))
			}
			if err := plan.Check(); err != nil {
				return err
			}
			return action(func(command *cobra.Command, _ []string) error { return a.runTournament(ctx, command, plan, as) })(command, args)
		},
	}
	command.Flags().IntVar(&plan.Rounds, "rounds", roundsForPrograms, "`number` of rounds in a match")
	command.Flags().IntVar(&plan.Matches, "matches", 10, "`number` of matches for each pair")
	addTimeout(command, &timeout)
	addChoice(command, &as, "format", "print in this format", formatText, formatRanking, formatJSON, formatCSV)
	return command
}

// parseEntrants reads the SEAT arguments of a tournament. If a folder has a built-in seat's name, the seat wins.
func parseEntrants(stderr io.Writer, args []string) (entrants []entrant, err error) {
	if len(args) == 0 {
		return nil, errors.New("tournament needs at least one SEAT")
	}
	for _, arg := range args {
		e, err := parseEntrant(arg)
		found := []entrant{e}
		if err == nil && !e.Program {
			err = errors.New("a tournament is for programs; 'roshambo match' seats a person")
		} else if info, errStat := os.Stat(arg); err != nil && errStat == nil && info.IsDir() {
			found, err = folderEntrants(stderr, arg)
		}
		if err != nil {
			return nil, err
		}
		entrants = append(entrants, found...)
	}
	if only := entrants[0]; len(entrants) == 1 {
		for _, name := range matches.Programs() {
			if name != only.Name || only.command != "" {
				entrants = append(entrants, builtIn(name))
			}
		}
	}
	return entrants, nil
}

func folderEntrants(stderr io.Writer, dir string) (entrants []entrant, err error) {
	bots, others, err := seat.Folder(dir)
	if err != nil {
		return nil, err
	}
	for _, name := range others {
		report(stderr, fmt.Sprintf("%s: skipped %s, which is no executable, .py, .js or .sh file", dir, name))
	}
	if len(bots) == 0 {
		return nil, fmt.Errorf("the folder %s holds no program", dir)
	}
	for _, bot := range bots {
		entrants = append(entrants, external(bot.Name, bot.Command))
	}
	return entrants, nil
}

// forTournament returns the entrant in the form that a tournament takes. Its processes are stopped when ctx ends.
func (e entrant) forTournament(ctx context.Context, timeout time.Duration) tournament.Entrant {
	return tournament.Entrant{Name: e.Name, Sit: func(dice *rand.Rand) (rps.Seat, error) {
		if e.command == "" {
			return matches.NewProgram(e.Name, dice)
		}
		return seat.Start(ctx, e.command, timeout)
	}}
}

// runTournament plays a tournament and prints its table. It fails if it was stopped, or a seat has forfeited.
func (a *app) runTournament(ctx context.Context, command *cobra.Command, plan tournament.Tournament, as format) error {
	session, err := a.open(command)
	if err != nil {
		return err
	}
	var progress tournament.Progress
	stop := showProgress(command.ErrOrStderr(), progress.Rounds)
	table, err := matches.SeedTournament(session, plan).Run(ctx, runtime.GOMAXPROCS(0), &progress)
	stop()
	if err != nil {
		err = fmt.Errorf("stopped, so the result is partial: %w", err)
	}
	err = errors.Join(err, writeTournament(command.OutOrStdout(), table, as))
	for _, forfeit := range table.Forfeits {
		err = errors.Join(err, fmt.Errorf("%s forfeits: %s", forfeit.Name, forfeit.Cause))
	}
	return err
}
