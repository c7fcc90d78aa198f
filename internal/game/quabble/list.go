package quabble

import (
	"cmp"
	"io"
	"iter"
	"slices"
	"sort"
	"strings"

	"roshambo/internal/text/textfile"
)

const (
	// MaxDictionarySize is the largest dictionary file, in bytes.
	MaxDictionarySize = 64 << 20
	longestWord       = 100
)

// List is words of a to z, one a line, by length and then alphabet. Words of
// one length are thus a fixed step apart, so the text is searched as it
// stands: the built-in list needs no parsing and no memory of its own.
type List string

// NewList makes a list of folded words.
func NewList(words []string) List {
	// Sorting by a number made of the length and the first letters seldom has
	// to look at the words, which lie all over the memory.
	type entry struct {
		key  uint64
		word int
	}
	const lettersInKey, bitsPerLetter = 11, 5
	entries, size := make([]entry, len(words)), 0
	for i, word := range words {
		key := uint64(len(word)) << (lettersInKey * bitsPerLetter)
		for at := range min(len(word), lettersInKey) {
			key |= uint64(word[at]-'a') << ((lettersInKey - 1 - at) * bitsPerLetter)
		}
		entries[i], size = entry{key, i}, size+len(word)+1
	}
	compare := func(a, b entry) int {
		if a.key != b.key {
			return cmp.Compare(a.key, b.key)
		}
		return strings.Compare(words[a.word], words[b.word])
	}
	slices.SortFunc(entries, compare)
	var list strings.Builder
	list.Grow(size)
	for i, e := range entries {
		if i == 0 || compare(entries[i-1], e) != 0 {
			list.WriteString(words[e.word])
			list.WriteByte('\n')
		}
	}
	return List(list.String())
}

// ReadList reads a word a line, in any order. It folds accents and case,
// merges repeats, and skips entries with other signs.
func ReadList(r io.Reader) (List, error) {
	text, err := textfile.Read(r, MaxDictionarySize)
	if err != nil {
		return "", err
	}
	words := make([]string, 0, min(strings.Count(text, "\n"), len(text)/4)+1)
	for _, line := range textfile.Lines(text) {
		// A spreadsheet may have quoted the word and padded its row.
		if word, ok := Fold(strings.Trim(line, "\",; \t")); ok && len(word) <= longestWord {
			words = append(words, word)
		}
	}
	return NewList(words), nil
}

// With returns the list with one more folded word.
func (l List) With(word string) List { return NewList(append(strings.Fields(string(l)), word)) }

// shortest returns the length of the first word, or -1.
func (l List) shortest() int { return strings.IndexByte(string(l), '\n') }

// split cuts the list before its first word of more than length letters.
func (l List) split(length int) (upTo, longer List) {
	at := sort.Search(len(l), func(i int) bool {
		start := strings.LastIndexByte(string(l[:i]), '\n') + 1
		return l[start:].shortest() > length
	})
	return l[:at], l[at:]
}

// sections yields the words of each length up to longest.
func (l List) sections(longest int) iter.Seq2[int, List] {
	return func(yield func(int, List) bool) {
		for rest := l; rest != "" && rest.shortest() <= longest; {
			var section List
			section, rest = rest.split(rest.shortest())
			if !yield(section.shortest(), section) {
				return
			}
		}
	}
}

func (l List) contains(word string) bool {
	_, l = l.split(len(word) - 1)
	l, _ = l.split(len(word))
	step := len(word) + 1
	_, found := sort.Find(len(l)/step, func(i int) int { return strings.Compare(word, string(l[i*step:(i+1)*step-1])) })
	return found
}

// spellable returns the words of up to longest letters that some tiles can
// spell, and that have each letter of needed at least once.
func (l List) spellable(from, needed tiles, longest int) (words []string) {
	s := newSieve(from, needed)
	for length, section := range l.sections(longest) {
		for rest := s.skip(section, length); rest != ""; rest = s.skip(rest[length+1:], length) {
			if word := string(rest[:length]); from.spells(word) {
				words = append(words, word)
			}
		}
	}
	return words
}

func (t *tiles) spells(word string) bool {
	var used [letters]uint8 // no word is longer than longestWord
	lacking := 0
	for i := range len(word) {
		k := word[i] - 'a'
		used[k]++
		lacking += min(max(int(used[k])-t[k], 0), 1)
	}
	return lacking <= t[blankKind]
}
