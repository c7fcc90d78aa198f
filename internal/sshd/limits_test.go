package sshd

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"

	"roshambo/internal/arcade/accounts"
	"roshambo/internal/e2e/landmark"
	"roshambo/internal/league"
	"roshambo/internal/terminal/remote"
	"roshambo/internal/tools/sshclient"
	"roshambo/roster"
)

func TestTheUsualLimitsAreThoseInTheManual(t *testing.T) {
	page, err := os.ReadFile(filepath.Join("..", "..", "docs", "limits.md"))
	must(t, err)
	l, shared := defaultLimits, league.DefaultLimits
	for _, limit := range []string{
		fmt.Sprintf("%d, and %d from one address", shared.Connections, shared.ConnectionsPerAddress),
		fmt.Sprintf("| %d more", l.waiting), fmt.Sprintf("%d at once", maxChannels), fmt.Sprintf("%d characters", maxLine),
		fmt.Sprintf("%d new ones an hour", shared.JoinsPerHour), fmt.Sprintf("%d a minute", shared.WrongCodesPerMinute),
		fmt.Sprintf("%.0f minutes to log in", l.handshake.Minutes()), fmt.Sprintf("%.0f minutes with no key", shared.Idle.Minutes()),
		fmt.Sprintf("%.0f s of not reading", shared.Stall.Seconds()), fmt.Sprintf("waits %.0f minutes", shared.Reconnect.Minutes()),
		fmt.Sprintf("%.0f s with nothing running", l.unused.Seconds()), fmt.Sprintf("%d KiB that wait", maxUnread>>10),
		fmt.Sprintf("%d KiB a second", bytesPerSecond>>10),
	} {
		if !strings.Contains(string(page), limit) {
			t.Errorf("the manual does not say %q", limit)
		}
	}
}

// connect opens a connection from 127.0.0.host.
func (h *testServer) connect(host byte) net.Conn {
	h.t.Helper()
	conn, err := sshclient.Connect(h.address, host)
	if host > 1 && errors.Is(err, syscall.EADDRNOTAVAIL) {
		h.t.Skip("this system has one loopback address")
	}
	must(h.t, err)
	h.t.Cleanup(func() { _ = conn.Close() })
	return conn
}

// greeting connects, and waits for the server's first line.
func (h *testServer) greeting(host byte) net.Conn {
	h.t.Helper()
	conn := h.connect(host)
	_, err := bufio.NewReader(conn).ReadString('\n')
	must(h.t, err)
	return conn
}

func TestConnectionsAreLimited(t *testing.T) {
	h := serve(t, func(c *setUp) { c.Limits.Connections, c.Limits.ConnectionsPerAddress = 3, 2 })
	var clients []*ssh.Client
	for _, c := range []struct {
		host    byte
		refusal string
	}{{1, ""}, {1, ""}, {1, "2 connections from one address"}, {2, ""}, {3, "The server is full: the limit is 3 connections"}} {
		client, err := sshclient.Handshake(h.connect(c.host), sshclient.Config("nobody"))
		must(t, err)
		clients = append(clients, client)
		if got, err := sshclient.Run(client, "whoami", ""); err != nil || (got.Status == 0) != (c.refusal == "") || !strings.Contains(got.Err, c.refusal) {
			t.Errorf("got %+v and %v, want %q", got, err, c.refusal)
		}
	}
	h.log.await("the server is full")
	h.openOn(clients[4], "xterm").ends(1, "The server is full")
	h.openOn(clients[0], "xterm").press("", landmark.AnyView)
}

func TestConnectionsThatNeverLogInKeepNoPlayerOut(t *testing.T) {
	h := serve(t)
	for range 500 {
		h.greeting(1)
	}
	h.join("ada")
}

func TestTheOldestFromTheBusiestAddressMakesRoom(t *testing.T) {
	h := serve(t, func(c *setUp) { c.limits.waiting = 4 })
	ada, slow := h.join("ada"), h.dial("bo") // who has yet to start anything
	oldest := h.greeting(2)
	for range 10 {
		h.greeting(2)
	}
	_, _ = io.Copy(io.Discard, oldest) // until it is closed
	h.log.await("waiting to log in")
	h.openOn(slow, "xterm").press("", landmark.Join)
	ada.press("\r", landmark.Bid)

	newcomer, err := sshclient.Handshake(h.connect(2), sshclient.Config("nobody"))
	must(t, err)
	h.openOn(newcomer, "xterm").press("", landmark.AnyView)
}

func TestTheTimeToAskForSomethingStartsAtTheLogin(t *testing.T) {
	h := serve(t, func(c *setUp) { c.limits.unused = time.Millisecond })
	conn := h.connect(1)
	config := sshclient.Config("nobody")
	config.HostKeyCallback = func(string, net.Addr, ssh.PublicKey) error { // a newcomer reads the question
		_, _ = sshclient.Dial(h.address, 1, sshclient.Config("nobody")) // while a later connection comes, and is dropped
		if log := h.log.await("it asked for nothing"); strings.Contains(log, "from="+conn.LocalAddr().String()+" ") {
			t.Errorf("it was dropped before it had logged in: %s", log)
		}
		return nil
	}
	_, _ = sshclient.Handshake(conn, config)
	h.log.await("from=" + conn.LocalAddr().String() + ` why="it asked for nothing"`)
}

func TestASharedConnectionLosesOnlyTheChannelThatIsTooMuch(t *testing.T) {
	h := serve(t)
	ada := h.join("ada")
	sessions := make([]*ssh.Session, maxChannels-1)
	for i := range sessions {
		var err error
		sessions[i], err = ada.client.NewSession()
		must(t, err)
	}
	if _, err := ada.client.NewSession(); err == nil || !strings.Contains(err.Error(), "the limit is 10 channels") {
		t.Errorf("got %v", err)
	}

	input, err := sessions[0].StdinPipe()
	must(t, err)
	_, _ = input.Write(make([]byte, maxUnread+1)) // it may be cut off
	h.log.await("it sent too much input")

	var commands sync.WaitGroup
	for _, session := range sessions[1:] {
		commands.Go(func() {
			if out, err := session.Output("whoami"); string(out) != "ada" {
				t.Errorf("got %q, %v", out, err)
			}
		})
	}
	commands.Wait()
	ada.press("\r", landmark.Bid)
}

func TestNewPlayersAreLimited(t *testing.T) {
	h := serve(t, func(c *setUp) { c.Limits.JoinsPerHour = 2 })
	h.join("ada")
	h.open("bo").press("", landmark.Join).refuses("ada\r", "exists").press("bo\r", landmark.Leaderboard)
	h.open("cy").press("", landmark.Join).refuses("\r", "Too many")
	h.log.await("too many players")

	h = serveIn(t, t.TempDir())
	for i := range 30 {
		_, err := h.host.Add(fmt.Sprint("Player ", i))
		must(t, err)
	}
	h.open("cy").press("", landmark.Join).refuses("\r", sentence(roster.ErrFull))
	h.log.await("the roster is full")
}

func TestWrongCodesAreLimited(t *testing.T) {
	h := serve(t)
	ada, err := h.host.Add("Ada")
	must(t, err)
	code, err := accounts.Invite(h.host, ada.ID)
	must(t, err)
	got := h.run("eve", "", strings.Repeat("join:aaaa-aaaa-aaaa\n", 5)+code+"\n")
	if strings.Count(got.Err, "wrong, used") != 5 || !strings.Contains(got.Err, "Too many wrong codes") || got.Status != 1 {
		t.Errorf("got %+v", got)
	}
	if log := h.log.await("too many wrong codes"); strings.Contains(log, code) {
		t.Errorf("the log holds the code: %s", log)
	}
}

func TestThoseWhoGetNowhereAreDropped(t *testing.T) {
	h := serve(t, func(c *setUp) { c.limits.handshake = 20 * time.Millisecond })
	conn := h.greeting(1)
	_, _ = io.Copy(io.Discard, conn) // until it is closed
	h.log.await("no handshake")

	h = serveIn(t, t.TempDir(), func(c *setUp) { c.limits.unused = 200 * time.Millisecond })
	_, _ = sshclient.Dial(h.address, 1, sshclient.Config("nobody")) // on a slow machine, it is dropped midway
	h.log.await("it asked for nothing")
}

func TestTheIdleAreDropped(t *testing.T) {
	h := serve(t, func(c *setUp) { c.Limits.Idle = 20 * time.Millisecond })
	h.open("").ends(1, sentence(remote.ErrIdle))
	h.openOn(h.dial("ada"), "dumb").ends(1, sentence(remote.ErrIdle))
	h.log.await("no key was pressed")
}

// deaf is a connection that can be made to hear nothing more.
type deaf struct {
	net.Conn
	stopped atomic.Bool
}

func (d *deaf) Read(p []byte) (int, error) {
	for {
		if n, err := d.Conn.Read(p); err != nil || !d.stopped.Load() {
			return n, err
		}
	}
}

func TestThreeUnansweredKeepalivesDropAConnection(t *testing.T) {
	h := serve(t, func(c *setUp) { c.limits.keepalive = 300 * time.Millisecond })
	conn, err := sshclient.Connect(h.address, 1)
	must(t, err)
	line := &deaf{Conn: conn}
	client, err := sshclient.Handshake(line, sshclient.Config("nobody"))
	must(t, err)
	h.openOn(client, "xterm").press("", landmark.AnyView)
	line.stopped.Store(true)
	h.log.await("it answered no keepalive")
	_ = client.Wait()
}

// startUnread runs a command, or else the game, and never reads what it prints.
func (h *testServer) startUnread(client *ssh.Client, command string) {
	h.t.Helper()
	session, err := client.NewSession()
	must(h.t, err)
	_, errIn := session.StdinPipe()
	_, errOut := session.StdoutPipe()
	must(h.t, errors.Join(errIn, errOut, session.RequestPty("xterm-256color", 80, 250, nil), session.Start(command)))
}

func TestAClientThatStopsReadingDelaysNobodyAndIsDropped(t *testing.T) {
	h := serve(t, func(c *setUp) { c.Limits.Stall = time.Second })
	ada := h.join("ada")
	h.startUnread(h.dial(""), "chatter")
	h.startUnread(h.dial(""), "")
	ada.press("\r", landmark.Bid).press("\r", landmark.Hand).press("r", landmark.Result)
	h.log.await("it stopped reading")
}

func TestFloodsAreDroppedAndTheRestPlayOn(t *testing.T) {
	h := serve(t)
	ada := h.join("ada")

	keys := h.open("").press("", landmark.Leaderboard)
	_ = keys.Type(strings.Repeat("\x00", 50_000)) // it may be cut off
	keys.ends(1, sentence(remote.ErrFlood))

	unread, err := h.dial("").NewSession()
	must(t, err)
	input, err := unread.StdinPipe()
	must(t, err)
	_, _ = input.Write(make([]byte, maxUnread+1))
	h.log.await("it sent too much input")

	other, _, err := h.dial("").OpenChannel("session", nil)
	must(t, err)
	_, _ = other.Stderr().Write([]byte("x"))
	h.log.await("other than input")

	resizes := h.open("").press("", landmark.Leaderboard)
	for i := 0; i < 100_000 && resizes.WindowChange(20+i%50, 60+i%100) == nil; i++ {
		continue
	}
	h.log.await("too many requests")

	channels := h.dial("")
	for range maxChannels + 1 {
		_, _ = channels.NewSession() // one of which is too many
	}
	h.log.await("too many channels")

	ada.refuses("r\x15\x1b[200~"+strings.Repeat("x", 100_000)+"\x1b[201~\r", "at most 30")
}

func TestAWindowIsDrawnAtMost250By80(t *testing.T) {
	w := serve(t).open("").press("", landmark.AnyView)
	for size, border := range map[[2]int]int{{1 << 30, 1 << 30}: 248, {0, 0}: 78} {
		before := len(w.Output())
		must(t, w.WindowChange(size[0], size[1]))
		want := "╰" + strings.Repeat("─", border) + "╯"
		if !w.Until(func(string) bool { return strings.Contains(w.Output()[before:], want) }) || strings.Contains(w.Output(), "\x1b[81;") {
			t.Errorf("%v: got %q", size, w.Output()[before:])
		}
	}
}

func TestLineModeIsSlowedToTenRoundsASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ch := &channel{input: newInputBuffer(), Channel: muteChannel{}}
		ch.input.fill(strings.NewReader(strings.Repeat("1\nrock\ny\n1\n\ufeffr\ny\n", 50) + "1\nr\n"))
		in, _, _ := ch.commandStreams(t.Context(), func() {})
		start := time.Now() // of the bubble's own clock
		_, err := io.Copy(io.Discard, in)
		if took := time.Since(start).Round(time.Second); err != nil || took != 10*time.Second {
			t.Errorf("101 rounds took %v: %v", took, err)
		}
	})
}

func TestAllThatAConnectionSendsIsSlowed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, conn := net.Pipe()
		go func() {
			_, _ = client.Write(make([]byte, maxUnread+10*bytesPerSecond))
			_ = client.Close()
		}()
		c := newConnection(t.Context(), conn, newGate(defaultLimits, time.Minute, league.NewLog(io.Discard)))
		start := time.Now() // of the bubble's own clock
		_, err := io.Copy(io.Discard, c)
		if took := time.Since(start).Round(time.Second); err != nil || took != 10*time.Second {
			t.Errorf("ten seconds' worth took %v: %v", took, err)
		}
	})
}

type muteChannel struct{ ssh.Channel }

func (muteChannel) Stderr() io.ReadWriter { return nil }

func TestNothingIsForwardedAndThereAreNoSubsystems(t *testing.T) {
	h := serve(t)
	client := h.dial("ada")
	_, errLocal := client.Dial("tcp", h.address)
	_, errRemote := client.Listen("tcp", "127.0.0.1:0")
	session, err := client.NewSession()
	must(t, err)
	agent, _ := session.SendRequest("auth-agent-req@openssh.com", true, nil)
	if errSubsystem := session.RequestSubsystem("sftp"); errLocal == nil || errRemote == nil || errSubsystem == nil || agent {
		t.Errorf("got %v, %v, %v, %v", errLocal, errRemote, errSubsystem, agent)
	}
}

func TestSHA1IsRefused(t *testing.T) {
	h := serve(t)
	for _, weak := range []ssh.Config{
		{KeyExchanges: []string{ssh.InsecureKeyExchangeDH14SHA1}},
		{Ciphers: []string{ssh.CipherAES128CTR}, MACs: []string{ssh.HMACSHA1}},
	} {
		config := sshclient.Config("nobody")
		config.Config = weak
		if _, err := sshclient.Dial(h.address, 1, config); err == nil {
			t.Errorf("%v was taken", weak)
		}
	}
	if slices.Contains(algorithms().PublicKeyAuthAlgorithms, ssh.KeyAlgoRSA) {
		t.Error("a key may sign with SHA-1")
	}
}

func TestEscapeCodesReachNoScreenAndNoLog(t *testing.T) {
	const evil = "\x1b]0;evil\a\u009b2J"
	h := serve(t)
	ada := h.join("ada")
	conn := h.greeting(1)
	_, _ = io.WriteString(conn, "SSH-2.0-"+evil+"\r\n"+strings.Repeat(evil, 1000))
	h.log.await("no handshake")

	eve := h.openOn(h.dialWith(sshclient.Config("eve"+evil, sshclient.Key("eve"))), "xterm"+evil)
	eve.press("", landmark.Join).refuses("\r", "empty").press("\x1b[200~eve"+evil+"\x1b[201~\r", landmark.Leaderboard)
	ada.press("", landmark.Here("eve2J"))
	for who, output := range map[string]string{"ada": ada.Output(), "eve": eve.Output(), "the log": h.log.await("eve2J")} {
		if who != "the log" {
			output = strings.ReplaceAll(output, "\x1b]11;?\a", "") // the server's own question for the background
		}
		if strings.Contains(output, "\x1b]") || strings.ContainsAny(output, "\a\u009b") {
			t.Errorf("%s got %q", who, output)
		}
	}
}
