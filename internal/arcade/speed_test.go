package arcade

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"roshambo/rps"
	"roshambo/rps/opponent"
)

// league is a folder of players who have each played some boards.
func league(players, boards int) files {
	var names, progress []string
	for i := range players {
		seen := make([]string, boards)
		for b := range seen {
			seen[b] = fmt.Sprintf(`"ab/%06d"`, b)
		}
		names = append(names, fmt.Sprintf("Player %d\n0 0 0 0 1000000\n", i))
		progress = append(progress, fmt.Sprintf(`"Player %d":{"quabble":{"v":1,"played":%d,"seen":[%s]}}`, i, boards, strings.Join(seen, ",")))
	}
	folder := files{"output.txt": strings.Join(names, "")}
	if boards > 0 {
		folder["progress.json"] = `{"version":1,"players":{` + strings.Join(progress, ",") + "}}"
	}
	return folder
}

func playOne(sitting *Sitting) error {
	if _, err := sitting.Commit(1); err != nil {
		return err
	}
	_, err := sitting.Play(rps.Rock)
	return err
}

// crowdPlays shares b.N rounds out among goroutines, and reports their rate and the 99th percentile.
func crowdPlays(b *testing.B, host *Session, goroutines int, against opponent.Name) {
	sittings := make([]*Sitting, goroutines)
	for i := range sittings {
		var err error
		sittings[i], err = host.Sit(ID(fmt.Sprint("Player ", i)), against)
		must(b, err)
	}
	var (
		wg    sync.WaitGroup
		next  atomic.Int64
		times = make([]time.Duration, b.N)
	)
	b.ResetTimer()
	for _, sitting := range sittings {
		wg.Go(func() {
			for i := next.Add(1) - 1; i < int64(b.N); i = next.Add(1) - 1 {
				start := time.Now()
				if err := playOne(sitting); err != nil {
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

func BenchmarkHundredGoroutines(b *testing.B) {
	b.Run("roster", func(b *testing.B) { crowdPlays(b, open(b, league(1000, 0)), 100, opponent.Random) })
	// Each round against the rookie changes its purse, which is in the progress file.
	b.Run("progress", func(b *testing.B) { crowdPlays(b, open(b, league(1000, 100)), 100, opponent.Rookie) })
}

// The test binary, started again with a folder in this variable, plays there as another process.
const folderVariable = "ARCADE_TEST_FOLDER"

func TestMain(m *testing.M) {
	dir := os.Getenv(folderVariable)
	if dir == "" {
		os.Exit(m.Run())
	}
	a, err := Open(Config{Dir: dir})
	if err != nil {
		log.Fatal(err)
	}
	sitting, err := a.Host().Sit(ID(os.Args[1]), opponent.Random)
	for rounds, _ := strconv.Atoi(os.Args[2]); rounds > 0 && err == nil; rounds-- {
		err = playOne(sitting)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func BenchmarkProcesses(b *testing.B) {
	const rounds = 3200
	for _, processes := range []int{1, 32} {
		b.Run(strconv.Itoa(processes), func(b *testing.B) {
			dir := open(b, league(1000, 0)).arcade.config.Dir
			for b.Loop() {
				cmds := make([]*exec.Cmd, processes)
				for i := range cmds {
					cmds[i] = exec.Command(os.Args[0], fmt.Sprint("Player ", i), strconv.Itoa(rounds/processes))
					cmds[i].Env, cmds[i].Stderr = append(os.Environ(), folderVariable+"="+dir), os.Stderr
					must(b, cmds[i].Start())
				}
				for _, cmd := range cmds {
					must(b, cmd.Wait())
				}
			}
			b.ReportMetric(float64(b.N*rounds)/b.Elapsed().Seconds(), "rounds/s")
		})
	}
}
