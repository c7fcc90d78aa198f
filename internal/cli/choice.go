package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// choice is the value of a flag that takes one of a few words.
type choice[T ~string] struct {
	value *T
	words []string
}

func (c choice[T]) String() string { return string(*c.value) }

func (choice[T]) Type() string { return "name" }

func (c choice[T]) Set(text string) error {
	word := strings.ToLower(text)
	if !slices.Contains(c.words, word) {
		return fmt.Errorf("choose from %s", strings.Join(c.words, ", "))
	}
	*c.value = T(word)
	return nil
}

// addChoice gives a command, and those below it, a flag whose default is the
// first of the options.
func addChoice[T ~string](command *cobra.Command, value *T, name, usage string, options ...T) {
	c := choice[T]{value: value}
	for _, option := range options {
		c.words = append(c.words, string(option))
	}
	*value = options[0]
	command.PersistentFlags().Var(c, name, usage+": "+strings.Join(c.words, ", "))
}

func (c choice[T]) options() []string { return c.words }

// completeChoices has the shell offer each choice's words. Cobra keeps those for
// good, so the commands of a server's connections go without.
func completeChoices(command *cobra.Command) {
	command.PersistentFlags().VisitAll(func(flag *pflag.Flag) {
		if c, ok := flag.Value.(interface{ options() []string }); ok {
			// This fails only for a flag that does not exist.
			_ = command.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(c.options(), cobra.ShellCompDirectiveNoFileComp))
		}
	})
	for _, below := range command.Commands() {
		completeChoices(below)
	}
}
