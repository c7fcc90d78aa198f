package quabble

import (
	"cmp"
	"errors"
	"io"
	"iter"
	"math/bits"
	"slices"
	"sort"
	"strings"

	"roshambo/internal/textfile"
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

// NewList makes a list of folded words, which it reorders.
func NewList(words []string) List {
	slices.SortFunc(words, func(a, b string) int {
		if len(a) != len(b) {
			return cmp.Compare(len(a), len(b))
		}
		return strings.Compare(a, b)
	})
	if len(words) == 0 {
		return ""
	}
	return List(strings.Join(slices.Compact(words), "\n") + "\n")
}

// ReadList reads a word a line, in any order. It folds accents and case,
// merges repeats, and skips entries with other signs.
func ReadList(r io.Reader) (List, error) {
	text, err := textfile.Read(r, MaxDictionarySize)
	if err != nil {
		return "", err
	}
	var words []string
	for _, line := range textfile.Lines(text) {
		// A spreadsheet may have quoted the word and padded its row.
		if word, ok := Fold(strings.Trim(line, "\",; \t")); ok && len(word) <= longestWord {
			words = append(words, word)
		}
	}
	return NewList(words), nil
}

// ErrNoWords refuses a dictionary that is empty, or as good as.
var ErrNoWords = errors.New("the dictionary has no words; it needs one a line, of the letters A to Z")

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

// spellable yields the words of up to longest letters that some tiles can
// spell, and that have each letter of needed at least once.
func (l List) spellable(from, needed tiles, longest int) iter.Seq[string] {
	return func(yield func(string) bool) {
		must, absent, blanks := needed.letterSet(), ^from.letterSet(), from[blankKind]
		for length, section := range l.sections(longest) {
			for at := 0; at < len(section); at += length + 1 {
				// Sets rule nearly every word out, with no branch to mispredict.
				word, set := string(section[at:at+length]), uint32(0)
				for i := range len(word) {
					set |= 1 << (word[i] % 32)
				}
				if bits.OnesCount32(set&absent) <= blanks && set&must == must && from.spells(word) && !yield(word) {
					return
				}
			}
		}
	}
}

// letterSet has a bit for each letter among the tiles.
func (t tiles) letterSet() (set uint32) {
	for k := range letters {
		if t[k] > 0 {
			set |= 1 << (('a' + k) % 32)
		}
	}
	return set
}

func (t tiles) spells(word string) bool {
	for i := range len(word) {
		k := kind(word[i])
		if t[k] == 0 {
			k = blankKind
		}
		if t[k]--; t[k] < 0 {
			return false
		}
	}
	return true
}
