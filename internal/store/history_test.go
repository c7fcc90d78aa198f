package store

import (
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestHistoryGivesEveryLineOfFairLengthNewestFirst(t *testing.T) {
	f := folderWith(t, nil)
	length := rapid.OneOf(rapid.IntRange(0, 3), rapid.IntRange(longestLine-3, longestLine+3), rapid.IntRange(0, 3*longestLine))
	rapid.Check(t, func(t *rapid.T) {
		var lines, got []string
		for i, n := range rapid.SliceOfN(length, 0, 8).Draw(t, "lengths") {
			lines = append(lines, strings.Repeat(string(rune('a'+i)), n))
		}
		if err := os.WriteFile(f.path(historyFile), []byte(strings.Join(lines, "\n")), 0o666); err != nil {
			t.Fatal(err)
		}
		err := f.History(func(line []byte) bool {
			got = append(got, string(line))
			return true
		})
		slices.Reverse(got)
		// A line of exactly the limit fits only at the start of the file.
		unfit := func(line string) bool { return line == "" || len(line) >= longestLine }
		got = slices.DeleteFunc(got, func(line string) bool { return len(line) == longestLine })
		if err != nil || !slices.Equal(got, slices.DeleteFunc(lines, unfit)) {
			t.Fatalf("got %d lines, %v", len(got), err)
		}
	})
}
