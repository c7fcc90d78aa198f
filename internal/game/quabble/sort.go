package quabble

import (
	"bytes"
	"strings"
)

// sortList makes a list of folded words, each with its line end, and spoils
// them. It sorts by length and then letter by letter, without comparing: the
// time grows only as the text does, and a word takes no memory but its letters.
func sortList(words []byte) List {
	var ends []int // of the words of each size in sorted, once they are in place
	for word := range bytes.Lines(words) {
		for len(ends) <= len(word) {
			ends = append(ends, 0)
		}
		ends[len(word)] += len(word)
	}
	toStarts(ends)
	sorted := make([]byte, len(words))
	for word := range bytes.Lines(words) {
		ends[len(word)] += copy(sorted[ends[len(word)]:], word)
	}
	var list strings.Builder
	list.Grow(len(words))
	start := 0
	for size, end := range ends {
		if start < end {
			writeSorted(&list, sorted[start:end], words[start:end], size, 0)
		}
		start = end
	}
	if list.Len() < len(words)/2 {
		return List(strings.Clone(list.String())) // frees the room of the repeats
	}
	return List(list.String())
}

// writeSorted writes, in order and once each, words of size bytes that agree
// in the letters before at. It works in spare, which is as long as words.
func writeSorted(list *strings.Builder, words, spare []byte, size, at int) {
	if bytes.Equal(words[size:], words[:len(words)-size]) { // one word, perhaps repeated
		list.Write(words[:size])
		return
	}
	var ends [letters]int
	for i := at; i < len(words); i += size {
		ends[words[i]-'a'] += size
	}
	toStarts(ends[:])
	for i := 0; i < len(words); i += size {
		end := &ends[words[i+at]-'a']
		*end += copy(spare[*end:], words[i:i+size])
	}
	start := 0
	for _, end := range &ends {
		if start < end {
			writeSorted(list, spare[start:end], words[start:end], size, at+1)
		}
		start = end
	}
}

// toStarts turns the sizes of parts laid end to end into where each starts.
func toStarts(sizes []int) {
	start := 0
	for i, size := range sizes {
		sizes[i], start = start, start+size
	}
}
