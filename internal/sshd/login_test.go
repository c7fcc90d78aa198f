package sshd

import (
	"crypto/rand"
	"crypto/rsa"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"roshambo/internal/e2e/landmark"
	"roshambo/internal/tools/sshclient"
)

const openSSH = "SSH-2.0-OpenSSH_9.2p1"

func keys(names string) (signers []ssh.Signer) {
	for name := range strings.FieldsSeq(names) {
		signers = append(signers, sshclient.Key(name))
	}
	return signers
}

func patient(c *setUp) { c.limits.slowProof = time.Hour }

// posingAs returns the settings of a client that gives a version, and offers some keys in order.
// After a partial success it goes on to the next key, where the library's would start again.
func posingAs(version string, signers []ssh.Signer) *ssh.ClientConfig {
	config, next := sshclient.Config("somebody"), 0
	config.ClientVersion = version
	config.Auth[0] = ssh.PublicKeysCallback(func() ([]ssh.Signer, error) {
		next++
		return signers[next-1:], nil
	})
	return config
}

func (h *testServer) runAs(version string, signers []ssh.Signer, command, input string) sshclient.Result {
	h.t.Helper()
	got, err := sshclient.Run(h.dialWith(posingAs(version, signers)), command, input)
	must(h.t, err)
	return got
}

func TestAPlayerGetsInWhicheverKeyIsOfferedFirst(t *testing.T) {
	h := serve(t, patient)
	h.run("ada", "", "\n")
	h.run("bo", "", "\n")
	var many strings.Builder
	for i := range 30 {
		fmt.Fprint(&many, "work", i, " ")
	}
	for _, version := range []string{openSSH, "SSH-2.0-OpenSSH_for_Windows_9.5", "SSH-2.0-PuTTY_Release_0.78", "SSH-2.0-dropbear_2022.83"} {
		for offered, want := range map[string]string{"work ada": "ada", "bo ada": "bo", "work bo ada": "bo", many.String() + "ada": "ada", "work home": ""} {
			if got := h.runAs(version, keys(offered), "whoami", ""); got != (sshclient.Result{Out: want}) {
				t.Errorf("%s with %s: got %+v", version, offered, got)
			}
		}
	}
}

func TestANewcomerJoinsWithTheFirstOfTheirKeys(t *testing.T) {
	h := serve(t, patient)
	h.runAs(openSSH, keys("ada spare"), "", "Ada\n")

	// In batch mode OpenSSH has no keyboard-interactive, and comes round to its first key again.
	batch := posingAs(openSSH, keys("bo spare bo"))
	batch.Auth = batch.Auth[:1]
	_, err := sshclient.Run(h.dialWith(batch), "", "Bo\n")
	must(t, err)

	library := sshclient.Config("cy", keys("cy spare")...)
	library.Auth = library.Auth[:1]
	_, err = sshclient.Run(h.dialWith(library), "", "Cy\n")
	must(t, err)

	for key, want := range map[string]string{"ada": "Ada", "bo": "Bo", "cy": "Cy", "spare": ""} {
		if got := h.run(key, "whoami", ""); got.Out != want {
			t.Errorf("the key %s is %q", key, got.Out)
		}
	}
}

func TestALaterKeyCountsOnlyOnceProved(t *testing.T) {
	h := serve(t, patient)
	h.run("ada", "", "\n")
	forged := unproved{sshclient.Key("eve"), sshclient.Key("ada").PublicKey()}
	if got := h.runAs(openSSH, append(keys("eve"), shy{forged}), "whoami", ""); got != (sshclient.Result{}) {
		t.Errorf("an offer alone got %+v", got)
	}
	if client, err := sshclient.Dial(h.address, 1, posingAs(openSSH, append(keys("eve"), forged))); err == nil {
		t.Error("a forged signature got in", client.Close())
	}
}

func TestWhereTheFirstKeyIsTakenTheWelcomeSaysHowToChoose(t *testing.T) {
	const how = "-o IdentitiesOnly=yes"
	h := serve(t, func(c *setUp) { c.limits.slowProof = 0 }) // as if each key took a passphrase
	h.run("ada", "", "\n")
	if got := h.runAs(openSSH, keys("work ada"), "", ""); !strings.Contains(got.Out, how) {
		t.Errorf("got %+v", got)
	}
	h.open("work").press("", landmark.Join).shows(how)
}

func TestSomebodyWhoseKeyDidNotCountIsToldWhatMayBeWrong(t *testing.T) {
	h := serve(t)
	private, err := rsa.GenerateKey(rand.Reader, 1024)
	must(t, err)
	signer, err := ssh.NewSignerFromKey(private)
	must(t, err)
	old, err := ssh.NewSignerWithAlgorithms(signer.(ssh.AlgorithmSigner), []string{ssh.KeyAlgoRSA})
	must(t, err)
	locked := shy{unproved{offered: sshclient.Key("ada").PublicKey()}}
	for _, key := range []ssh.Signer{old, locked} {
		if got := h.runAs(openSSH, []ssh.Signer{key}, "", ""); !strings.Contains(got.Err, "may be locked") || !strings.Contains(got.Err, "too old") {
			t.Errorf("got %+v", got)
		}
	}
}

func TestACommandIsSplitAsItWasMeant(t *testing.T) {
	for command, want := range map[string][]string{
		`stats  John Doe`:        {"stats", "John", "Doe"},
		`stats O'Brien`:          {"stats", "O'Brien"},
		`stats D'Arcy O'Brien`:   {"stats", "D'Arcy", "O'Brien"},
		`stats "D'Arcy O'Brien"`: {"stats", "D'Arcy O'Brien"},
		`stats John\ Doe`:        {"stats", "John Doe"},
		`list --format='json'`:   {"list", "--format=json"},
		`stats "John`:            nil,
	} {
		if got, err := splitCommand(command); (err != nil) != (want == nil) || err == nil && !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v", command, got, err)
		}
	}
}
