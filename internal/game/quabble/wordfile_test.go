package quabble

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestDictionaryForms(t *testing.T) {
	const (
		stems = "this is a spell checker's dictionary: its stems are loaded, but endings are not applied"
		rows  = "the lines hold several words, and all are loaded"
		first = "only the first word of each line is loaded, since the rest looks like a definition; to load more, give each word a line"
	)
	for _, tc := range []struct{ text, words, notices string }{
		{"cat\n\n,,\nCoat\n", "cat coat", ""},
		{"4\ncat/S\ncoat/DGS\nact/DG\nOTC\n", "act cat otc coat", stems},
		{"3\ncat/S po:noun\ncoat\nact", "act cat coat", stems},
		{"cat/S\ncoat/S\nact", "act cat coat", stems},
		{"CAT a pet that purrs [n]\nCOAT: worn and/or hung [n]\n", "cat coat", first},
		{"cat, a pet\ncoat, worn outside", "cat coat", first},
		{"cat a pet, small, furry\ncoat a garment, warm", "cat coat", first},
		{"Word,Definition\ncoat,a warm outer garment\ncast,to throw something", "cast coat word", first},
		{"act cat\ncod cot", "act cod", first},
		{"act, cat, coat\ncod, cot, scat\n", "act cat cod cot coat scat", rows},
		{"\"act\";\"cat\";\ncod;;", "act cat cod", rows},
		{"act\tice cream\tcat\tcod", "act cat cod", rows + `|skipped 1 item with no plain word of the letters A to Z, such as "ice cream" on line 1`},
		{"act cat coat", "act cat coat", rows},
		{"11111\tcat\n11112\tcoat\n11113\tact", "act cat coat", ""},
		{"1. cat\n2) coat\n3,act,900\n", "cat coat", `skipped 1 line with no plain word of the letters A to Z, such as "act,900" on line 3`},
		{"1,cat,900\n2,coat,40\n3rd", "cat coat", `skipped 1 line with no plain word of the letters A to Z, such as "3rd" on line 3`},
		{`["act","caf\u00e9"]`, "act cafe", ""},
		{"{\"name\": \"mine\", \"words\": [\n\"act\",\n\"a b\"]}", "act", `skipped 1 item with no plain word of the letters A to Z, such as "a b"`},
		{`{"cat": 1, "act": "a deed"}`, "act cat", ""},
		{`["act", "cat"]` + "\ncoat", "act cat coat", rows},
		{"[pets]\ncat", "cat", `skipped 1 line with no plain word of the letters A to Z, such as "[pets]" on line 1`},
		{"cat 900\ncoat\t40\nact", "act cat coat", ""},
		{"\"cat\",900\ncoat;40", "cat coat", ""},
		{"cat\nkm/h\ncoat\nact\nice cream", "act cat coat", `skipped 2 lines with no plain word of the letters A to Z, such as "km/h" on line 2`},
		{"2\ncat/S\n\x1b/S", "cat", stems + `|skipped 1 line with no plain word of the letters A to Z, such as "\x1b" on line 3`},
	} {
		own, mine := must(ReadDictionary(strings.NewReader(tc.text))), must(ReadMyWords(strings.NewReader(tc.text)))
		if own.Required != list(tc.words) || strings.Join(own.Notices, "|") != tc.notices {
			t.Errorf("%q: got %q, %q", tc.text, own.Required, own.Notices)
		}
		if mine.Added != own.Required || !slices.Equal(mine.Notices, own.Notices) {
			t.Errorf("%q as my words: got %q, %q", tc.text, mine.Added, mine.Notices)
		}
	}
}

func TestWordsInAnotherEncodingAreRefused(t *testing.T) {
	const text = "cat\ncaf\xe9\n"
	_, ofDictionary := ReadDictionary(strings.NewReader(text))
	_, ofMyWords := ReadMyWords(strings.NewReader(text))
	for _, err := range []error{ofDictionary, ofMyWords} {
		if err == nil || !strings.HasPrefix(err.Error(), "line 2: this is not UTF-8 text") {
			t.Errorf("got %v", err)
		}
	}
}

func TestJSONOfAnotherShapeIsRefused(t *testing.T) {
	for _, text := range []string{`[{"word":"cat"}]`, `{"easy":["cat"],"hard":["coat"]}`, `[1]`} {
		if _, err := ReadDictionary(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), "one array of words") {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestAListIsSortedWithoutRepeats(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOf(rapid.StringMatching(`[abz]{1,5}|[a-z]{1,14}`)).Draw(t, "words")
		got := strings.Fields(string(NewList(words)))
		slices.SortFunc(words, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
		if want := slices.Compact(words); !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func BenchmarkReadDictionary(b *testing.B) {
	for _, tc := range []struct {
		name                   string
		first                  rune // of the 26 that the words are made of
		size, shortest, spread int
	}{
		{"words", 'a', 6 << 20, 3, 10}, {"words", 'a', 60 << 20, 3, 10}, {"letters", 'a', 62 << 20, 1, 1},
		{"accents", 'à', 60 << 20, 3, 10},
	} {
		b.Run(fmt.Sprintf("%s/%dMiB", tc.name, tc.size>>20), func(b *testing.B) {
			random, data := dice(), make([]byte, 0, tc.size+maxWordLength)
			for len(data) < tc.size {
				for range tc.shortest + random.IntN(tc.spread) {
					data = utf8.AppendRune(data, tc.first+rune(random.IntN(letters)))
				}
				data = append(data, '\n')
			}
			files := fstest.MapFS{"words.txt": {Data: data}}
			b.ReportAllocs()
			for b.Loop() {
				must(ReadDictionary(must(files.Open("words.txt"))))
			}
		})
	}
}
