//go:build unix

package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"

	"roshambo/internal/e2e/landmark"
	"roshambo/internal/tools/sshclient"
)

// league is 'roshambo serve' in a process of its own.
type league struct {
	t       *testing.T
	cmd     *exec.Cmd
	dir     string
	address string
}

func startLeague(t *testing.T, dir string, under ...string) *league {
	t.Helper()
	args := slices.Concat(under, []string{"roshambo", "serve", "--dir", dir, "--listen", "127.0.0.1:0", "--no-animation"})
	l := &league{t: t, dir: dir, cmd: exec.CommandContext(t.Context(), args[0], args[1:]...)}
	var err error
	l.address, err = sshclient.StartServer(l.cmd)
	must(t, err)
	t.Cleanup(func() { _ = l.cmd.Wait() })
	return l
}

func (l *league) dial(name string) *ssh.Client {
	l.t.Helper()
	client, err := sshclient.Dial(l.address, 1, sshclient.Config(name, sshclient.Key(name)))
	must(l.t, err)
	return client
}

func (l *league) ssh(name, command, input string) sshclient.Result {
	l.t.Helper()
	client := l.dial(name)
	defer func() { _ = client.Close() }()
	result, err := sshclient.Run(client, command, input)
	must(l.t, err)
	return result
}

// host runs a command on the league's folder.
func (l *league) host(args ...string) sshclient.Result {
	var out, errOut strings.Builder
	cmd := exec.Command("roshambo", append(args, "--dir", l.dir)...)
	cmd.Stdout, cmd.Stderr = &out, &errOut
	_ = cmd.Run() // its status tells
	return sshclient.Result{Out: out.String(), Err: errOut.String(), Status: cmd.ProcessState.ExitCode()}
}

func TestCommandsOverSSHAnswerAsTheyDoOnTheHost(t *testing.T) {
	t.Parallel()
	l := startLeague(t, t.TempDir())
	if got := l.ssh("ada", "classic --opponent rookie", "\nplay\n5\nr\nn\n"); !strings.Contains(got.Out, "The rookie's habit") {
		t.Fatalf("got %+v", got)
	}
	if got := l.ssh("ada", "tower --classic", "\nr\n"); got.Status != 0 || !strings.Contains(got.Out, "Bag confesses") {
		t.Errorf("tower: %+v", got)
	}
	if got := l.ssh("ada", "tower", "quit\n"); !strings.Contains(got.Out, "Floor 1, with 2 lives") {
		t.Errorf("the tower after a floor that was left: %+v", got)
	}
	if got := l.ssh("ada", "ladder --classic", "1\nr\n"); got.Status != 0 || !strings.Contains(got.Out, "Biscuit confesses") {
		t.Fatalf("got %+v", got)
	}
	for _, command := range []string{
		"list", "list --format json", "list --game quabble --format csv", "list --sort luck", "winner",
		"list --game season", "list --game season --season 2026-01 --format json", "list --game season --season soon", "winner --game season",
		"stats ada", "stats ADA --format json", "stats nobody", "stats",
	} {
		want := l.host(strings.Fields(command)...)
		want.Err = strings.Replace(want.Err, "Run 'roshambo ", "Run 'ssh HOST ", 1)
		if got := l.ssh("ada", command, ""); got != want {
			t.Errorf("%s: got %+v, want %+v", command, got, want)
		}
	}
	if got := l.host("list"); strings.Contains(got.Out, "John Doe") {
		t.Errorf("the starter players have joined: %s", got.Out)
	}
	l.host("add", "D'Arcy O'Brien")
	for _, command := range []string{"stats D'Arcy O'Brien --format json", `stats --format json "D'Arcy O'Brien"`} {
		if got, want := l.ssh("ada", command, ""), `{"name":"D'Arcy O'Brien"`; !strings.HasPrefix(got.Out, want) {
			t.Errorf("%s: got %+v", command, got)
		}
	}
	for _, command := range []string{"stats ada", "stats ada --format json"} {
		if got := l.ssh("stranger", command, ""); got.Status != 0 || strings.Contains(got.Out, "rock") || strings.Contains(got.Out, "gives") {
			t.Errorf("%s, by somebody else: got %+v", command, got)
		}
	}
	for command, want := range map[string]string{"quabble --classic": "quab", "ladder --classic": "Biscuit", "tower --classic": "Floor 1"} {
		if got := l.ssh("ada", command, ""); got.Status != 0 || !strings.Contains(got.Out, want) || strings.Contains(got.Out, "Player name") {
			t.Errorf("%s: got %+v", command, got)
		}
	}
}

func TestNothingElseRunsOverSSH(t *testing.T) {
	t.Parallel()
	l := startLeague(t, t.TempDir())
	l.ssh("ada", "", "\n")
	before := l.host("list")
	for _, command := range []string{
		"add Eve", "remove ada", "rename ada Eve", "invite ada", "serve", "import players.txt", "match random exec:true", "tournament random",
		"bot", "dungeon check output.txt", "daily", "completion bash", "__complete stats ''", "list --dir .", "list --fresh", "--fresh list",
		"cup add X --in 1h", "cup cancel X", "cup list --dir .", "classic --seed 1", "quabble solve A B", "quabble --config output.txt", "list 'open", "\x1b[2J",
	} {
		got := l.ssh("ada", command, "")
		if got.Status != 2 || got.Out != "" || strings.Contains(got.Err, l.dir) || strings.Contains(got.Err, "\x1b") {
			t.Errorf("%q: got %+v", command, got)
		}
	}
	if after := l.host("list"); after != before {
		t.Errorf("the roster became %s", after.Out)
	}
}

func TestAnInvitationMakesAKeyAPlayers(t *testing.T) {
	t.Parallel()
	l := startLeague(t, t.TempDir())
	l.host("add", "Ada King")
	code := l.host("invite", "ada king").Out
	l.ssh("laptop", "", code+"play\n1\nr\nn\n")
	if got := l.host("list", "--format", "csv").Out; !strings.Contains(got, "\nAda King,1,") || strings.Contains(got, "laptop") {
		t.Errorf("after the code %q: %s", code, got)
	}
}

func TestAServerThatCannotStartSaysWhy(t *testing.T) {
	t.Parallel()
	running := startLeague(t, t.TempDir())
	l := &league{dir: t.TempDir()}
	must(t, os.WriteFile(filepath.Join(l.dir, "ssh_host_ed25519_key"), []byte("damaged"), 0o600))
	for flags, want := range map[string]sshclient.Result{
		"--listen " + running.address: {Status: 1, Err: "address already in use"},
		"--listen 127.0.0.1:0":        {Status: 1, Err: "is no ed25519 key"},
		"--listen 2323":               {Status: 2, Err: "HOST:PORT"},
		"--seed 1":                    {Status: 2, Err: "no --seed"},
	} {
		if got := l.host(strings.Fields("serve " + flags)...); got.Status != want.Status || !strings.Contains(got.Err, want.Err) {
			t.Errorf("%s: got %+v", flags, got)
		}
	}
}

func TestSIGTERMTellsThePlayersAndExitsWell(t *testing.T) {
	t.Parallel()
	l := startLeague(t, t.TempDir())
	w, err := sshclient.Open(l.dial("ada"), "xterm", "")
	must(t, err)
	must(t, cmp.Or(w.Await(landmark.Join), w.Type("\r"), w.Await(landmark.Today), l.cmd.Process.Signal(syscall.SIGTERM)))
	must(t, l.cmd.Wait())
	if w.Status() != 0 || !strings.Contains(w.Output(), "stopping") {
		t.Errorf("ended with status %d and %q", w.Status(), w.Screen())
	}
}

func TestUnderNohupAHangUpStopsNothing(t *testing.T) {
	t.Parallel()
	l := startLeague(t, t.TempDir(), "sh", "-c", `trap "" HUP; exec "$@"`, "nohup")
	must(t, l.cmd.Process.Signal(syscall.SIGHUP))
	if got := l.ssh("ada", "", "\n"); got.Status != 0 || got.Err != "" {
		t.Errorf("got %+v", got)
	}
}

func TestTheBuiltInPlayersJoinNoLeagueUnlessTheyHaveBeenTouched(t *testing.T) {
	dir := t.TempDir()
	for _, args := range [][]string{{"add", "Ada"}, {"invite", "Lisa Smith"}} {
		must(t, exec.CommandContext(t.Context(), "roshambo", append(args, "--dir", dir)...).Run())
	}
	got := startLeague(t, dir).host("list", "--format", "csv").Out
	if strings.Count(got, "\n") != 3 || !strings.Contains(got, "Lisa Smith") || !strings.Contains(got, "Ada") {
		t.Errorf("got %s", got)
	}
}

// playUntilCut plays rounds until the connection ends, and counts those whose result it saw.
func playUntilCut(w *sshclient.Terminal, seen func()) {
	for w.Type("\r") == nil && w.Await(landmark.Bid) == nil && w.Type("1\r") == nil && w.Await(landmark.Hand) == nil {
		if w.Type("r") != nil || w.Await(landmark.Result) != nil {
			return
		}
		if seen(); w.Type("n") != nil || w.Await(landmark.Leaderboard) != nil {
			return
		}
	}
}

func TestAKillUnderLoadLosesNoResultThatWasShown(t *testing.T) {
	t.Parallel()
	const players, roundsBeforeTheKill = 12, 40
	l := startLeague(t, t.TempDir())
	var (
		wg    sync.WaitGroup
		total atomic.Int64
		shown [players]int64
	)
	var windows []*sshclient.Terminal
	for i := range players {
		w, err := sshclient.Open(l.dial(fmt.Sprint("player", i)), "xterm", "")
		must(t, err)
		must(t, cmp.Or(w.Await(landmark.Join), w.Type("\r"), w.Await(landmark.Today), w.Type(landmark.KeysToTab("rps")), w.Await(landmark.Tab("RPS"))))
		windows = append(windows, w)
	}
	for i, w := range windows {
		wg.Go(func() {
			playUntilCut(w, func() {
				if shown[i]++; total.Add(1) == roundsBeforeTheKill {
					_ = l.cmd.Process.Kill()
				}
			})
		})
	}
	wg.Wait()
	var saved []struct{ Played int64 }
	must(t, json.Unmarshal([]byte(startLeague(t, l.dir).ssh("player0", "list --format json", "").Out), &saved))
	for i, player := range saved {
		if unseen := player.Played - shown[i]; unseen < 0 || unseen > 1 {
			t.Errorf("player %d was shown %d rounds, and has played %d", i, shown[i], player.Played)
		}
	}
	if len(saved) != players || total.Load() < roundsBeforeTheKill {
		t.Errorf("%d players are left, after %d rounds", len(saved), total.Load())
	}
}

func TestTheHostsShellGoesByTheServersClock(t *testing.T) {
	t.Parallel()
	const there, here = "Pacific/Kiritimati", "Etc/GMT+12" // 26 hours apart, so never on one date
	l := startLeague(t, t.TempDir(), "env", "TZ="+there)
	l.ssh("ada", "", "\n")
	dateIn := func(zone string) string {
		out, _ := exec.Command("env", "TZ="+zone, "roshambo", "news", "--dir", l.dir).CombinedOutput() // its heading has a date
		return string(out)
	}
	before, got, after := dateIn(there), dateIn(here), dateIn(there)
	if got != before && got != after || !strings.Contains(got, "news since") {
		t.Errorf("got %q, want %q", got, after)
	}
}
