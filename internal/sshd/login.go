package sshd

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/league"
)

// login chooses which of a client's keys identifies it. Every client is let in, even
// with no key, and none is asked for a password.
//
// SSH offers keys one at a time, and never says which is the last. So if the first key is
// unknown, we answer "partial success", and the client goes on to its other keys. If none
// of those is a player's, the first key is used.
type login struct {
	isKnownKey func(arcade.DeviceID) bool
	// A signature that takes longer than slowProof needed a passphrase or a touch of a
	// token. That key is accepted at once, or the person would be asked a second time.
	slowProof time.Duration

	offered time.Time       // when the latest key was offered
	first   arcade.DeviceID // the first key that was proved, if it is unknown
}

// persistentClients go on after a partial success. OpenSSH offers the first key again,
// last; the others end with keyboard-interactive. Libraries often do neither.
var persistentClients = []string{"OpenSSH", "PuTTY", "dropbear"}

var errUnknownKey = errors.New("the key is no player's")

func (l *login) config() *gossh.ServerConfig {
	config := algorithms()
	config.MaxAuthTries = -1 // an agent may hold many keys; the library still stops at 128
	config.PublicKeyCallback, config.VerifiedPublicKeyCallback, config.KeyboardInteractiveCallback = l.offer, l.prove, l.fallBack
	return config
}

// offer tells the client whether a key would be accepted. It has not proved the key yet.
func (l *login) offer(_ gossh.ConnMetadata, key gossh.PublicKey) (*gossh.Permissions, error) {
	l.offered = time.Now()
	if offered := fingerprint(key); l.first != "" && offered != l.first && !l.isKnownKey(offered) {
		return nil, errUnknownKey
	}
	return nil, nil
}

// prove is called once the library has checked a key's signature.
func (l *login) prove(conn gossh.ConnMetadata, key gossh.PublicKey, _ *gossh.Permissions, _ string) (*gossh.Permissions, error) {
	proved := fingerprint(key)
	persists := slices.ContainsFunc(persistentClients, func(name string) bool {
		return bytes.HasPrefix(conn.ClientVersion(), []byte("SSH-2.0-"+name))
	})
	if l.first != "" || !persists || time.Since(l.offered) >= l.slowProof || l.isKnownKey(proved) {
		return admitWith(proved), nil
	}
	l.first = proved
	return nil, &gossh.PartialSuccessError{Next: gossh.ServerAuthCallbacks{PublicKeyCallback: l.offer, KeyboardInteractiveCallback: l.fallBack}}
}

// fallBack lets in a client that has run out of keys.
func (l *login) fallBack(gossh.ConnMetadata, gossh.KeyboardInteractiveChallenge) (*gossh.Permissions, error) {
	return admitWith(l.first), nil
}

const keyExtension = "key"

func admitWith(key arcade.DeviceID) *gossh.Permissions {
	return &gossh.Permissions{Extensions: map[string]string{keyExtension: string(key)}}
}

// provedKey returns the key that the client logged in with, or "" for none.
func provedKey(conn *gossh.ServerConn) arcade.DeviceID {
	return arcade.DeviceID(conn.Permissions.Extensions[keyExtension])
}

func fingerprint(key gossh.PublicKey) arcade.DeviceID {
	if certificate, ok := key.(*gossh.Certificate); ok { // a certificate's own fingerprint changes with each renewal
		key = certificate.Key
	}
	return arcade.DeviceID(gossh.FingerprintSHA256(key))
}

// algorithms returns what x/crypto supports, without the SHA-1 MAC.
func algorithms() *gossh.ServerConfig {
	supported := gossh.SupportedAlgorithms()
	macs := slices.DeleteFunc(supported.MACs, func(name string) bool { return strings.Contains(name, "sha1") })
	return &gossh.ServerConfig{
		Config:                  gossh.Config{KeyExchanges: supported.KeyExchanges, Ciphers: supported.Ciphers, MACs: macs},
		PublicKeyAuthAlgorithms: supported.PublicKeyAuths,
	}
}

var (
	errNoKey = errors.New("to play you need an SSH key: make one with 'ssh-keygen -t ed25519', and connect again. " +
		"If you have one, it may be locked (try ssh-add), or too old (DSA, or RSA with SHA-1)")
	errNotInvited = errors.New("this server is by invitation: connect with no command, and type your code")
)

// advise adds what to do over SSH to the league's refusals.
func advise(err error) error {
	switch {
	case errors.Is(err, league.ErrNoDevice):
		return errNoKey
	case errors.Is(err, league.ErrNotInvited):
		return errNotInvited
	}
	return err
}

// isKnownKey reports whether a key belongs to a player. That includes one who is
// banned, who must log in with it to be told so.
func (s *server) isKnownKey(key arcade.DeviceID) bool {
	_, known, err := s.league.Identify(league.Client{Device: key})
	return known || errors.Is(err, accounts.ErrBanned)
}
