package store

import (
	"errors"
	"os"
	"strings"
	"testing"
)

// played has Ada with a win, and Bo, who is now called Bob, with two.
func played(t *testing.T) *Folder {
	t.Helper()
	f := folderWith(t, nil)
	must(t, errors.Join(add(f, "Bo"), win(f, "Ada"), win(f, "Bo"), win(f, "Bo"), rename(f, "Bo", "Bob")))
	return f
}

const ada, bob, playedHistory = "Ada\n1 1 0 0 101\n", "Bob\n2 2 0 0 102\n", "add:Bo win:Ada win:Bo win:Bo rename:Bo"

func TestEditsToTheRosterFile(t *testing.T) {
	for name, c := range map[string]struct {
		edits         []string
		want, history string
	}{
		"line ends":       {[]string{strings.ReplaceAll(ada+bob, "\n", "\r\n")}, "Ada=Ada:101:1 Bo=Bob:102:2", ""},
		"order":           {[]string{bob + ada}, "Bo=Bob:102:2 Ada=Ada:101:1", ""},
		"figures":         {[]string{ada + "Bob\n2 2 0 0 7\n"}, "Ada=Ada:101:1 Bo=Bob:7:2", "edit:Bo"},
		"a new name":      {[]string{ada + bob + "Cy\n0 0 0 0 5\n"}, "Ada=Ada:101:1 Bo=Bob:102:2 Cy=Cy:5:0", ""},
		"a name given up": {[]string{ada + bob + "Bo\n0 0 0 0 5\n"}, "Ada=Ada:101:1 Bo=Bob:102:2 Bo#2=Bo:5:0", ""},
		"letter case":     {[]string{strings.ToUpper(ada) + bob}, "Ada=ADA:101:1 Bo=Bob:102:2", "rename:Ada"},
		"both cases":      {[]string{"ADA\n0 0 0 0 5\n" + ada + bob}, "ADA=ADA:5:0 Ada=Ada:101:1 Bo=Bob:102:2", ""},
		"an old copy":     {[]string{ada + "Bo\n0 0 0 0 100\n"}, "Ada=Ada:101:1 Bo=Bo:100:2", "rename:Bo edit:Bo"},
		"old, then new":   {[]string{ada + "Bo\n2 2 0 0 102\n", ada + bob}, "Ada=Ada:101:1 Bo=Bob:102:2", "rename:Bo rename:Bo"},
		"another name":    {[]string{ada + "Cy\n2 2 0 0 102\n"}, "Ada=Ada:101:1 Cy=Cy:102:0 [Bo=Bob:102:2]", "set_aside:Bo"},
		"emptied":         {[]string{""}, "[Ada=Ada:101:1] [Bo=Bob:102:2]", "set_aside:Ada set_aside:Bo"},
		"out and back":    {[]string{ada, ada + bob}, "Ada=Ada:101:1 Bo=Bob:102:2", "set_aside:Bo restore:Bo"},
		"back in another case": {
			[]string{ada, ada + "BOB\n2 2 0 0 3\n"}, "Ada=Ada:101:1 Bo=BOB:3:2", "set_aside:Bo restore:Bo rename:Bo edit:Bo",
		},
		"a newcomer with the former name of one who is set aside": {
			[]string{ada, ada + "Bo\n0 0 0 0 5\n"}, "Ada=Ada:101:1 Bo#2=Bo:5:0 [Bo=Bob:102:2]", "set_aside:Bo",
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := played(t)
			for i, text := range c.edits {
				write(t, f, rosterFile, text)
				if i == len(c.edits)-1 {
					wantSummary(t, f, c.want) // before it is saved
				}
				f.refresh()
				if got := contents(t, f)[rosterFile]; got != text {
					t.Errorf("the file that the editor has open is now %q", got)
				}
			}
			must(t, os.Remove(f.path(rosterFile)))
			wantSummary(t, f, c.want)
			if got, want := history(t, f, Query{}), strings.TrimSpace(playedHistory+" "+c.history); got != want {
				t.Errorf("the history is %s, want %s", got, want)
			}
		})
	}
}

func TestTheHistoryKeepsTheFiguresThatAnEditReplaced(t *testing.T) {
	f := played(t)
	write(t, f, rosterFile, "Ada\n0 0 0 0 9\n")
	must(t, win(f, "Ada"))
	for kind, want := range map[Kind]string{
		"edit":      `"id":"Ada","player":"Ada","was":{"played":1,"won":1,"lost":0,"tied":0,"points":101}}`,
		"set_aside": `"id":"Bo","player":"Bob","was":{"played":2,"won":2,"lost":0,"tied":0,"points":102}}`,
	} {
		got := ""
		for line, err := range f.History(Query{Kinds: []Kind{kind}}) {
			must(t, err)
			got += string(line.JSON)
		}
		if !strings.HasSuffix(got, want) {
			t.Errorf("got %s", got)
		}
	}
}

func TestAPlayerWhoIsSetAsideKeepsTheirNameUntilRestoredOrRemoved(t *testing.T) {
	f := played(t)
	write(t, f, rosterFile, "Cy\n0 0 0 0 100\n")
	for _, err := range []error{add(f, "bob"), add(f, "Bo\u200bb"), rename(f, "Cy", "ADA")} {
		if !errors.Is(err, ErrReserved) {
			t.Errorf("got %v", err)
		}
	}
	if err := win(f, "Bo"); !errors.Is(err, ErrSetAside) {
		t.Errorf("Bob plays, with %v", err)
	}
	must(t, change(f, func(c *Change) error {
		_, errRestore := c.Restore("Bo")
		_, errRemove := c.Remove("Ada")
		return errors.Join(errRestore, errRemove, addTo(c, "Ada"))
	}))
	wantSummary(t, f, "Cy=Cy:100:0 Bo=Bob:102:2 Ada#2=Ada:100:0")
	wantRosterFileInStep(t, f)
}

func TestAMissingRosterFileIsWrittenAgain(t *testing.T) {
	for _, save := range []func(*Folder){(*Folder).refresh, func(f *Folder) { must(t, change(f, func(*Change) error { return nil })) }} {
		f := played(t)
		must(t, os.Remove(f.path(rosterFile)))
		if players, notices, err := f.LoadRoster(); err != nil || players.Len() != 2 || len(notices) != 1 || !strings.Contains(notices[0], "--fresh") {
			t.Errorf("got %v, %q, %v", players, notices, err)
		}
		if save(f); contents(t, f)[rosterFile] != ada+bob {
			t.Errorf("got %q", contents(t, f)[rosterFile])
		}
	}
}

func TestAnEditDuringASaveIsNotOverwritten(t *testing.T) {
	f := played(t)
	f.disk.Before = func(step string) error {
		if step == "commit" {
			write(t, f, rosterFile, ada+bob+"Cy\n0 0 0 0 5\n")
		}
		return nil
	}
	must(t, win(f, "Ada"))
	wantSummary(t, f, "Ada=Ada:101:2 Bo=Bob:102:2 Cy=Cy:5:0")
}

func TestARosterWithNoDatabaseIsTheOneToStartFrom(t *testing.T) {
	f := played(t)
	f.Close()
	must(t, errors.Join(os.Remove(f.path(databaseFile)), win(f, "Bob")))
	wantSummary(t, f, "Ada=Ada:101:0 Bob=Bob:103:1")
}

func TestSettingManyAsideGivesFewNotices(t *testing.T) {
	for players, want := range map[int]int{0: 0, 5: 5, 6: 6, 100_000: 6} {
		if notices := setAsideNotices(make([]string, players)); len(notices) != want {
			t.Errorf("%d players: %d notices, want %d", players, len(notices), want)
		}
	}
}
