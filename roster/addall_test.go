package roster

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestAddAllSkipsWhatAddRefuses(t *testing.T) {
	name := rapid.SampledFrom([]string{"Ada", " ADA", "Ada\u200b", "john doe", "Zoë", "Zoe\u0308", "Zoe", "Bo\u200f"})
	rapid.Check(t, func(t *rapid.T) {
		want := &Roster{players: []Player{{Name: "John Doe"}}}
		got, refused := want.Clone(), 0
		var players []Player
		for _, name := range rapid.SliceOf(name).Draw(t, "names") {
			players = append(players, Player{Name: name, Points: StartingPoints})
			if _, err := want.Add(name); err != nil {
				refused++
			}
		}
		if skipped, err := got.AddAll(players, MaxPlayers); err != nil || len(skipped) != refused || !slices.Equal(got.players, want.players) {
			t.Fatalf("got %v, skipping %q, %v; want %v", got.players, skipped, err, want.players)
		}
	})
}

func TestAddAllAddsAllOrNone(t *testing.T) {
	ada := Player{"Ada", 3, 2, 1, 0, 7}
	for cause, bad := range map[string]Player{
		"cannot be empty":        {Name: "\u3164"},
		"from 0 to 10^15":        {Name: "Bo", Lost: -1},
		"numbers go from 0":      {Name: "Bo", Points: MaxNumber + 1},
		"the limit is 4 players": {Name: "Bo"},
	} {
		r := mustRead(t, starter)
		if _, err := r.AddAll([]Player{ada, bad}, 4); err == nil || !strings.Contains(err.Error(), cause) || r.Len() != 3 {
			t.Errorf("%v: got %v with %d players", bad, err, r.Len())
		}
	}
	r := mustRead(t, starter)
	if skipped, err := r.AddAll([]Player{ada, {Name: "JOHN DOE"}}, 4); err != nil || !slices.Equal(skipped, []string{"JOHN DOE"}) || r.players[3] != ada {
		t.Errorf("got %v, %q, %v", r.players, skipped, err)
	}
	full := &Roster{players: make([]Player, MaxPlayers)}
	if _, err := full.AddAll([]Player{ada}, MaxPlayers+1); !errors.Is(err, ErrFull) {
		t.Errorf("got %v, want ErrFull", err)
	}
}
