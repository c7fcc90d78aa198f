package arcade

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // a folder's zone must load on a machine that has no zone files

	"roshambo/internal/files"
	"roshambo/internal/text/printable"
)

// zone is the folder's time zone, which is stored so that the server and a shell with another TZ
// agree on the date. A zone with no known name is stored as the contents of its file.
type zone struct {
	Name  string `json:"zone"`
	Rules []byte `json:"rules,omitempty"`
}

var zoneRecord = Record[zone]{Name: "clock", Version: 1}

// machineZone is the file that holds a Unix machine's zone.
const machineZone = "/etc/localtime"

// maxZoneFile is far more than any zone takes.
const maxZoneFile = 64 << 10

// locations caches a *time.Location for each zone's key.
var locations sync.Map

// key is empty for no zone.
func (z zone) key() string { return z.Name + string(z.Rules) }

func (z zone) location() (location *time.Location, err error) {
	if known, ok := locations.Load(z.key()); ok {
		return known.(*time.Location), nil
	}
	switch {
	case z.Rules != nil:
		location, err = time.LoadLocationFromTZData("Local", z.Rules)
	case z.Name == "" || z.Name == "Local":
		err = errors.New("it names no zone")
	default:
		location, err = time.LoadLocation(z.Name)
	}
	if err == nil {
		locations.Store(z.key(), location)
	}
	return location, err
}

// zoneInFile returns the zone in a file, by name if the file is a link to one. In a container the
// link may lead to a file that has been replaced by another zone's, so the two are compared.
func zoneInFile(path string) (zone, error) {
	rules, err := files.ReadIfThere(path, maxZoneFile)
	if err != nil {
		return zone{}, err
	}
	actual, err := time.LoadLocationFromTZData("Local", rules)
	if err != nil {
		return zone{}, err
	}
	link, _ := os.Readlink(path) // empty if it is none
	for _, target := range []string{link, path} {
		_, name, _ := strings.Cut(filepath.ToSlash(target), "zoneinfo/")
		if named, err := (zone{Name: name}).location(); err == nil && agreeForAYear(named, actual) {
			return zone{Name: name}, nil
		}
	}
	return zone{Rules: rules}, nil
}

func agreeForAYear(a, b *time.Location) bool {
	for days := range 366 {
		t := time.Now().AddDate(0, 0, days)
		if t.In(a).Format(time.RFC3339) != t.In(b).Format(time.RFC3339) {
			return false
		}
	}
	return true
}

// parseTZ reads a value of TZ: a zone's name or file, with or without a colon. An empty one is no zone.
func parseTZ(tz string) (z zone, err error) {
	switch z.Name = strings.TrimPrefix(tz, ":"); {
	case filepath.IsAbs(z.Name):
		z, err = zoneInFile(z.Name)
	case z.Name != "":
		_, err = z.location()
	}
	if err != nil {
		return zone{}, fmt.Errorf("TZ is %s, which is no time zone; it takes a name such as Europe/Berlin or Asia/Tokyo", printable.Quote(tz))
	}
	return z, nil
}

// CheckTZ returns the error with which SetZone would refuse a value of TZ.
func CheckTZ(tz string) error {
	_, err := parseTZ(tz)
	return err
}

// SetZone records the zone that a value of TZ names. With an empty one the recorded zone stays, and
// a folder that has none takes the machine's.
func (s *Session) SetZone(tz string) error {
	if err := s.Check(AsHost()); err != nil {
		return err
	}
	wanted, err := parseTZ(tz)
	if err != nil {
		return err
	}
	state, err := s.Read()
	if err != nil {
		return err
	}
	recorded := state.zone()
	if wanted.key() == "" && recorded.key() == "" {
		wanted, _ = zoneInFile(machineZone) // without that file, as on Windows, all programs have the same zone
	}
	if wanted.key() == "" || wanted.key() == recorded.key() {
		return nil
	}
	return s.recordZone(wanted)
}

func (s *Session) recordZone(to zone) error {
	return s.Write(AsHost(), func(tx *Tx) error {
		_, err := zoneRecord.EditLeague(tx, func(z *zone) error {
			*z = to
			return nil
		})
		return err
	})
}

func (s State) zone() zone {
	record, _ := zoneRecord.OfLeague(s) // a damaged one is empty
	return *record
}

// Zone returns the folder's time zone, or nil if it has none. One with no known name is called Local.
func (s State) Zone() *time.Location {
	if z := s.zone(); z.key() != "" {
		location, _ := z.location()
		return location
	}
	return nil
}

// InZone converts a time to the folder's zone, if the folder has one.
func (s State) InZone(t time.Time) time.Time {
	if location := s.Zone(); location != nil {
		return t.In(location)
	}
	return t
}

// Now returns the time in the folder's zone. It takes the zone from the last state read, and does
// no I/O.
func (s *Session) Now() time.Time { return s.LastRead().InZone(s.arcade.config.Now()) }

// StartOfDay returns the first moment of a date, which it normalizes as time.Date does.
func StartOfDay(year int, month time.Month, day int, zone *time.Location) time.Time {
	start := time.Date(year, month, day, 0, 0, 0, 0, zone)
	if start.Hour() > 12 { // daylight saving skips this midnight, and time.Date gave the evening before
		_, start = start.ZoneBounds()
	}
	return start
}
