//go:build linux

// Pace measures the real game on a pseudo-terminal. Run it at the top of the checkout.
//
//	pace start   first frame, idle CPU and memory, beside a one-line program
//	pace clock   how long Dungeon's 60 seconds last
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"roshambo/internal/e2e/landmark"
	"roshambo/internal/tools/tty"
)

func main() {
	log.SetFlags(0)
	measures := map[string]func(dir string){"start": measureStart, "clock": measureClock}
	if len(os.Args) != 2 || measures[os.Args[1]] == nil {
		log.Fatal("usage: pace start | pace clock")
	}
	dir := must(os.MkdirTemp("", "pace"))
	defer os.RemoveAll(dir)
	build := exec.Command("go", "build", "-o", dir, ".", "./internal/tools/pace/oneline")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	must(0, build.Run())
	measures[os.Args[1]](dir)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// running is a program that has drawn its first frame.
type running struct {
	*tty.Terminal
	cmd        *exec.Cmd
	firstFrame time.Duration
}

func open(dir, program string, args ...string) running {
	cmd := exec.Command(filepath.Join(dir, program), args...)
	cmd.Env = append(os.Environ(), fmt.Sprint("ROSHAMBO_HOME=", dir))
	began := time.Now()
	terminal := must(tty.Start(cmd))
	must(terminal.Await(landmark.Footer))
	return running{terminal, cmd, time.Since(began)}
}

func (s running) close() {
	_ = s.cmd.Process.Kill()
	_ = s.cmd.Wait()
	s.Close()
}
