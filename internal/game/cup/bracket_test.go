package cup

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func ready(b Bracket) (slots []Slot) {
	for slot, match := range b.All() {
		if match.Ready() {
			slots = append(slots, slot)
		}
	}
	return slots
}

func TestEveryCupEndsWithOneWinnerAndNobodyPlaysTwiceAtOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		players := rapid.IntRange(MinPlayers, MaxPlayers).Draw(t, "players")
		b, _ := Draw(players)
		lost := map[Seed]bool{}
		for slots := ready(b); len(slots) > 0; slots = ready(b) {
			busy := map[Seed]bool{}
			for _, slot := range slots {
				for _, seed := range b.At(slot).Seeds {
					if busy[seed] || lost[seed] || b.Out(seed) {
						t.Fatalf("seed %d is to play in %v", seed, slot)
					}
					busy[seed] = true
				}
			}
			slot := rapid.SampledFrom(slots).Draw(t, "slot")
			match := b.At(slot)
			came := map[Seed]bool{match.Seeds[0]: rapid.Bool().Draw(t, "came"), match.Seeds[1]: rapid.Bool().Draw(t, "came")}
			result := match.Walkover(func(seed Seed) bool { return came[seed] })
			if came[match.Seeds[0]] && came[match.Seeds[1]] {
				result = Result{Winner: rapid.SampledFrom(match.Seeds[:]).Draw(t, "winner"), By: Played}
			}
			next, err := b.Decide(slot, result)
			if err != nil || !next.Valid(players) || b.At(slot).Decided() {
				t.Fatalf("deciding %v: %v", slot, err)
			}
			b, lost[match.Against(result.Winner)] = next, true
		}
		if champion := b.Champion(); champion == Nobody || lost[champion] || b.Out(champion) || len(lost) != players-1 {
			t.Fatalf("the champion is %d, and %d of %d have lost", champion, len(lost), players)
		}
	})
}

func TestTheTopSeedsHaveTheByesAndMeetLast(t *testing.T) {
	for players := MinPlayers; players <= MaxPlayers; players++ {
		b, _ := Draw(players)
		byes := Seed(2*len(b[0]) - players)
		for seed := Seed(1); int(seed) <= players; seed++ {
			at := slices.IndexFunc(b[0], func(m Match) bool { return m.Has(seed) })
			if at < 0 || (b[0][at].By == Bye) != (seed <= byes) {
				t.Fatalf("of %d players, seed %d is in match %d", players, seed, at)
			}
		}
		for slots := ready(b); len(slots) > 0; slots = ready(b) {
			b, _ = b.Decide(slots[0], b.At(slots[0]).Walkover(func(Seed) bool { return false }))
		}
		for slot, match := range b.All() {
			if int(match.Winner) > len(b[slot.Round]) {
				t.Fatalf("of %d players who never came, %v is %+v", players, slot, match)
			}
		}
	}
}

func TestAWalkoverGoesToWhoeverCame(t *testing.T) {
	for came, want := range map[Seed]Seed{5: 5, 4: 4, Nobody: 4} {
		if got := (Match{Seeds: [2]Seed{5, 4}}).Walkover(func(seed Seed) bool { return seed == came }); got.Winner != want {
			t.Errorf("when %d came: got %+v", came, got)
		}
	}
}

func TestWhatCannotHappenIsRefused(t *testing.T) {
	for _, players := range []int{-1, 0, 1, 65} {
		if _, err := Draw(players); err == nil {
			t.Errorf("%d players are drawn", players)
		}
	}
	b, _ := Draw(3)
	for _, slot := range []Slot{{0, 0}, {1, 0}, {0, 2}, {2, 0}, {-1, 0}} {
		if _, err := b.Decide(slot, Result{Winner: 1, By: Played}); !errors.Is(err, ErrNotReady) {
			t.Errorf("%v: got %v", slot, err)
		}
	}
	for _, result := range []Result{{Winner: 1, By: Played}, {Winner: 2, By: Bye}, {By: Walkover}} {
		if _, err := b.Decide(Slot{0, 1}, result); err == nil {
			t.Errorf("%+v is taken", result)
		}
	}
	b[1][0].Seeds[1] = 3
	if b.Valid(3) || (Bracket{{}}).Valid(2) {
		t.Error("a damaged bracket is valid")
	}
}

func TestWhatATrophyRestsOn(t *testing.T) {
	for name, test := range map[string]struct {
		final Decision
		void  []Seed
		want  bool
	}{
		"nobody whom the champion met": {Played, []Seed{3, 5}, false},
		"one early win":                {Played, []Seed{4}, false},
		"the final":                    {Played, []Seed{2}, true},
		"the only win that was played": {Walkover, []Seed{4}, true},
		"a walkover, with nobody void": {Walkover, nil, false},
	} {
		b, _ := Draw(5) // seed 1 has a bye, and meets 4 and then 2
		for slots := ready(b); len(slots) > 0; slots = ready(b) {
			result := Result{Winner: b.At(slots[0]).BySeed()[0], By: Played}
			if slots[0] == b.Final() {
				result.By = test.final
			}
			b, _ = b.Decide(slots[0], result)
		}
		if got := b.RestsOn(func(seed Seed) bool { return slices.Contains(test.void, seed) }); got != test.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
