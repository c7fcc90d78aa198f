package webhook

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/tidwall/gjson"

	"roshambo/internal/arcade/arcadetest"
)

// No post is sent: the hooks are only made.
func TestTheHostChoosesTheForm(t *testing.T) {
	for host, want := range map[string]Form{
		"hooks.slack.com": Slack, "HOOKS.Slack.com.": Slack, "discord.com": Discord, "ptb.discordapp.com": Discord,
		"prod-07.westus.logic.azure.com:443": Teams, "a.b.environment.api.powerplatform.com": Teams, "chat.googleapis.com": Google,
		"mattermost.example": Plain, "notslack.com": Plain, "discord.com.example": Plain,
	} {
		for given, want := range map[Form]Form{"": want, Teams: Teams} {
			hook, err := New("https://"+host+secretPath, given)
			arcadetest.Must(t, err)
			arcadetest.Equal(t, host, hook.form, want)
		}
	}
}

// sent returns the target and the body of the request that a mock gets for a message.
func sent(t *testing.T, form Form, suffix string, m Message) (target, body string) {
	t.Helper()
	_, server := mock(t, func(_ http.ResponseWriter, r *http.Request) {
		data, _ := io.ReadAll(r.Body)
		target, body = r.RequestURI, strings.TrimSpace(string(data))
		arcadetest.Equal(t, "the request", r.Method+" "+r.Header.Get("Content-Type"), "POST application/json")
	})
	hook, err := New(server.URL+secretPath+suffix, form)
	arcadetest.Must(t, err)
	_, err = hook.Post(t.Context(), m)
	arcadetest.Must(t, err)
	return target, body
}

func TestEachFormsRequest(t *testing.T) {
	const text = `"News\n- R&D é\n\nJoin: http://league.example/cups/1"`
	line := func(spacing, text string) string {
		return fmt.Sprintf(`{"inlines":[{"text":%q,"type":"TextRun"}],"spacing":%q,"type":"RichTextBlock"}`, text, spacing)
	}
	for form, want := range map[Form]string{
		Slack:   `{"text":` + strings.Replace(text, "&", "&amp;", 1) + `}`,
		Google:  `{"text":` + text + `}`,
		Plain:   `{"text":` + text + `}`,
		Discord: `{"allowed_mentions":{"parse":[]},"content":` + text + `,"flags":4}`,
		Teams: `{"attachments":[{"content":{"$schema":"http://adaptivecards.io/schemas/adaptive-card.json",` +
			`"actions":[{"title":"Join","type":"Action.OpenUrl","url":"http://league.example/cups/1"}],` +
			`"body":[` + line("medium", "News") + "," + line("none", "- R&D é") + `],"type":"AdaptiveCard","version":"1.2"},` +
			`"contentType":"application/vnd.microsoft.card.adaptive","contentUrl":null}],"type":"message"}`,
	} {
		_, body := sent(t, form, "", Message{"News\n- R&D é", Link{Label: "Join", URL: "http://league.example/cups/1"}})
		arcadetest.Equal(t, string(form), body, want)
		if _, body := sent(t, form, "", Message{"News", Link{SSH: "ssh -p 2323 box"}}); !strings.Contains(body, `To play: ssh -p 2323 box"`) {
			t.Errorf("%s with no URL: got %s", form, body)
		}
	}
}

func TestOnlyDiscordsAddressIsChanged(t *testing.T) {
	target, _ := sent(t, Discord, "/slack?thread_id=7", Message{Text: "News"})
	arcadetest.Equal(t, "Discord's", target, secretPath+"?thread_id=7&wait=true")
	target, _ = sent(t, Teams, "?sp=%2Frun&a=1", Message{Text: "News"})
	arcadetest.Equal(t, "another's", target, secretPath+"?sp=%2Frun&a=1")
}

func TestALongPostIsCutToItsLimitAndKeepsItsLink(t *testing.T) {
	for _, letter := range []string{"&", "李", "🙂"} {
		m := Message{strings.Repeat(strings.Repeat(letter, 30)+" has 1 hand\n", 200), Link{SSH: "ssh box"}}
		for form, limit := range map[Form]struct{ characters, bytes int }{
			Slack: {4000, 16_000}, Discord: {2000, 16_000}, Google: {4000, 32_000}, Plain: {4000, 16_000}, Teams: {bytes: 28_000},
		} {
			_, body := sent(t, form, "", m)
			text := gjson.Get(body, "text").Str + gjson.Get(body, "content").Str
			length := len(utf16.Encode([]rune(text)))
			if len(body) > limit.bytes || length > limit.characters || length < limit.characters-200 || !strings.Contains(body, "ssh box") ||
				form != Teams && !strings.HasSuffix(text, "1 hand\n…\n\nTo play: ssh box") {
				t.Errorf("%s with %s: %d bytes, %d characters, ending in %s", form, letter, len(body), length, body[len(body)-60:])
			}
		}
	}
}
