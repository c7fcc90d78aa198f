package digest_test

import (
	"fmt"
	"testing"
	"time"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/digest"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/text/chat"
	"roshambo/internal/tools/veterans"
	"roshambo/roster"
)

// addDailies has a number of the veterans play all three parts on each of the last 40 days.
const addDailies = `WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < 40 * 3 * %[1]d),
	part AS (SELECT 'player' || (i / 3 %% %[1]d) AS who, unixepoch() - 86400 * (39 - i / 3 / %[1]d) AS at, i FROM n)
	INSERT INTO history (player, kind, time, line) SELECT who, 'daily', at, json_object(
		'v', 1, 'type', 'daily', 'time', strftime('%%FT%%TZ', at, 'unixepoch'), 'id', who, 'player', who, 'date', date(at, 'unixepoch'),
		'part', CASE i %% 3 WHEN 0 THEN 'bout' WHEN 1 THEN 'board' ELSE 'maze' END, 'score', i * 7919 %% 101) FROM part`

// BenchmarkNews takes two minutes and 3 GB of disk, most of it to make the larger league.
// It runs as the command does, on a folder that is yet to be opened, and as a server does over SSH.
func BenchmarkNews(b *testing.B) {
	for _, players := range []int{100, 1000} {
		b.Run(fmt.Sprint("players=", players), func(b *testing.B) {
			dir := b.TempDir()
			arcadetest.Must(b, veterans.Write(dir, players))
			host := arcadetest.OpenDir(b, dir)
			arcadetest.Must(b, host.SetZone("UTC"))
			b.Run("no dailies", func(b *testing.B) { benchmarkNews(b, host, 0) })

			arcadetest.RunSQL(b, dir, fmt.Sprintf(addDailies, players))
			host = host.Reopen()
			arcadetest.Must(b, seasons.MarkSeen(b.Context(), host.Session, roster.ID(veterans.Name(0)), 12)) // which saves last month's table
			b.Run("every daily, never served", func(b *testing.B) { benchmarkNews(b, host, 5) })
			arcadetest.Must(b, digest.Checkpoint(b.Context(), host.Referee().Session))
			b.Run("every daily", func(b *testing.B) { benchmarkNews(b, host, 5) })
		})
	}
}

func benchmarkNews(b *testing.B, host *arcadetest.Window, rows int) {
	news := func(b *testing.B, w *arcadetest.Window) {
		d, err := digest.Read(b.Context(), w.Session, time.Time{})
		if err != nil || len(d.Season.Top) != rows || d.Text(chat.Plain) == "" {
			b.Fatalf("got %+v, %v", d, err)
		}
	}
	b.Run("command", func(b *testing.B) {
		for b.Loop() {
			w := host.Reopen()
			news(b, w)
			w.Arcade.Close()
		}
	})
	b.Run("server", func(b *testing.B) {
		news(b, host)
		for b.Loop() {
			news(b, host)
		}
	})
}
