package cli

import (
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"roshambo/internal/sshd"
)

func remoteRoot() *cobra.Command { return newRemoteRoot(new(app), sshd.Command{}) }

// walk calls visit for a command and all those below it.
func walk(command *cobra.Command, visit func(*cobra.Command)) {
	visit(command)
	for _, subcommand := range command.Commands() {
		walk(subcommand, visit)
	}
}

var flagInHelp = regexp.MustCompile(`(?m)^ {6}--([a-z-]+)`)

// shownFlags returns the flags in a command's help, sorted, without --help.
func shownFlags(command *cobra.Command) (names []string) {
	for _, match := range flagInHelp.FindAllStringSubmatch(command.UsageString(), -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return names
}

func TestHelpShowsOnlyTheFlagsThatACommandUses(t *testing.T) {
	const screen = "dir fresh max-players no-animation no-mouse opponent theme "
	want := map[string]string{
		"roshambo":               screen + "seed",
		"roshambo ladder":        screen + "seed classic",
		"roshambo tower":         screen + "seed classic",
		"roshambo daily":         screen + "share",
		"roshambo quabble":       screen + "seed classic config",
		"roshambo quabble solve": "dir config dict format",
		"roshambo dungeon":       screen + "seed keys",
		"roshambo dungeon check": "",
		"roshambo classic":       "dir fresh max-players opponent seed",
		"roshambo list":          "dir format game season sort",
		"roshambo winner":        "dir game",
		"roshambo stats":         "dir format",
		"roshambo history":       "dir since",
		"roshambo add":           "dir fresh max-players",
		"roshambo import":        "dir fresh max-players dry-run name no-teams",
		"roshambo rename":        "dir lock",
		"roshambo set":           "dir points played won lost tied team",
		"roshambo remove":        "dir",
		"roshambo restore":       "dir",
		"roshambo serve":         screen + "invite-only listen no-daily-post http url tls-cert tls-key proxy",
		"roshambo cup":           "",
		"roshambo cup add":       "dir at in weekly",
		"roshambo cup move":      "dir at in weekly",
		"roshambo cup cancel":    "dir",
		"roshambo cup list":      "dir format",
		"roshambo cup show":      "dir format on",
		"roshambo news":          "dir format post since",
		"roshambo players":       "dir format",
		"roshambo invite":        "all dir replace tv",
		"roshambo ban":           "dir list",
		"roshambo unban":         "dir",
		"roshambo backup":        "dir",
		"roshambo match":         "dir seed format log rounds timeout",
		"roshambo tournament":    "seed format matches rounds timeout",
		"roshambo bot":           "seed strategy",
		"ssh HOST classic":       "opponent",
		"ssh HOST list":          "format game season sort",
		"ssh HOST winner":        "game",
		"ssh HOST stats":         "format",
		"ssh HOST cup join":      "weekly",
		"ssh HOST cup list":      "format",
		"ssh HOST cup show":      "format on",
		"ssh HOST news":          "format since",
		"ssh HOST daily":         "share",
	}
	for _, root := range []*cobra.Command{Command(), remoteRoot()} {
		walk(root, func(command *cobra.Command) {
			wanted := slices.Sorted(strings.FieldsSeq(want[command.CommandPath()]))
			if got := shownFlags(command); !slices.Equal(got, wanted) {
				t.Errorf("%s shows %q, want %q", command.CommandPath(), got, wanted)
			}
		})
	}
}

// checkUsage runs the checks that come before a command, and not the command.
func checkUsage(args []string) error {
	root := Command()
	walk(root, func(command *cobra.Command) { command.RunE = func(*cobra.Command, []string) error { return nil } })
	root.SetArgs(args)
	root.SetOut(io.Discard)
	return root.Execute()
}

func TestEveryCommandAcceptsTheSharedFlags(t *testing.T) {
	shared := []string{"--dir=.", "--fresh", "--max-players=5", "--seed=1", "--opponent=oracle", "--theme=mono", "--no-animation", "--no-mouse"}
	samples := strings.NewReplacer(" SEAT...", " oracle", " SEAT", " oracle", " SHELL", " bash", " set NAME", " set NAME --points=1", " --strategy NAME", "", "cup add", "cup add --in=1h", "cup move", "cup move --in=1h")
	walk(Command(), func(command *cobra.Command) {
		line := strings.TrimSuffix(command.UseLine(), " [flags]")
		for _, flag := range shared {
			err := checkUsage(append([]string{flag}, strings.Fields(samples.Replace(line))[1:]...))
			if refused := command.Name() == "serve" && flag == "--seed=1"; refused != (err != nil) {
				t.Errorf("%s %s: %v", line, flag, err)
			}
		}
	})
}

func TestHelpGroupsTheCommands(t *testing.T) {
	for _, command := range slices.Concat(Command().Commands(), remoteRoot().Commands()) {
		if command.GroupID == "" && command.Name() != "help" && command.Name() != "completion" {
			t.Errorf("%s is in no group", command.CommandPath())
		}
	}
}

func TestEveryCommandHasAnExample(t *testing.T) {
	walk(Command(), func(command *cobra.Command) {
		if command.Name() != "help" && !strings.Contains(command.Example, command.CommandPath()) {
			t.Errorf("%s has no example", command.CommandPath())
		}
	})
}
