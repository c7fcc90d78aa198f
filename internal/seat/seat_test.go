//go:build unix

package seat

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"roshambo/rps"
)

// recorder plays paper and remembers what it is told.
type recorder struct{ rounds []rps.Round }

func (*recorder) Move() (rps.Move, error) { return rps.Paper, nil }

func (r *recorder) Learn(round rps.Round) { r.rounds = append(r.rounds, round) }

func TestAProgramThatBreaksTheProtocolForfeits(t *testing.T) {
	for command, want := range map[string]string{
		`sh -c "echo r; read x; echo oops >&2; exit 3"`: "it exited, or closed its output / exit status 3; its last words: oops",
		`sh -c "printf '\033[2Jhello\n'; cat"`:          `"\x1b[2Jhello" is not rock, paper or scissors`,
		`sh -c "ulimit -c 0; kill -SEGV $$"`:            "/ ended by SIGSEGV, segmentation fault",
		`sh -c "echo r; read x; kill -KILL $$"`:         "/ ended by SIGKILL, killed",
		"yes r":                                         "it flooded its output",
		"cat /dev/zero":                                 "it flooded its output",
	} {
		program, err := Start(t.Context(), command)
		if err != nil {
			t.Fatal(err)
		}
		for referee := rps.NewReferee(program, new(recorder)); err == nil; {
			_, err = referee.Play()
		}
		if got := err.Error() + " / " + program.Close(); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", command, got, want)
		}
	}
}

func TestASilentProgramForfeitsAndItsChildrenEndWithIt(t *testing.T) {
	// The pipe reads as ended only once every process that holds it has gone.
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	program, err := Start(t.Context(), `sh -c 'trap "" TERM; tail -f /dev/null >"$0" & wait' `+pipe)
	if err != nil {
		t.Fatal(err)
	}
	child, err := os.Open(pipe)
	if err != nil {
		t.Fatal(err)
	}
	defer child.Close()
	program.patience = time.Nanosecond
	if _, err := program.Move(); err == nil || !strings.Contains(err.Error(), "silent") {
		t.Errorf("got %v", err)
	}
	if lastWords := program.Close(); lastWords != "" {
		t.Errorf("being stopped was reported as %q", lastWords)
	}
	if _, err := io.ReadAll(child); err != nil {
		t.Error(err)
	}
}

func TestWaitingForAProgramEndsWithTheContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	program, err := Start(ctx, "cat")
	if err != nil {
		t.Fatal(err)
	}
	defer program.Close()
	cancel()
	if _, err := program.Move(); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestManyProgramsPlayAtOnce(t *testing.T) {
	const programs, rounds = 32, 20
	var started, played sync.WaitGroup
	started.Add(programs)
	for range programs {
		played.Go(func() {
			program, err := Start(t.Context(), `sh -c "while echo r && read x; do :; done"`)
			started.Done()
			if err != nil {
				t.Error(err)
				return
			}
			defer program.Close()
			started.Wait()
			referee := rps.NewReferee(program, new(recorder))
			for err == nil && referee.Score().Rounds() < rounds {
				_, err = referee.Play()
			}
			if err != nil || referee.Score().Losses != rounds {
				t.Errorf("got %+v, %v", referee.Score(), err)
			}
		})
	}
	played.Wait()
}

func TestServe(t *testing.T) {
	var (
		bot recorder
		out strings.Builder
	)
	err := Serve(&bot, strings.NewReader("r\r\nsr\nROCK"), &out)
	want := []rps.Round{{Own: rps.Paper, Other: rps.Rock}, {Own: rps.Rock, Other: rps.Scissors}, {Own: rps.Paper, Other: rps.Rock}}
	if err != nil || out.String() != "p\np\np\np\n" || !slices.Equal(bot.rounds, want) {
		t.Errorf("got %v, %q, %v", err, out.String(), bot.rounds)
	}
}

func TestSplitWords(t *testing.T) {
	for command, want := range map[string][]string{
		` bot  --level 2 `:        {"bot", "--level", "2"},
		`"C:\My Bots\a.exe" '' x`: {`C:\My Bots\a.exe`, "", "x"},
		`echo $HOME;"it's"`:       {"echo", "$HOME;it's"},
		`bot "open`:               nil,
		` `:                       nil,
	} {
		if got, err := splitWords(command); !slices.Equal(got, want) || (err == nil) != (want != nil) {
			t.Errorf("%s: got %q, %v", command, got, err)
		}
	}
}

func FuzzSplitWords(f *testing.F) {
	f.Add(`a "b c" 'd"'`)
	f.Fuzz(func(t *testing.T, command string) {
		words, err := splitWords(command)
		if err != nil {
			return
		}
		var quoted string
		for _, word := range words {
			quoted += "'" + strings.ReplaceAll(word, "'", `'"'"'`) + "' "
		}
		if again, _ := splitWords(quoted); !slices.Equal(again, words) {
			t.Errorf("%q became %q", words, again)
		}
	})
}

func FuzzParseReply(f *testing.F) {
	f.Add("rp\r")
	f.Fuzz(func(t *testing.T, line string) {
		if round, err := parseReply(line, rps.Rock); err == nil {
			if again, _ := parseReply(letter(round.Other)+letter(round.Own), rps.Paper); again != round {
				t.Errorf("%v became %v", round, again)
			}
		}
	})
}
