package daily

import (
	"testing"
	"time"
)

func TestDatesAgreeWithTheCalendar(t *testing.T) {
	first := time.Date(1999, time.January, 1, 0, 0, 0, 0, time.UTC)
	for i := range 366 * 103 { // past 2000, a leap year, and 2100, which is none
		day := first.AddDate(0, 0, i)
		date := NewDate(day.Date())
		if date != NewDate(first.Date())+Date(i) || date.String() != day.Format(time.DateOnly) ||
			date.InWords() != day.Format("2 January 2006") || date.LastMonth() != NewDate(day.AddDate(0, 0, -day.Day()).Date()) {
			t.Fatalf("%v is %d: %v, %s, after %v", day, date, date, date.InWords(), date.LastMonth())
		}
	}
}

func FuzzDate(f *testing.F) {
	for _, text := range []string{"2028-02-29", "2027-02-29", "2027-13-01", "2027-00-00", "2027-3-9", "2027-03-09x", "-001-01-01", "0000-12-31", ""} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var date Date
		err := date.UnmarshalText([]byte(text))
		day, wantErr := time.Parse(time.DateOnly, text)
		valid := wantErr == nil && day.Year() > 0
		if err == nil && date > NewDate(9999, 12, 31) {
			return // a clock can show such a year, though time.Parse reads none
		}
		if (err == nil) != valid || valid && date != NewDate(day.Date()) {
			t.Errorf("%q is %v, %v; want %v, %v", text, date, err, day, wantErr)
		}
	})
}
