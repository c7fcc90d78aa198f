package daily

import (
	"fmt"
	"strconv"

	"roshambo/internal/text/printable"
)

// Date is a calendar day, counted from 1 January of year 1. Adding 1 gives the next day, whatever
// daylight saving does.
type Date int

var monthNames = [...]string{
	"January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December",
}

// NewDate takes what the Date method of a time.Time returns.
func NewDate[Month ~int](year int, month Month, day int) Date {
	past := year - 1
	days := 365*past + past/4 - past/100 + past/400 + day
	for m := 1; m < int(month); m++ {
		days += daysIn(year, m)
	}
	return Date(days)
}

func daysIn(year, month int) int {
	switch {
	case month == 4 || month == 6 || month == 9 || month == 11:
		return 30
	case month != 2:
		return 31
	case year%4 == 0 && (year%100 != 0 || year%400 == 0):
		return 29
	default:
		return 28
	}
}

func (d Date) split() (year, month, day int) {
	year = int(d)/366 + 1 // a lower bound
	for NewDate(year+1, 1, 1) <= d {
		year++
	}
	month, day = 1, int(d-NewDate(year, 1, 0))
	for ; day > daysIn(year, month); month++ {
		day -= daysIn(year, month)
	}
	return year, month, day
}

// isWeekend relies on day 1 being a Monday.
func (d Date) isWeekend() bool { return d%7 == 6 || d%7 == 0 }

func (d Date) firstOfMonth() Date {
	year, month, _ := d.split()
	return NewDate(year, month, 1)
}

// LastMonth returns the last day of the month before.
func (d Date) LastMonth() Date { return d.firstOfMonth() - 1 }

// MonthName returns the month in English, such as "March".
func (d Date) MonthName() string {
	_, month, _ := d.split()
	return monthNames[month-1]
}

// InWords returns the date as in "9 March 2027".
func (d Date) InWords() string {
	year, _, day := d.split()
	return fmt.Sprintf("%d %s %d", day, d.MonthName(), year)
}

// String returns the date as in "2027-03-09".
func (d Date) String() string {
	year, month, day := d.split()
	return fmt.Sprintf("%04d-%02d-%02d", year, month, day)
}

// MarshalText writes the date as String does.
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a date as String writes it.
func (d *Date) UnmarshalText(text []byte) error {
	number := func(digits []byte) int {
		n, _ := strconv.Atoi(string(digits)) // the comparison below finds any fault
		return n
	}
	var date Date
	if n := len(text); n == 10 || n == 11 { // fmt.Sscanf is too slow for a ranking, which reads ten dates for each player
		date = NewDate(number(text[:n-6]), number(text[n-5:n-3]), number(text[n-2:]))
	}
	if date < 1 || date.String() != string(text) { // 30 February comes back as a day in March
		return fmt.Errorf("%s is not a date such as 2027-03-09", printable.Quote(string(text)))
	}
	*d = date
	return nil
}
