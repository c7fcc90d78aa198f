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
		"real \ufffd one": "real \ufffd one",
	} {
		if got := String(text); got != want {
			t.Errorf("String(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestQuoteCutsLongText(t *testing.T) {
	want := `"` + strings.Repeat("é", 40) + `..."`
	if got := Quote(strings.Repeat("é", 1000)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
