package accounts_test

import (
	"testing"
	"time"

	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
)

func TestAWrongClockNeitherEndsNorProlongsACode(t *testing.T) {
	for name, test := range map[string]struct {
		days  []int // of saves: the first makes the code, and the last uses it
		works bool
	}{
		"a clock that was ahead meanwhile": {[]int{0, 400, 401, 1}, true},
		"made while the clock was ahead":   {[]int{400, 20}, false},
		"a clock set back to its week":     {[]int{0, 8, 9, 10, 1}, false},
	} {
		w := arcadetest.Open(t, nil)
		w.SetTime(noon.AddDate(0, 0, test.days[0]))
		code, err := accounts.Invite(w.Session, "Ada")
		arcadetest.Must(t, err)
		for _, day := range test.days[1:] {
			w.SetTime(noon.Add(time.Duration(day) * 24 * time.Hour))
			arcadetest.Must(t, w.Save())
		}
		_, err = accounts.Join(w.Visitor().Session, arcadetest.Applicant("key"), code)
		arcadetest.Equal(t, name, err == nil, test.works)
	}
}
