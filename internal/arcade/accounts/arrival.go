package accounts

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"maps"
	"net/netip"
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
func (a Applicant) noteArrival(tx *arcade.Tx, id roster.ID, now time.Time) error {
	arrival := ArrivalOf(tx.State, id)
	if arrival.Way == Added {
		now = now.UTC().Truncate(time.Second)
		with, err := noteJoin(tx, a.Network, id, now)
		if err != nil {
			return err
		}
		arrival = Arrival{Way: Uninvited, Joined: now, With: with}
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

// joins has who joined from each address, in the hour up to the latest join.
type joins struct {
	Latest map[addressHash]join `json:"latest"`
}

type join struct {
	First roster.ID `json:"first"`
	At    time.Time `json:"at"`
}

var joinsRecord = arcade.Record[joins]{Name: "recent joins", Version: 1}

// addressHash has only 20 bits, so each stands for 4,096 IPv4 addresses. Trying them all would reverse a whole hash.
type addressHash uint32

func hashOf(network netip.Prefix) addressHash {
	sum := sha256.Sum256([]byte(network.String()))
	return addressHash(binary.BigEndian.Uint32(sum[:]) >> 12)
}

// noteJoin returns the Arrival.With of a player who joins now.
func noteJoin(tx *arcade.Tx, from netip.Prefix, id roster.ID, now time.Time) (first roster.ID, err error) {
	if !from.IsValid() {
		return "", nil
	}
	_, err = joinsRecord.EditLeague(tx, func(j *joins) error {
		if j.Latest == nil {
			j.Latest = map[addressHash]join{}
		}
		maps.DeleteFunc(j.Latest, func(_ addressHash, last join) bool { return now.Sub(last.At).Abs() > time.Hour })
		hash := hashOf(from)
		first = j.Latest[hash].First
		j.Latest[hash] = join{cmp.Or(first, id), now}
		return nil
	})
	return first, err
}
