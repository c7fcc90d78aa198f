// Package cli is the command line.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"roshambo/internal/text/printable"
	"roshambo/internal/text/textfile"
)

const (
	exitDone   = 0
	exitFailed = 1
	exitUsage  = 2
)

// failure marks an error that came while a command ran. Any other error, such as
// cobra's own, means that the command was used wrongly.
type failure struct{ error }

// Run runs the command line of this process and returns its exit status. The
// starter is the roster of a game folder that has none.
func Run(starter []byte) int {
	cobra.MousetrapHelpText = ""       // a double click on Windows plays, where cobra would only print a notice
	cobra.EnableCommandSorting = false // help lists commands in the order in which they are added
	a := &app{starter: starter, webhook: takeWebhook()}
	root := newRoot(a)
	if term.IsTerminal(os.Stdout.Fd()) {
		root.SetOut(printable.Isolating(os.Stdout))
	}
	status := execute(root)
	if a.session != nil { // what the last save had to tell
		report(root.ErrOrStderr(), a.session.Notices()...)
	}
	return status
}

func execute(root *cobra.Command) int {
	command, err := root.ExecuteC()
	if err == nil {
		return exitDone
	}
	for _, line := range textfile.Lines(err.Error()) {
		if line != "" {
			report(root.ErrOrStderr(), line)
		}
	}
	if _, failed := errors.AsType[failure](err); failed {
		return exitFailed
	}
	fmt.Fprintf(root.ErrOrStderr(), "Run '%s --help' for usage.\n", command.CommandPath())
	return exitUsage
}

// Command returns the tree of commands, for generating man pages and completions.
func Command() *cobra.Command { return newRoot(new(app)) }

type runFunc = func(*cobra.Command, []string) error

// exactArgs requires exactly the named arguments.
func exactArgs(names ...string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		switch wanted := strings.Join(names, " "); {
		case len(args) < len(names):
			return fmt.Errorf("%s needs %s", command.Name(), wanted)
		case len(args) > len(names):
			return fmt.Errorf("%s takes only %s; put quotes around an argument with spaces", command.Name(), wanted)
		}
		return nil
	}
}

// optionalName requires one NAME or none.
func optionalName(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	return exactArgs("NAME")(command, args)
}

// action marks the errors of run as failures, which exit with 1 and not 2.
func action(run runFunc) runFunc {
	return func(command *cobra.Command, args []string) error {
		if err := run(command, args); err != nil {
			return failure{err}
		}
		return nil
	}
}

func report(w io.Writer, messages ...string) {
	for _, message := range messages {
		fmt.Fprintln(w, "roshambo:", printable.String(message))
	}
}

// untilSignal returns a context that a signal cancels, for a command that must
// save or stop something before it exits.
func untilSignal(command *cobra.Command) (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(command.Context(), signals...)
}

// release is set by the linker in a release build.
var release string

// version returns the release's version, or else the one that the Go toolchain derived from git.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return "0.0.0-devel"
}
