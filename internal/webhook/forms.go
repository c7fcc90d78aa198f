package webhook

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode/utf16"

	"roshambo/internal/text/chat"
)

// Message is one post.
type Message struct {
	Text string // with no markup. Names in it must have gone through chat.Plain
	Link Link
}

// Link is the way into the league that ends a post. It is empty if no server has recorded its address.
type Link struct {
	Label string // such as "Join"
	URL   string
	SSH   string // the command, where there is no URL
}

// ending returns the link as the last paragraph of a text.
func (l Link) ending() string {
	switch {
	case l.URL != "":
		return "\n\n" + l.Label + ": " + l.URL
	case l.SSH != "":
		return "\n\nTo play: " + l.SSH
	}
	return ""
}

// Form is the kind of request that a chat takes.
type Form string

// The forms. Mattermost, whose host can be any, takes Plain and Slack.
const (
	Slack   Form = "slack"
	Discord Form = "discord"
	Teams   Form = "teams"
	Google  Form = "google"
	Plain   Form = "plain"
)

var forms = []Form{Slack, Discord, Teams, Google, Plain}

// domains has the domains of each service's webhooks. Their subdomains count too.
var domains = map[string]Form{
	"slack.com": Slack, "slack-gov.com": Slack,
	"discord.com": Discord, "discordapp.com": Discord,
	"logic.azure.com": Teams, "api.powerplatform.com": Teams,
	"chat.googleapis.com": Google,
}

// The most characters in a post. Discord refuses more, and Slack advises no more. That many
// also stay under Teams' 28 KB, Google Chat's 32,000 bytes and Mattermost's 16,383 characters.
const maxDiscordText, maxText = 2000, 4000

// ParseForm reads a form's name. An empty one gives an empty form, which leaves the choice to the address.
func ParseForm(name string) (Form, error) {
	form := Form(strings.ToLower(strings.TrimSpace(name)))
	if form != "" && !slices.Contains(forms, form) {
		return "", fmt.Errorf("must be %s, %s, %s, %s or %s; Mattermost takes %[5]s", Slack, Discord, Teams, Google, Plain)
	}
	return form, nil
}

func formAt(address *url.URL) Form {
	host := "." + strings.TrimSuffix(strings.ToLower(address.Hostname()), ".")
	for domain, form := range domains {
		if strings.HasSuffix(host, "."+domain) {
			return form
		}
	}
	return Plain
}

// endpoint returns where to post.
func (f Form) endpoint(address url.URL) string {
	if f == Discord {
		address.Path = strings.TrimSuffix(address.Path, "/slack") // that one takes only Slack's form
		query := address.Query()
		query.Set("wait", "true") // otherwise Discord reports no error for a message that it does not save
		address.RawQuery = query.Encode()
	}
	return address.String()
}

// object is a JSON object.
type object map[string]any

// body returns the request for a message.
func (f Form) body(m Message) object {
	switch f {
	case Slack:
		return object{"text": fit(chat.Entities(m.Text), chat.Entities(m.Link.ending()), maxText)}
	case Discord:
		const suppressEmbeds = 1 << 2
		return object{"content": fit(m.Text, m.Link.ending(), maxDiscordText), "allowed_mentions": object{"parse": []string{}}, "flags": suppressEmbeds}
	case Teams:
		return object{"type": "message", "attachments": []object{
			{"contentType": "application/vnd.microsoft.card.adaptive", "contentUrl": nil, "content": adaptiveCard(m)},
		}}
	default:
		return object{"text": fit(m.Text, m.Link.ending(), maxText)}
	}
}

// adaptiveCard has a RichTextBlock for each line, since a TextBlock would read it as Markdown. A URL becomes a button.
func adaptiveCard(m Message) object {
	card := object{"$schema": "http://adaptivecards.io/schemas/adaptive-card.json", "type": "AdaptiveCard", "version": "1.2"}
	ending := m.Link.ending()
	if m.Link.URL != "" {
		card["actions"], ending = []object{{"type": "Action.OpenUrl", "title": m.Link.Label, "url": m.Link.URL}}, ""
	}
	var blocks []object
	for paragraph := range strings.SplitSeq(fit(m.Text, ending, maxText), "\n\n") {
		spacing := "medium"
		for line := range strings.SplitSeq(paragraph, "\n") {
			blocks = append(blocks, object{"type": "RichTextBlock", "spacing": spacing, "inlines": []object{{"type": "TextRun", "text": line}}})
			spacing = "none"
		}
	}
	card["body"] = blocks
	return card
}

// fit drops the last lines of a text until it has room for its ending. It counts in UTF-16,
// which is the strictest sense of a character that a chat may mean.
func fit(text, ending string, limit int) string {
	for mark := ""; ; mark = "\n…" {
		whole, lastLine := text+mark+ending, strings.LastIndex(text, "\n")
		if len(utf16.Encode([]rune(whole))) <= limit || lastLine < 0 {
			return whole
		}
		text = strings.TrimRight(text[:lastLine], "\n")
	}
}
