package cli

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/cups"
	"roshambo/roster"
)

// cupCommand is cup for the host.
func (a *app) cupCommand() *cobra.Command {
	command := a.cupGroup(a.cupAddCommand(), a.cupMoveCommand(), &cobra.Command{
		Use:               "cancel NAME",
		Short:             "Call a cup off; a weekly one does not come back",
		Example:           `  roshambo cup cancel "Friday cup"`,
		Args:              exactArgs("NAME"),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: a.confirmed(func(session *arcade.Session, args []string) (string, error) {
			c, err := cups.Cancel(session, args[0])
			return c.Name + " is called off.", err
		}),
	})
	command.Long = "A cup is a knockout of live duels for 2 to 64 players, which a server runs by itself.\n" +
		"Players join on the Today tab, or with: ssh -p 2323 HOST cup join"
	return command
}

// remoteCupCommand is cup for a player, over SSH.
func (a *app) remoteCupCommand() *cobra.Command {
	var weekly bool
	enter := func(session *arcade.Session, self roster.ID, name string) (cups.Cup, error) {
		if weekly {
			return cups.JoinEveryWeek(session, self, name)
		}
		return cups.Join(session, self, name)
	}
	join := a.joinOrLeaveCommand("join", "Join a cup; with no name, the next one", enter, func(c cups.Cup, now time.Time) string {
		text := fmt.Sprintf("You have joined %s, %s.\n", c.Name, describeStart(c, now))
		if weekly {
			text += "You stay in every week, until you leave or miss two in a row.\n"
		}
		return text + "Be connected with no command in the ten minutes before the start, or you are not drawn."
	})
	join.Flags().BoolVar(&weekly, "weekly", false, "join a weekly cup for every week")
	command := a.cupGroup(join,
		a.joinOrLeaveCommand("leave", "Leave a cup that has not begun", cups.Leave, func(c cups.Cup, _ time.Time) string {
			return fmt.Sprintf("You have left %s.", c.Name)
		}),
	)
	command.Short = "Join, leave and show knockout cups"
	return command
}

// cupGroup returns cup with list, show and the given subcommands.
func (a *app) cupGroup(subcommands ...*cobra.Command) *cobra.Command {
	command := &cobra.Command{
		Use:         "cup",
		Short:       "Add, move, cancel and show knockout cups",
		Example:     "  roshambo cup list",
		Args:        cobra.NoArgs,
		Annotations: uses(),
		RunE:        func(command *cobra.Command, _ []string) error { return command.Help() }, // without a RunE, cobra accepts an unknown subcommand
	}
	command.AddCommand(append(subcommands, a.cupListCommand(), a.cupShowCommand())...)
	return command
}

func (a *app) cupAddCommand() *cobra.Command {
	return a.cupAtCommand(&cobra.Command{
		Use:     "add NAME",
		Short:   "Add a cup, whether the server is running or not",
		Example: "  roshambo cup add \"Friday cup\" --at \"2027-01-08 16:00\" --weekly\n  roshambo cup add \"Lunch cup\" --in 10m",
	}, "repeat the cup every week at the same hour", cups.Create)
}

func (a *app) cupMoveCommand() *cobra.Command {
	return a.cupAtCommand(&cobra.Command{
		Use:     "move NAME",
		Short:   "Move a cup that has not begun, with its entrants",
		Example: "  roshambo cup move \"Friday cup\" --at \"2027-01-08 17:00\"\n  roshambo cup move \"Lunch cup\" --in 30m",
	}, "move every week of a weekly cup, and not this one alone", cups.Reschedule)
}

// cupAtCommand completes a command that gives a cup its start.
func (a *app) cupAtCommand(command *cobra.Command, weeklyUsage string, set func(*arcade.Session, string, time.Time, bool) (cups.Cup, error)) *cobra.Command {
	var (
		at     string
		in     time.Duration
		weekly bool
	)
	command.Args, command.ValidArgsFunction = exactArgs("NAME"), cobra.NoFileCompletions
	command.RunE = a.confirmed(func(session *arcade.Session, args []string) (_ string, err error) {
		start := session.Now().Add(in)
		if command.Flags().Changed("at") {
			if start, err = cups.ParseStart(at, session.Now().Location()); err != nil {
				return "", err
			}
		}
		c, err := set(session, args[0], start, weekly)
		return fmt.Sprintf("%s starts %s.", c.Name, describeStart(c, session.Now())), err
	})
	flags := command.Flags()
	flags.StringVar(&at, "at", "", "start at this `time` in the server's time zone, as in \"2027-01-08 16:00\"")
	flags.DurationVar(&in, "in", 0, "start after this `wait`, as in 30s, 10m or 2h")
	flags.BoolVar(&weekly, "weekly", false, weeklyUsage)
	command.MarkFlagsOneRequired("at", "in")
	command.MarkFlagsMutuallyExclusive("at", "in")
	return command
}

func describeStart(c cups.Cup, now time.Time) string {
	countdown, _ := c.Countdown(now)
	text := fmt.Sprintf("on %s, %s", cups.FormatTime(c.Start), countdown)
	if c.Moved != nil && !c.Moved.Weekly && c.Weekly() {
		return text + " (moved for this week)"
	}
	if c.Weekly() {
		text += " (weekly)"
	}
	return text
}

var errNoPlayer = errors.New("you have no player here; connect with a key and no command to get one")

func (a *app) joinOrLeaveCommand(verb, short string, do func(*arcade.Session, roster.ID, string) (cups.Cup, error), done func(cups.Cup, time.Time) string) *cobra.Command {
	return &cobra.Command{
		Use:     verb + " [NAME]",
		Short:   short,
		Example: "  roshambo cup " + verb,
		Args:    optionalName,
		RunE: a.confirmed(func(session *arcade.Session, args []string) (string, error) {
			self, plays := session.Self()
			if !plays {
				return "", errNoPlayer
			}
			c, err := do(session, self, cmp.Or(args...))
			return done(c, session.Now()), err
		}),
	}
}
