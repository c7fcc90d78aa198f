package opponent

import (
	"math/rand/v2"
	"testing"
)

func TestRandomIsUniformAndHasNoMemory(t *testing.T) {
	seat, err := New(Random, rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		t.Fatal(err)
	}
	var pairs [3][3]int
	for range 9000 {
		first, _ := seat.Move()
		second, _ := seat.Move()
		pairs[first][second]++
	}
	for _, row := range pairs {
		for _, count := range row {
			if count < 880 || count > 1120 { // four standard deviations
				t.Fatalf("pairs of moves are uneven: %v", pairs)
			}
		}
	}
}
