package cli

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade"
	"roshambo/internal/sshd"
	"roshambo/internal/text/printable"
	"roshambo/rps/opponent"
)

// runRemote runs a command that came over SSH, and returns its exit status.
func (a *app) runRemote(call sshd.Command) int {
	root := newRemoteRoot(&app{screen: a.screen}, call)
	var known []string
	for _, command := range root.Commands() {
		known = append(known, command.Name())
	}
	args := call.Args
	if len(args) == 0 {
		args = []string{"classic"}
	}
	if args[0] != "help" && !slices.Contains(known, args[0]) { // this also keeps cobra's hidden commands out
		report(call.Err, fmt.Sprintf("unknown command %s: there are %s", printable.Quote(args[0]), strings.Join(known, ", ")))
		return exitUsage
	}
	root.SetArgs(args)
	root.SetContext(call.Context)
	root.SetIn(call.In)
	root.SetOut(call.Out)
	root.SetErr(call.Err)
	return execute(root)
}

// remoteProgram is what a player types in place of roshambo.
const remoteProgram = "ssh HOST"

// newRemoteRoot returns the commands that can be run over SSH. None of them, and none of
// their flags, may name a file, a folder or a program.
func newRemoteRoot(a *app, call sshd.Command) *cobra.Command {
	playing := []*cobra.Command{
		{Use: "classic", Short: "Play Rock-Paper-Scissors line by line", RunE: action(a.roundsInLines)},
		{Use: "ladder", Short: "Climb the ladder line by line", RunE: action(a.ladderInLines)},
		{Use: "tower", Short: "Climb the tower line by line", RunE: action(a.towerInLines)},
		{Use: "quabble", Short: "Play the word game line by line", RunE: action(a.quabbleInLines)},
	}
	hostsChoice := a.screen.Opponent
	addChoice(playing[0], &a.screen.Opponent, "opponent", "whom to play", opponent.Names()...)
	a.screen.Opponent, playing[0].Flag("opponent").DefValue = hostsChoice, string(hostsChoice)
	for _, command := range playing[1:] {
		command.Flags().Bool("classic", true, "") // accepted as it is locally, but these have no other mode
		command.Flag("classic").Hidden = true
	}
	for _, command := range playing {
		command.Args = cobra.NoArgs
		a.adaptToSSH(command, call.OpenToPlay)
	}
	league := []*cobra.Command{
		a.listCommand(), a.winnerCommand(), a.statsCommand(), a.remoteCupCommand(), a.digestCommand(new(newsOptions)), a.remoteDailyCommand(),
	}
	for _, command := range league {
		a.adaptToSSH(command, call.OpenToRead)
	}

	root := &cobra.Command{
		Use:           "roshambo",
		Short:         "Connect with no command to play on the full screen.",
		Annotations:   map[string]string{cobra.CommandDisplayNameAnnotation: remoteProgram},
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.CompletionOptions.DisableDefaultCmd = true
	addGroup(root, "Playing", playing...)
	addGroup(root, "League", league...)
	return root
}

// adaptToSSH has a command and its subcommands take their session from open.
func (a *app) adaptToSSH(command *cobra.Command, open func() (*arcade.Session, error)) {
	command.PersistentPreRun = func(*cobra.Command, []string) { a.remote = sync.OnceValues(open) }
	command.Example = strings.ReplaceAll(command.Example, "roshambo", remoteProgram)
	if strings.Contains(command.Use, "NAME") {
		joinName(command)
	}
	for _, subcommand := range command.Commands() {
		a.adaptToSSH(subcommand, open)
	}
}

// joinName makes a command take all its arguments as one name, since ssh drops the quotes around a name.
func joinName(command *cobra.Command) {
	join := func(args []string) []string {
		if len(args) < 2 {
			return args
		}
		return []string{strings.Join(args, " ")}
	}
	check, run := command.Args, command.RunE
	command.Args = func(command *cobra.Command, args []string) error { return check(command, join(args)) }
	command.RunE = func(command *cobra.Command, args []string) error { return run(command, join(args)) }
}
