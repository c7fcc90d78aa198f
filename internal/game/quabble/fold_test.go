package quabble

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

func TestEveryLetterFoldsAsItsWholeWordDecomposes(t *testing.T) {
	for r := range rune(0x10000) {
		text, want := "a"+string(r)+"Z", ""
		for _, part := range norm.NFD.String(strings.ToLower(text)) {
			if letters, ok := spelledOut[part]; ok {
				want += letters
			} else if !unicode.Is(unicode.Mn, part) {
				want += string(part)
			}
		}
		if got, ok := Fold(text); ok != isWord(want) || ok && got != want {
			t.Errorf("%U: got %q, %v, want %q", r, got, ok, want)
		}
	}
}

func BenchmarkAccentedDictionary(b *testing.B) {
	for _, letters := range []int{1, 10, 1 << 20} {
		b.Run(fmt.Sprint(letters, " a line"), func(b *testing.B) {
			line := strings.Repeat("é", letters) + "\n"
			text := "a\n" + strings.Repeat(line, 62<<20/len(line))
			for b.Loop() {
				must(ReadDictionary(strings.NewReader(text)))
			}
		})
	}
}
