package printable

import (
	"strings"
	"testing"
)

func TestString(t *testing.T) {
	for text, want := range map[string]string{
		"Zoë 李\t👩‍🚀":      "Zoë 李\t👩‍🚀",
		"\x1b[2Jgone":     `\x1b[2Jgone`,
		"a\r\nb\x7f":      `a\x0d\x0ab\x7f`,
		"\u009b31m":       `\u009b31m`,
		"\x9b\xff":        `\x9b\xff`,
		"\u202egnp.exe":   `\u202egnp.exe`,
		"Ada\u200f":       `Ada\u200f`,
		"real \ufffd one": "real \ufffd one",
	} {
		if got := String(text); got != want {
			t.Errorf("String(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestName(t *testing.T) {
	for name, want := range map[string]string{
		"Ada":                    "Ada",
		"\u200f A\u200eda\u061c": "Ada",
		"👩\u200d🚀 ❤\ufe0f":       "👩\u200d🚀 ❤\ufe0f",
		"علی\u200cرضا\u200f":     "علی\u200cرضا",
	} {
		if got := Name(name); got != want {
			t.Errorf("Name(%+q) = %+q, want %+q", name, got, want)
		}
	}
}

func TestQuoteCutsLongText(t *testing.T) {
	want := `"` + strings.Repeat("é", 40) + `..."`
	if got := Quote(strings.Repeat("é", 1000)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
