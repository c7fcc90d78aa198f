//go:build linux

package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"time"

	"roshambo/internal/e2e/landmark"
	"roshambo/internal/game/cup"
	"roshambo/internal/tools/sshclient"
)

const (
	watchers   = 200
	longestCup = 10 * time.Minute
)

// measureCountdown has everybody idle before a cup's countdown, which changes each minute: on the
// cup's screen, or wherever a step from that leads.
func measureCountdown(s *server, idle time.Duration, then step) error {
	crowd, err := s.admit(0, everybody)
	if err != nil {
		return err
	}
	if err := cmp.Or(s.openCup("Later", 50*time.Minute, crowd), takeAll(crowd, then)); err != nil {
		return err
	}
	time.Sleep(5 * time.Second) // for the last entrants to be drawn
	before := crowd[0].Screen()
	share := s.cpuShare(func() { time.Sleep(idle) })
	if idle >= time.Minute && crowd[0].Screen() == before {
		return errors.New("the countdown stood still at: " + before)
	}
	fmt.Printf("%d idle before a countdown, for %v: %.3f%% of a core, %d MB resident\n", len(crowd), idle, share, s.residentMB())
	return nil
}

// measureCup has a full cup played while others watch.
func measureCup(s *server) error {
	crowd, err := s.admit(0, cup.MaxPlayers+watchers)
	if err != nil {
		return err
	}
	if err := s.openCup("Now", 20*time.Second, crowd); err != nil {
		return err
	}
	entrants := crowd[:cup.MaxPlayers]
	var throws, looks delays
	start := time.Now()
	share := s.cpuShare(func() { throws, looks, err = playCup(entrants, crowd[cup.MaxPlayers:]) })
	if err != nil {
		return err
	}
	fmt.Printf("a cup of %d with %d watching took %v: %.0f%% of a core, %d MB resident\n", len(entrants), watchers, time.Since(start).Round(time.Second), share, s.residentMB())
	fmt.Printf("key to frame, throws: %s\nkey to frame, watchers: %s\nkey to frame, all: %s\n", throws, looks, slices.Concat(throws, looks))
	return nil
}

func (s *server) host(args ...string) error {
	if out, err := exec.Command(s.cmd.Path, append(args, "--dir", s.dir)...).CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	return nil
}

// openCup leaves a crowd looking at a new cup, which the first of them have filled.
func (s *server) openCup(name string, in time.Duration, crowd []*sshclient.Terminal) error {
	if err := s.host("cup", "add", name, "--in", in.String()); err != nil {
		return err
	}
	time.Sleep(time.Second) // Today shows a cup a moment before the lobby, whose list the key opens, has it
	return cmp.Or(crowd[0].Await(name), takeAll(crowd, step{"u", landmark.CupEntry}), takeAll(crowd[:cup.MaxPlayers], step{"\r", landmark.Entered}))
}

func takeAll[P player](crowd []P, s step) error {
	for _, t := range crowd {
		if err := t.Type(s.key); err != nil {
			return err
		}
	}
	for _, t := range crowd {
		if err := t.Await(s.shows); err != nil {
			return err
		}
	}
	return nil
}

// playCup times keys until everybody sees the champion. Half of the watchers
// stay on the bracket, and the others watch match after match.
func playCup(entrants, watching []*sshclient.Terminal) (throws, looks delays, failure error) {
	var (
		wg sync.WaitGroup
		mu sync.Mutex
	)
	attend := func(t *sshclient.Terminal, all *delays, act func(screen string) (time.Duration, error)) {
		for end := time.Now().Add(longestCup); ; {
			time.Sleep(500*time.Millisecond + rand.N(time.Second))
			screen := t.Screen()
			if strings.Contains(screen, landmark.Champion) {
				return
			}
			took, err := act(screen)
			if time.Now().After(end) {
				err = errors.New("the cup did not end; a screen shows: " + screen)
			}
			mu.Lock()
			if failure = cmp.Or(failure, err); took > 0 {
				*all = append(*all, took)
			}
			mu.Unlock()
			if err != nil {
				return
			}
		}
	}
	for _, t := range entrants {
		wg.Go(func() { attend(t, &throws, func(screen string) (time.Duration, error) { return compete(t, screen) }) })
	}
	for i, t := range watching {
		wg.Go(func() {
			attend(t, &looks, func(screen string) (time.Duration, error) { return look(t, screen, i%2 == 0) })
		})
	}
	wg.Wait()
	return throws, looks, failure
}

// compete presses a player's next key, and times it if it is a throw.
func compete(t *sshclient.Terminal, screen string) (time.Duration, error) {
	switch {
	case strings.Contains(screen, landmark.Throw):
		start := time.Now()
		err := t.Type(string("rps"[rand.N(3)]))
		t.Until(func(screen string) bool { return !strings.Contains(screen, landmark.Throw) }) // a throw that is lost counts as a long wait
		return time.Since(start), err
	case strings.Contains(screen, landmark.TakeMatch), strings.Contains(screen, landmark.EnterButton):
		return 0, t.Type("\r")
	}
	return 0, nil
}

// look has a watcher on the bracket open the help and close it, about every five seconds.
func look(t *sshclient.Terminal, screen string, watchesAll bool) (time.Duration, error) {
	switch {
	case watchesAll && strings.Contains(screen, landmark.Follow):
		return 0, t.Type("f")
	case strings.Contains(screen, landmark.HelpFooter):
		return step{"?", landmark.NoHelp}.take(t)
	case !watchesAll && strings.Contains(screen, landmark.Bracket) && rand.N(5) == 0:
		return step{"?", landmark.HelpFooter}.take(t)
	}
	return 0, nil
}
