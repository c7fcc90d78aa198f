package cells

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

func TestALineIsSplitIntoWordsShapesAndSymbols(t *testing.T) {
	for line, want := range map[string]string{
		"Ada Lovelace  120 ":       "Ada Lovelace:12| :2|120:3| :1",
		"│ مريم أحمد   7│":         "│:1| :1|مريم أحمد:9| :3|7:1|│:1",
		"李雷 👩‍🚀  ★★ Zoë":           "李雷 👩‍🚀:7| :2|★:1|★:1| :1|Zoë:3",
		"╭───╮▀▀██":                "╭:1|─:3|╮:1|▀:2|█:2",
		" \x1b[0m \x1b[1mab\x1b[m": " :2|ab:2",
		"<img src=x>":              "<img src=x>:11",
	} {
		var got []string
		for run := range Runs(line) {
			got = append(got, fmt.Sprint(run.Text, ":", run.Width))
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}

func TestStyles(t *testing.T) {
	for codes, want := range map[string]Style{
		"0":                      {Ink, Paper, false},
		"7":                      {Paper, Ink, false},
		"1;38;2;1;2;3;48;5;231":  {"#010203", "#ffffff", true},
		"7;38;2;255;206;92":      {Paper, "#ffce5c", false},
		"31m\x1b[0m\x1b[48;5;16": {Ink, "#000000", false},
	} {
		if got := slices.Collect(Runs("\x1b[" + codes + "mx"))[0].Style; got != want {
			t.Errorf("%q: got %v, want %v", codes, got, want)
		}
	}
}

func FuzzRuns(f *testing.F) {
	for _, line := range []string{"a  b ", "\x1b[1m█\u0301█", "\x1b", "\x1b[38;2;1m x", "a │\xff", " \u0301"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		var text strings.Builder
		for run := range Runs(line) {
			if run.Repeats() {
				run.Text = strings.Repeat(run.Text, run.Width)
			}
			text.WriteString(run.Text)
		}
		if got := text.String(); strings.Contains(got, "\x1b") || utf8.ValidString(line) && !strings.ContainsRune(line, ansi.ESC) && got != line {
			t.Errorf("%q became %q", line, got)
		}
	})
}
