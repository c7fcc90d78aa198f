package news

import (
	"testing"

	"roshambo/internal/game/duel"
	"roshambo/rps"
)

func TestEachItemHasItsWordsAndOnlyWhatWaitsNeedsDirections(t *testing.T) {
	won := duel.Result{Ending: duel.PlayedOut, Outcome: rps.Win}
	for _, test := range []struct {
		item       Item
		words      string
		directions bool
	}{
		{Challenge{"Ada"}, "Ada challenges you!", true},
		{HandSealed{"Ada"}, "Ada left you a sealed hand.", true},
		{Several{3}, "3 challenges and results wait.", true},
		{Rematch{"Ada"}, "Ada wants a rematch!", false},
		{Accepted{"Ada"}, "Ada is ready. The duel is on!", false},
		{HandDeclined{"Ada"}, "Ada has declined your sealed hand.", false},
		{HandEnded{"Ada", won}, "You won the sealed hand against Ada.", false},
		{HandEnded{"Ada", duel.Result{Ending: duel.Lapsed}}, "The sealed hand with Ada has lapsed.", false},
		{DuelResult{"Ada", "Bo", rps.Score{Wins: 1, Losses: 3}, won.Swap()}, "Bo beat Ada 3-1.", false},
	} {
		if words, directions := test.item.String(), NeedsDirections(test.item); words != test.words || directions != test.directions {
			t.Errorf("%#v: got %q, %v", test.item, words, directions)
		}
	}
}

func TestABoxGivesItsLatestItemOnce(t *testing.T) {
	var box Box
	ready := box.Ready()
	box.Put(Challenge{"Ada"})
	box.Put(Challenge{"Bo"})
	<-ready
	if first, second := box.Take(), box.Take(); first != (Challenge{"Bo"}) || second != nil {
		t.Errorf("got %v and %v", first, second)
	}
	select {
	case <-box.Ready():
		t.Error("an empty box is ready")
	default:
	}
}
