package cli

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade"
	"roshambo/internal/text/printable"
	"roshambo/roster"
)

func (a *app) setCommand() *cobra.Command {
	var (
		points, played, won, lost, tied figureFlag
		team                            string
		setsTeam, setsFigures           bool
	)
	command := &cobra.Command{
		Use:               "set NAME",
		Short:             "Change a player's points, counts or team",
		Long:              "Change what you name, and nothing else. The history keeps what it was.",
		Example:           "  roshambo set \"John Doe\" --points 100\n  roshambo set Lisa --played 0 --won 0 --lost 0 --tied 0\n  roshambo set Lisa --team Sales",
		Args:              exactArgs("NAME"),
		ValidArgsFunction: a.completePlayer,
		PreRunE: func(command *cobra.Command, _ []string) error {
			setsTeam, setsFigures = command.Flags().Changed("team"), points.given || played.given || won.given || lost.given || tied.given
			if !setsTeam && !setsFigures {
				return errors.New("set needs --points, --played, --won, --lost, --tied or --team")
			}
			return nil
		},
		RunE: a.confirmed(func(session *arcade.Session, args []string) (string, error) {
			player, err := session.Find(args[0])
			if err != nil {
				return "", err
			}
			var moved string
			if setsTeam { // first, since only a team's name can still be refused
				if moved, err = setTeam(session, player, team); err != nil || !setsFigures {
					return moved, err
				}
				moved += "\n"
			}
			p, err := session.SetFigures(player.ID, func(p *roster.Player) {
				p.Points, p.Played = points.or(p.Points), played.or(p.Played)
				p.Won, p.Lost, p.Tied = won.or(p.Won), lost.or(p.Lost), tied.or(p.Tied)
			})
			if sum := p.Won + p.Lost + p.Tied; err == nil && sum != p.Played {
				session.Notify(fmt.Sprintf("%s has played %d, but won, lost and tied add up to %d", printable.Name(p.Name), p.Played, sum))
			}
			return moved + fmt.Sprintf("Successfully set player %s: played %d, won %d, lost %d, tied %d, points %d.",
				printable.Name(p.Name), p.Played, p.Won, p.Lost, p.Tied, p.Points), err
		}),
	}
	flags := command.Flags()
	flags.Var(&points, "points", "their points")
	flags.Var(&played, "played", "the rounds that they have played")
	flags.Var(&won, "won", "the rounds that they have won")
	flags.Var(&lost, "lost", "the rounds that they have lost")
	flags.Var(&tied, "tied", "the rounds that they have tied")
	flags.StringVar(&team, "team", "", "the `name` of their team, which may be new; an empty one for none")
	return command
}

func setTeam(session *arcade.Session, player arcade.Player, name string) (string, error) {
	team, err := session.SetTeam(player.ID, name)
	if team == "" {
		return printable.Name(player.Name) + " is now in no team.", err
	}
	return fmt.Sprintf("%s is now in the team %s.", printable.Name(player.Name), team), err
}

// figureFlag is one of a player's numbers. It is always decimal, where pflag would read 010 as 8.
type figureFlag struct {
	value int64
	given bool
}

func (*figureFlag) Type() string { return "number" }

func (f *figureFlag) String() string {
	if !f.given {
		return ""
	}
	return strconv.FormatInt(f.value, 10)
}

func (f *figureFlag) Set(text string) error {
	n, err := strconv.ParseUint(text, 10, 63) // which takes no sign: +5 does not add 5
	if err != nil || n > roster.MaxNumber {
		return errors.New("give a whole number from 0 to 10^15")
	}
	*f = figureFlag{int64(n), true}
	return nil
}

// or returns the flag's value or, if it was not given, the old one.
func (f *figureFlag) or(old int64) int64 {
	if f.given {
		return f.value
	}
	return old
}
