package preferences

import (
	"testing"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/roster"
	"roshambo/rps/opponent"
)

func TestEachUserOfASharedFolderHasAKeyboard(t *testing.T) {
	w := arcadetest.Open(t, nil)
	players := map[string]roster.ID{"1000": "Ada", "1001": "Bo"}
	for user, id := range players {
		window := w.Reopen()
		New(window.Session).user = user
		arcadetest.PlayRounds(t, window, string(id), opponent.Random, 1)
	}
	players["1002"] = ""
	for user, id := range players {
		memory := New(w.Session)
		memory.user = user
		arcadetest.Equal(t, user, memory.Player(arcadetest.Standings(t, w).State), id)
	}
}

func TestAPlayerOnAServerIsNotTheHostsLastPlayer(t *testing.T) {
	w := arcadetest.Open(t, nil)
	ada := w.As("Ada")
	New(ada.Session).SetTab(rpsplay.Game.Name)
	arcadetest.PlayRounds(t, ada, "Ada", opponent.Random, 1)
	arcadetest.Equal(t, "the records", arcadetest.SavedRecords(t, w.Dir), "")
}

func TestAnOddRecordIsEmptyAndStopsNoRound(t *testing.T) {
	for _, record := range []string{`{"opponent":"unheard of"}`, `[`} {
		w := arcadetest.Open(t, nil)
		arcadetest.Must(t, w.Save())
		arcadetest.SetRecord(t, w.Dir, "Ada", "preferences", record)
		memory := New(w.Session)
		arcadetest.Equal(t, record, memory.Of(arcadetest.Standings(t, w).State, "Ada"), Preferences{})
		memory.SetTab(rpsplay.Game.Name)
		arcadetest.PlayRounds(t, w, "Ada", opponent.Random, 1)
	}
}
