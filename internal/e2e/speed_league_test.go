//go:build unix

package e2e

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/tools/sshclient"
	"roshambo/internal/tools/veterans"
	"roshambo/roster"
)

// BenchmarkCommandsInALeague builds the program, and times its commands beside a running server. Each
// of 1,000 players has 2,000 rounds and 2,000 boards, and has played the whole daily and a duel on
// every day of a year, each time against somebody else. Making that league takes a few minutes and 4 GB of disk.
func BenchmarkCommandsInALeague(b *testing.B) {
	const players = 1000
	dir, program := b.TempDir(), filepath.Join(b.TempDir(), "roshambo")
	build := exec.CommandContext(b.Context(), "go", "build", "-o", program, ".")
	build.Dir, build.Env = os.Getenv(repositoryVariable), append(os.Environ(), "CGO_ENABLED=0")
	must(b, build.Run())
	must(b, veterans.Write(dir, players))
	addSeasons(b, filepath.Join(dir, "history.jsonl"), players)
	command := func(b *testing.B, line string) *exec.Cmd {
		return exec.CommandContext(b.Context(), program, append(strings.Fields(line), "--dir", dir)...)
	}
	must(b, command(b, "add Newcomer").Run()) // which migrates the folder
	addRecords(b, dir, players)
	server := command(b, "serve --listen 127.0.0.1:0")
	_, err := sshclient.StartServer(server)
	must(b, err)
	b.Cleanup(func() { _ = server.Wait() })
	awaitCheckpoint(b, dir, 10*time.Minute)

	for line, want := range map[string]string{"news": "Best dailies", "stats player7": "Duels: rank", "list --game season": " 1  player"} {
		b.Run(strings.Fields(line)[0], func(b *testing.B) {
			must(b, command(b, line).Run()) // so that the system has the file's pages in memory
			var cpu time.Duration
			for b.Loop() {
				process := command(b, line)
				if output, err := process.Output(); err != nil || !strings.Contains(string(output), want) {
					b.Fatalf("%v: %.500s", err, output)
				}
				cpu += process.ProcessState.UserTime() + process.ProcessState.SystemTime()
			}
			b.ReportMetric(cpu.Seconds()*1000/float64(b.N), "cpu-ms/op")
		})
	}
}

// addRecords gives each player the records that a year of those dailies and duels would leave.
func addRecords(b *testing.B, dir string, players int) {
	const part = `{"started":true,"ended":true,"score":50}`
	date := func(months, days int) string { return time.Now().AddDate(0, months, days).Format(time.DateOnly) }
	var days []string
	for day := -2; day <= 0; day++ {
		days = append(days, fmt.Sprintf(`{"date":%q,"bout":%s,"board":%[2]s,"maze":%[2]s,"words":{"found":[%s"stoop"]}}`, date(0, day), part, strings.Repeat(`"stoop",`, 20)))
	}
	for i := range players {
		var met []string
		for day := 1; day <= 365; day++ {
			met = append(met, fmt.Sprintf(`%q:{"wins":1},%q:{"losses":1}`, veterans.Name((i+day)%players), veterans.Name((i+players-day)%players)))
		}
		for name, data := range map[string]string{
			"duels":        fmt.Sprintf(`{"wins":365,"losses":365,"gain":%v,"kept":true}`, float64(i)/7),
			"head to head": "{" + strings.Join(met, ",") + "}",
			"daily": fmt.Sprintf(`{"days":[%s],"months":[{"first":"%s01","total":%d}],"played":[{"from":%q,"streak":%[4]q,"to":%q}]}`,
				strings.Join(days, ","), time.Now().Format("2006-01-"), 150+i, date(-12, 0), date(0, 0)),
		} {
			arcadetest.SetRecord(b, dir, roster.ID(veterans.Name(i)), name, data)
		}
	}
}

// addSeasons puts each player's daily and duel before the first line of each day of a history.
func addSeasons(b *testing.B, path string, players int) {
	old, err := os.Open(path)
	must(b, err)
	defer func() { _ = old.Close() }()
	must(b, os.Remove(path))
	file, err := os.Create(path)
	must(b, err)
	out, lines := bufio.NewWriter(file), bufio.NewScanner(old)
	for lastDate, n := "", 0; lines.Scan(); fmt.Fprintln(out, lines.Text()) {
		_, stamp, _ := strings.Cut(lines.Text(), `"time":"`)
		if strings.HasPrefix(stamp, lastDate+"T") {
			continue
		}
		at, err := time.Parse(time.RFC3339, stamp[:len("2027-01-01T00:00:00Z")])
		must(b, err)
		lastDate = at.Format(time.DateOnly)
		for i := range players {
			for _, part := range []string{"bout", "board", "maze"} {
				n++
				fmt.Fprint(out, dailyLine(at.Local(), veterans.Name(i), part, n*7919%101))
			}
			fmt.Fprintf(out, `{"v":1,"type":"duel","time":%q,"id":%q,"player":%[2]q,"against":%q,"against_id":%[3]q,"outcome":"win","ending":"played_out",`+
				`"won":3,"lost":0,"duel":"%d-%d","moves":"rrr","opponent_moves":"sss","rated":true,"moved":[%v,-%[6]v],"ratings":[%v,%v]}`+"\n",
				at.Format(time.RFC3339), veterans.Name(i), veterans.Name((i+at.YearDay())%players), at.Unix(), n, 10+float64(n%89)/7, 1200+float64(n%97)/3, 1200-float64(n%83)/3)
		}
	}
	must(b, lines.Err())
	must(b, out.Flush())
	must(b, file.Close())
}
