package store

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"syscall"
	"testing"
)

const adaHasProgress = "{\n \"version\": 1,\n \"players\": {\n  \"Ada\": {\n   \"chess\": 1\n  }\n }\n}\n"

func renameAda(f *Folder) (warning, err error) {
	return f.Update(func(c *Change) error {
		progress, err := c.Progress()
		if err != nil {
			return err
		}
		progress["Bo"] = Records{"chess": json.RawMessage("1")}
		c.Retire("Ada")
		_, err = c.Roster.Rename("Ada", "Bo")
		return err
	})
}

// A kill can only fall between two renames of files, so the test looks there.
func TestAtEveryStepOfARenameThePlayerHasTheirProgress(t *testing.T) {
	f := newFolder(t, files{rosterFile: starter, progressFile: adaHasProgress})
	var names []string
	f.disk.rename = func(from, to string) error {
		must(t, os.Rename(from, to))
		players, _, err := f.Load()
		must(t, err)
		progress, err := f.Progress()
		must(t, err)
		name := players.Players()[0].Name
		if names = append(names, name); progress[name] == nil {
			t.Errorf("after step %d, %s has nothing", len(names), name)
		}
		return nil
	}
	must(t, errors.Join(renameAda(f)))
	if got := contents(t, f)[progressFile]; strings.Join(names, " ") != "Ada Bo Bo" || got != strings.Replace(adaHasProgress, "Ada", "Bo", 1) {
		t.Errorf("went through %v to %s", names, got)
	}
}

func TestAFailedRosterTakesTheProgressBack(t *testing.T) {
	for _, before := range []files{{}, {rosterFile: starter, progressFile: adaHasProgress}} {
		f := newFolder(t, before)
		f.disk.rename = func(from, to string) error {
			if to == f.path(rosterFile) {
				return syscall.ENOSPC
			}
			return os.Rename(from, to)
		}
		if _, err := renameAda(f); !errors.Is(err, syscall.ENOSPC) {
			t.Errorf("got %v", err)
		}
		wantContents(t, f, before)
	}
}

func TestUnreadableProgressIsLeftAsItIs(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "cut short",
		adaHasProgress[:30]:                    "cut short",
		"{\n\n,}":                              "line 3: invalid character",
		"[]":                                   "expected one object",
		`{"players":{}}`:                       "expected one object",
		`{"version":1,"players":{},"more":1}`:  "expected one object",
		adaHasProgress + "{}":                  "expected one object",
		`{"version":2,"players":[],"more":{}}`: "version 2 needs a newer roshambo",
	} {
		before := files{progressFile: text}
		f := newFolder(t, before)
		if _, err := renameAda(f); err == nil || !strings.Contains(err.Error(), progressFile+": ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
		wantContents(t, f, before)
	}
}

func FuzzReadProgress(f *testing.F) {
	f.Add(adaHasProgress)
	f.Fuzz(func(t *testing.T, text string) {
		progress, err := readProgress(strings.NewReader(text))
		if err != nil {
			return
		}
		data, err := progress.encode()
		must(t, err)
		if again, err := readProgress(strings.NewReader(string(data))); err != nil || len(again) != len(progress) {
			t.Fatalf("%s reads back as %v, %v", data, again, err)
		}
	})
}
