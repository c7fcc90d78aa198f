//go:build linux

package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"roshambo/internal/e2e/landmark"
	"roshambo/internal/text/wording"
	"roshambo/internal/tools/sshclient"
	"roshambo/rps"
)

// step is a key, and what the screen shows after it and not before.
type step struct{ key, shows string }

var toPoints, toToday = step{landmark.KeysToTab("rps"), landmark.Tab("RPS")}, step{"C", landmark.Today}

// round is one round for a point, from the table of points and back.
var round = []step{
	{"\r", landmark.Bid}, {"1", "│ 1 │"}, {"\r", landmark.Hand}, {"r", landmark.Shake}, {" ", landmark.Rank}, {"n", landmark.Leaderboard},
	{"\t", landmark.Tab("Quabble")}, {"\x1b[D", landmark.Tab("RPS")},
}

type delays []time.Duration

func (d delays) String() string {
	if len(d) == 0 {
		return "none"
	}
	slices.Sort(d)
	at := func(percentile int) float64 { return d[(len(d)-1)*percentile/100].Seconds() * 1000 }
	return fmt.Sprintf("median %.1f ms, 99th percentile %.1f ms, worst %.1f ms, of %d", at(50), at(99), at(100), len(d))
}

// player is somebody's terminal, or their page in a browser.
type player interface {
	Type(keys string) error
	Await(text string) error
	Screen() string
}

func (s step) take(t player) (time.Duration, error) {
	t.Screen() // so that drawing what came earlier is not counted
	start := time.Now()
	err := cmp.Or(t.Type(s.key), t.Await(s.shows))
	return time.Since(start), err
}

// playAll has each player play rounds for a time, at about four keys a second.
func playAll[P player](players []P, length time.Duration) (all delays, failure error) {
	var (
		wg  sync.WaitGroup
		mu  sync.Mutex
		end = time.Now().Add(length)
	)
	for _, t := range players {
		wg.Go(func() {
			time.Sleep(rand.N(2 * time.Second))
			for i := 0; i%len(round) != 0 || time.Now().Before(end); i++ {
				time.Sleep(170*time.Millisecond + rand.N(160*time.Millisecond))
				took, err := round[i%len(round)].take(t)
				mu.Lock()
				all, failure = append(all, took), cmp.Or(failure, err)
				mu.Unlock()
				if err != nil {
					return
				}
			}
		})
	}
	wg.Wait()
	return all, failure
}

// bytesAKey moves the cursor down the rows in sight, and returns the most that a key has cost.
func bytesAKey(t *sshclient.Terminal) (most int, _ error) {
	time.Sleep(time.Second) // for the last arrivals to be drawn
	for row := 2; row < 15; row++ {
		before := len(t.Output())
		if _, err := (step{"j", fmt.Sprintf("> %d ", row)}).take(t); err != nil {
			return 0, err
		}
		most = max(most, len(t.Output())-before)
	}
	return most, nil
}

// spread times each of some results, from the throw until the last watcher shows it.
func spread(thrower *sshclient.Terminal, watchers []*sshclient.Terminal) (all delays, _ error) {
	const results = 12 // whose bids the player can afford to lose; a tie is not shown to others
	for len(all) < results {
		bid := 2 + len(all) // each its own, so that no result looks like the last
		for _, s := range []step{round[0], {fmt.Sprint(bid, "\r"), round[2].shows}} {
			if _, err := s.take(thrower); err != nil {
				return nil, err
			}
		}
		time.Sleep(rand.N(300 * time.Millisecond))
		start := time.Now()
		if _, err := (step{"r ", landmark.Rank}).take(thrower); err != nil {
			return nil, err
		}
		if !strings.Contains(thrower.Screen(), wording.Verdict(rps.Tie)) {
			result := regexp.MustCompile(fmt.Sprintf(`player0 \D+ %d `, bid)) // in the leaderboard's latest results
			if slices.ContainsFunc(watchers, func(t *sshclient.Terminal) bool { return !t.Until(result.MatchString) }) {
				return nil, errors.New("a result did not reach every screen")
			}
			all = append(all, time.Since(start))
		}
		if _, err := round[5].take(thrower); err != nil {
			return nil, err
		}
	}
	return all, nil
}
