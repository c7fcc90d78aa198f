//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"roshambo/internal/e2e/landmark"
)

const (
	starts  = 101
	idleFor = 20 * time.Second
)

// measureStart takes the programs in turn, and lets them idle side by side.
func measureStart(dir string) {
	programs := []string{"oneline", "roshambo"}
	frames := make([][]time.Duration, len(programs))
	for range starts {
		for i, program := range programs {
			s := open(dir, program)
			frames[i] = append(frames[i], s.firstFrame)
			s.close()
		}
	}
	idlers := []running{open(dir, programs[0]), open(dir, programs[1])}
	time.Sleep(time.Second)
	before := []time.Duration{idlers[0].cpu(), idlers[1].cpu()}
	time.Sleep(idleFor)
	for i, s := range idlers {
		slices.Sort(frames[i])
		fmt.Printf("%-9s first frame %.1f ms, idle CPU %.2f%%, resident %s\n", programs[i],
			frames[i][starts/2].Seconds()*1000, 100*(s.cpu()-before[i]).Seconds()/idleFor.Seconds(), s.resident())
		s.close()
	}

	s := open(dir, "roshambo", "quabble")
	defer s.close()
	must(s.WriteString("\r"))
	must(s.Await(landmark.Board))
	fmt.Println("on a board: resident", s.resident())
}

// cpu returns the time that all threads have run.
func (s running) cpu() (total time.Duration) {
	for _, path := range must(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", s.cmd.Process.Pid))) {
		total += must(time.ParseDuration(strings.Fields(string(must(os.ReadFile(path))))[0] + "ns"))
	}
	return total
}

func (s running) resident() string {
	status := must(os.ReadFile(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid)))
	return string(regexp.MustCompile(`VmHWM:\s*(.*)`).FindSubmatch(status)[1])
}
