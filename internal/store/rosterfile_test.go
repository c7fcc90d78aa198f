package store

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
)

const editedFile = "output.edited.txt"

func TestAnEditIsKeptAndChangesNothing(t *testing.T) {
	for name, text := range map[string]string{
		"a figure":          ada + "Bob\n2 2 0 0 7\n",
		"a player left out": ada,
		"a new name":        ada + bob + "Cy\n0 0 0 0 5\n",
		"line ends":         strings.ReplaceAll(ada+bob, "\n", "\r\n"),
		"a typo":            ada + "Bob\n2 2 0 O 102\n",
		"emptied":           "",
		"the copy before":   ada + "Bo\n2 2 0 0 102\n",
	} {
		t.Run(name, func(t *testing.T) {
			f := played(t)
			write(t, f, rosterFile, text)
			wantSummary(t, f, playedSummary)
			if players, notices, err := f.LoadRoster(); err != nil || fmt.Sprint(players) != fmt.Sprint(f.Latest().Roster) || !strings.Contains(fmt.Sprint(notices), "roshambo set") {
				t.Errorf("the roster alone gives %v, %q, %v", players, notices, err)
			}
			must(t, errors.Join(win(f, "Ada"), win(f, "Ada")))
			wantSummary(t, f, "Ada=Ada:103:3 Bo=Bob:102:2")
			wantRosterFileInStep(t, f)
			wantNotices(t, f, editedFile+"; 'roshambo set'")
			if got, kept := contents(t, f)[editedFile]; !kept || got != text {
				t.Errorf("the edit is kept as %q", got)
			}
		})
	}
}

func TestNoEditOverwritesAnother(t *testing.T) {
	f, names := played(t), []string{editedFile, "output.edited.2.txt", "output.edited.3.txt"}
	for _, name := range names {
		write(t, f, rosterFile, name)
		must(t, f.Update(func(*Change) error { return nil }))
	}
	for _, name := range names {
		if got := contents(t, f)[name]; got != name {
			t.Errorf("%s holds %q", name, got)
		}
	}
	wantNotices(t, f, names...)
}

func TestAnEditDuringASaveIsKept(t *testing.T) {
	for _, step := range []string{"commit", "write", "sync"} {
		f := played(t)
		onceAt(f, step, func() { write(t, f, rosterFile, "mine") })
		must(t, win(f, "Ada"))
		if wantRosterFileInStep(t, f); contents(t, f)[editedFile] != "mine" {
			t.Errorf("%s: got %.20q", step, contents(t, f))
		}
	}
}

func TestAMissingRosterFileIsWrittenAgain(t *testing.T) {
	f := played(t)
	must(t, os.Remove(f.path(rosterFile)))
	if players, notices, err := f.LoadRoster(); err != nil || players.Len() != 2 || !strings.Contains(fmt.Sprint(notices), "--fresh") {
		t.Errorf("got %v, %q, %v", players, notices, err)
	}
	must(t, f.Update(func(*Change) error { return nil }))
	wantRosterFileInStep(t, f)
	wantNotices(t, f, "--fresh")
}

func TestARosterFileOfAGigabyteIsKeptUnread(t *testing.T) {
	const size = 1 << 30
	f := played(t)
	must(t, errors.Join(os.Truncate(f.path(rosterFile), size), win(f, "Ada")))
	if kept, err := os.Stat(f.path(editedFile)); err != nil || kept.Size() != size {
		t.Fatalf("got %v, %v", kept, err)
	}
	must(t, os.Remove(f.path(editedFile)))
	wantRosterFileInStep(t, f)
}

func TestARosterFileThatCannotBeWrittenStopsNoSave(t *testing.T) {
	linkTo := func(target string) func(*testing.T, *Folder) {
		return func(t *testing.T, f *Folder) { link(t, target, f.path(rosterFile)) }
	}
	for name, block := range map[string]func(*testing.T, *Folder){
		"a folder":               func(t *testing.T, f *Folder) { must(t, os.Mkdir(f.path(rosterFile), 0o777)) },
		"a link to nowhere":      linkTo("no/folder"),
		"a link to itself":       linkTo(rosterFile),
		"a link to players.txt":  linkTo(startFile),
		"a link to the database": linkTo(databaseFile),
	} {
		t.Run(name, func(t *testing.T) {
			f := played(t)
			write(t, f, startFile, starter)
			must(t, os.Remove(f.path(rosterFile)))
			block(t, f)
			must(t, errors.Join(win(f, "Ada"), win(f, "Ada")))
			wantSummary(t, f, "Ada=Ada:103:3 Bo=Bob:102:2")
			wantNotices(t, f, "saved all the same")
			wantError(t, f.RosterFileError(), "cannot write", rosterFile)

			must(t, errors.Join(os.Remove(f.path(rosterFile)), win(f, "Ada"), f.RosterFileError()))
			if wantRosterFileInStep(t, f); contents(t, f)[startFile] != starter {
				t.Error("the starting roster was written")
			}
		})
	}
}

func TestARosterFileThatFellBehindIsNoEdit(t *testing.T) {
	f := played(t)
	f.disk.Before = func(step string) error { return map[string]error{"write": syscall.ENOSPC}[step] }
	must(t, errors.Join(win(f, "Ada"), win(f, "Ada"), win(f, "Bo")))
	other := openAt(t, f.dir)
	must(t, other.Update(func(*Change) error { return nil }))
	wantRosterFileInStep(t, other)
	wantNotices(t, other)
}

func TestARosterWithNoDatabaseIsTheOneToStartFrom(t *testing.T) {
	f := played(t)
	f.Close()
	write(t, f, rosterFile, strings.ReplaceAll(ada+bob, "\n", "\r\n"))
	must(t, errors.Join(os.Remove(f.path(databaseFile)), win(f, "Bob")))
	wantSummary(t, f, "Ada=Ada:101:0 Bob=Bob:103:1")
	wantRosterFileInStep(t, f)
	wantNotices(t, f)
}
