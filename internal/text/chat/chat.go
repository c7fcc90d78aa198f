// Package chat makes a name safe in a chat message, so that it pings nobody, links
// nowhere and formats nothing.
//
// No escape works in both Slack and Mattermost: Slack shows a backslash, and finds links
// even in a code span. So each special character is replaced by one that looks like it.
package chat

import (
	"strings"
	"unicode"

	"roshambo/internal/text/pattern"
	"roshambo/internal/text/printable"
)

var lookalikes = map[rune]rune{
	'@': '﹫', '#': '＃', '*': '∗', '`': 'ˋ', '~': '∼', '|': '∣', '[': '［', ']': '］', '\\': '⧵', '$': '＄', ':': '∶',
}

// dots are the characters that can separate the labels of a domain name.
const dots = ".。．｡"

var (
	// entity matches what Markdown would decode, such as &commat;. Any other & is text.
	entity = pattern.Lazy(`&(\w+;)`)
	// listMarker matches the start of a name that would begin a list, if the name began a line.
	listMarker = pattern.Lazy(`^([-+]|\d+[.)])( |$)`)

	angles   = strings.NewReplacer("<", "‹", ">", "›")
	markers  = strings.NewReplacer("-", "‐", "+", "＋", ".", "․", ")", "）")
	entities = strings.NewReplacer("<", "&lt;", ">", "&gt;", "&", "&amp;")
)

// Plain returns a name for a post, or for text that a person pastes.
func Plain(name string) string {
	return entity().ReplaceAllString(angles.Replace(replaceSpecials(name)), "＆$1")
}

// Markup returns a name for Markdown, which decodes entities.
func Markup(name string) string { return Entities(replaceSpecials(name)) }

// Entities writes <, > and & as HTML entities.
func Entities(text string) string { return entities.Replace(text) }

func replaceSpecials(name string) string {
	text := []rune(printable.String(printable.Name(name)))
	inWord := func(at int) bool {
		return at >= 0 && at < len(text) && (unicode.IsLetter(text[at]) || unicode.IsDigit(text[at]))
	}
	var out strings.Builder
	for i, r := range text {
		switch twin, has := lookalikes[r]; {
		case has:
			r = twin
		case r == '_' && (!inWord(i-1) || !inWord(i+1)):
			r = '＿'
		case strings.ContainsRune(dots, r) && i+1 < len(text) && text[i+1] != ' ':
			r = '․'
		}
		out.WriteRune(r)
	}
	return listMarker().ReplaceAllStringFunc(out.String(), markers.Replace)
}
