package sshd

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/quabbleplay"
	"roshambo/internal/e2e/landmark"
	"roshambo/internal/terminal/remote"
	"roshambo/internal/tools/sshclient"
)

var codePattern = regexp.MustCompile(`join:\S+`)

func TestEnterIsEnoughToJoinAndTheKeyFollowsARename(t *testing.T) {
	h := serve(t)
	h.join("ada").press("r\x15Ada King\r", landmark.Self("Ada King")).press("q", "").ends(0, "")
	h.open("ada").press("", "Ada King").press("\r", landmark.Bid)
	if got := h.run("ada", "whoami", ""); got.Out != "ada" {
		t.Errorf("got %+v", got)
	}
}

func TestNamesThatCouldPassForOthersAreRefused(t *testing.T) {
	h := serve(t)
	h.join("ada")
	for name, refusal := range map[string]string{"ADA": "exists", "аda": "Latin", "ada\u200b": "exists", "JOIN:me": "wrong"} {
		h.open("eve").press("", landmark.Join).refuses("\x15"+name+"\r", refusal)
	}
	h.join("eve").refuses("r\x15join:eve\r", "link codes").refuses("\x15Εve\r", "Latin")
}

// unproved offers somebody else's key, and signs with its own.
type unproved struct {
	ssh.Signer
	offered ssh.PublicKey
}

func (u unproved) PublicKey() ssh.PublicKey { return u.offered }

// shy offers a key, hears that it would do, and never signs.
type shy struct{ unproved }

func (shy) Sign(io.Reader, []byte) (*ssh.Signature, error) { return nil, errors.New("no private key") }

func TestAKeyThatIsOfferedButNotProvedIsNobodys(t *testing.T) {
	h := serve(t)
	h.join("ada")
	forged := unproved{sshclient.Key("eve"), sshclient.Key("ada").PublicKey()}
	if client, err := sshclient.Dial(h.address, 1, sshclient.Config("ada", forged)); err == nil {
		defer func() { _ = client.Close() }()
		if got, _ := sshclient.Run(client, "whoami", ""); got.Out != "" {
			t.Errorf("a forged signature is %q", got.Out)
		}
	}
	// The server has said yes to Ada's key by the time that the client goes on without one.
	if got, err := sshclient.Run(h.dialWith(sshclient.Config("ada", shy{forged})), "whoami", ""); err != nil || got != (sshclient.Result{}) {
		t.Errorf("an offer alone got %+v, %v", got, err)
	}
}

func TestALinkCodeAddsAKeyOnceAndAKeyCanBeDropped(t *testing.T) {
	h := serve(t)
	first := h.join("ada").press("l", landmark.Keys).awaitCount(landmark.Keys, 1).press("\r", landmark.LinkCode)
	code := codePattern.FindString(first.Screen())
	if saved := arcadetest.SavedRecords(t, h.dir); !strings.Contains(saved, `"link"`) || strings.Contains(saved, code[len("join:"):]) {
		t.Errorf("the code is not stored as a hash: %s", saved)
	}
	second := h.open("laptop").press("", landmark.Join).press(strings.ToUpper(code)+"\r", "").awaitCount(landmark.Keys, 2)
	first.ends(0, sentence(remote.ErrReplaced))
	h.open("eve").press("", landmark.Join).refuses(code+"\r", "wrong")

	second.press("j\r", landmark.Confirm).press("y", "").awaitCount(landmark.Confirm, 0).awaitCount(landmark.Keys, 1)
	if old, kept := h.run("ada", "whoami", ""), h.run("laptop", "whoami", ""); old.Out != "" || kept.Out != "ada" {
		t.Errorf("the dropped key is %q, and the other %q", old.Out, kept.Out)
	}
}

func TestDroppingAKeyDisconnectsWhoeverIsUsingIt(t *testing.T) {
	h := serve(t)
	lost := h.join("ada")
	ada := h.player("ada").ID
	code, err := accounts.Invite(h.host, ada)
	must(t, err)
	h.run("laptop", "", code+"\n") // which joins, and is then refused line mode
	_, err = accounts.DropDevice(h.host, ada, arcade.DeviceID(ssh.FingerprintSHA256(sshclient.Key("ada").PublicKey())))
	must(t, err)
	lost.ends(1, sentence(accounts.ErrRemoved))
	h.openOn(lost.client, "xterm").press("", landmark.Join)
}

func TestAFaultOfTheFilesReachesOnlyTheLog(t *testing.T) {
	for _, file := range []string{"roshambo.db", "quabble.cfg"} {
		t.Run(file, func(t *testing.T) {
			h := serve(t)
			ada := h.join("ada").toTab(quabbleplay.Game)
			must(t, os.WriteFile(filepath.Join(h.dir, file), []byte("damaged"), 0o666))
			ada.press("\r", landmark.Failure).shows(fileFault)
			if got := ada.Output() + fmt.Sprint(h.run("bo", "", "\nlist\n")); strings.Contains(got, file) {
				t.Errorf("got %q", got)
			}
			h.log.await(file)
		})
	}
}

func TestByInvitationOthersSeeNothing(t *testing.T) {
	h := serve(t, func(c *setUp) { c.InviteOnly = true })
	ada, err := h.host.Add("Ada King")
	must(t, err)
	stranger := h.open("eve").press("", landmark.Join).refuses("ada king\r", sentence(arcade.ErrForbidden))
	visitor := h.open("")
	visitor.ends(1, sentence(errNoKey))
	for _, name := range []string{"eve", ""} {
		for _, command := range []string{"whoami", ""} {
			if got := h.run(name, command, "Eve\nlist\n"); got.Status != 1 || strings.Contains(got.Out+got.Err, "King") {
				t.Errorf("%q by %q: got %+v", command, name, got)
			}
		}
	}
	if strings.Contains(visitor.Output()+stranger.Output(), "King") || strings.Contains(stranger.Output(), "exists") {
		t.Error("the roster shows")
	}
	code, err := accounts.Invite(h.host, ada.ID)
	must(t, err)
	h.open("ada").press("", landmark.Join).press(code+"\r", "Ada King")
}

func TestWithNoKeyOneCanOnlyLook(t *testing.T) {
	h := serve(t)
	h.join("ada")
	w := h.open("").press("", landmark.Leaderboard).press("\radyri", "profile").press("i", landmark.Leaderboard).press("q", "")
	w.ends(0, sentence(errNoKey))
	if got := h.run("", "", "play\nada\n1\nr\n"); got.Status != 1 || !strings.Contains(got.Err, "ssh-keygen") || h.history() != "" {
		t.Errorf("got %+v, and the history %q", got, h.history())
	}
}

func TestEnterPlaysAsOneselfWhicheverRowIsSelected(t *testing.T) {
	h := serve(t)
	h.join("ada")
	h.join("bo").press("gdyay\r", landmark.Bid).press("\r", landmark.Hand).press("r", landmark.Result)
	if players, _, err := h.host.Roster(); err != nil || players.Len() != 2 || h.player("ada").Played != 0 || h.player("bo").Played != 1 {
		t.Errorf("got %v, %v", players.Players(), err)
	}
}

func TestTheHostsChangesShowAndARemovalDisconnects(t *testing.T) {
	h := serve(t)
	ada, bo := h.join("ada"), h.join("bo")
	_, err := h.host.Add("Cy Young")
	must(t, err)
	ada.press("", "Cy Young")
	_, err = h.host.Remove(h.player("bo").ID)
	must(t, err)
	bo.ends(1, sentence(accounts.ErrRemoved))
	_, err = h.host.Add("bo")
	must(t, err)
	h.open("bo").press("", landmark.Join)
}

func TestAThemeIsRemembered(t *testing.T) {
	h := serve(t)
	h.join("ada").press("TTTq", "").ends(0, "")
	if output := h.open("ada").press("", landmark.Leaderboard).Output(); strings.Contains(output, "38;") || strings.Contains(output, "─") {
		t.Errorf("got %q", output)
	}
}

func TestAMouseThatIsTurnedOffStaysOffForThatPlayer(t *testing.T) {
	const f2, reports, noReports = "\x1bOQ", "\x1b[?1002h", "\x1b[?1002l"
	h := serve(t)
	h.join("ada").press(f2, "").awaitOutput(noReports).press("q", "").ends(0, "")
	ada := h.open("ada").press("", landmark.Leaderboard)
	if strings.Contains(ada.Output(), reports) {
		t.Errorf("got %q", ada.Output())
	}
	h.open("").press("", landmark.Leaderboard).press(f2, "").awaitOutput(noReports).press("q", "").ends(0, reports)
	ada.press(f2, "").awaitOutput(reports).press("q", "").ends(0, reports)
	h.open("ada").press("", landmark.Leaderboard).press("q", "").ends(0, reports)
}

func TestAutoFollowsTheClientsBackground(t *testing.T) {
	const darkGold, lightGold, white = "38;5;221m", "38;5;130m", "\x1b]11;rgb:ffff/ffff/ffff\a"
	h := serve(t)
	ada := h.join("ada").press(white+"?", landmark.Help)
	if output := ada.Output(); !strings.Contains(output, "\x1b]11;?") || !strings.Contains(output, darkGold) || !strings.Contains(output, lightGold) {
		t.Errorf("got %q", output)
	}
}

func TestColoursComeFromTheClient(t *testing.T) {
	h := serve(t)
	for term, coloured := range map[string]bool{"xterm-256color": true, "vt100": false, "": false} {
		if output := h.openOn(h.dial(""), term).press("", landmark.AnyView).Output(); strings.Contains(output, "38;") != coloured {
			t.Errorf("%q: got %.200q", term, output)
		}
	}
}

func TestTheHostKeyIsMadeOnceAndNeverReplaced(t *testing.T) {
	h := serve(t)
	path := filepath.Join(h.dir, "ssh_host_ed25519_key")
	first, errFirst := LoadHostKey(h.host)
	second, errSecond := LoadHostKey(h.host)
	info, err := os.Stat(path)
	must(t, errors.Join(errFirst, errSecond, err))
	if first.Fingerprint() != second.Fingerprint() || runtime.GOOS != "windows" && info.Mode() != 0o600 {
		t.Errorf("%s, then %s, with mode %v", first.Fingerprint(), second.Fingerprint(), info.Mode())
	}
	must(t, os.WriteFile(path, []byte("damaged"), 0o600))
	_, err = LoadHostKey(h.host)
	if data, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), path) || string(data) != "damaged" {
		t.Errorf("got %v, and the file holds %q", err, data)
	}
}
