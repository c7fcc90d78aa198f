package attendance_test

import (
	"fmt"
	"net/netip"
	"testing"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/attendance"
	"roshambo/internal/arcade/digest"
	"roshambo/rps/opponent"
)

func TestAttendance(t *testing.T) {
	w := arcadetest.Open(t, nil)
	w.SetTime(time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC))
	arcadetest.Must(t, w.SetZone("UTC"))
	devices := 0
	join := func(after time.Duration, from, answer string) {
		w.SetTime(w.Now().Add(after))
		devices++
		applicant := arcadetest.Applicant(arcade.DeviceID(fmt.Sprint("key", devices)))
		applicant.Network = netip.MustParsePrefix(from + "/32")
		_, err := accounts.Join(w.Visitor().Session, applicant, answer)
		arcadetest.Must(t, err)
	}
	invitation, err := accounts.Invite(w.Session, "Ada")
	arcadetest.Must(t, err)
	join(0, "192.0.2.1", invitation)
	join(0, "192.0.2.2", "Cy")
	join(time.Hour, "192.0.2.2", "Di")
	w = w.Reopen() // a restart hides nothing
	join(time.Hour, "192.0.2.2", "Ed")
	join(time.Hour+time.Second, "192.0.2.2", "Flo")
	link, err := accounts.Link(w.Session, "Cy")
	arcadetest.Must(t, err)
	join(time.Minute, "192.0.2.1", link) // a second device is no arrival
	for range 3 {
		arcadetest.PlayRounds(t, w, "Cy", opponent.Random, 2)
		w.SetTime(w.Now().AddDate(0, 0, 1))
	}
	arcadetest.Duel(t, w, "Ada", "Di", "ppp", "rrr")
	arcadetest.Must(t, digest.Leave(w.As("Ed").Session, "Ed"))

	entries, err := attendance.Read(t.Context(), w.Reopen().Session)
	arcadetest.Must(t, err)
	var got []string
	for _, e := range entries {
		got = append(got, fmt.Sprintf("%s %s %s regular=%v days=%d devices=%d last=%d group=%d",
			e.Name, e.Way, e.Joined.Format("15:04"), e.Regular, e.Days, e.Devices, e.LastVisit.Day(), e.Group))
	}
	arcadetest.Equal(t, "the players", got, []string{
		"Ada invited 09:00 regular=true days=1 devices=1 last=7 group=0",
		"Bo added 00:00 regular=true days=0 devices=0 last=1 group=0",
		"Cy uninvited 09:00 regular=true days=3 devices=2 last=6 group=1",
		"Di uninvited 10:00 regular=false days=1 devices=1 last=7 group=1",
		"Ed uninvited 11:00 regular=false days=0 devices=1 last=7 group=1",
		"Flo uninvited 12:00 regular=false days=0 devices=1 last=4 group=0",
	})
}
