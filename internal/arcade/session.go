package arcade

import (
	"errors"
	"sync"

	"roshambo/internal/files"
	"roshambo/roster"
)

// Session is one person's access to the arcade: who they are, their rights, and their unread
// notices. It is safe for concurrent use.
type Session struct {
	arcade  *Arcade
	host    bool
	referee bool
	self    roster.ID // set only for a player on a server
	unsaved bool

	mu      sync.Mutex
	notices []string
	onWrite func(*Tx, roster.ID) // see OnWrite
}

var errFiles = errors.New("the server cannot use its files just now; its log tells the host why")

// Host returns a session for the local keyboard, which may act for anyone.
func (a *Arcade) Host() *Session { return &Session{arcade: a, host: true} }

// As returns a session that may act for one player alone.
func (a *Arcade) As(player roster.ID) *Session { return &Session{arcade: a, self: player} }

// Visitor returns a session that may only look, and join.
func (a *Arcade) Visitor() *Session { return &Session{arcade: a} }

// Referee returns a session for the server itself, which saves duels, cups and the league's own records, and plays for nobody.
func (a *Arcade) Referee() *Session { return &Session{arcade: a, referee: true} }

// IsHost reports whether the session may add and remove players, and act for any.
func (s *Session) IsHost() bool { return s.host }

// Self returns the one player that a session made by As acts for.
func (s *Session) Self() (_ roster.ID, has bool) { return s.self, s.self != "" }

// MayActFor reports whether the session may play as a player, and rename them.
func (s *Session) MayActFor(player roster.ID) bool { return s.host || player != "" && player == s.self }

// Seeded reports whether a seed was given. The computer's moves are then predictable.
func (s *Session) Seeded() bool { return s.arcade.config.Seed != nil }

// Unsaved returns a session on an empty roster in memory, so that play can go on when the saved
// files cannot be read.
func (s *Session) Unsaved() *Session {
	a := &Arcade{config: s.arcade.config, folder: s.arcade.folder.Scratch(), perArcade: s.arcade.perArcade, outage: s.arcade.outage, followersLock: s.arcade.followersLock, seeds: s.arcade.newSeeds()}
	return &Session{arcade: a, host: s.host, unsaved: true}
}

// Save saves the game as it is. Actions save by themselves, so this is only for an explicit save.
func (s *Session) Save() error {
	switch {
	case s.unsaved:
		return errors.New("nothing was saved, since the roster could not be read")
	case !s.host:
		return nil
	}
	return s.Write(AsHost(), func(*Tx) error { return nil })
}

// Notices returns and clears the session's warnings: problems that did not stop an action, such as
// a roster file that could not be replaced.
func (s *Session) Notices() (notices []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	notices, s.notices = s.notices, nil
	if s.host {
		notices = append(notices, s.arcade.folder.Notices()...)
	}
	return notices
}

// Notify adds to the session's Notices.
func (s *Session) Notify(notices ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.notices = append(s.notices, notices...)
}

// NotifyHost is Notify for warnings about files. For anybody but the host they go to the log
// instead.
func (s *Session) NotifyHost(notices ...string) {
	if s.host {
		s.Notify(notices...)
		return
	}
	for _, notice := range notices {
		s.arcade.config.Log.Warn("notice", "text", notice)
	}
}

// Redact hides the host's paths from other sessions. It logs a file error, and returns a generic
// error in its place.
func (s *Session) Redact(err error) error {
	if _, ofFile := errors.AsType[files.Error](err); ofFile && !s.host {
		s.arcade.config.Log.Error("file", "error", err)
		return errFiles
	}
	return err
}
