//go:build unix

package terminal

import (
	"fmt"
	"os"
	"os/exec"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"roshambo/internal/tools/tty"
)

const childVariable = "TERMINAL_TEST_CHILD"

func TestMain(m *testing.M) {
	if os.Getenv(childVariable) == "" {
		os.Exit(m.Run())
	}
	_, set := os.LookupEnv("RUNEWIDTH_EASTASIAN")
	fmt.Print(os.Getenv("TERM"), " ", set, " ", ansi.StringWidth("─"), ".")
}

func TestNothingIsAskedBeforeMainAndTheEnvironmentIsBack(t *testing.T) {
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	for variable, want := range map[string]string{"LANG=C": "xterm false 1.", "RUNEWIDTH_EASTASIAN=1": "xterm true 1."} {
		cmd := exec.CommandContext(t.Context(), program)
		cmd.Env = []string{childVariable + "=1", "TERM=xterm", "GOCOVERDIR=" + t.TempDir(), variable}
		silent, err := tty.Options{}.Start(cmd)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := silent.Await("."); got != want {
			t.Errorf("with %s it printed %q (%v), want %q", variable, got, err, want)
		}
		if err := cmd.Wait(); err != nil {
			t.Error(err)
		}
		silent.Close()
	}
}
