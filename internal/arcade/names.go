package arcade

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"roshambo/internal/text/linkcode"
	"roshambo/internal/text/lookalike"
	"roshambo/internal/text/printable"
	"roshambo/roster"
)

// The marks that a screen puts beside a name. No new name may have them.
const (
	SelfMark      = "(you)"
	ConnectedMark = "●"
	LeaderMark    = "★"
	ChampionMark  = "♛"
)

var (
	errCodePrefix = fmt.Errorf("a name cannot start with %s, as link codes do", linkcode.Prefix)
	errLikeCode   = errors.New("that looks like a link code, which is a secret and cannot be a name")
	errManyNames  = errors.New("too many long names have been tried; wait a minute")
	errNameLocked = fmt.Errorf("%w: the host has locked your name", ErrForbidden)
)

// checkName applies the rules for a new name that package roster does not: no link code, no screen
// mark, no look-alike. The id is the player being renamed, or empty for a new one.
func (tx *Tx) checkName(id roster.ID, name string) error {
	if linkcode.HasPrefix(name) {
		return errCodePrefix
	}
	if !tx.session.host && lookalike.MixesScripts(name) {
		return errors.New("a word cannot mix Latin with Cyrillic or Greek letters, or it could pass for another name")
	}
	if err := checkMarks(name); err != nil {
		return err
	}
	own, _ := tx.Player(id)
	confusable, key := lookalike.Confusable(name), lookalike.Key(name)
	for _, other := range tx.stored.Roster.Players() {
		// A name that differs only in case is left to the roster, which has a better error.
		if other.Name != own.Name && confusable(other.Name) && lookalike.Key(other.Name) != key {
			return tooMuchLike(other.Name)
		}
	}
	return nil
}

func checkMarks(name string) error {
	for _, mark := range [...]string{SelfMark, ConnectedMark, LeaderMark, ChampionMark} {
		if lookalike.Contains(name, mark) {
			return fmt.Errorf("a name cannot hold %s, which the screen puts beside names", mark)
		}
	}
	return nil
}

func tooMuchLike(other string) error {
	return fmt.Errorf("that name looks too much like %s", printable.Name(other))
}

// CheckNotCode refuses a player's or guest's name that may be a link code, even a mistyped one.
// Names are public and codes are secret.
func (s *Session) CheckNotCode(name string) error {
	switch {
	case linkcode.HasPrefix(name):
		return errCodePrefix
	case !s.host && linkcode.LooksLike(name):
		return errLikeCode
	case !linkcode.CouldHold(name):
		return nil
	}
	state, err := s.Read()
	if err != nil { // a guest can play without the folder, and a write will report the error
		return nil
	}
	all, open := state.Codes(s.Now())
	if !s.host && len(open) > 0 && !guesses.Of(s).allow(s.self, name, s.Now()) {
		return errManyNames
	}
	if linkcode.Near(name, all) {
		return errLikeCode
	}
	return nil
}

// guessLimits rate-limits how many names each player has compared with the open codes. Each refusal
// reveals that a name is close to a code.
type guessLimits struct {
	mu       sync.Mutex
	byPlayer map[roster.ID]*guessLimit
}

type guessLimit struct {
	limit *rate.Limiter
	tried []string // recent names; trying one again is free
}

var guesses = &PerArcade[*guessLimits]{New: func() *guessLimits { return &guessLimits{byPlayer: map[roster.ID]*guessLimit{}} }}

func (l *guessLimits) allow(id roster.ID, name string, now time.Time) bool {
	const aMinute = 5
	l.mu.Lock()
	defer l.mu.Unlock()
	g := l.byPlayer[id]
	if g == nil {
		g = &guessLimit{limit: rate.NewLimiter(rate.Every(time.Minute/aMinute), aMinute)}
		l.byPlayer[id] = g
	}
	if slices.Contains(g.tried, name) {
		return true
	}
	if !g.limit.AllowN(now, 1) {
		return false
	}
	g.tried = append(g.tried[max(len(g.tried)-aMinute+1, 0):], name)
	return true
}

// lockEvent says that the host has locked or unlocked a name.
type lockEvent struct{ locked bool }

func (e lockEvent) Kind() Kind {
	if e.locked {
		return "lock"
	}
	return "unlock"
}

// Rename renames a player, who keeps all their records. If the host does it, the name is unlocked.
func (s *Session) Rename(id roster.ID, name string) (Player, error) {
	return s.rename(AsPlayer(id), id, name, false)
}

// RenameAndLock is Rename for the host, after which the player cannot rename themselves, and
// their earlier names are not shown again.
func (s *Session) RenameAndLock(id roster.ID, name string) (Player, error) {
	return s.rename(AsHost(), id, name, true)
}

func (s *Session) rename(right Right, id roster.ID, name string, lock bool) (Player, error) {
	if err := s.Check(right); err != nil {
		return Player{}, err
	}
	if err := s.CheckNotCode(name); err != nil {
		return Player{}, err
	}
	renamed := Player{ID: id}
	err := s.Write(right, func(tx *Tx) (err error) {
		account, _ := AccountRecord.Get(tx.State, id) // a damaged one is empty
		if account.NameLocked && !s.host {
			return errNameLocked
		}
		if before, _ := tx.Player(id); before.Name != name {
			if err := tx.checkName(id, name); err != nil {
				return err
			}
		}
		renamed.Player, err = tx.change.Rename(id, name)
		if err == nil && lock {
			err = tx.strike(func(s *struck) { s.Locked = append(s.Locked, id) })
		}
		if err != nil || account.NameLocked == lock {
			return err
		}
		_, err = AccountRecord.Edit(tx, id, func(a *Account) error {
			a.NameLocked = lock
			return nil
		})
		return cmp.Or(err, tx.Log(renamed, lockEvent{lock}))
	})
	return renamed, err
}
