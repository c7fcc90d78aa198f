package sshd

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/pem"
	"fmt"

	gossh "golang.org/x/crypto/ssh"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/dailies"
)

// HostKey is the server's SSH key, and a secret derived from it.
type HostKey struct {
	signer gossh.Signer
	secret []byte
}

// LoadHostKey reads the game folder's host key, and generates one on the first start.
func LoadHostKey(host *arcade.Session) (HostKey, error) {
	if _, served := host.Locate(arcade.HostKey); !served {
		if err := dailies.KeepBegunDays(host); err != nil {
			return HostKey{}, err
		}
	}
	return readHostKey(host, generateHostKey)
}

// ShareDaily makes an arcade use the server's daily challenge, if its folder has a host key.
func ShareDaily(games *arcade.Arcade) {
	dailies.UseHostKey(games, func() ([]byte, error) {
		key, err := readHostKey(games.Host(), nil)
		return key.secret, err
	})
}

func readHostKey(host *arcade.Session, generate func() ([]byte, error)) (HostKey, error) {
	data, path, err := accounts.HostKey(host, generate)
	if err != nil {
		return HostKey{}, fmt.Errorf("cannot use the host key: %w", err)
	}
	private, err := gossh.ParseRawPrivateKey(data)
	key, isEd25519 := private.(*ed25519.PrivateKey)
	if err != nil || !isEd25519 {
		return HostKey{}, fmt.Errorf("%s is no ed25519 key without a passphrase; restore it, or move it away for a new one, which every player's ssh will warn of", path)
	}
	signer, err := gossh.NewSignerFromKey(key)
	secret := sha256.Sum256(append([]byte("roshambo daily "), key.Seed()...))
	return HostKey{signer, secret[:]}, err
}

func generateHostKey() ([]byte, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := gossh.MarshalPrivateKey(key, "roshambo")
	if err != nil {
		return nil, err
	}
	return pem.EncodeToMemory(block), nil
}

// Fingerprint returns the key as ssh shows it on a first connection.
func (k HostKey) Fingerprint() string { return gossh.FingerprintSHA256(k.signer.PublicKey()) }

// Secret returns bytes that only this server knows. They seed its daily challenge.
func (k HostKey) Secret() []byte { return k.secret }
