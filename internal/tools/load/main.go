//go:build linux

// Load starts a server on loopback, and measures it under a bounded crowd:
//
//	go build . && go run ./internal/tools/load ./roshambo
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"time"

	"roshambo/internal/e2e/landmark"
)

const (
	everybody = 500
	players   = 100
)

func main() {
	idle := flag.Duration("idle", 6*time.Minute, "how long the idle crowd is watched")
	play := flag.Duration("play", 30*time.Second, "how long the players play")
	league := flag.Int("league", 0, "start from this many players, who have each played 2,000 rounds and 2,000 boards")
	mode := flag.String("mode", "games", "what to measure: games, doors, cup, pages or, for -idle, today, countdown or browsers")
	flag.Parse()
	measure, known := map[string]func(*server) error{
		"games":     func(s *server) error { return measureGames(s, *idle, *play) },
		"today":     func(s *server) error { return measureCountdown(s, *idle, step{"\x1b", landmark.Today}) },
		"countdown": func(s *server) error { return measureCountdown(s, *idle, step{}) },
		"cup":       measureCup,
		"pages":     measurePages,
		"doors":     func(s *server) error { return measureDoors(s, *play) },
		"browsers":  func(s *server) error { return measureBrowsers(s, *idle) },
	}[*mode]
	if !known || flag.NArg() != 1 || max(*idle, *play) > 10*time.Minute || *league > 1000 {
		log.Fatal("usage: load [-mode MODE] [-idle DURATION] [-play DURATION] [-league PLAYERS] ROSHAMBO, " +
			"for at most ten minutes each and 1,000 players")
	}
	s, err := startServer(flag.Arg(0), *league)
	if err != nil {
		log.Fatal(err)
	}
	err = measure(s)
	s.stop()
	if err != nil {
		log.Fatal(err)
	}
}

func measureGames(s *server, idle, play time.Duration) error {
	crowd, err := s.admit(0, players+1)
	if err != nil {
		return err
	}
	if err := takeAll(crowd, toPoints); err != nil {
		return err
	}
	size, err := bytesAKey(crowd[0])
	if err != nil {
		return err
	}
	fmt.Printf("a key on the leaderboard: at most %d bytes\n", size)
	delays, err := spread(crowd[0], crowd[1:])
	if err != nil {
		return err
	}
	fmt.Printf("a result on %d other screens: %s\n", players, delays)
	if delays, err = playAll(crowd[:players], play); err != nil {
		return err
	}
	fmt.Printf("%d playing, key to frame: %s; %d MB resident\n", players, delays, s.residentMB())

	_, err = s.admit(len(crowd), everybody)
	if err := cmp.Or(err, takeAll(crowd, toToday)); err != nil {
		return err
	}
	s.watchIdle(idle)

	if err := takeAll(crowd[:players], toPoints); err != nil {
		return err
	}
	share := s.cpuShare(func() { delays, err = playAll(crowd[:players], play) })
	if err != nil {
		return err
	}
	fmt.Printf("%d playing while %d watch Today, key to frame: %s; %.0f%% of a core, %d MB resident\n",
		players, everybody-players, delays, share, s.residentMB())
	return nil
}

// watchIdle measures a full server on which nobody does anything.
func (s *server) watchIdle(idle time.Duration) {
	time.Sleep(5 * time.Second) // for the last arrivals to be drawn
	fmt.Printf("%d idle on Today, just after the last has joined: %d MB resident\n", everybody, s.residentMB())
	// Go collects garbage every two or three minutes however idle a program is, which a short look would miss.
	share := s.cpuShare(func() {
		for span, past := min(idle, 2*time.Minute), time.Duration(0); past < idle; past += span {
			share := s.cpuShare(func() { time.Sleep(span) })
			fmt.Printf("%d idle, from %v to %v: %.3f%% of a core, then %d MB resident\n", everybody, past, past+span, share, s.residentMB())
		}
	})
	fmt.Printf("%d idle, all that time: %.3f%% of a core\n", everybody, share)
}
