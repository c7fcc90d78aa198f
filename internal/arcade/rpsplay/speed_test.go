package rpsplay_test

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/catalog"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/roster"
	"roshambo/rps/opponent"
)

// The test binary, started again with a folder in this variable, plays there as another process.
const folderVariable = "ARCADE_TEST_FOLDER"

func TestMain(m *testing.M) {
	dir := os.Getenv(folderVariable)
	if dir == "" {
		os.Exit(m.Run())
	}
	a, err := arcade.Open(arcade.Config{Games: catalog.Games(), Dir: dir})
	if err != nil {
		log.Fatal(err)
	}
	sitting, err := rpsplay.Start(a.Host(), roster.ID(os.Args[1]), opponent.Random)
	for left, _ := strconv.Atoi(os.Args[2]); left > 0 && err == nil; left-- {
		err = arcadetest.PlayOne(sitting)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func BenchmarkProcesses(b *testing.B) {
	const rounds = 3200
	for _, processes := range []int{1, 32} {
		b.Run(strconv.Itoa(processes), func(b *testing.B) {
			dir := arcadetest.Open(b, arcadetest.League(1000, 0)).Dir
			for b.Loop() {
				cmds := make([]*exec.Cmd, processes)
				for i := range cmds {
					cmds[i] = exec.Command(os.Args[0], fmt.Sprint("Player ", i), strconv.Itoa(rounds/processes))
					cmds[i].Env, cmds[i].Stderr = append(os.Environ(), folderVariable+"="+dir), os.Stderr
					arcadetest.Must(b, cmds[i].Start())
				}
				for _, cmd := range cmds {
					arcadetest.Must(b, cmd.Wait())
				}
			}
			b.ReportMetric(float64(b.N*rounds)/b.Elapsed().Seconds(), "rounds/s")
		})
	}
}
