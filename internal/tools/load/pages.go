//go:build linux

package main

import (
	"errors"
	"fmt"
	"net/url"
	"sync"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/catalog"
	"roshambo/internal/game/cup"
	"roshambo/internal/tools/webclient"
)

// measurePages has a full cup played while browsers follow its page. Every twentieth is a TV.
func measurePages(s *server) error {
	entrants, err := s.admit(0, cup.MaxPlayers)
	if err != nil {
		return err
	}
	if err := s.openCup("Now", 20*time.Second, entrants); err != nil {
		return err
	}
	home, err := s.webAddress()
	if err != nil {
		return err
	}
	var (
		wg       sync.WaitGroup
		failures [watchers]error
		received [watchers]int
	)
	for i := range watchers {
		path, end := "cups/1", "Won by"
		if i%20 == 0 {
			path, end = "tv", "scene-champion"
		}
		page, err := webclient.New(home.String(), "127.0.0.1:"+home.Port(), byte(1+i/100)).Watch(path)
		if err != nil {
			return err
		}
		wg.Go(func() {
			failures[i] = page.AwaitWithin(end, longestCup)
			for _, message := range page.Messages {
				received[i] += len(message)
			}
		})
	}
	var throws delays
	start := time.Now()
	share := s.cpuShare(func() { throws, _, err = playCup(entrants, nil) })
	took := time.Since(start).Round(time.Second)
	if err != nil {
		return err
	}
	wg.Wait()
	fmt.Printf("a cup of %d with %d browsers on its page took %v: %.0f%% of a core, %d MB resident, %d KB to each page\n",
		len(entrants), watchers, took, share, s.residentMB(), received[1]/1000)
	fmt.Printf("key to frame, throws: %s\n", throws)
	return errors.Join(failures[:]...)
}

// webAddress returns the league's home, as the server has recorded it.
func (s *server) webAddress() (*url.URL, error) {
	games, err := arcade.Open(arcade.Config{Games: catalog.Games(), Dir: s.dir})
	if err != nil {
		return nil, err
	}
	defer games.Close()
	state, err := games.Visitor().Read()
	if err != nil {
		return nil, err
	}
	return url.Parse(accounts.AddressOf(state).URL)
}
