package web

import (
	"net/http"
	"regexp"
	"testing"
	"time"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/cup"
)

// BenchmarkPages serves each page of a league whose 1,000 players have played the daily and a duel on every day of
// a year, with a cup of 64 each week. Its weight is that of a first visit, gzipped: the page and all that it loads.
func BenchmarkPages(b *testing.B) {
	w := newWorkplace(b, noon.Add(-time.Hour), 1000, 7, 365)
	decide(b, w.Arcade, drawCup(b, w.Arcade, "Friday cup", w.ids[:cup.MaxPlayers]), allMatches)
	arcadetest.RunSQL(b, w.Dir, `WITH RECURSIVE week(n) AS (SELECT 101 UNION ALL SELECT n + 1 FROM week WHERE n < 151)
		INSERT INTO history (player, other, kind, time, line) SELECT player, other, kind, time, json_set(line, '$.cup', n) FROM history, week WHERE kind = 'cup_end'`)
	w.SetTime(noon)
	next := openCup(b, w.Arcade, "Next cup", w.ids[:cup.MaxPlayers])
	h := serve(b, w.from, func(c *setUp) { c.league.Limits.RequestsPerMinute = 1e9 })
	h.awaitCup(next)
	_, err := seasons.Read(b.Context(), h.host)
	must(b, err)

	files := regexp.MustCompile(`/static/\w+/[\w.]+`)
	get := func(b *testing.B, path string) (gzipped int) {
		answer := h.ask("GET http://localhost"+path, local, "Accept-Encoding: gzip")
		arcadetest.Equal(b, path, answer.Code, http.StatusOK)
		return answer.Body.Len()
	}
	for _, path := range []string{"/", "/season", "/season?page=10", "/season/2026-12", "/season/2026-01", "/daily", "/cups", "/cups?page=5", "/cups/1", "/cups/101", "/tv"} {
		b.Run(path[1:], func(b *testing.B) {
			weight := 0
			for b.Loop() {
				weight = get(b, path)
			}
			for _, file := range files.FindAllString(h.ask("GET http://localhost"+path, local).Body.String(), -1) {
				weight += get(b, file)
			}
			imported := len(h.site.static["link.js"].gzipped()) + len(h.site.static["dom.js"].gzipped())
			b.ReportMetric(float64(weight+imported)/1000, "KB")
		})
	}
	b.Run("season after a result", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			b.StopTimer()
			arcadetest.Duel(b, w.Window, w.ids[i%500], w.ids[500+i%499], "ppp", "rrr")
			_, err := h.host.Read()
			must(b, err)
			b.StartTimer()
			get(b, "/season")
		}
	})
}
