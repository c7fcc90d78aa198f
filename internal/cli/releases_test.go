package cli

import (
	"bytes"
	"cmp"
	"crypto/ed25519"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/cup"
	"roshambo/internal/lobby"
	"roshambo/internal/sshd"
	"roshambo/roster"
	"roshambo/rps"
)

// savedFolder is a copy of a folder that a release saved, with the facts that testdata keeps of it.
type savedFolder struct {
	t         *testing.T
	name, dir string
	returned  map[string]string // the figures of the player who was edited out

	PrintedAt time.Time `json:"printed_at"`
	Players   []savedPlayer
	HostKey   struct {
		Seed byte `json:"seed_byte"`
	} `json:"host_key"`
	EditedOut        savedPlayer `json:"edited_out"`
	Removed, Banned  savedPlayer
	TV, Cup          string
	Invitation, Link struct{ Player, Code string }
	Daily            struct {
		Boards []struct {
			Player string
			Found  []string
			Score  int
		}
	}
	Sealed struct {
		From, To        string
		Throws, Answers []rps.Move
	} `json:"sealed_under_way"`
}

type savedPlayer struct {
	Name, Theme string
	Browser     string // its cookie
	Keys        []savedDevice
	Lines       string `json:"roster_lines"`
}

type savedDevice struct{ Fingerprint arcade.DeviceID }

func copyRelease(t *testing.T, name string) *savedFolder {
	t.Helper()
	r := &savedFolder{t: t, name: name, dir: t.TempDir()}
	arcadetest.Must(t, json.Unmarshal([]byte(r.kept("facts.json")), r))
	arcadetest.Must(t, os.CopyFS(r.dir, os.DirFS(filepath.Join("testdata", "releases", name, "folder"))))
	if r.HostKey.Seed != 0 {
		block, err := ssh.MarshalPrivateKey(ed25519.NewKeyFromSeed(bytes.Repeat([]byte{r.HostKey.Seed}, ed25519.SeedSize)), "")
		arcadetest.Must(t, errors.Join(err, os.WriteFile(filepath.Join(r.dir, string(arcade.HostKey)), pem.EncodeToMemory(block), 0o600)))
	}
	return r
}

func (r *savedFolder) kept(path string) string {
	data, err := os.ReadFile(filepath.Join("testdata", "releases", r.name, path))
	arcadetest.Must(r.t, err)
	return string(data)
}

// run runs a command at the time at which the release printed its figures.
func (r *savedFolder) run(args ...string) string {
	r.t.Helper()
	var out, said bytes.Buffer
	a := &app{now: func() time.Time { return r.PrintedAt }}
	root := newRoot(a)
	root.SetArgs(append(args, "--dir", r.dir))
	root.SetOut(&out)
	root.SetErr(&said)
	if status := execute(root); status != exitDone {
		r.t.Fatalf("%q: %s", args, &said)
	}
	a.arcade.Close()
	return out.String()
}

// command returns the one that printed a file of figures.
func (r *savedFolder) command(file string) []string {
	kind, which, _ := strings.Cut(strings.TrimSuffix(file, filepath.Ext(file)), "-")
	var number int
	_, _ = fmt.Sscan(which, &number)
	switch {
	case file == "list.json":
		return []string{"list", "--format", "json"}
	case file == "final.json":
		return []string{"list", "--format", "json", "--game", "season", "--season", "2026-12"}
	case file == "news.json":
		return []string{"news", "--format", "json"}
	case file == "cups.json":
		return []string{"cup", "list", "--format", "json"}
	case file == "cup.json":
		return []string{"cup", "show", cmp.Or(r.Cup, "New Year Cup"), "--format", "json"}
	case file == "players.json":
		return []string{"players", "--format", "json"}
	case file == "bans.txt":
		return []string{"ban", "--list"}
	case file == "history.txt":
		return []string{"history"}
	case kind == "list":
		return []string{"list", "--format", "json", "--game", which}
	case number == 0:
		return nil
	case kind == "share":
		return []string{"daily", "--share", r.Players[number-1].Name}
	}
	return []string{"stats", r.Players[number-1].Name, "--format", "json"}
}

// flatten turns JSON into a value for each path. A row with a name or a label goes by that, since tables may have another order now.
func flatten(path string, data json.RawMessage, into map[string]string) map[string]string {
	var (
		fields map[string]json.RawMessage
		rows   []json.RawMessage
	)
	switch {
	case json.Unmarshal(data, &fields) == nil:
		for key, field := range fields {
			flatten(path+"."+key, field, into)
		}
	case json.Unmarshal(data, &rows) == nil:
		for i, row := range rows {
			var named struct{ Name, Label string }
			if _ = json.Unmarshal(row, &named); named.Name+named.Label == "" {
				named.Name = fmt.Sprint(i)
			}
			flatten(path+"."+named.Name+named.Label, row, into)
		}
	default:
		into[path] = string(data)
	}
	return into
}

// wantFigures leaves out the older formats' ranks in the other games, in which those who have not played no longer count.
func (r *savedFolder) wantFigures(file, old, now string) {
	r.t.Helper()
	if filepath.Ext(file) == ".txt" {
		arcadetest.Equal(r.t, file, now, old)
		return
	}
	got := flatten("", []byte(now), map[string]string{})
	for path, want := range flatten("", []byte(old), map[string]string{}) {
		if game, isRank := rankedGame(file, path); isRank && game != "rps" && r.name < "format-3" {
			continue
		} else if isRank {
			got[path] = r.withoutReturned(game, got[path])
		}
		if got[path] != want {
			r.t.Errorf("%s: %s is %s, and was %s", file, path, got[path], want)
		}
	}
}

// rankedGame returns the game in whose table a figure is a rank.
func rankedGame(file, path string) (game string, isRank bool) {
	path, isRank = strings.CutSuffix(path, ".rank")
	if game, isList := strings.CutPrefix(strings.TrimSuffix(file, ".json"), "list-"); isList {
		return game, isRank
	}
	return cmp.Or(strings.TrimPrefix(path, ".games."), "rps"), isRank && strings.HasPrefix(file, "stats-")
}

// withoutReturned returns what a rank would be if the player who was edited out had not returned.
func (r *savedFolder) withoutReturned(game, rank string) string {
	if r.EditedOut.Name == "" {
		return rank
	}
	if r.returned == nil {
		r.returned = flatten("", []byte(r.run("stats", r.EditedOut.Name, "--format", "json")), map[string]string{})
	}
	hers, _ := strconv.Atoi(r.returned[".games."+game+".rank"]) // 0 if she has none
	if theirs, _ := strconv.Atoi(rank); 0 < hers && hers < theirs {
		return strconv.Itoa(theirs - 1)
	}
	return rank
}

func TestEveryFigureOfAReleaseIsTheSameBeforeAndAfterTheMigration(t *testing.T) {
	for name, printed := range map[string]string{"format-1": "figures-83dbb40", "format-1-then-2": "figures", "format-2": "figures"} {
		t.Run(name, func(t *testing.T) {
			r, before := copyRelease(t, name), map[string]string{}
			files, err := os.ReadDir(filepath.Join("testdata", "releases", name, printed))
			arcadetest.Must(t, err)
			for _, file := range files {
				if command := r.command(file.Name()); command != nil {
					before[file.Name()] = r.run(command...)
					r.wantFigures(file.Name(), r.kept(filepath.Join(printed, file.Name())), before[file.Name()])
				}
			}
			arcadetest.Equal(t, "the history, read as it is", r.run("history"), r.kept("folder/history.jsonl"))
			arcadetest.Equal(t, "a database after reading", arcadetest.SavedHistory(t, r.dir), "")

			arcadetest.Must(t, r.open().Save())
			arcadetest.Equal(t, "the history", arcadetest.SavedHistory(t, r.dir), r.kept("folder/history.jsonl"))
			for file, want := range before {
				arcadetest.Equal(t, file+" afterwards", r.run(r.command(file)...), want)
			}
			arcadetest.Equal(t, "commands compared", len(before) > 10, true)
		})
	}
}

func (r *savedFolder) open() *arcadetest.Window {
	w := arcadetest.OpenDir(r.t, r.dir, arcadetest.NoStarter)
	w.SetTime(r.PrintedAt)
	sshd.ShareDaily(w.Arcade)

	return w
}

func (r *savedFolder) wantKeys(w *arcadetest.Window, player savedPlayer) {
	r.t.Helper()
	for _, key := range player.Keys {
		id, _, err := accounts.FindByDevice(w.Visitor().Session, key.Fingerprint)
		arcadetest.Must(r.t, err)
		account, err := accounts.Read(w.Session, id)
		arcadetest.Must(r.t, err)
		arcadetest.Equal(r.t, "a key's player and theme", fmt.Sprint(id, account.Theme), fmt.Sprint(w.ID(player.Name), player.Theme))
	}
}

// The league goes on in its own folder, and in another that has only a backup and the host key.
func TestAServedLeagueOfRelease2PlaysOn(t *testing.T) {
	migrated, restored := copyRelease(t, "format-2"), copyRelease(t, "format-2")
	source := copyRelease(t, "format-2")
	arcadetest.Must(t, source.open().Save())
	for _, name := range []string{"output.txt", "progress.json", "history.jsonl"} {
		arcadetest.Must(t, os.Remove(filepath.Join(restored.dir, name)))
	}
	source.run("backup", filepath.Join(restored.dir, "roshambo.db"))

	for _, r := range []*savedFolder{migrated, restored} {
		w := r.open()
		for _, code := range []struct{ Player, Code string }{r.Invitation, r.Link} {
			joined, err := accounts.Join(w.Visitor().Session, arcadetest.Applicant(arcade.DeviceID(code.Player)), code.Code)
			arcadetest.Must(t, err)
			arcadetest.Equal(t, "a code's player", joined.Name, code.Player)
		}
		for _, player := range r.Players {
			r.wantKeys(w, player)
		}
		_, known, err := accounts.FindByDevice(w.Session, r.Removed.Keys[0].Fingerprint)
		arcadetest.Equal(t, "a removed player's key", fmt.Sprint(known, err), "false <nil>")
		r.wantDaily(w)
		r.wantSealedHand(w)
		r.wantEditedOut(w)
	}
}

func (r *savedFolder) wantDaily(w *arcadetest.Window) {
	for _, saved := range r.Daily.Boards {
		board, err := dailies.StartBoard(w.Session, w.ID(saved.Player), dailies.Date(arcadetest.Standings(r.t, w)))
		arcadetest.Must(r.t, err)
		state, err := board.Save()
		arcadetest.Must(r.t, err)
		arcadetest.Equal(r.t, "the day's board", fmt.Sprint(len(board.Round.Found()), state.Result().Board.Score), fmt.Sprint(len(saved.Found), saved.Score))
	}
}

func (r *savedFolder) wantSealedHand(w *arcadetest.Window) {
	from, to, next := w.ID(r.Sealed.From), w.ID(r.Sealed.To), len(r.Sealed.Answers)
	hand, _, err := duels.AnswerHand(w.As(to).Session, from, to, rps.Rock)
	arcadetest.Must(r.t, err)
	arcadetest.Equal(r.t, "the sealed hand's next round", fmt.Sprint(len(hand.Rounds), hand.Rounds[next].Moves.Other), fmt.Sprint(next+1, r.Sealed.Throws[next]))
}

// Release 2 kept the keys and records of a player whom an editor had taken out, but not her figures.
func (r *savedFolder) wantEditedOut(w *arcadetest.Window) {
	n := strings.Fields(r.EditedOut.Lines)[1:]
	r.run("set", r.EditedOut.Name, "--played", n[0], "--won", n[1], "--lost", n[2], "--tied", n[3], "--points", n[4])
	r.wantKeys(w, r.EditedOut)
	old, now := flatten("", []byte(r.kept("figures/stats-before-edit.json")), map[string]string{}), r.run("stats", r.EditedOut.Name, "--format", "json")
	for path, got := range flatten("", []byte(now), map[string]string{}) {
		if want, had := old[path]; had && got != want && !strings.HasSuffix(path, ".rank") { // others have played since
			r.t.Errorf("%s is %s, and was %s", path, got, want)
		}
	}
}

// wantAllFigures compares all that release 3 or a later one printed. The upgrade from 3 adds a line to the history for Dee, whom it returns.
func (r *savedFolder) wantAllFigures(upgraded bool) {
	r.t.Helper()
	files, err := os.ReadDir(filepath.Join("testdata", "releases", r.name, "figures"))
	arcadetest.Must(r.t, err)
	arcadetest.Equal(r.t, "enough files of figures", len(files) >= 16, true)
	for _, file := range files {
		old := r.kept(filepath.Join("figures", file.Name()))
		if file.Name() == "history.txt" && upgraded {
			old += fmt.Sprintf(`{"v":1,"type":"restore","time":%q,"id":"Dee","player":"Dee"}`+"\n", r.PrintedAt.Format(time.RFC3339))
		}
		r.wantFigures(file.Name(), old, r.run(r.command(file.Name())...))
	}
}

func TestALeagueOfFormat3OpensWhole(t *testing.T) {
	for _, name := range []string{"format-3", "format-3-mid-cup"} {
		t.Run(name, func(t *testing.T) {
			r := copyRelease(t, name)
			r.wantAllFigures(false)
			w := r.open()
			arcadetest.Must(t, w.Save())
			r.wantAllFigures(true)

			for _, player := range append(r.Players, r.EditedOut) {
				r.wantKeys(w, player)
			}
			_, err := accounts.Join(w.Visitor().Session, arcadetest.Applicant(r.Banned.Keys[0].Fingerprint), "Again")
			arcadetest.Equal(t, "a banned key is refused", errors.Is(err, accounts.ErrBanned), true)
			if name == "format-3" {
				_, err = w.As(w.ID("Cyril")).Rename(w.ID("Cyril"), "Cy")
				arcadetest.Equal(t, "a locked name stays", errors.Is(err, arcade.ErrForbidden), true)
			}
			r.wantSealedHand(w)
		})
	}
}

func TestALeagueOfFormat4OpensWhole(t *testing.T) {
	r := copyRelease(t, "format-4")
	r.wantAllFigures(false)
	w := r.open()
	arcadetest.Must(t, w.Save())
	r.wantAllFigures(false)

	for _, player := range r.Players {
		if player.Browser != "" {
			player.Keys = append(player.Keys, savedDevice{arcade.BrowserID(player.Browser)})
		}
		r.wantKeys(w, player)
	}
	arcadetest.Equal(t, "the TV", accounts.IsTV(w.LastRead(), arcade.BrowserID(r.TV)), true)
	arcadetest.Equal(t, "Bob's mute", duels.Muted(w.LastRead(), w.ID("Bob"), w.ID("Fay")), true)
	_, err := accounts.Join(w.Visitor().Session, arcadetest.Applicant(r.Banned.Keys[0].Fingerprint), "Again")
	arcadetest.Equal(t, "a banned key is refused", errors.Is(err, accounts.ErrBanned), true)
	r.wantSealedHand(w)
	r.wantDaily(w)

	lobby.New(w.Arcade).Close() // which saves the semi-final that waits
	running, err := cups.Find(t.Context(), w.Session, r.Cup, "")
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "the final", running.Awaits(running.Bracket.Final(), [2]roster.ID{w.ID("Cy"), w.ID("Ada King")}), true)
}

func TestTheUpgradeSavesOldRecordsInTodaysForm(t *testing.T) {
	r := copyRelease(t, "format-3")
	arcadetest.SetRecord(t, r.dir, "", "clock", `{"zone":"/etc/localtime"}`)
	arcadetest.SetRecord(t, r.dir, "Bo", "dungeon", `{"best":[90,80,70],"medals":[3]}`)
	rules, _ := os.ReadFile("/etc/localtime") // without it there is no zone
	for _, when := range []string{"before the upgrade", "after it"} {
		w := r.open()
		arcadetest.Equal(t, "a zone "+when, arcadetest.Standings(t, w).Zone() != nil, rules != nil)
		medals := flatten("", []byte(r.run("list", "--game", "dungeon", "--format", "json")), map[string]string{})
		arcadetest.Equal(t, "Bob's gold and bronze "+when, medals[".Bob.gold"]+medals[".Bob.bronze"], "12")
		arcadetest.Must(t, w.Save())
	}
	arcadetest.Equal(t, "a path in the records", strings.Contains(arcadetest.SavedRecords(t, r.dir), "/etc/localtime"), false)
}

func TestACupOfRelease3IsPlayedToItsEnd(t *testing.T) {
	w := copyRelease(t, "format-3-mid-cup").open()
	running, err := cups.Find(t.Context(), w.Session, "New Year Cup", "")
	arcadetest.Must(t, err)
	running, err = cups.Walkover(w.Referee().Session, running, cup.Slot{Round: 0, Index: 1}, []roster.ID{"Cy#2"})
	arcadetest.Must(t, err)
	_, err = cups.Walkover(w.Referee().Session, running, cup.Slot{Round: 1, Index: 0}, []roster.ID{"Bo"})
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "Bob's trophies", cups.Won(w.LastRead(), "Bo"), 1)
}

// A copy of the folder at a step is what a kill there would leave.
func TestAnUpgradeFromRelease3ThatIsKilledLosesNothing(t *testing.T) {
	source := copyRelease(t, "format-3-mid-cup")
	var killed []savedFolder
	arcadetest.Must(t, source.open().Reopen(func(c *arcade.Config) {
		c.Disk.Before = func(string) error {
			left := *source
			left.dir = t.TempDir()
			killed = append(killed, left)
			return os.CopyFS(left.dir, os.DirFS(source.dir))
		}
	}).Save())
	outcomes := map[bool]bool{}
	for _, r := range killed {
		w := r.open()
		arcadetest.Standings(t, w)
		outcomes[w.NeedsUpgrade()] = true
		arcadetest.Must(t, w.Save())
		r.wantAllFigures(true)
		kept, _ := filepath.Glob(filepath.Join(r.dir, "output.edited*"))
		edit, _ := os.ReadFile(filepath.Join(r.dir, "output.edited.txt"))
		arcadetest.Equal(t, "the edits kept", fmt.Sprint(len(kept), string(edit)), fmt.Sprint(1, r.kept("folder/output.txt")))
	}
	arcadetest.Equal(t, "sides of the commit that the kills fell on", len(outcomes), 2)
}
