package sshd

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/time/rate"
)

// typeInto asks "Name: " in a window ten cells wide, and returns the lines read and all that followed the question.
func typeInto(t *testing.T, keys string, dumb bool, columns func() int) (lines, echo string) {
	var out strings.Builder
	e := &editor{
		ctx: t.Context(), in: bufio.NewReader(strings.NewReader(keys)), out: bufio.NewWriter(&out),
		columns: columns, dumb: dumb, reprints: rate.NewLimiter(rate.Inf, 0),
	}
	_, err := io.WriteString(e, "Hello\nName: ")
	for line := ""; err == nil; lines += line {
		line, err = e.readLine()
	}
	if !errors.Is(err, io.EOF) {
		t.Fatal(err)
	}
	return lines, strings.TrimRight(strings.TrimPrefix(out.String(), "Hello\r\nName: "), "\r\n")
}

func tenWide() int { return 10 }

func TestLinesAreEditedAsInATerminal(t *testing.T) {
	const rub, rubWide = "\b \b", "\b\b  \b\b"
	for name, test := range map[string]struct {
		keys, lines, echo string
		dumb              bool
	}{
		"backspace":              {keys: "ab\x7f\bc\r", lines: "c\n", echo: "ab" + rub + rub + "c"},
		"not into the question":  {keys: "\x7f\x15\x17a\r", lines: "a\n", echo: "a"},
		"a wide character":       {keys: "山\x7f\r", lines: "\n", echo: "山" + rubWide},
		"an accent":              {keys: "ae\u0301\x7f\r", lines: "a\n", echo: "ae\u0301" + rub},
		"over a wrap":            {keys: "abcde\x7f\x7f\r", lines: "abc\n", echo: "abcd \re" + rub + "\x1b[A\x1b[10G\x1b[J"},
		"wide over a wrap":       {keys: "a山田\x7f\r", lines: "a山\n", echo: "a山田\x1b[A\x1b[10G\x1b[J"},
		"the whole line":         {keys: "abcde\x15x\r", lines: "x\n", echo: "abcd \re\x1b[A\x1b[7G\x1b[Jx"},
		"a word":                 {keys: "a b\x17\r", lines: "a \n", echo: "a b" + rub},
		"ctrl+l":                 {keys: "ab\x0cc\r", lines: "abc\n", echo: "ab\x1b[H\x1b[2JName: abc"},
		"dumb, ctrl+l":           {keys: "ab\x0c\r", lines: "ab\n", echo: "ab\r\nName: ab", dumb: true},
		"dumb, over a wrap":      {keys: "abcd\x7f\r", lines: "abc\n", echo: "abcd\r\nName: abc", dumb: true},
		"arrows and a paste":     {keys: "\x1b[A\x1bOD\x1b[1;5C\x1b[200~a\x1b[201~\x1bb\r", lines: "ab\n", echo: "ab"},
		"each kind of line end":  {keys: "a\r\nb\nc\r\rd\r", lines: "a\nb\nc\n\nd\n", echo: "a\r\nb\r\nc\r\n\r\nd"},
		"ctrl+c ends the input":  {keys: "a\x03\rb\r", echo: "a"},
		"ctrl+d, only at a line": {keys: "a\x04\r\x04b\r", lines: "a\n", echo: "a"},
	} {
		if lines, echo := typeInto(t, test.keys, test.dumb, tenWide); lines != test.lines || echo != test.echo {
			t.Errorf("%s: read %q, and echoed %q", name, lines, echo)
		}
	}
}

func TestErasingAfterAResizePrintsTheLineAgain(t *testing.T) {
	columns := 10
	shrinking := func() int {
		defer func() { columns = 9 }()
		return columns
	}
	if _, echo := typeInto(t, "ab\x7f\r", false, shrinking); echo != "ab\r\nName: a" {
		t.Errorf("echoed %q", echo)
	}
}

func FuzzEditor(f *testing.F) {
	f.Add("山田太郎\x7f\x7fe\u0301 \x17\x0c\x12\x1b[A\x1b]0;x\a\xff\u009b\x15\r", uint8(0))
	f.Add(strings.Repeat("x", 2*maxLine)+"\x7f\r", uint8(79))
	f.Fuzz(func(t *testing.T, keys string, width uint8) {
		lines, echo := typeInto(t, keys, true, func() int { return int(width) + 1 })
		isCode := func(r rune) bool { return unicode.IsControl(r) && !strings.ContainsRune("\b\r\n", r) }
		if strings.ContainsFunc(lines+echo, isCode) {
			t.Errorf("a dumb terminal got %q, and the game %q", echo, lines)
		}
		if plain, _ := typeInto(t, keys, false, tenWide); strings.Count(plain, "\n") != strings.Count(lines, "\n") {
			t.Errorf("got %q on one terminal, and %q on another", plain, lines)
		}
	})
}
