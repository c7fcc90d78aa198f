package accounts_test

import (
	"fmt"
	"testing"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
)

func linkDevice(t *testing.T, w *arcadetest.Window, device arcade.DeviceID) {
	t.Helper()
	code, err := accounts.Link(w.Session, "Ada")
	arcadetest.Must(t, err)
	_, err = accounts.Join(w.Visitor().Session, arcadetest.Applicant(device), code)
	arcadetest.Must(t, err)
}

func TestAtTheLimitTheBrowserThatWasUnusedLongestMakesRoom(t *testing.T) {
	w, start := arcadetest.Open(t, nil, arcadetest.Unseeded), time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)
	browser := func(i int) arcade.DeviceID { return arcade.BrowserID(fmt.Sprint(i)) }
	w.SetTime(start)
	linkDevice(t, w, "the oldest, a key")
	for i := range 9 {
		w.SetTime(start.AddDate(0, 0, i+1))
		linkDevice(t, w, browser(i))
	}
	arcadetest.Must(t, accounts.NoteUse(w.Session, "Ada", browser(0)))
	linkDevice(t, w, "the eleventh")

	account, err := accounts.Read(w.Session, "Ada")
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "devices", len(account.Devices), 10)
	arcadetest.Equal(t, "the second browser's place", account.DeviceIndex(browser(1)), -1)
}

func TestWithTenKeysNoCodeIsMadeButOneThatReplaces(t *testing.T) {
	w := arcadetest.Open(t, nil, arcadetest.Unseeded)
	for i := range 10 {
		linkDevice(t, w, arcade.DeviceID(fmt.Sprint("key ", i)))
	}
	_, errLink := accounts.Link(w.Session, "Ada")
	_, errInvite := accounts.Invite(w.Session, "Ada")
	_, errReplace := accounts.InviteToReplace(w.Session, "Ada")
	if errLink == nil || errInvite == nil || errReplace != nil {
		t.Errorf("got %v, %v and %v", errLink, errInvite, errReplace)
	}
}
