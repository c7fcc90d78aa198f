package arcade_test

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/roster"
	"roshambo/rps/opponent"
)

// member is what a key must lead to, whatever happens to the roster file.
type member struct {
	id      roster.ID
	rounds  int
	mark    string // in their account, and in no other
	removed bool
}

// office is a league with a server, a host's shell beside it, and somebody with an editor.
type office struct {
	t             *rapid.T
	server, shell *arcadetest.Window
	members       map[arcade.DeviceID]*member
	copies        []string
}

// The names are few and alike, so that they are often taken again.
var names = rapid.SampledFrom([]string{"ada", "Ada", "bo", "BO", "cy", "ada#2", "di"})

func (o *office) must(err error) {
	if err != nil {
		o.t.Fatal(err)
	}
}

func (o *office) window() *arcadetest.Window {
	return rapid.SampledFrom([]*arcadetest.Window{o.server, o.shell}).Draw(o.t, "process")
}

func (o *office) somebody() *member {
	if len(o.members) == 0 {
		o.t.Skip("nobody has joined")
	}
	return o.members[rapid.SampledFrom(slices.Sorted(maps.Keys(o.members))).Draw(o.t, "key")]
}

func (o *office) path() string { return filepath.Join(o.server.Dir, "output.txt") }

func (o *office) write(text string) {
	o.must(os.WriteFile(o.path(), []byte(text), 0o666))
}

func (o *office) join(*rapid.T) {
	key := arcade.DeviceID(fmt.Sprint("key", len(o.members)))
	player, err := accounts.Join(o.server.Visitor().Session, arcadetest.Applicant(key), names.Draw(o.t, "name"))
	if err != nil {
		return // the name is somebody's
	}
	_, err = accounts.RememberTheme(o.server.As(player.ID).Session, player.ID, string(key))
	o.must(err)
	o.members[key] = &member{id: player.ID, mark: string(key)}
}

func (o *office) play(*rapid.T) {
	m := o.somebody()
	if sitting, err := rpsplay.Start(o.window().As(m.id).Session, m.id, opponent.Rookie); err == nil {
		o.must(arcadetest.PlayOne(sitting))
		m.rounds++
	}
}

func (o *office) remove(*rapid.T) {
	m := o.somebody()
	if _, err := o.shell.Remove(m.id); m.removed == (err == nil) {
		o.t.Fatalf("removing %s: %v", m.id, err)
	}
	m.removed = true
}

func (o *office) edit(*rapid.T) {
	data, _ := os.ReadFile(o.path()) // it may have been moved away
	lines := slices.Collect(slices.Chunk(slices.Collect(strings.Lines(string(data))), 2))
	lines = rapid.Permutation(lines).Draw(o.t, "order")
	if len(lines) > 0 && rapid.Bool().Draw(o.t, "cut") {
		lines = lines[1:]
	}
	name := names.Draw(o.t, "name") + "\n"
	if !slices.ContainsFunc(lines, func(pair []string) bool { return pair[0] == name }) && rapid.Bool().Draw(o.t, "add") {
		lines = append(lines, []string{name, "9 9 0 0 50\n"})
	}
	o.write(strings.Join(slices.Concat(lines...), ""))
}

func (o *office) check(*rapid.T) {
	w := o.window()
	for key, m := range o.members {
		id, known, err := accounts.FindByDevice(w.Visitor().Session, key)
		switch {
		case m.removed && (known || err != nil):
			o.t.Fatalf("%s was removed, and leads to %s, %v", key, id, err)
		case m.removed:
			continue
		case id != m.id || !known:
			o.t.Fatalf("%s leads to %q, %v; want %s", key, id, err, m.id)
		}
		played := 0
		for _, err := range w.History(o.t.Context(), arcade.Query{Player: id, Kinds: []arcade.Kind{"round"}}) {
			o.must(err)
			played++
		}
		account, err := accounts.Read(w.Session, id)
		if played != m.rounds || known && (err != nil || account.Theme != m.mark || len(account.Devices) != 1) {
			o.t.Fatalf("%s has %d rounds and the account %+v, %v; want %+v", id, played, account, err, m)
		}
	}
}

func TestEveryKeyKeepsItsPlayerThroughEditsAndOldCopies(t *testing.T) {
	arcadetest.Must(t, errors.Join(setDefault("rapid.seed", "1"), setDefault("rapid.checks", "25")))
	rapid.Check(t, func(rt *rapid.T) {
		server := arcadetest.Open(t, nil, arcadetest.NoStarter)
		o := &office{t: rt, server: server, shell: server.Reopen(), members: map[arcade.DeviceID]*member{}}
		rt.Repeat(map[string]func(*rapid.T){
			"": o.check, "join": o.join, "play": o.play, "edit": o.edit, "remove": o.remove,
			"rename":    func(*rapid.T) { _, _ = o.window().Rename(o.somebody().id, names.Draw(rt, "name")) }, // it may be refused
			"move away": func(*rapid.T) { _ = os.Remove(o.path()) },
			"copy": func(*rapid.T) {
				data, _ := os.ReadFile(o.path())
				o.copies = append(o.copies, string(data))
			},
			"put back": func(*rapid.T) { o.write(rapid.SampledFrom(append(o.copies, "")).Draw(rt, "copy")) },
		})
		server.Arcade.Close()
		o.shell.Arcade.Close()
	})
}

// setDefault leaves a flag that the command line has set.
func setDefault(name, value string) error {
	if f := flag.Lookup(name); f.Value.String() != f.DefValue {
		return nil
	}
	return flag.Set(name, value)
}
