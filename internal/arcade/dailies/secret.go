package dailies

import (
	"bytes"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"roshambo/internal/arcade"
	"roshambo/internal/game/daily"
	"roshambo/roster"
)

// secrets holds the seed of a server's dailies, so that players cannot rehearse them on their own
// machines. It is derived from the host key, and stored here for processes that cannot read that
// file.
type secrets struct {
	Secret []byte                `json:"secret,omitempty"`
	Begun  map[daily.Date][]byte `json:"begun,omitempty"` // the earlier secret of each day begun before it changed
}

var secretRecord = arcade.Record[secrets]{Name: "daily secret", Version: 1}

// ErrNoSecret refuses to deal a daily that would differ from the server's.
var ErrNoSecret = errors.New("this folder's daily is made from its server's host key, which cannot be read; it opens once the server has been started again")

// dayCache holds the day that was generated last.
type dayCache struct {
	fromKey atomic.Pointer[func() ([]byte, error)]

	mu   sync.Mutex // held while generating, so that the rush at midnight does it once
	last *cachedDay
}

type cachedDay struct {
	daily.Day
	secret []byte
}

var dayCaches = &arcade.PerArcade[*dayCache]{New: func() *dayCache { return new(dayCache) }}

// UseHostKey sets the function that derives the secret from the host key. It is called only if the
// folder has no stored secret.
func UseHostKey(a *arcade.Arcade, secret func() ([]byte, error)) {
	dayCaches.Of(a.Host()).fromKey.Store(&secret)
}

// secretOf returns a date's secret, which is empty in a folder with no server. Recorded is false if
// it had to be derived from the host key.
func secretOf(s *arcade.Session, state arcade.State, date daily.Date) (secret []byte, recorded bool, _ error) {
	record, err := secretRecord.OfLeague(state)
	if err != nil {
		return nil, false, s.Redact(err)
	}
	if secret, begun := record.Begun[date]; begun {
		return secret, true, nil
	}
	if _, served := s.Locate(arcade.HostKey); record.Secret != nil || !served {
		return record.Secret, true, nil
	}
	if fromKey := dayCaches.Of(s).fromKey.Load(); fromKey != nil {
		if secret, err := (*fromKey)(); err == nil {
			return secret, false, nil
		}
	}
	return nil, false, ErrNoSecret
}

// dayOf returns a date's daily, generating it on first use.
func dayOf(s *arcade.Session, date daily.Date) (daily.Day, error) {
	secret, _, err := secretOf(s, s.LastRead(), date)
	if err != nil {
		return daily.Day{}, err
	}
	c := dayCaches.Of(s)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.last == nil || c.last.Date != date || !bytes.Equal(c.last.secret, secret) {
		c.last = &cachedDay{daily.New(date, string(secret)), secret}
	}
	return c.last.Day, nil
}

// beginDay is dayOf for a player who starts a part. If the secret is not stored yet, as after a
// fresh start, it stores it, so that the day stays the same if the host key is replaced.
func beginDay(s *arcade.Session, id roster.ID, date daily.Date) (daily.Day, error) {
	state, err := s.Read()
	if err != nil {
		return daily.Day{}, err
	}
	secret, recorded, err := secretOf(s, state, date)
	if err == nil && !recorded {
		err = editSecrets(s, arcade.AsPlayer(id), func(_ *arcade.Tx, r *secrets) {
			if r.Secret == nil {
				r.Secret = secret
			}
		})
	}
	if err != nil {
		return daily.Day{}, err
	}
	return dayOf(s, date)
}

// SetSecret sets the secret for the folder's dailies. Days that somebody has begun keep their old
// one.
func SetSecret(s *arcade.Session, secret []byte) error {
	state, err := readAsHost(s)
	if err != nil {
		return err
	}
	if record, err := secretRecord.OfLeague(state); err != nil || bytes.Equal(record.Secret, secret) {
		return err
	}
	return editSecrets(s, arcade.AsHost(), func(tx *arcade.Tx, r *secrets) {
		if r.Secret != nil { // with no old secret, KeepBegunDays has already done this
			r.keep(begunDates(tx.State, dateOf(s.Now())))
		}
		r.Secret = secret
	})
}

// KeepBegunDays pins the days that somebody has begun to their current secret. Call it before
// creating the folder's first host key.
func KeepBegunDays(s *arcade.Session) error {
	state, err := readAsHost(s)
	if err != nil {
		return err
	}
	dates := begunDates(state, dateOf(s.Now()))
	if len(dates) == 0 {
		return nil
	}
	return editSecrets(s, arcade.AsHost(), func(_ *arcade.Tx, r *secrets) { r.keep(dates) })
}

func (r *secrets) keep(dates []daily.Date) {
	kept := map[daily.Date][]byte{}
	for _, date := range dates {
		kept[date] = r.Secret
		if earlier, has := r.Begun[date]; has {
			kept[date] = earlier
		}
	}
	r.Begun = kept
}

// begunDates returns which of yesterday, today and tomorrow somebody has begun. Any of them may be
// today in another zone.
func begunDates(state arcade.State, today daily.Date) (dates []daily.Date) {
	var records []*daily.Record
	for _, record := range dailyRecord.All(state) {
		records = append(records, record)
	}
	for date := today - 1; date <= today+1; date++ {
		if slices.ContainsFunc(records, func(r *daily.Record) bool { return r.On(date).Played() }) {
			dates = append(dates, date)
		}
	}
	return dates
}

func readAsHost(s *arcade.Session) (arcade.State, error) {
	if err := s.Check(arcade.AsHost()); err != nil {
		return arcade.State{}, err
	}
	return s.Read()
}

func editSecrets(s *arcade.Session, right arcade.Right, edit func(*arcade.Tx, *secrets)) error {
	return s.Write(right, func(tx *arcade.Tx) error {
		_, err := secretRecord.EditLeague(tx, func(r *secrets) error {
			edit(tx, r)
			return nil
		})
		return err
	})
}
