// Package linkcode makes the codes that add a device to a player, and recognises one
// even if it is pasted with other text or mistyped. Only a code's hash is stored.
package linkcode

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"roshambo/internal/text/lookalike"
	"roshambo/internal/text/pattern"
)

// Prefix starts every code. No name may start with it.
const Prefix = "join:"

const (
	alphabet = "0123456789abcdefghjkmnpqrstvwxyz" // 5 bits each, and none that looks like another
	length   = 12

	// How many characters Find and Near search. That bounds the work, and the guesses in one try.
	maxFindChars, maxNearChars = 256, 40
)

// Hash is the SHA-256 of a code without its prefix and dashes, in hexadecimal.
type Hash string

func hash(chars []byte) Hash {
	sum := sha256.Sum256(chars)
	return Hash(hex.EncodeToString(sum[:]))
}

// New makes a code.
func New(entropy io.Reader) (code string, _ Hash, _ error) {
	chars := make([]byte, length)
	if _, err := io.ReadFull(entropy, chars); err != nil {
		return "", "", err
	}
	for i, b := range chars {
		chars[i] = alphabet[int(b)%len(alphabet)]
	}
	return fmt.Sprintf("%s%s-%s-%s", Prefix, chars[:4], chars[4:8], chars[8:]), hash(chars), nil
}

// fold drops letter case, invisible characters and forms such as full-width letters.
func fold(text string) string { return lookalike.Key(norm.NFKC.String(text)) }

var (
	word     = pattern.Lazy(`[0-9a-z]+`)
	misreads = strings.NewReplacer("o", "0", "i", "1", "l", "1")
)

// codeChars returns a text's first letters and digits, with o, i and l read as the digits that they resemble.
func codeChars(text string, limit int) string {
	chars := misreads.Replace(strings.Join(word().FindAllString(fold(text), limit), ""))
	return chars[:min(len(chars), limit)]
}

// substrings yields a copy of each substring of a size.
func substrings(chars string, size int) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for i := 0; i+size <= len(chars); i++ {
			if !yield([]byte(chars[i : i+size])) {
				return
			}
		}
	}
}

// CouldHold reports whether a text is long enough for Find or Near to find a code in it.
func CouldHold(text string) bool { return len(codeChars(text, length)) >= length-1 }

// Find returns which of some codes a text contains, ignoring the text around it and any punctuation within it.
func Find(text string, codes map[Hash]bool) (_ Hash, found bool) {
	for run := range substrings(codeChars(text, maxFindChars), length) {
		if h := hash(run); codes[h] {
			return h, true
		}
	}
	return "", false
}

// Near reports whether a short text contains one of some codes with at most one typo:
// a character that is wrong, missing or extra, or two that are swapped.
func Near(text string, codes map[Hash]bool) bool {
	if len(codes) == 0 {
		return false
	}
	chars := codeChars(text, maxNearChars)
	anyCharAt := func(run []byte, at int) bool {
		run = slices.Clone(run)
		for _, run[at] = range []byte(alphabet) {
			if codes[hash(run)] {
				return true
			}
		}
		return false
	}
	for at := range length {
		for run := range substrings(chars, length-1) {
			if anyCharAt(slices.Insert(run, at, 0), at) {
				return true
			}
		}
		for run := range substrings(chars, length) {
			if anyCharAt(run, at) {
				return true
			}
			if next := min(at+1, length-1); codes[hash(swap(run, at, next))] {
				return true
			}
		}
		for run := range substrings(chars, length+1) {
			if codes[hash(slices.Delete(run, at, at+1))] {
				return true
			}
		}
	}
	return false
}

func swap(run []byte, i, j int) []byte {
	run[i], run[j] = run[j], run[i]
	return run
}

// HasPrefix reports whether text starts with Prefix, or with what looks like it.
func HasPrefix(text string) bool {
	return strings.Contains(text, ":") && strings.HasPrefix(fold(text), Prefix)
}

const threeGroups = `[0-9a-z]{3,5}[^0-9a-z]+[0-9a-z]{3,5}[^0-9a-z]+[0-9a-z]{3,5}\b`

var (
	// labelled matches the prefix, or a mistyped prefix before three groups.
	labelled = pattern.Lazy(`\bjoin:|\b(j?oin|jion|jin|jon|joi) ?[:;] ?` + threeGroups + `|\bj?oin\W*([0-9a-z]{4}\W+){2}[0-9a-z]{4}\b`)
	// dashed matches three groups of four in one letter case, which Anna-Lena-Mara is not.
	dashed = pattern.Lazy(`^\W*(([0-9a-z]{4}\p{Pd}){2}[0-9a-z]{4}|([0-9A-Z]{4}\p{Pd}){2}[0-9A-Z]{4})\W*$`)
	// jumbled matches letters between digits, in a text with none of the letters that codes lack.
	jumbled = pattern.Lazy(`^[^ilou]*[0-9][a-hjkmnp-tv-z]+[0-9][^ilou]*$`)
)

// LooksLike reports whether a text looks like a code, without knowing any real one.
// Some codes look like words, and only Near catches those.
func LooksLike(text string) bool {
	folded := fold(text)
	words := word().FindAllString(folded, maxFindChars)
	isCode := func(chars string) bool {
		return len(chars) >= length-1 && len(chars) <= length+1 && jumbled().MatchString(chars)
	}
	noGroup := func(word string) bool { return len(word) < 3 || len(word) > 5 }
	for i := range words {
		if groups := words[i:min(i+3, len(words))]; isCode(words[i]) || !slices.ContainsFunc(groups, noGroup) && isCode(strings.Join(groups, "")) {
			return true
		}
	}
	return labelled().MatchString(folded) || dashed().MatchString(text)
}
