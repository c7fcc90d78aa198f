package ui

import (
	"testing"

	"roshambo/internal/arcade/catalog"
)

func TestAKeyHasOneMeaningOnAllTabs(t *testing.T) {
	t.Parallel()
	// These are one meaning in the words of a tab, or of a visitor.
	synonyms := map[string]string{"opponent": "options", "season": "play", "watch": "challenges"}
	meanings := map[string]string{}
	for _, folder := range []files{nil, asJohn, asVisitor} {
		r := start(t, folder)
		for range catalog.Games() {
			for _, a := range r.keys("tab").front().Chrome().Actions {
				meaning := a.Label
				if synonym, exists := synonyms[meaning]; exists {
					meaning = synonym
				}
				for _, name := range a.Keys {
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
