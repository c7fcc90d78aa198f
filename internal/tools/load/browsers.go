//go:build linux

package main

import (
	"cmp"
	"fmt"
	"sync"
	"time"

	"roshambo/internal/e2e/landmark"
	"roshambo/internal/tools/veterans"
	"roshambo/internal/tools/webclient"
)

// browse has the players with some numbers join in browsers, a hundred from each address. They are left on Today.
func (s *server) browse(from, to, columns, rows int) (crowd []*webclient.Page, _ error) {
	home, err := s.webAddress()
	if err != nil {
		return nil, err
	}
	for i := from; i < to; i++ {
		browser := webclient.New(home.String(), "127.0.0.1:"+home.Port(), byte(1+i/100))
		if _, err := browser.Join("web " + veterans.Name(i)); err != nil {
			return nil, err
		}
		page, err := browser.Open(columns, rows)
		if err == nil {
			err = page.Await(landmark.PadToday)
		}
		if err != nil {
			return nil, err
		}
		crowd = append(crowd, page)
	}
	return crowd, nil
}

// measureDoors has a hundred play over SSH, then a hundred in browsers of the same size, and then half of each at once.
func measureDoors(s *server, play time.Duration) error {
	terminals, errSSH := s.admit(0, players)
	pages, errWeb := s.browse(players, 2*players, 80, 24)
	if err := cmp.Or(errSSH, errWeb, takeAll(terminals, toPoints), takeAll(pages, toPoints)); err != nil {
		return err
	}
	for _, count := range [][2]int{{players, 0}, {0, players}, {players / 2, players / 2}} {
		var (
			wg       sync.WaitGroup
			ssh, web delays
		)
		share := s.cpuShare(func() {
			wg.Go(func() { ssh, errSSH = playAll(terminals[:count[0]], play) })
			web, errWeb = playAll(pages[:count[1]], play)
			wg.Wait()
		})
		if err := cmp.Or(errSSH, errWeb); err != nil {
			return err
		}
		fmt.Printf("%d playing over SSH and %d in browsers: %.0f%% of a core\n  SSH: %s\n  web: %s\n", count[0], count[1], share, ssh, web)
	}
	return nil
}

// measureBrowsers watches a full server of idle browsers: half of them phones, and half laptops.
func measureBrowsers(s *server, idle time.Duration) error {
	_, errPhones := s.browse(0, everybody/2, 45, 35)
	_, errLaptops := s.browse(everybody/2, everybody, 128, 37)
	if err := cmp.Or(errPhones, errLaptops); err != nil {
		return err
	}
	s.watchIdle(idle)
	return nil
}
