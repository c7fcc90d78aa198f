package wording

import (
	"slices"
	"strings"
	"testing"
)

func TestList(t *testing.T) {
	for count, want := range map[int]string{0: "", 1: "A", 2: "A and A", 41: strings.Repeat("A, ", 39) + "A and A", 64: strings.Repeat("A, ", 39) + "A and 24 more"} {
		if got := List(slices.Repeat([]string{"A"}, count)); got != want {
			t.Errorf("%d names: got %q", count, got)
		}
	}
}
