package arcade

import (
	"strings"
	"testing"
	"time"

	"golang.org/x/time/rate"
)

func applicant(key Fingerprint) Applicant {
	return Applicant{Key: key, Joins: rate.NewLimiter(rate.Inf, 0), WrongCodes: rate.NewLimiter(rate.Inf, 0)}
}

func TestACodeLastsItsTime(t *testing.T) {
	for life, issue := range map[time.Duration]func(*Session, ID) (string, error){LinkLife: (*Session).Link, InvitationLife: (*Session).Invite} {
		for age, works := range map[time.Duration]bool{life - time.Second: true, life: false} {
			a, now := open(t, nil), time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)
			a.arcade.config.Now = func() time.Time { return now }
			code, err := issue(a, "Ada")
			must(t, err)
			now = now.Add(age)
			if player, err := a.arcade.Visitor().Join(applicant("key"), code); (err == nil) != works || works && player.ID != "Ada" {
				t.Errorf("after %v of %v: got %v, %v", age, life, player, err)
			}
		}
	}
}

func TestACodeIsTakenAsPeopleTypeIt(t *testing.T) {
	for i, retype := range []func(string) string{
		strings.ToUpper,
		func(code string) string { return " " + strings.ReplaceAll(code, "-", " ") + " " },
		func(code string) string { return strings.TrimPrefix(code, codePrefix) },
		func(code string) string { return strings.ToUpper(strings.TrimPrefix(code, codePrefix)) },
		strings.NewReplacer("0", "O", "1", "l").Replace,
	} {
		a := open(t, nil)
		a.arcade.config.Entropy = strings.NewReader("\x00\x01\x02\x03\x04\x05\x06\x07\x1c\x1d\x1e\xff")
		code, err := a.Invite("Bo")
		must(t, err)
		if player, err := a.arcade.Visitor().Join(applicant("key"), retype(code)); code != "join:0123-4567-wxyz" || err != nil || player.ID != "Bo" {
			t.Errorf("way %d of %s: got %v, %v", i, code, player, err)
		}
	}
}

func TestAKeyIsOnePlayersAndTheLastOneStays(t *testing.T) {
	a := open(t, nil)
	cy, err := a.Join(applicant("key"), "Cy")
	must(t, err)
	code, err := a.Invite("Ada")
	must(t, err)
	for _, answer := range []string{"Di", code} {
		if _, err := a.Join(applicant("key"), answer); err == nil {
			t.Errorf("the key has joined again with %s", answer)
		}
	}
	if _, err := a.Join(applicant("other"), code); err != nil {
		t.Errorf("the refusal has used the code up: %v", err)
	}
	if _, err := a.DropKey(cy.ID, "key"); err == nil {
		t.Error("the last key was dropped")
	}
}

func FuzzJoin(f *testing.F) {
	f.Add("join:0123-4567-wxyz")
	f.Add("Ada\u200b")
	f.Fuzz(func(t *testing.T, answer string) {
		a := open(t, nil).Unsaved()
		if player, err := a.arcade.Visitor().Join(applicant("key"), answer); err == nil && isCode(player.Name) {
			t.Errorf("%q has joined as %q", answer, player.Name)
		}
	})
}

func TestAServerRemembersOnlySoManyBoards(t *testing.T) {
	a := open(t, league(1, mostSeenOnAServer)).arcade.As("Player 0")
	board := clearBoard(t, a, "Player 0").Board.Board().String()
	if seen := standing(t, a, "Player 0").Quabble.Seen; len(seen) != mostSeenOnAServer || seen[len(seen)-1] != board {
		t.Errorf("%d are remembered, and the last is %s", len(seen), seen[len(seen)-1])
	}
}
