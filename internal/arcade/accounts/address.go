package accounts

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"roshambo/internal/arcade"
	"roshambo/internal/text/linkcode"
)

// Address is where the league's server can be reached, as it last recorded. It is empty in a folder that was never served.
type Address struct {
	URL     string `json:"url,omitempty"` // ends in a slash; empty without a web door
	SSHHost string `json:"ssh_host,omitempty"`
	SSHPort int    `json:"ssh_port,omitempty"`

	// League tells this league from others on the same machine. It is random, and no secret.
	League string `json:"league,omitempty"`
}

var addressRecord = arcade.Record[Address]{Name: "address", Version: 1}

// AddressOf returns the recorded address.
func AddressOf(state arcade.State) Address {
	address, _ := addressRecord.OfLeague(state) // a damaged one is empty
	return *address
}

// SetAddress records where the server is, for the host. It fills in League, which never changes.
func SetAddress(s *arcade.Session, address Address) (Address, error) {
	if err := s.Check(arcade.AsHost()); err != nil {
		return address, err
	}
	state, err := s.Read()
	if err != nil {
		return address, err
	}
	var random [4]byte
	if _, err := io.ReadFull(s.Entropy(), random[:]); err != nil {
		return address, err
	}
	old := AddressOf(state)
	address.League = cmp.Or(old.League, fmt.Sprintf("%x", random))
	if address == old {
		return address, nil
	}
	return address, s.Write(arcade.AsHost(), func(tx *arcade.Tx) error {
		_, err := addressRecord.EditLeague(tx, func(a *Address) error {
			*a = address
			return nil
		})
		return err
	})
}

// Link returns the address that opens a code in a browser, or "" without a web door.
// The code is in the fragment, which a browser sends to no server and so to no log.
func (a Address) Link(code string) string {
	if a.URL == "" {
		return ""
	}
	return a.URL + "link#" + strings.TrimPrefix(code, linkcode.Prefix)
}
