package accounts_test

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"golang.org/x/time/rate"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/matches"
	"roshambo/internal/text/linkcode"
	"roshambo/roster"
)

func TestACodeLastsItsTime(t *testing.T) {
	for life, issue := range map[time.Duration]func(*arcade.Session, roster.ID) (string, error){accounts.LinkLifetime: accounts.Link, accounts.InvitationLifetime: accounts.Invite} {
		for age, works := range map[time.Duration]bool{life - time.Second: true, life: false} {
			a, now := arcadetest.Open(t, nil), time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)
			a.SetTime(now)
			code, err := issue(a.Session, "Ada")
			arcadetest.Must(t, err)
			a.SetTime(now.Add(age))
			if player, err := accounts.Join(a.Visitor().Session, arcadetest.Applicant("key"), code); (err == nil) != works || works && player.ID != "Ada" {
				t.Errorf("after %v of %v: got %v, %v", age, life, player, err)
			}
		}
	}
}

func TestACodeIsTakenAsPeopleTypeIt(t *testing.T) {
	for i, retype := range []func(string) string{
		strings.ToUpper,
		func(code string) string { return " " + strings.ReplaceAll(code, "-", " ") + " " },
		func(code string) string { return strings.TrimPrefix(code, linkcode.Prefix) },
		func(code string) string { return strings.ToUpper(strings.TrimPrefix(code, linkcode.Prefix)) },
		strings.NewReplacer("0", "O", "1", "l").Replace,
	} {
		a := arcadetest.Open(t, nil, func(c *arcade.Config) {
			c.Entropy = strings.NewReader("\x00\x01\x02\x03\x04\x05\x06\x07\x1c\x1d\x1e\xff")
		})
		code, err := accounts.Invite(a.Session, "Bo")
		arcadetest.Must(t, err)
		if player, err := accounts.Join(a.Visitor().Session, arcadetest.Applicant("key"), retype(code)); code != "join:0123-4567-wxyz" || err != nil || player.ID != "Bo" {
			t.Errorf("way %d of %s: got %v, %v", i, code, player, err)
		}
	}
}

func TestAKeyIsOnePlayersAndTheLastOneStays(t *testing.T) {
	a := arcadetest.Open(t, nil)
	cy, err := accounts.Join(a.Visitor().Session, arcadetest.Applicant("key"), "Cy")
	arcadetest.Must(t, err)
	code, err := accounts.Invite(a.Session, "Ada")
	arcadetest.Must(t, err)
	for _, answer := range []string{"Di", code} {
		if _, err := accounts.Join(a.Visitor().Session, arcadetest.Applicant("key"), answer); err == nil {
			t.Errorf("the key has joined again with %s", answer)
		}
	}
	if _, err := accounts.Join(a.Visitor().Session, arcadetest.Applicant("other"), code); err != nil {
		t.Errorf("the refusal has used the code up: %v", err)
	}
	if _, err := accounts.DropDevice(a.Session, cy.ID, "key"); err == nil {
		t.Error("the last key was dropped")
	}
}

func FuzzJoin(f *testing.F) {
	f.Add("join:0123-4567-wxyz")
	f.Add("Ada\u200b")
	f.Fuzz(func(t *testing.T, answer string) {
		a := arcadetest.Open(t, nil)
		if player, err := accounts.Join(a.Visitor().Session, arcadetest.Applicant("key"), answer); err == nil && linkcode.LooksLike(player.Name) {
			t.Errorf("%q has joined as %q", answer, player.Name)
		}
	})
}

// invited returns a league in which Bo's open code reads like a word: join:chr1-stab-e11x.
func invited(t *testing.T) *arcadetest.Window {
	var entropy []byte
	for _, sign := range "chr1stabe11x" {
		entropy = append(entropy, byte(strings.IndexRune("0123456789abcdefghjkmnpqrstvwxyz", sign)))
	}
	a := arcadetest.Open(t, nil, func(c *arcade.Config) { c.Entropy = bytes.NewReader(entropy) })
	a.SetTime(noon)
	_, err := accounts.Invite(a.Session, "Bo")
	arcadetest.Must(t, err)
	return a
}

func join(a *arcadetest.Window, key arcade.DeviceID, answer string) (roster.ID, error) {
	player, err := accounts.Join(a.Visitor().Session, arcadetest.Applicant(key), answer)
	return player.ID, err
}

func TestACodeWithNoLookOfOneIsStillTaken(t *testing.T) {
	for _, answer := range []string{"christabellx", "oin:chri-stab-ellx", "‘CHRI STAB ELLX’", "Here is your code, which works for a week: christabellx. Have fun!"} {
		if id, err := join(invited(t), "key", answer); id != "Bo" || err != nil {
			t.Errorf("%s: got %q, %v", answer, id, err)
		}
	}
}

func TestACodeWithASlipIsNobodysNameAndInNoLog(t *testing.T) {
	for _, state := range []string{"open", "used", "too old"} {
		var log strings.Builder
		a := invited(t).Reopen(func(c *arcade.Config) { c.Entropy, c.Log = nil, slog.New(slog.NewTextHandler(&log, nil)) })
		switch state {
		case "used":
			_, err := join(a, "first", "christabellx")
			arcadetest.Must(t, err)
		case "too old":
			a.SetTime(noon.Add(accounts.InvitationLifetime))
		}
		for i, slip := range []string{"christabella", "chistabellx", "chrisstabellx", "chirstabellx", "Ada christabelx", "\"chri-stab-elx\""} {
			a.SetTime(a.Now().Add(time.Duration(i) * time.Minute))
			ada := a.As("Ada")
			_, joining := join(a, "key", slip)
			_, renaming := ada.Rename("Ada", slip)
			_, adding := a.Add(slip)
			_, seating := matches.Start(ada.Session, [2]matches.Contender{{Name: "Ada"}, {Name: slip}}, matches.Length{Rounds: 1})
			for way, err := range map[string]error{"joining": joining, "renaming": renaming, "adding": adding, "a guest": seating} {
				if err == nil || !strings.Contains(err.Error(), "code") || strings.Contains(err.Error()+log.String(), "stab") {
					t.Errorf("%s, %s, %s: got %v, and the log has %q", state, way, slip, err, log.String())
				}
			}
		}
	}
}

func TestOrdinaryLongNamesJoinBesideAnOpenCode(t *testing.T) {
	a := arcadetest.Open(t, nil)
	a.SetTime(noon)
	_, err := accounts.Invite(a.Session, "Bo")
	arcadetest.Must(t, err)
	limit := rate.NewLimiter(0, 1)
	for _, name := range []string{"Christabella", "Jonathan2024", "Anna-Lena-Marie"} {
		applicant := arcadetest.Applicant(arcade.DeviceID(name))
		applicant.WrongCodes = limit
		if player, err := accounts.Join(a.Visitor().Session, applicant, accounts.SuggestName(name)); err != nil || player.Name != name {
			t.Errorf("%s: got %v, %v", name, player, err)
		}
	}
	arcadetest.Equal(t, "the offer of a code", accounts.SuggestName("k7m2-qx9d-wp4a"), "")
}

func TestANameIsNoFreeGuess(t *testing.T) {
	a := invited(t)
	_, err := a.Add("Somebody Else")
	arcadetest.Must(t, err)
	applicant := arcadetest.Applicant("key")
	applicant.WrongCodes = rate.NewLimiter(rate.Every(time.Minute), 2)
	for i, c := range [][2]string{{"Somebody Else", "exists"}, {"Somebody Else", "exists"}, {"christabella", "too many"}, {"christabellx", "too many"}} {
		if _, err := accounts.Join(a.Visitor().Session, applicant, c[0]); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("try %d: got %v, want %s", i, err, c[1])
		}
	}
	for i := range 6 {
		if _, err := a.As("Ada").Rename("Ada", fmt.Sprint("Ada Lovelace ", i)); (err == nil) != (i < 5) {
			t.Errorf("rename %d: got %v", i, err)
		}
	}
}

func TestAnInvitationDropsTheOtherKeysOnlyIfItReplacesThem(t *testing.T) {
	a := arcadetest.Open(t, nil)
	holders := func() (ids []roster.ID) {
		for _, key := range []arcade.DeviceID{"lost", "spare", "new"} {
			id, _, err := accounts.FindByDevice(a.Session, key)
			arcadetest.Must(t, err)
			ids = append(ids, id)
		}
		return ids
	}
	_, errLost := join(a, "lost", "Cy")
	code, errInvite := accounts.Invite(a.Session, "Cy")
	_, errSpare := join(a, "spare", code)
	code, errReplace := accounts.InviteToReplace(a.Session, "Cy")
	thiefs, errLink := accounts.Link(a.As("Cy").Session, "Cy")
	arcadetest.Must(t, errors.Join(errLost, errInvite, errSpare, errReplace, errLink))
	arcadetest.Equal(t, "before the code is used", holders(), []roster.ID{"Cy", "Cy", ""})
	_, err := join(a, "new", code)
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "afterwards", holders(), []roster.ID{"", "", "Cy"})
	if _, err := join(a, "lost", thiefs); err == nil {
		t.Error("a link code of a dropped key still works")
	}
	if history := arcadetest.SavedHistory(t, a.Dir); !strings.Contains(history, `"replace":true`) || !strings.Contains(history, `"dropped":2`) {
		t.Error(history)
	}
}
