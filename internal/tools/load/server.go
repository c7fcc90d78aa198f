//go:build linux

package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"roshambo/internal/e2e/landmark"
	"roshambo/internal/tools/sshclient"
	"roshambo/internal/tools/veterans"
)

// server is the game's own binary, with a folder of its own.
type server struct {
	cmd     *exec.Cmd
	dir     string
	address string
	league  int // how many players it starts with
}

func startServer(binary string, league int) (*server, error) {
	dir, err := os.MkdirTemp("", "load")
	if err != nil {
		return nil, err
	}
	s := &server{cmd: exec.Command(binary, "serve", "--dir", dir, "--listen", "127.0.0.1:0", "--http", "127.0.0.1:0"), dir: dir, league: league}
	if err := s.migrate(binary); err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	s.cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	s.address, err = sshclient.StartServer(s.cmd)
	return s, err
}

// migrate writes the league as release 2 would have, and has a change bring it in.
func (s *server) migrate(binary string) error {
	if s.league == 0 {
		return nil
	}
	if err := veterans.Write(s.dir, s.league); err != nil {
		return err
	}
	change, start := exec.Command(binary, "invite", veterans.Name(0), "--dir", s.dir), time.Now()
	change.Stderr = os.Stderr
	if err := change.Run(); err != nil {
		return err
	}
	fmt.Printf("migrating %d players: %.0f s, at most %d MB resident\n",
		s.league, time.Since(start).Seconds(), change.ProcessState.SysUsage().(*syscall.Rusage).Maxrss*1024/1e6)
	return nil
}

func (s *server) stop() {
	_ = s.cmd.Process.Signal(syscall.SIGTERM)
	_ = s.cmd.Wait()
	_ = os.RemoveAll(s.dir)
}

// admit has the players with some numbers connect or join, a hundred from each address. They are left on Today.
func (s *server) admit(from, to int) (crowd []*sshclient.Terminal, _ error) {
	for i := from; i < to; i++ {
		name := veterans.Name(i)
		client, err := sshclient.Dial(s.address, byte(1+i/100), sshclient.Config(name, sshclient.Key(name)))
		if err != nil {
			return nil, err
		}
		t, err := sshclient.Open(client, "xterm-direct", "")
		if err != nil {
			return nil, err
		}
		if i >= s.league {
			err = cmp.Or(t.Await(landmark.Join), t.Type("\r"))
		}
		if err := cmp.Or(err, t.Await(landmark.Today)); err != nil {
			return nil, err
		}
		crowd = append(crowd, t)
	}
	return crowd, nil
}

// cpuShare returns the percentage of a core that the server takes during some work.
func (s *server) cpuShare(work func()) float64 {
	start, before := time.Now(), s.cpuTime()
	work()
	return 100 * float64(s.cpuTime()-before) / float64(time.Since(start))
}

func (s *server) cpuTime() (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", s.cmd.Process.Pid))
	for _, path := range threads {
		var running time.Duration
		data, _ := os.ReadFile(path)
		_, _ = fmt.Sscan(string(data), &running)
		total += running
	}
	return total
}

func (s *server) residentMB() int {
	var size, resident int
	data, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", s.cmd.Process.Pid))
	_, _ = fmt.Sscan(string(data), &size, &resident)
	return resident * os.Getpagesize() / 1e6
}
