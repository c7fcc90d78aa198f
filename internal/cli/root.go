package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"roshambo/roster"
	"roshambo/rps/opponent"
	"roshambo/ui"
)

var themes = []ui.Theme{ui.Auto, ui.Dark, ui.Light, ui.Mono}

func newRoot(a *app) *cobra.Command {
	root := &cobra.Command{
		Use:   "roshambo",
		Short: "Rock-Paper-Scissors for points",
		Long: "Rock-Paper-Scissors for points: pick a player, bid, and play the computer.\n" +
			"The same players climb a ladder of rivals and an endless tower, take on a daily\n" +
			"challenge, and play Quabble, a word game, and Dungeon, a timed maze. Serve it\n" +
			"to terminals and browsers for a league with duels, cups and seasons.",
		Example: `  roshambo
  roshambo --dir ~/league --no-animation
  roshambo serve`,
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
	flags.BoolVar(&a.screen.NoMouse, "no-mouse", false, "start with the mouse off; f2 turns it on")
	addChoice(root, &a.screen.Opponent, "opponent", "whom to play", opponent.Names()...)
	addChoice(root, &a.screen.Theme, "theme", "colours, also from $"+themeVariable, themes...)
	_ = root.MarkPersistentFlagDirname("dir") // fails only for a flag that does not exist
	addGroup(root, "Playing", a.ladderCommand(), a.towerCommand(), a.dailyCommand(), a.quabbleCommand(), a.dungeonCommand(), a.classicCommand())
	addGroup(root, "Players", a.listCommand(), a.winnerCommand(), a.statsCommand(), a.historyCommand(),
		a.addCommand(), a.importCommand(), a.renameCommand(), a.setCommand(), a.removeCommand())
	addGroup(root, "Hosting", a.serveCommand(), a.cupCommand(), a.newsCommand(), a.playersCommand(), a.inviteCommand(), a.banCommand(), a.unbanCommand(), a.backupCommand(), a.restoreCommand())
	addGroup(root, "Bots", a.matchCommand(), a.tournamentCommand(), a.botCommand())
	root.AddCommand(completionCommand())
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Annotations = uses()
	hideUnusedFlags(root)
	completeChoices(root)
	return root
}

func (a *app) checkFlags(command *cobra.Command, _ []string) error {
	for _, name := range []string{"dir", "config", "dict", "log"} {
		if flag := command.Flags().Lookup(name); flag != nil && flag.Changed && flag.Value.String() == "" {
			return fmt.Errorf("--%s needs a path", name)
		}
	}
	return a.checkMaxPlayers()
}

func (a *app) checkMaxPlayers() error {
	if a.maxPlayers < 1 || a.maxPlayers > roster.MaxPlayers {
		return fmt.Errorf("--max-players must be from 1 to %d", roster.MaxPlayers)
	}
	return nil
}
