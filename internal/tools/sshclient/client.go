// Package sshclient plays on a server of this machine, for tests and measurements.
package sshclient

import (
	"crypto/ed25519"
	"crypto/sha256"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os/exec"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"
)

// Key returns the same key for the same name.
func Key(name string) ssh.Signer {
	seed := sha256.Sum256([]byte(name))
	signer, _ := ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed[:])) // it knows this kind of key
	return signer
}

// Config returns the settings of a user with some keys, who then answers no questions.
func Config(user string, keys ...ssh.Signer) *ssh.ClientConfig {
	refuse := func(_, _ string, questions []string, _ []bool) ([]string, error) {
		return nil, fmt.Errorf("the server asked %q", questions)
	}
	return &ssh.ClientConfig{
		User: user, Auth: []ssh.AuthMethod{ssh.PublicKeys(keys...), ssh.KeyboardInteractive(refuse)},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	}
}

// Connect opens a connection to a loopback address, from 127.0.0.host.
func Connect(address string, host byte) (net.Conn, error) {
	if to, err := netip.ParseAddrPort(address); err != nil || !to.Addr().IsLoopback() {
		return nil, fmt.Errorf("%s is not on loopback", address)
	}
	return (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, host)}}).Dial("tcp", address)
}

// Handshake makes a client of a connection.
func Handshake(conn net.Conn, config *ssh.ClientConfig) (*ssh.Client, error) {
	c, channels, requests, err := ssh.NewClientConn(conn, conn.RemoteAddr().String(), config)
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(c, channels, requests), nil
}

// Dial is Connect and Handshake.
func Dial(address string, host byte, config *ssh.ClientConfig) (*ssh.Client, error) {
	conn, err := Connect(address, host)
	if err != nil {
		return nil, err
	}
	return Handshake(conn, config)
}

// Result is what a command has left.
type Result struct {
	Out, Err string
	Status   int // -1 if the server gave none
}

// Run runs a command without a terminal.
func Run(client *ssh.Client, command, input string) (Result, error) {
	session, err := client.NewSession()
	if err != nil {
		return Result{}, err
	}
	defer func() { _ = session.Close() }()
	defer time.AfterFunc(Patience, func() { _ = client.Close() }).Stop()
	var out, errOut strings.Builder
	session.Stdin, session.Stdout, session.Stderr = strings.NewReader(input), &out, &errOut
	status := exitStatus(session.Run(command))
	return Result{out.String(), errOut.String(), status}, nil
}

func exitStatus(err error) int {
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		return exit.ExitStatus()
	}
	if err != nil {
		return -1
	}
	return 0
}

// StartServer starts a 'roshambo serve' that listens on 127.0.0.1, and returns the address that it prints.
func StartServer(cmd *exec.Cmd) (address string, _ error) {
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return "", err
	}
	var port int
	if _, err := fmt.Fscanf(out, "To play: ssh -p %d localhost\n", &port); err != nil {
		return "", fmt.Errorf("the server did not say how to connect: %w", err)
	}
	return fmt.Sprint("127.0.0.1:", port), nil
}
