// Package attendance tells the host who has joined and how often they come, which is how second
// accounts are found.
package attendance

import (
	"context"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/digest"
	"roshambo/internal/game/daily"
	"roshambo/roster"
)

// Entry is one player's attendance. Its times are in the folder's zone.
type Entry struct {
	arcade.Player
	accounts.Arrival
	Regular   bool
	Days      int // on which they have played
	Devices   int
	LastVisit time.Time // zero if they have made none
	// Group is a number, from 1, that players share who joined from one address within an hour of
	// each other. It is 0 for anybody else.
	Group int
}

// Read returns every player in the order of the roster, for the host. It reads all play in the history.
func Read(ctx context.Context, s *arcade.Session) ([]Entry, error) {
	if err := s.Check(arcade.AsHost()); err != nil {
		return nil, err
	}
	standings, err := s.Standings()
	if err != nil {
		return nil, err
	}
	zone := standings.Made.Location()
	played, err := readPlay(ctx, s, zone)
	if err != nil {
		return nil, err
	}
	entries := make([]Entry, len(standings.Players))
	for i, player := range standings.Players {
		account, _ := arcade.AccountRecord.Get(standings.State, player.ID) // a damaged one is empty
		e := Entry{
			Player: player, Arrival: accounts.ArrivalOf(standings.State, player.ID), Regular: standings.Regular(player.ID),
			Days: len(played[player.ID].days), Devices: len(account.Devices),
		}
		e.Joined = e.Joined.In(zone)
		e.LastVisit = slices.MaxFunc([]time.Time{e.Joined, played[player.ID].last, digest.LastLeft(standings.State, player.ID)}, time.Time.Compare).In(zone)
		entries[i] = e
	}
	numberGroups(entries)
	return entries, nil
}

type play struct {
	days []daily.Date // sorted
	last time.Time
}

func readPlay(ctx context.Context, s *arcade.Session, zone *time.Location) (map[roster.ID]play, error) {
	var kinds []arcade.Kind
	for _, game := range s.Games() {
		kinds = append(kinds, game.Kinds...)
	}
	played := map[roster.ID]play{}
	for line, err := range s.History(ctx, arcade.Query{Kinds: kinds}) {
		if err != nil {
			return nil, err
		}
		date := daily.NewDate(line.Time.In(zone).Date())
		for _, id := range [...]roster.ID{line.Player, line.Other} {
			p := played[id]
			if at, found := slices.BinarySearch(p.days, date); !found {
				p.days = slices.Insert(p.days, at, date)
			}
			p.last = line.Time
			played[id] = p
		}
	}
	return played, nil
}

func numberGroups(entries []Entry) {
	numbers := map[roster.ID]int{} // by the first to join, who may have been removed
	for _, e := range entries {
		if e.With != "" && numbers[e.With] == 0 {
			numbers[e.With] = len(numbers) + 1
		}
	}
	for i, e := range entries {
		entries[i].Group = max(numbers[e.With], numbers[e.ID])
	}
}
