//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"unicode"

	"roshambo/internal/tools/tty"
)

// window is the game running on a terminal.
type window struct {
	*tty.Terminal
	t   *testing.T
	cmd *exec.Cmd
	dir string
}

func openWindow(t *testing.T, environment string, args ...string) window {
	t.Helper()
	w := window{t: t, dir: t.TempDir(), cmd: exec.CommandContext(t.Context(), "roshambo", args...)}
	w.cmd.Env = append(os.Environ(), "ROSHAMBO_HOME="+w.dir, "ROSHAMBO_THEME=", "NO_COLOR=", "COLORTERM=truecolor")
	w.cmd.Env = append(w.cmd.Env, strings.Fields(environment)...)
	var err error
	if w.Terminal, err = tty.Start(w.cmd); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { w.Close() })
	return w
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
			w.answer("", "quit")
			w.answer("\rcourt\r", "court +7")
			if err := leave(w); err != nil {
				t.Fatal(err)
			}
			if output := w.answer("", mainScreen); !strings.Contains(output, cursorShown) || !strings.Contains(output, mouseOff) {
				t.Errorf("left with %q", output)
			}
			err := w.cmd.Wait()
			if saved, _ := os.ReadFile(filepath.Join(w.dir, "output.txt")); err != nil || !strings.Contains(string(saved), "5 4 0 1 77") {
				t.Errorf("ended with %v, and saved %q", err, saved)
			}
		})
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
		frame := w.answer("", "quit")
		ascii := !strings.ContainsFunc(frame, func(r rune) bool { return r > unicode.MaxASCII })
		if !strings.Contains(frame, c.colour) || strings.Contains(frame, anyColour) == (c.colour == "") || ascii != strings.HasSuffix(c.environment, "mono") {
			t.Errorf("%s %s: %.400q", c.environment, c.flag, frame)
		}
	}
	openWindow(t, "ROSHAMBO_THEME=pink").answer("", "choose from auto, dark, light, mono")
}

func TestAPersonsMoveInAMatchIsNotEchoed(t *testing.T) {
	w := openWindow(t, "", "match", "human:Ada", "human:Bo")
	w.answer("", "scissors)? ")
	if output := w.answer("PaPeR\n", "scissors)? "); strings.Contains(output, "PaPeR") {
		t.Errorf("Bo could see %q", output)
	}
	w.answer("r\n", "Ada wins!")
}
