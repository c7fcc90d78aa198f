//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"

	"roshambo/internal/e2e/landmark"
	"roshambo/internal/text/wording"
	"roshambo/internal/tools/tty"
	"roshambo/rps"

	"roshambo/internal/arcade/arcadetest"
)

// window is the game running on a terminal.
type window struct {
	*tty.Terminal
	t   testing.TB
	cmd *exec.Cmd
	dir string
}

var (
	answering = tty.Options{Columns: 80, Rows: 24, Background: "rgb:0000/0000/0000"}
	silent    = tty.Options{Columns: 80, Rows: 24}
)

func openWindow(t *testing.T, environment string, args ...string) window {
	t.Helper()
	return openOn(t, answering, environment, args...)
}

func openOn(t testing.TB, terminal tty.Options, environment string, args ...string) window {
	t.Helper()
	const usual = "TERM=xterm-256color COLORTERM=truecolor LC_ALL=C.UTF-8 ROSHAMBO_THEME= NO_COLOR= CLICOLOR= COLORFGBG= RUNEWIDTH_EASTASIAN= "
	w := window{t: t, dir: t.TempDir(), cmd: exec.CommandContext(t.Context(), "roshambo", args...)}
	w.cmd.Env = slices.Concat(os.Environ(), []string{"ROSHAMBO_HOME=" + w.dir}, strings.Fields(usual+environment))
	var err error
	w.Terminal, err = terminal.Start(w.cmd)
	must(t, err)
	t.Cleanup(w.close)
	return w
}

// close may come after the game has ended.
func (w window) close() {
	_ = w.cmd.Process.Kill()
	_ = w.cmd.Wait()
	w.Close()
}

// answer types keys, and returns the output up to a text.
func (w window) answer(keys, text string) string {
	w.t.Helper()
	_, err := w.WriteString(keys)
	if err != nil {
		w.t.Fatal(err)
	}
	output, err := w.Await(text)
	if err != nil {
		w.t.Fatal(err)
	}
	return output
}

func TestEveryWayOutRestoresTheTerminalAndKeepsTheScore(t *testing.T) {
	const cursorShown, mouseOff, mainScreen = "\x1b[?25h", "\x1b[?1002l", "\x1b[?1049l"
	for name, leave := range map[string]func(window) error{
		"ctrl+c":  func(w window) error { _, err := w.WriteString("\x03"); return err },
		"SIGINT":  func(w window) error { return w.cmd.Process.Signal(syscall.SIGINT) },
		"SIGTERM": func(w window) error { return w.cmd.Process.Signal(syscall.SIGTERM) },
		"SIGHUP":  func(w window) error { return w.cmd.Process.Signal(syscall.SIGHUP) },
	} {
		t.Run(name, func(t *testing.T) {
			w := openWindow(t, "", "quabble", "--seed", "7")
			w.answer("", landmark.Footer)
			w.answer("\rcourt\r", "court +7")
			if err := leave(w); err != nil {
				t.Fatal(err)
			}
			if output := w.answer("", mainScreen); !strings.Contains(output, cursorShown) || !strings.Contains(output, mouseOff) {
				t.Errorf("left with %q", output)
			}
			err := w.cmd.Wait()
			if saved := arcadetest.SavedHistory(t, w.dir); err != nil || !strings.Contains(saved, `"score":7,`) {
				t.Errorf("ended with %v, and saved %q", err, saved)
			}
		})
	}
}

func TestTheMouseStaysOffOnceItIsTurnedOff(t *testing.T) {
	t.Parallel()
	const f2, reports, noReports = "\x1bOQ", "\x1b[?1002h", "\x1b[?1002l"
	dir := t.TempDir()
	for i, c := range []struct {
		flag, switched string
		startsOn       bool
	}{
		{"--no-mouse", "", false},
		{"", noReports, true},
		{"", reports, false},
		{"", "", true},
	} {
		w := openWindow(t, plain, append(strings.Fields(c.flag), "--dir", dir)...)
		if start := w.answer("", landmark.Footer); strings.Contains(start, reports) != c.startsOn {
			t.Errorf("game %d began with %.120q", i+1, start)
		}
		if c.switched != "" {
			w.answer(f2, c.switched)
		}
		w.answer("q", "\x1b[?1049l")
		must(t, w.cmd.Wait())
	}
}

func TestChoosingATheme(t *testing.T) {
	const dark, light, anyColour = "38;2;255;206;92", "38;2;147;97;0", "38;"
	for _, c := range []struct{ environment, flag, colour string }{
		{"", "", dark},
		{"ROSHAMBO_THEME=light", "", light},
		{"ROSHAMBO_THEME=light", "--theme=dark", dark},
		{"NO_COLOR=1", "--theme=light", ""},
		{"ROSHAMBO_THEME=mono", "", ""},
	} {
		w := openWindow(t, c.environment, strings.Fields(c.flag)...)
		frame := w.answer("", landmark.Footer)
		ascii := !beyondASCII(frame)
		if !strings.Contains(frame, c.colour) || strings.Contains(frame, anyColour) == (c.colour == "") || ascii != strings.HasSuffix(c.environment, "mono") {
			t.Errorf("%s %s: %.400q", c.environment, c.flag, frame)
		}
	}
	openOn(t, tty.Options{Background: "rgb:ffff/ffff/ffff"}, "").answer("", light)
	openOn(t, silent, "COLORFGBG=0;15").answer("", light)
	openWindow(t, "ROSHAMBO_THEME=pink").answer("", "auto, dark, light, mono")
}

func TestAPersonsMoveInAMatchIsNotEchoed(t *testing.T) {
	w := openWindow(t, "", "match", "human:Ada", "human:Bo")
	w.answer("", "scissors)? ")
	if output := w.answer("PaPeR\n", "scissors)? "); strings.Contains(output, "PaPeR") {
		t.Errorf("Bo could see %q", output)
	}
	if output := w.answer("r\n", "Bo: "); !strings.Contains(output, wording.Winner("Ada", "Bo", rps.Win)) {
		t.Errorf("the round ended with %q", output)
	}
}
