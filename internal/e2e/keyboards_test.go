//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"roshambo/internal/e2e/landmark"
	"roshambo/internal/tools/sshclient"
	"roshambo/internal/tools/tty"
)

// plain has no colour, so that the words of a line come with no codes between them.
const plain = "NO_COLOR=1"

func beyondASCII(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}

// adds types keys that add a player and then quit.
func (w window) adds(keys, name string) {
	w.t.Helper()
	_, err := w.WriteString(keys)
	must(w.t, err)
	defer time.AfterFunc(sshclient.Patience, func() { _ = w.cmd.Process.Kill() }).Stop()
	must(w.t, w.cmd.Wait())
	if saved, _ := os.ReadFile(filepath.Join(w.dir, "output.txt")); !strings.HasSuffix(string(saved), " 55\n"+name+"\n0 0 0 0 100\n") {
		w.t.Errorf("saved %q", saved)
	}
}

func TestAnyKeyboardAddsAPlayer(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ keys, added string }{
		"the keypad":          {"\x1bOqa\x1bOq\x1bOr\x1bOM", "12"},
		"home in a name":      {"ada\x1bOHA\r", "Ada"},
		"a word back":         {"aKing\x1bbAda \r", "Ada King"},
		"a late colour":       {"\x1b]11;rgb:0000/0000/0000\x1b\\aAda\r", "Ada"},
		"a terminal's name":   {"a\x1bP>|XTerm(379)\x1b\\Ada\r", "Ada"},
		"Caps Lock":           {"AADA\r", "ADA"},
		"Russian":             {"фОлег\r", "Олег"},
		"Greek in capitals":   {"ΑΖΩΗ\r", "ΖΩΗ"},
		"ctrl+z and no shell": {"\x1aaAda\r", "Ada"},
	} {
		t.Run(name, func(t *testing.T) {
			w := openWindow(t, plain)
			w.answer("", landmark.Footer)
			w.adds(c.keys+"Й", c.added)
		})
	}
}

func TestSuspendingIsNotListedWithoutJobControl(t *testing.T) {
	t.Parallel()
	w := openOn(t, tty.Options{Columns: 120, Rows: 50}, plain, "--theme=dark")
	w.answer("", landmark.Footer)
	if help := w.answer("?", landmark.HelpFooter); !strings.Contains(help, "previous game") || strings.Contains(help, "suspend") {
		t.Errorf("got %q", help)
	}
}

func TestOnlyTheFullScreenWithAutoAsksTheTerminal(t *testing.T) {
	t.Parallel()
	query := regexp.MustCompile(`\x1b(\]1\d;\?|\[6n|\[0?c)`)
	for args, until := range map[string]string{
		"--version": "roshambo", "list": "Whittaker", "classic": "quit", "--theme=dark": "quit", "--theme=mono": "quit", "--theme=auto": "quit",
	} {
		if output := openOn(t, silent, "", args).answer("", until); query.MatchString(output) != (args == "--theme=auto") {
			t.Errorf("%s: %.200q", args, output)
		}
	}
}

func TestWhatIsTypedAheadOnASilentTerminalIsKept(t *testing.T) {
	t.Parallel()
	openOn(t, silent, plain, "classic").adds("add\nAda\nquit\n", "Ada")
	openOn(t, silent, "").adds("aAda\rq", "Ada")
}

func TestTerminalsThatHaveColour(t *testing.T) {
	t.Parallel()
	colour := regexp.MustCompile(`[\[;][39]\d[;m]`)
	for _, environment := range []string{"TERM=screen", "TERM=foot", "TERM=rxvt-unicode", "TERM=linux", "CI=false", "CI=true"} {
		if frame := openWindow(t, "COLORTERM= "+environment).answer("", landmark.Footer); !colour.MatchString(frame) {
			t.Errorf("%s: %.200q", environment, frame)
		}
	}
}

func TestATerminalWithNoSizeIsEightyByTwentyFour(t *testing.T) {
	t.Parallel()
	frame := openOn(t, tty.Options{}, plain).answer("", landmark.Footer)
	if !strings.Contains(frame, "╰"+strings.Repeat("─", 78)+"╯") || strings.Count(frame, "\n") != 23 {
		t.Errorf("got %q", frame)
	}
}

func TestALocaleWithoutUTF8(t *testing.T) {
	t.Parallel()
	for _, locale := range []string{"C", "de_DE.ISO-8859-15@euro", "ru_RU.KOI8-R"} {
		w := openWindow(t, "LC_ALL="+locale)
		const redraw = "\f"
		output := w.answer("", landmark.Footer) + w.answer("aJos\xe9"+redraw, ansi.EraseEntireScreen) + w.answer("", landmark.Footer)
		if beyondASCII(output) || !strings.Contains(output, "UTF-8") {
			t.Errorf("%s: %q", locale, output)
		}
	}
}

func TestANameOfDoubtfulWidthIsFollowedByAColumnsNumber(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"किशोर", "Love ❤️", "Thumb 👍🏽"} {
		dir := t.TempDir()
		must(t, os.WriteFile(filepath.Join(dir, "players.txt"), []byte(name+"\n1 1 0 0 8\n"), 0o666))
		frame := openWindow(t, plain, "--dir", dir).answer("", landmark.Footer)
		placed := regexp.MustCompile(name[strings.LastIndex(name, " ")+1:] + `\x1b\[\d+G`)
		if !strings.Contains(frame, ansi.ResetModeAutoWrap) || !placed.MatchString(frame) {
			t.Errorf("got %q", frame)
		}
	}
}

func TestARightToLeftNameIsMarkedOffOnATerminalOnly(t *testing.T) {
	t.Parallel()
	const name, marked = "שרה", "\u200eשרה\u200e"
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "players.txt"), []byte(name+"\n1 1 0 0 8\n"), 0o666))
	openWindow(t, plain, "--dir", dir).answer("", marked)
	openWindow(t, plain, "--dir", dir, "list").answer("", marked)
	if piped, err := exec.CommandContext(t.Context(), "roshambo", "--dir", dir, "list").Output(); !strings.Contains(string(piped), "| "+name+" ") {
		t.Errorf("got %q (%v)", piped, err)
	}
}

func TestTheMapIsWholeWhereSignsAreWide(t *testing.T) {
	t.Parallel()
	level := filepath.Join(t.TempDir(), "level.txt")
	must(t, os.WriteFile(level, []byte("@"+strings.Repeat(".", 30)+"X\n"), 0o666))
	frame := func(environment, theme string) string {
		return ansi.Strip(openWindow(t, environment, "dungeon", level, "--theme", theme).answer("", landmark.Footer))
	}
	want := frame("", "mono")
	if got := frame("RUNEWIDTH_EASTASIAN=1", "mono"); got != want || !strings.Contains(got, ". X") {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if got := frame("RUNEWIDTH_EASTASIAN=1", "dark"); beyondASCII(got) {
		t.Errorf("got\n%s", got)
	}
}
