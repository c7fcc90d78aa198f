package roster

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"roshambo/internal/text/printable"
)

const (
	numbersPerPlayer = 5
)

var errNoNumbers = errors.New("not a line of numbers")

// parseNumbers reads a player's second line, and says what separates its numbers.
func parseNumbers(text string) (numbers [numbersPerPlayer]int64, separator byte, err error) {
	var room [numbersPerPlayer]string
	cells, separator, err := splitCells(room[:0], text)
	if err == nil && len(cells) == 1 {
		if inner, quoted := unquote(cells[0]); quoted { // a sheet with one column
			cells, _, err = splitCells(room[:0], strings.TrimSpace(inner))
			if separator == plainSpace {
				separator = ','
			}
		}
	}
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
		if len(cells) == mostCells {
			count += " or more"
		}
		return numbers, 0, fmt.Errorf("expected five numbers (played, won, lost, tied, points) but found %s", count)
	}
	return numbers, separator, nil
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
	digits, _ := unquote(cell)
	digits = strings.TrimSpace(digits)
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
