package ui

import (
	"testing"

	"roshambo/internal/arcade/catalog"
)

func TestAKeyHasOneMeaningOnAllTabs(t *testing.T) {
	t.Parallel()
	// These are one meaning in the words of a tab, or of a visitor.
	synonyms := map[string]string{"opponent": "options", "what waits": "today", "next tab": "next game", "previous tab": "previous game"}
	meanings := map[string]string{}
	for _, folder := range []files{nil, asJohn, asVisitor} {
		for _, game := range catalog.Games() {
			for _, a := range start(t, folder).keys("tab:" + game.Name).front().Chrome().Actions {
				meaning := a.Label
				if synonym, exists := synonyms[meaning]; exists {
					meaning = synonym
				}
				for _, name := range a.Keys {
					if name == "enter" { // it does what the tab is for
						continue
					}
					if earlier, exists := meanings[name]; exists && earlier != meaning {
						t.Errorf("%s means both %q and %q", name, earlier, meaning)
					}
					meanings[name] = meaning
				}
			}
		}
	}
	if meanings["t"] != "tower" || meanings["e"] != "earlier seasons" {
		t.Errorf("some tab was left out: %v", meanings)
	}
}
