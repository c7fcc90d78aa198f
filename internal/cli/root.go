package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade"
	"roshambo/internal/launch"
	"roshambo/roster"
	"roshambo/rps/opponent"
	"roshambo/ui"
)

// app holds the flags that all commands share.
type app struct {
	starter    []byte
	dir        string
	fresh      bool
	maxPlayers int
	seed       uint64
	screen     ui.Options
	extras     launch.Extras

	quabbleConfig, dictionary string

	session *arcade.Session                 // once the folder is open
	remote  func() (*arcade.Session, error) // in place of opening the folder, for somebody on a server
}

func newRoot(a *app) *cobra.Command {
	root := &cobra.Command{
		Use:   "roshambo",
		Short: "Rock-Paper-Scissors for points",
		Long: "Rock-Paper-Scissors for points: pick a player, bid, play the computer, climb.\n" +
			"The same players also play Quabble, a word game, and Dungeon, a timed maze.",
		Example: `  roshambo
  roshambo --dir ~/league --no-animation`,
		Version:           version(),
		SilenceErrors:     true,
		SilenceUsage:      true,
		PersistentPreRunE: a.checkFlags,
		RunE:              action(a.play),
	}
	flags := root.PersistentFlags()
	flags.StringVar(&a.dir, "dir", "", "keep the game in this `folder`, which must exist")
	flags.BoolVar(&a.fresh, "fresh", false, "back up the saved game and start again from players.txt")
	flags.IntVar(&a.maxPlayers, "max-players", roster.MaxPlayers, "refuse to add players beyond this `number`")
	flags.Uint64Var(&a.seed, "seed", 0, "make the game repeatable with this `number`")
	flags.BoolVar(&a.screen.NoAnimation, "no-animation", false, "show hands without the shake")
	addChoice(root, &a.screen.Opponent, "opponent", "whom to play", opponent.Names()...)
	addChoice(root, &a.screen.Theme, "theme", "colours, also from $"+themeVariable, ui.Auto, ui.Dark, ui.Light, ui.Mono)
	_ = root.MarkPersistentFlagDirname("dir") // fails only for a flag that does not exist
	root.AddCommand(a.serveCommand(), a.inviteCommand())
	root.AddCommand(
		a.classicCommand(), a.listCommand(), a.winnerCommand(), a.addCommand(), a.removeCommand(), a.renameCommand(), a.importCommand(),
		a.statsCommand(), a.matchCommand(), a.tournamentCommand(), a.botCommand(),
		a.ladderCommand(), a.quabbleCommand(), a.dungeonCommand(), completionCommand(),
	)
	root.AddCommand(a.dailyCommand())
	completeChoices(root)
	return root
}

func (a *app) checkFlags(command *cobra.Command, _ []string) error {
	if a.maxPlayers < 1 || a.maxPlayers > roster.MaxPlayers {
		return fmt.Errorf("--max-players must be from 1 to %d", roster.MaxPlayers)
	}
	for _, name := range []string{"dir", "config", "dict", "log"} {
		if flag := command.Flags().Lookup(name); flag != nil && flag.Changed && flag.Value.String() == "" {
			return fmt.Errorf("--%s needs a path", name)
		}
	}
	return nil
}

func (a *app) config(command *cobra.Command) arcade.Config {
	config := arcade.Config{Dir: a.dir, Starter: a.starter, MaxPlayers: a.maxPlayers, QuabbleConfig: a.quabbleConfig, Dictionary: a.dictionary}
	if command.Flags().Changed("seed") {
		config.Seed = &a.seed
	}
	return config
}

// open opens the game folder, and starts it afresh if that was asked for.
func (a *app) open(command *cobra.Command) (*arcade.Session, error) {
	if a.remote != nil {
		return a.remote()
	}
	if a.session != nil {
		return a.session, nil
	}
	games, err := arcade.Open(a.config(command))
	if err != nil {
		return nil, err
	}
	if a.session = games.Host(); !a.fresh {
		return a.session, nil
	}
	backups, err := games.Fresh()
	if len(backups) > 0 {
		report(command.ErrOrStderr(), "the saved game is now in "+strings.Join(backups, ", "))
	}
	return a.session, err
}

// load is open for a command that needs the roster, and reports its notices.
func (a *app) load(command *cobra.Command) (*arcade.Session, *roster.Roster, error) {
	session, err := a.open(command)
	if err != nil {
		return nil, nil, err
	}
	players, notices, err := session.Roster()
	report(command.ErrOrStderr(), notices...)
	return session, players, err
}
