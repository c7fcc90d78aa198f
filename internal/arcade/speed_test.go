package arcade_test

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/tools/veterans"
	"roshambo/roster"
	"roshambo/rps/opponent"
)

// BenchmarkLeague takes two minutes and 3 GB of disk, most of it to make the larger league.
func BenchmarkLeague(b *testing.B) {
	for _, players := range []int{100, 1000} {
		b.Run(fmt.Sprint("players=", players), func(b *testing.B) {
			dir := b.TempDir()
			arcadetest.Must(b, veterans.Write(dir, players))
			host, start := arcadetest.OpenDir(b, dir), time.Now()
			arcadetest.Must(b, host.Save())
			b.Logf("the migration took %v", time.Since(start).Round(time.Second/10))
			benchmarkLeague(b, host, players-1)
		})
	}
}

func benchmarkLeague(b *testing.B, host *arcadetest.Window, last int) {
	b.Run("profile", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			arcadetest.Equal(b, "rounds", arcadetest.Profile(b, host, veterans.Name(last-i%100)).Rounds, veterans.Each)
		}
	})
	b.Run("connecting", func(b *testing.B) {
		key := arcade.DeviceID(veterans.Fingerprint(last))
		for b.Loop() {
			id, _, err := accounts.FindByDevice(host.Visitor().Session, key)
			arcadetest.Must(b, err)
			_, err = accounts.Read(host.As(id).Session, id)
			arcadetest.Must(b, err)
			arcadetest.Standings(b, host.As(id))
		}
	})
	b.Run("round", func(b *testing.B) {
		sitting := sit(b, host, last)
		for b.Loop() {
			arcadetest.Must(b, arcadetest.PlayOne(sitting))
		}
	})
	b.Run("100 writers", func(b *testing.B) { crowdPlays(b, host, 100) })
}

// sit is against the rookie, whose purse makes each round change a record too.
func sit(b *testing.B, host *arcadetest.Window, player int) *rpsplay.Sitting {
	sitting, err := rpsplay.Start(host.Session, roster.ID(veterans.Name(player)), opponent.Rookie)
	arcadetest.Must(b, err)
	return sitting
}

// crowdPlays shares b.N rounds out among goroutines, and reports their rate and the 99th percentile.
func crowdPlays(b *testing.B, host *arcadetest.Window, goroutines int) {
	var (
		sittings []*rpsplay.Sitting
		wg       sync.WaitGroup
		next     atomic.Int64
		times    = make([]time.Duration, b.N)
	)
	for i := range goroutines {
		sittings = append(sittings, sit(b, host, i))
	}
	b.ResetTimer()
	for _, sitting := range sittings {
		wg.Go(func() {
			for i := next.Add(1) - 1; i < int64(b.N); i = next.Add(1) - 1 {
				start := time.Now()
				if err := arcadetest.PlayOne(sitting); err != nil {
					b.Error(err)
				}
				times[i] = time.Since(start)
			}
		})
	}
	wg.Wait()
	slices.Sort(times)
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "rounds/s")
	b.ReportMetric(times[b.N*99/100].Seconds()*1000, "p99-ms")
}
