package seasons_test

import (
	"fmt"
	"testing"
	"time"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/seasons"
	"roshambo/roster"
)

// BenchmarkAYear has 1,000 players who each play the daily's three parts and a duel on every day of a year.
func BenchmarkAYear(b *testing.B) {
	const players = 1000
	l := newLeague(b, arcadetest.League(players, 0))
	arcadetest.Must(b, l.Save())
	arcadetest.RunSQL(b, l.Dir, `
		WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 365 * 4000 - 1),
		line AS (SELECT i, 'Player ' || (i / 4 % 1000) AS who, 'Player ' || ((i / 4 + 1 + i / 4000) % 1000) AS other,
			unixepoch('2026-02-01 12:00') + i / 4000 * 86400 AS time FROM n)
		INSERT INTO history (player, other, kind, time, line) SELECT who, iif(i % 4 = 3, other, NULL), iif(i % 4 = 3, 'duel', 'daily'), time,
			iif(i % 4 = 3,
				json_object('player', who, 'against', other, 'against_id', other, 'outcome', 'win', 'ending', 'played_out', 'won', 3, 'lost', 0,
					'duel', time || '-' || i, 'moves', 'rrr', 'opponent_moves', 'sss', 'ratings', json_array(1200 + i % 97, 1200 - i % 89)),
				json_object('player', who, 'date', date(time, 'unixepoch'), 'part', json_array('bout', 'board', 'maze') ->> (i % 4), 'score', i * 7 % 101))
		FROM line`)
	start := time.Now()
	arcadetest.Must(b, seasons.SaveFinals(b.Context(), l.Referee().Session))
	b.Logf("reading and saving a year that nobody had looked at took %v", time.Since(start).Round(time.Second/10))

	rank := func(b *testing.B, w *arcadetest.Window) {
		standings, err := w.CatchUp(b.Context())
		arcadetest.Must(b, err)
		_, leads := standings.Ranking(seasons.Game).Leader()
		arcadetest.Equal(b, "a leader, and the finals", fmt.Sprint(leads != "", len(seasons.In(standings).Finals)), "true 11")
	}
	rank(b, l.Window)
	arcadetest.Must(b, l.Referee().Checkpoint(b.Context()))
	b.Run("a new process", func(b *testing.B) {
		for b.Loop() {
			w := l.Reopen()
			arcadetest.Standings(b, w)
			rank(b, w)
		}
	})
	b.Run("following a result", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			b.StopTimer()
			l.bout(roster.ID(fmt.Sprint("Player ", i%players)), "2027-01-31", 100)
			b.StartTimer()
			rank(b, l.Window)
		}
	})
}
