//go:build unix

package e2e

import (
	"bufio"
	"cmp"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/e2e/landmark"
	"roshambo/internal/tools/sshclient"
	"roshambo/internal/tools/webclient"
)

// startBothDoors returns a league that serves browsers too, and the web address that it has printed.
func startBothDoors(t *testing.T, flags ...string) (*league, *url.URL) {
	t.Helper()
	l := &league{t: t, dir: t.TempDir()}
	l.cmd = exec.CommandContext(t.Context(), "roshambo",
		append([]string{"serve", "--dir", l.dir, "--listen", "127.0.0.1:0", "--http", "127.0.0.1:0", "--no-animation"}, flags...)...)
	out, err := l.cmd.StdoutPipe()
	must(t, cmp.Or(err, l.cmd.Start()))
	t.Cleanup(func() { _ = l.cmd.Wait() })
	for lines := bufio.NewScanner(out); lines.Scan(); {
		var port int
		if _, err := fmt.Sscanf(lines.Text(), "To play: ssh -p %d", &port); err == nil {
			l.address = fmt.Sprint("127.0.0.1:", port)
		}
		if address, is := strings.CutPrefix(lines.Text(), "In a browser: "); is {
			home, err := url.Parse(address)
			must(t, err)
			return l, home
		}
	}
	t.Fatal("the server printed no web address")
	return nil, nil
}

func browserFor(home *url.URL) *webclient.Browser {
	return webclient.New(home.String(), "127.0.0.1:"+home.Port(), 1)
}

// beginDuel has bo, in a browser, win the first round against ada. She is then asked whether to give up.
func beginDuel(l *league, home *url.URL) (ada *sshclient.Terminal, bo *webclient.Page) {
	t := l.t
	t.Helper()
	browser := browserFor(home)
	_, err := browser.Join("bo")
	must(t, err)
	bo, err = browser.Open(45, 35)
	must(t, err)
	client := l.dial("ada")
	t.Cleanup(func() { _ = client.Close() })
	ada, err = sshclient.Open(client, "xterm", "")
	must(t, err)

	must(t, cmp.Or(bo.Await(landmark.PadToday), ada.Await(landmark.Join), ada.Type("\r"), ada.Await(landmark.Today)))
	must(t, cmp.Or(ada.Type(landmark.KeysToTab("rps")), ada.Await(landmark.Here("bo")), ada.Type("gc"), ada.Await(landmark.Challenge)))
	must(t, cmp.Or(bo.Await("ada challenges"), bo.Type("C"), bo.Await("accept"), bo.Tap("accept")))
	must(t, cmp.Or(bo.Await(landmark.Duel), bo.Await("scissors"), ada.Await(landmark.Throw), bo.Type("p"), ada.Type("r")))
	must(t, cmp.Or(bo.Await("Round 2 "), ada.Await("Round 2 "), ada.Type("\x1b"), ada.Await("y give up")))
	return ada, bo
}

func TestABrowserDuelsATerminal(t *testing.T) {
	t.Parallel()
	l, home := startBothDoors(t)
	ada, bo := beginDuel(l, home)
	must(t, cmp.Or(ada.Type("y"), bo.Await("rematch")))
	if got := l.host("winner", "--game", "duels"); !strings.Contains(got.Out, "bo who") {
		t.Errorf("got %+v", got)
	}
}

func TestAResultThatCouldNotBeSavedOutlastsAKill(t *testing.T) {
	t.Parallel()
	l, home := startBothDoors(t)
	ada, bo := beginDuel(l, home)
	mend := arcadetest.BreakSaving(t, l.dir)
	must(t, cmp.Or(ada.Type("y"), bo.Await("not saved yet"), l.cmd.Process.Kill()))
	_ = l.cmd.Wait() // it was killed
	mend()
	before := l.host("winner", "--game", "duels")

	l = startLeague(t, l.dir)
	must(t, cmp.Or(l.cmd.Process.Signal(os.Interrupt), l.cmd.Wait()))
	if after := l.host("winner", "--game", "duels"); !strings.Contains(before.Out, "Nobody") || !strings.Contains(after.Out, "bo who") {
		t.Errorf("got %+v, and then %+v", before, after)
	}
}

func TestAnInvitationsLinkLeadsToThePlayer(t *testing.T) {
	t.Parallel()
	l, home := startBothDoors(t, "--invite-only")
	l.host("add", "Ada")
	l.host("add", "Bo")
	one := l.host("invite", "Ada")
	code := strings.TrimPrefix(strings.TrimSpace(one.Out), "join:")
	if len(code) != len("1234-5678-9abc") || !strings.Contains(one.Err, home.String()+"link#"+code+"\n") {
		t.Fatalf("got %+v", one)
	}
	browser := browserFor(home)
	_, _, errForm := browser.Load("link", nil)
	_, _, errButton := browser.Load("link", url.Values{"code": {code}, "sure": {"yes"}})
	page, err := browser.Open(80, 24)
	must(t, cmp.Or(errForm, errButton, err))
	must(t, page.Await(landmark.Today))

	rest := regexp.MustCompile(`^name,code,link\nBo,join:([\w-]{14}),` + home.String() + `link#([\w-]{14})\n$`)
	if all := l.host("invite", "--all"); !rest.MatchString(all.Out) {
		t.Errorf("got %+v", all)
	}
}

func TestTheWebDoorSpeaksHTTPSAndNeedsItsPort(t *testing.T) {
	t.Parallel()
	lender := httptest.NewTLSServer(nil) // of a certificate for example.com, and of a client that trusts it
	defer lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	file := filepath.Join(t.TempDir(), "both.pem")
	blocks := append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...)
	must(t, cmp.Or(err, os.WriteFile(file, blocks, 0o600)))

	_, home := startBothDoors(t, "--tls-cert", file, "--tls-key", file)
	home.Host = "127.0.0.1:" + home.Port()
	browser := browserFor(home)
	browser.Transport.(*http.Transport).TLSClientConfig = lender.Client().Transport.(*http.Transport).TLSClientConfig
	_, errJoin := browser.Join("Ada")
	page, err := browser.Open(80, 24)
	must(t, cmp.Or(errJoin, err))
	must(t, page.Await(landmark.Today))

	second := (&league{dir: t.TempDir()}).host("serve", "--listen", "127.0.0.1:0", "--http", home.Host)
	if second.Status != 1 || !strings.Contains(second.Err, "in use") || !strings.Contains(second.Err, "--http") {
		t.Errorf("got %+v", second)
	}
}

func TestATerminalIsShownTheQRCodesOfTheAddressAndOfAnInvitation(t *testing.T) {
	t.Parallel()
	const cornerMark = " ▄▄▄▄▄ "
	server := openWindow(t, "", "serve", "--listen", "127.0.0.1:0", "--http", "127.0.0.1:0")
	server.answer("", cornerMark)
	arcadetest.Equal(t, "the status of add", (&league{dir: server.dir}).host("add", "Ada").Status, 0)
	openWindow(t, "", "invite", "Ada", "--dir", server.dir).answer("", cornerMark)
}
