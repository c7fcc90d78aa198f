package arcade_test

import (
	"testing"
	"time"

	"roshambo/internal/arcade/arcadetest"
)

func TestAFolderHasOneClock(t *testing.T) {
	const form = "2006-01-02 15:04"
	server := arcadetest.Open(t, nil)
	server.SetTime(noon)
	arcadetest.Equal(t, "with no zone", server.Now().Format(form), "2026-01-02 12:00")
	if server.SetZone("Mars/Olympus") == nil {
		t.Error("an unknown zone was set")
	}
	arcadetest.Must(t, server.SetZone("Pacific/Auckland"))
	for _, when := range []string{"beside the server", "after a fresh start"} {
		shell := server.Reopen()
		standings := arcadetest.Standings(t, shell)
		arcadetest.Equal(t, when, []string{shell.Now().Format(form), standings.Made.Format(form)}, []string{"2026-01-03 01:00", "2026-01-03 01:00"})
		if standings.Outdated(noon.Add(22*time.Hour)) || !standings.Outdated(noon.Add(23*time.Hour)) {
			t.Errorf("%s, midnight is not the folder's", when)
		}
		arcadetest.Must(t, failure(server.Reopen().Fresh()))
	}
}

func TestATimeIsSettledByUseOnThreeLaterDays(t *testing.T) {
	w := arcadetest.Open(t, nil)
	day := func(n int) time.Time { return noon.AddDate(0, 0, n) }
	for _, step := range []struct {
		used     int
		settled  time.Time
		misdated bool // day 400
	}{
		{0, time.Time{}, false}, {1, time.Time{}, false}, {2, day(0), true},
		{400, day(1), false}, {401, day(2), false}, // a day of a clock that is ahead
		{3, day(2), false}, {4, day(2), false}, {5, day(3), true},
		{-400, day(3), false}, {-399, day(3), false}, {6, day(3), true}, // and of one that is behind
		{500, day(3), false}, {501, day(6), false}, {502, day(500), false}, // one that is wrong for longer
		{9, day(500), false}, {10, day(500), false}, {11, day(9), true},
	} {
		w.SetTime(day(step.used))
		arcadetest.Must(t, w.Save())
		state, err := w.Reopen().Read()
		arcadetest.Must(t, err)
		if !state.Settled().Equal(step.settled) || state.Misdated(day(400)) != step.misdated {
			t.Errorf("on day %d: settled %v, misdated %v", step.used, state.Settled(), state.Misdated(day(400)))
		}
	}
}
