package roster

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"roshambo/internal/printable"
)

const (
	numbersPerPlayer = 5
	plainSpace       = ' '
	// longestNumbers bounds the work on a line that cannot be five numbers.
	longestNumbers = 64
)

var errNoNumbers = errors.New("not a line of numbers")

// parseNumbers reads a player's second line, and says what separates its numbers.
func parseNumbers(text string) (numbers [numbersPerPlayer]int64, separator byte, err error) {
	var room [numbersPerPlayer]string
	cells, separator, err := splitCells(room[:0], text)
	if err != nil {
		return numbers, 0, err
	}
	if looksLikeName(cells) {
		return numbers, 0, errNoNumbers
	}
	for i, cell := range cells {
		number, err := parseNumber(cell)
		if err != nil {
			return numbers, 0, err
		}
		if i < len(numbers) {
			numbers[i] = number
		}
	}
	if len(cells) != len(numbers) {
		count := strconv.Itoa(len(cells))
		if len(cells) == longestNumbers {
			count += " or more"
		}
		return numbers, 0, fmt.Errorf("expected five numbers (played, won, lost, tied, points) but found %s", count)
	}
	return numbers, separator, nil
}

// splitCells appends the cells of text to cells. A comma with no space beside
// it separates only in a line that has no other kind of separator; in other
// lines it stays in its cell, for parseNumber to judge.
func splitCells(cells []string, text string) (_ []string, separator byte, err error) {
	switch {
	case strings.Contains(text, ";"):
		separator = ';'
	case strings.Contains(text, "\t"):
		separator = '\t'
	default:
		separator = plainSpace
	}
	if separator != ';' && strings.HasSuffix(text, ",") {
		separator = ','
	}
	text = strings.TrimRight(text, ",; \t")
	onlyCommas := !strings.ContainsAny(text, "; \t")
	for text != "" && len(cells) < longestNumbers {
		end := cellEnd(text, onlyCommas)
		rest := strings.TrimLeft(text[end:], " \t")
		if rest != "" && (rest[0] == ',' || rest[0] == ';') {
			if separator != ';' {
				separator = rest[0]
			}
			rest = strings.TrimLeft(rest[1:], " \t")
		}
		if end == 0 {
			return nil, 0, errors.New("a number is missing between two separators")
		}
		cells, text = append(cells, text[:end]), rest
	}
	return cells, separator, nil
}

func cellEnd(text string, onlyCommas bool) int {
	quoted := false
	for i := range len(text) {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == ' ' || c == '\t' || c == ';':
			return i
		case c == ',' && (onlyCommas || i == 0 || i+1 == len(text) || !isDigit(text[i-1]) || !isDigit(text[i+1])):
			return i
		}
	}
	return len(text)
}

// looksLikeName tells the next player's name from numbers with a slip in them.
func looksLikeName(cells []string) bool {
	numeric := 0
	for _, cell := range cells {
		if strings.ContainsAny(cell, "0123456789") && !strings.ContainsFunc(cell, unicode.IsLetter) {
			numeric++
		}
	}
	return numeric < 3 && numeric < len(cells)
}

func parseNumber(cell string) (int64, error) {
	digits := cell
	if len(digits) > 2 && digits[0] == '"' && digits[len(digits)-1] == '"' {
		digits = strings.TrimSpace(digits[1 : len(digits)-1])
	}
	if groupsThousands(digits) {
		digits = strings.ReplaceAll(digits, ",", "")
	}
	problem := "is not a whole number"
	switch {
	case allDigits(digits):
		if number, err := strconv.ParseInt(digits, 10, 64); err == nil && number <= MaxNumber {
			return number, nil
		}
		problem = "is larger than the limit of 10^15"
	case strings.HasPrefix(digits, "-") || strings.HasPrefix(digits, "−"):
		problem = "is negative"
	}
	return 0, fmt.Errorf("%s %s", printable.Quote(cell), problem)
}

func groupsThousands(cell string) bool {
	head, rest, grouped := strings.Cut(cell, ",")
	if !grouped || !allDigits(head) || len(head) > 3 || head[0] == '0' {
		return false
	}
	for group := range strings.SplitSeq(rest, ",") {
		if len(group) != 3 || !allDigits(group) {
			return false
		}
	}
	return true
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func allDigits(text string) bool {
	for i := range len(text) {
		if !isDigit(text[i]) {
			return false
		}
	}
	return text != ""
}
