//go:build unix

package e2e

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/game/cup"
	"roshambo/internal/game/duel"
	"roshambo/internal/tools/sshclient"
	"roshambo/roster"
	"roshambo/rps"
)

func TestPlayersJoinAndLeaveACupOverSSH(t *testing.T) {
	t.Parallel()
	l := startLeague(t, t.TempDir())
	l.ssh("ada", "", "\n")
	l.host("cup", "add", "Cup", "--in", "48h")
	l.host("cup", "add", "Weekly", "--in", "72h", "--weekly")
	for _, step := range []struct {
		who, command, says string
		status             int
	}{
		{"stranger", "cup join", "you have no player here", 1},
		{"ada", "cup join Monday", "no such cup", 1},
		{"ada", "cup join", "You have joined Cup, on ", 0},
		{"stranger", "cup show cup", "In 2 days, 1 joined.\n  ada\n", 0},
		{"ada", "cup leave", "You have left Cup.", 0},
		{"ada", "cup list", "in 2 days, 0 joined", 0},
		{"ada", "cup join --weekly Cup", "is not weekly", 1},
		{"ada", "cup join --weekly", "You stay in every week", 0},
		{"ada", "cup move Cup --in 1h", "unknown", 2},
	} {
		if got := l.ssh(step.who, step.command, ""); got.Status != step.status || !strings.Contains(cmp.Or(got.Out, got.Err), step.says) {
			t.Errorf("%s: got %+v", step.command, got)
		}
	}
}

func TestACupThatWasPlayedIsShownAsTextAndJSON(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	playCup(t, dir)
	l := startLeague(t, dir)
	for command, want := range map[string]string{
		"cup show Cup --format json": `{"name":"Cup","state":"finished","winner":"Cy","rounds":[` +
			`[{"players":["Ada"],"winner":"Ada"},{"players":["Bo","Cy"],"winner":"Cy"}],[{"players":["Ada","Cy"],"winner":"Cy"}]]}` + "\n",
		"cup show Cup": "Won by Cy.\n\nSemi-final\n  Ada (1) has a bye\n  Cy (3) beat Bo (2) by walkover\n\nFinal\n  Cy (3) beat Ada (1) 1-0\n",
	} {
		if got := l.ssh("stranger", command, ""); got != l.host(strings.Fields(command)...) || !strings.HasSuffix(got.Out, want) {
			t.Errorf("%s: got %+v", command, got)
		}
	}
}

// playCup leaves a finished cup of three in a folder.
func playCup(t *testing.T, dir string) {
	w, ids := arcadetest.OpenDir(t, dir), []roster.ID{"Ada", "Bo", "Cy"}
	_, err := w.Add("Cy")
	must(t, err)
	c, err := cups.Create(w.Session, "Cup", w.Now().Add(time.Hour), false)
	must(t, err)
	for _, id := range ids {
		_, err = cups.Join(w.As(id).Session, id, "")
		must(t, err)
	}
	referee := w.Referee().Session
	c, err = cups.Draw(referee, c.Number, ids)
	must(t, err)
	c, err = cups.Walkover(referee, c, cup.Slot{Index: 1}, ids[2:])
	must(t, err)
	lost := duel.View{Rounds: []duel.Round{{Moves: rps.Round{Own: rps.Rock, Other: rps.Paper}}}, Result: duel.Result{Ending: duel.Left, Outcome: rps.Loss}}
	_, _, err = cups.Finish(referee, c, c.Bracket.Final(), lost)
	must(t, err)
}

// cupsAt returns the host of a folder whose clock stands at a time, with a cup that Ada and Bo have joined.
func cupsAt(t *testing.T, dir string, now, start time.Time) *arcadetest.Window {
	w := arcadetest.OpenDir(t, dir, arcadetest.NoStarter)
	w.SetTime(now)
	_, err := cups.Create(w.Session, "Cup", start, true)
	must(t, err)
	for _, name := range []string{"ada", "bo"} {
		id, err := accounts.Join(w.Visitor().Session, arcadetest.Applicant(arcade.DeviceID(ssh.FingerprintSHA256(sshclient.Key(name).PublicKey()))), name)
		must(t, err)
		_, err = cups.Join(w.As(id.ID).Session, id.ID, "")
		must(t, err)
	}
	return w
}

// awaitCup waits until the folder has the cup in a state.
func awaitCup(t *testing.T, w *arcadetest.Window, state cups.State) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), sshclient.Patience)
	var watching sync.WaitGroup
	defer watching.Wait()
	defer cancel()
	watching.Go(func() { _ = w.Watch(ctx) })
	for standings := arcadetest.Standings(t, w); ; standings = w.Arcade.Latest() {
		list := cups.FromStandings(standings)
		if list[0].Number == 1 && list[0].State == state {
			return
		}
		select {
		case <-standings.Replaced():
		case <-ctx.Done():
			t.Fatalf("the cups are %+v", list)
		}
	}
}

func TestAServerThatStartsLateDrawsOnceEverybodyIsThere(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	w := cupsAt(t, dir, time.Now().Add(-time.Hour), time.Now().Add(-5*time.Minute))
	l := startLeague(t, dir)
	for _, name := range []string{"ada", "bo"} {
		client := l.dial(name)
		defer func() { _ = client.Close() }()
		session, err := client.NewSession()
		must(t, err)
		_, err = session.StdinPipe() // which keeps line mode waiting
		must(t, errors.Join(err, session.Shell()))
	}
	awaitCup(t, w, cups.Running)
}

func TestAServerTakesBackWhatAClockThatWasAheadDecided(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	w := cupsAt(t, dir, time.Now(), time.Now().Add(time.Hour))
	w.SetTime(time.Now().AddDate(1, 0, 0))
	must(t, cups.CatchUp(w.Referee().Session))
	l := startLeague(t, dir)
	awaitCup(t, w, cups.Open)
	if got := l.host("cup", "list").Out; strings.Count(got, "\n") != 1 || !strings.Contains(got, "in 1 hour, 2 joined") {
		t.Errorf("got %q", got)
	}
}
