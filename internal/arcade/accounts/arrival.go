package accounts

import (
	"cmp"
	"maps"
	"net/netip"
	"sync"
	"time"

	"roshambo/internal/arcade"
	"roshambo/roster"
)

// Way is how somebody became a player.
type Way string

// The ways.
const (
	Added     Way = "added" // by the host, and never connected
	Invited   Way = "invited"
	Uninvited Way = "uninvited"
)

// Arrival is how and when a player first connected.
type Arrival struct {
	Way    Way       `json:"way"`
	Joined time.Time `json:"joined"` // zero if they never have
	// With is the first of some players who joined from one address, each within an hour of the last.
	// It is empty for that one.
	With roster.ID `json:"with,omitempty"`
}

var arrivalRecord = arcade.Record[Arrival]{Name: "arrival", Version: 1}

// ArrivalOf returns how a player came. For one who came before that was recorded, it goes by their
// oldest device.
func ArrivalOf(state arcade.State, id roster.ID) Arrival {
	arrival, _ := arrivalRecord.Get(state, id)        // a damaged one is empty
	account, _ := arcade.AccountRecord.Get(state, id) // likewise
	switch {
	case arrival.Way != "":
		return *arrival
	case len(account.Devices) == 0:
		return Arrival{Way: Added}
	case account.Invitation.Hash != "":
		return Arrival{Way: Invited, Joined: account.Devices[0].Added}
	}
	return Arrival{Way: Uninvited, Joined: account.Devices[0].Added}
}

// noteArrival records a player's first device, before it is added.
func (a Applicant) noteArrival(s *arcade.Session, tx *arcade.Tx, id roster.ID, now time.Time) error {
	arrival := ArrivalOf(tx.State, id)
	if arrival.Way == Added {
		arrival = Arrival{Way: Uninvited, Joined: now.UTC().Truncate(time.Second), With: recentJoins.Of(s).add(a.Network, id, now)}
		if tx.Regular(id) {
			arrival.Way = Invited
		}
	}
	_, err := arrivalRecord.Edit(tx, id, func(r *Arrival) error {
		*r = arrival
		return nil
	})
	return err
}

// joins remembers who has joined from each address in the last hour. It is kept only in memory: there
// are so few IPv4 addresses that whoever had the folder could reverse any hash of one.
type joins struct {
	mu     sync.Mutex
	latest map[netip.Prefix]join
}

type join struct {
	first roster.ID
	at    time.Time
}

var recentJoins = &arcade.PerArcade[*joins]{New: func() *joins { return &joins{latest: map[netip.Prefix]join{}} }}

// add returns the Arrival.With of a player who joins now.
func (j *joins) add(from netip.Prefix, id roster.ID, now time.Time) roster.ID {
	if !from.IsValid() {
		return ""
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	maps.DeleteFunc(j.latest, func(_ netip.Prefix, last join) bool { return now.Sub(last.at).Abs() > time.Hour })
	first := j.latest[from].first
	if first == id { // their last try was not saved
		first = ""
	}
	j.latest[from] = join{cmp.Or(first, id), now}
	return first
}
