package cli

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade/digest"
	"roshambo/internal/text/chat"
	"roshambo/internal/webhook"
)

const webhookVariable, chatVariable = "ROSHAMBO_WEBHOOK", "ROSHAMBO_CHAT"

// takeWebhook returns the secret address and unsets its variable, so that bots do not inherit it.
func takeWebhook() string {
	address := os.Getenv(webhookVariable)
	_ = os.Unsetenv(webhookVariable) // fails only for a name that is not valid
	return address
}

// chat returns where to post, or nil if the variable is not set.
func (a *app) chat() (webhook.Chat, error) {
	form, err := webhook.ParseForm(os.Getenv(chatVariable))
	if err != nil {
		return nil, fmt.Errorf("$%s %w", chatVariable, err)
	}
	if strings.TrimSpace(a.webhook) == "" {
		return nil, nil
	}
	hook, err := webhook.New(a.webhook, form)
	if err != nil {
		return nil, fmt.Errorf("$%s %w", webhookVariable, err)
	}
	return hook, nil
}

// newsOptions are the flags of news.
type newsOptions struct {
	since  dateFlag
	format format
	chat   webhook.Chat // nil without --post
}

func (a *app) newsCommand() *cobra.Command {
	var (
		options newsOptions
		post    bool
	)
	command := a.digestCommand(&options)
	command.Flags().BoolVar(&post, "post", false, "post it to the chat at $"+webhookVariable+", and report the answer")
	command.PreRunE = func(command *cobra.Command, _ []string) (err error) {
		if !post {
			return nil
		}
		if command.Flags().Changed("format") {
			return errors.New("--post takes no --format")
		}
		if options.chat, err = a.chat(); err == nil && options.chat == nil {
			return fmt.Errorf("--post needs the address of an incoming webhook in $%s", webhookVariable)
		}
		return err
	}
	return command
}

// digestCommand is news without the host's --post.
func (a *app) digestCommand(options *newsOptions) *cobra.Command {
	command := &cobra.Command{
		Use:     "news",
		Short:   "Print a digest of the last seven days, to paste into a chat",
		Example: "  roshambo news\n  roshambo news --since 2027-01-01 --format markdown",
		Args:    cobra.NoArgs,
		RunE:    action(func(command *cobra.Command, _ []string) error { return a.printNews(command, options) }),
	}
	command.Flags().Var(&options.since, "since", "from the start of this `date`, as in 2027-01-31")
	addChoice(command, &options.format, "format", "print in this format", formatText, formatMarkdown, formatJSON)
	return command
}

func (a *app) printNews(command *cobra.Command, options *newsOptions) error {
	a.onlyLook()
	session, err := a.readFolder(command)
	if err != nil {
		return err
	}
	d, err := digest.Read(command.Context(), session, options.since.start(session))
	if err != nil {
		return err
	}
	var text string
	switch {
	case options.chat != nil:
		status, err := options.chat.Post(command.Context(), webhook.DigestMessage(session, d))
		if err != nil {
			return fmt.Errorf("the post failed: %w", err)
		}
		text = fmt.Sprintf("Posted. The chat answered %s.", status)
		if status == http.StatusAccepted { // a Teams workflow answers before it runs
			text = fmt.Sprintf("Sent. The chat answered %s, which is no promise: look whether the post has arrived.", status)
		}
	case options.format == formatJSON:
		return writeJSON(command.OutOrStdout(), d)
	case options.format == formatMarkdown:
		text = d.Markdown()
	default:
		text = d.Text(chat.Plain)
	}
	_, err = fmt.Fprintln(command.OutOrStdout(), text)
	return err
}
