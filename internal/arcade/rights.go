package arcade

import (
	"errors"
	"fmt"
	"slices"

	"roshambo/roster"
)

// ErrForbidden is wrapped by every error about a missing right.
var ErrForbidden = errors.New("not allowed")

var (
	errHostOnly     = fmt.Errorf("%w: only the host can do that", ErrForbidden)
	errNotYou       = fmt.Errorf("%w: you can play only as yourself", ErrForbidden)
	errRefereeOnly  = fmt.Errorf("%w: only the referee can do that", ErrForbidden)
	errNewcomerOnly = fmt.Errorf("%w: only a newcomer can join", ErrForbidden)
)

// Right is a permission that an action needs, with the players that its transaction may change. The
// zero Right is always refused.
type Right struct {
	kind    rightKind
	players []roster.ID
}

type rightKind int

const (
	asPlayer rightKind = iota + 1
	asSelf
	asHost
	asHostOfFiles
	asReferee
	asNewcomer
)

// AsPlayer is the right to act for the players. The host has it for anybody, and a player on a
// server only for themselves.
func AsPlayer(players ...roster.ID) Right { return Right{asPlayer, players} }

// AsSelf is the right of a player on a server to act for themselves. Not even the host has it. The
// transaction may also change the opponents.
func AsSelf(player roster.ID, opponents ...roster.ID) Right {
	return Right{asSelf, append([]roster.ID{player}, opponents...)}
}

// AsHost is the host's right to add, change and remove any player.
func AsHost() Right { return Right{kind: asHost} }

// AsHostOfFiles is the host's right to write a File. It opens no database transaction, so it can
// change no player.
func AsHostOfFiles() Right { return Right{kind: asHostOfFiles} }

// AsReferee is the referee's right to save a result between some players.
func AsReferee(players ...roster.ID) Right { return Right{asReferee, players} }

// AsNewcomer is a visitor's right to become one player, by Tx.Add or Tx.Claim.
func AsNewcomer() Right { return Right{kind: asNewcomer} }

// Check returns an ErrForbidden unless the session has the right. Write calls it, so an action
// needs to only if it wants to fail early, or reads private data.
func (s *Session) Check(right Right) error {
	has, refusal := false, errNotYou
	switch right.kind {
	case asPlayer:
		has = len(right.players) > 0 && !slices.ContainsFunc(right.players, func(id roster.ID) bool { return !s.MayActFor(id) })
	case asSelf:
		has = s.self != "" && s.self == right.players[0]
	case asHost, asHostOfFiles:
		has, refusal = s.host, errHostOnly
	case asReferee:
		has, refusal = s.referee, errRefereeOnly
	case asNewcomer:
		has, refusal = !s.host && !s.referee && s.self == "", errNewcomerOnly
	}
	if !has {
		return refusal
	}
	return nil
}
