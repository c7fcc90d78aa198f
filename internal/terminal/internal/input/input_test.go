package input

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal"
)

// heard is what Read makes of a script: a string is one read, and a duration a silence.
func heard(t *testing.T, script ...any) string { return heardWith(t, Options{}, script...) }

func heardWith(t *testing.T, options Options, script ...any) (all string) {
	synctest.Test(t, func(t *testing.T) {
		r, w := io.Pipe()
		go func() {
			defer w.Close()
			for _, step := range script {
				if silence, ok := step.(time.Duration); ok {
					time.Sleep(silence)
				} else {
					fmt.Fprint(w, step)
				}
			}
		}()
		var names []string
		_ = Read(t.Context(), terminal.InputFrom(t.Context(), r), options, func(msg tea.Msg) { names = append(names, name(msg)) })
		all = strings.Join(names, " ")
	})
	return all
}

func name(msg tea.Msg) string {
	switch msg := msg.(type) {
	case tea.MouseMsg:
		return fmt.Sprintf("%v@%d,%d", msg, msg.X, msg.Y)
	case terminal.NotUTF8Msg:
		return "notUTF8"
	case terminal.BackgroundMsg:
		return fmt.Sprint("dark=", msg.Dark)
	case AttributesMsg:
		return "attributes"
	}
	return fmt.Sprint(msg)
}

var sequences = map[string]string{
	"\x1bOq": "1", "\x1bOp": "0", "\x1bOy": "9", "\x1bOk": "+", "\x1bOo": "/", "\x1bOM": "enter",
	"\x1bOH": "home", "\x1b[H": "home", "\x1b[1~": "home", "\x1b[7~": "home", "\x1b[7$": "home",
	"\x1bOF": "end", "\x1b[F": "end", "\x1b[4~": "end", "\x1b[8^": "end",
	"\x1bOA": "up", "\x1b[B": "down", "\x1b[1;5C": "ctrl+right", "\x1bO1;2D": "shift+left", "\x1b[1;3D": "alt+left",
	"\x1b[Z": "shift+tab", "\x1b[3~": "delete", "\x1b[6;5~": "pgdown",
	"\x1bOP": "f1", "\x1b[11~": "f1", "\x1b[[A": "f1", "\x1b[[E": "f5", "\x1b[24~": "f12",
	"\x1b[<0;5;3M": "left press@4,2", "\x1b[<0;5;3m": "left release@4,2", "\x1b[<65;1;1M": "wheel down@0,0",
	"\x1b[<48;2;2M": "ctrl+left motion@1,1", "\x1b[M q\xc8": "left press@80,167",
	"\x1b]11;rgb:0000/0000/0000\x1b\\": "dark=true", "\x1b]11;rgb:ffff/ffff/dddd\a": "dark=false", "\x1b[?62;4c": "attributes",
	"\x1b[200~qd\r\nжy\x1b[31m\x04!\x1b[201~": "[qd\nжy!]", "\x1b[200~a\xe9b\x1b[201~": "[ab] notUTF8",
	"й": "й", "🎲": "🎲", "\ufffd": "\ufffd", "\r\n": "enter", "\n": "enter", "\b": "backspace", "\x03": "ctrl+c",

	// These mean nothing to a game.
	"\x1b[I": "", "\x1b[E": "", "\x1bOE": "", "\x1b[1;1R": "", "\x1b[?2026;2$y": "", "\x1b[4;2$y": "", "\x1b[113;5u": "",
	"\x1b[>0;276;0c": "", "\x1b[1 2q": "", "\x1b[1;2;3;4;5;6;7;8;9;10;11;12q": "", "\x1b[201~": "", "\x1b[200~\x1b[201~": "",
	"\x1b]11;what\a": "", "\x1b]lquit Ü\x1b\\": "", "\x1bP>|XTerm(379)\x1b\\": "", "\x1bP1$r0m\x1b\\": "", "\x1b_Gi=1;ОК\x1b\\": "",
}

func TestASequenceIsItsKeyWhereverItIsTorn(t *testing.T) {
	const gap = 300 * time.Millisecond
	for sequence, want := range sequences {
		want = strings.TrimSpace(want + " x")
		var bytes []any
		for i := range len(sequence) {
			bytes = append(bytes, sequence[i:i+1], 10*time.Millisecond)
			want := want
			if sequence[:i] == "\x1b" {
				want = "esc " + want // which cannot wait for so long
			}
			if got := heard(t, sequence[:i], gap, sequence[i:]+"x"); got != want {
				t.Errorf("%q torn at %d: %q, want %q", sequence, i, got, want)
			}
		}
		if got := heard(t, append(bytes, "x")...); got != want {
			t.Errorf("%q byte by byte: %q, want %q", sequence, got, want)
		}
	}
}

func TestASequenceThatIsCutShortTypesNothing(t *testing.T) {
	for sequence := range sequences {
		for i := range len(sequence) {
			got := heard(t, sequence[:i], 3*time.Second, "x")
			rest := strings.NewReplacer("esc ", "", "notUTF8 ", "", "dark=true ", "", "enter ", "").Replace(got)
			if _, afterPaste, pasted := strings.Cut(rest, "] "); pasted {
				rest = afterPaste
			}
			if rest != "x" {
				t.Errorf("%q cut at %d: %q", sequence, i, got)
			}
		}
	}
}

func TestTyping(t *testing.T) {
	const blink, pause = 31 * time.Millisecond, 200 * time.Millisecond
	for _, c := range []struct {
		want   string
		script []any
	}{
		{"j j   Q", []any{"jj Q"}},
		{"esc", []any{"\x1b", blink}},
		{"esc q", []any{"\x1bq"}},
		{"esc й", []any{"\x1bй"}},
		{"esc enter", []any{"\x1b\r"}},
		{"esc esc", []any{"\x1b\x1b", blink}},
		{"esc up", []any{"\x1b\x1b[A"}},
		{"esc O q", []any{"\x1b", pause, "O", blink, "q"}},
		{"esc P enter", []any{"\x1b", pause, "P\r"}},
		{"esc [", []any{"\x1b", pause, "[", time.Second}},
		{"alt+b alt+f", []any{"\x1bb\x1bf"}},
		{"esc f", []any{"\x1b", blink, "f"}},
		{"alt+backspace", []any{"\x1b\x7f"}},
		{"notUTF8 a notUTF8", []any{"\xe9a\xff"}},
		{"notUTF8", []any{"\xe9", time.Second}},
		{"ctrl+c", []any{"\x1b]11;rgb\x03"}},
		{"up", []any{"\x1bP\x1b[A"}},
		{"[a] ctrl+c", []any{"\x1b[200~a", "\x03"}},
		{"[" + strings.Repeat("ж", maxPaste/2-1) + "] x", []any{"\x1b[200~\x01" + strings.Repeat("ж", 1e5) + "\x1b[201~x"}},
	} {
		if got := heard(t, c.script...); got != c.want {
			t.Errorf("%.40q: %.80q, want %.80q", c.script, got, c.want)
		}
	}
}

func TestTypingOnDoesNotKeepASequenceOpen(t *testing.T) {
	for _, start := range []string{"\x1b]", "\x1bP", "\x1b_", "\x1b[", "\x1b[200~"} {
		script := []any{start}
		for range 40 {
			script = append(script, "1", 100*time.Millisecond)
		}
		if got := heard(t, script...); !strings.HasSuffix(got, "1 1 1 1 1") {
			t.Errorf("after %q: %q", start, got)
		}
	}
}

func leavesTheNextKeyWorking(t *testing.T, noise []byte) {
	var last tea.Msg
	d := newDecoder(Options{UnmarkedPastes: len(noise)%2 == 0}, func(msg tea.Msg) {
		if key, ok := msg.(tea.KeyMsg); ok && !key.Paste && len(key.Runes) > 1 {
			t.Errorf("%q gave several keys in one: %v", noise, key)
		}
		last = msg
	})
	d.feed(noise, time.Time{})
	d.expire()
	last = nil
	if d.feed([]byte("q"), time.Time{}); name(last) != "q" {
		t.Errorf("after %q, q is %v", noise, last)
	}
}

func TestRandomBytes(t *testing.T) {
	const likely = "\x1b\x1b\x1b[[O]P_\\<?;;:012$~M \a"
	dice := rand.New(rand.NewPCG(1, 1))
	for range 20_000 {
		noise := make([]byte, dice.IntN(40))
		for i := range noise {
			if noise[i] = likely[dice.IntN(len(likely))]; dice.IntN(4) == 0 {
				noise[i] = byte(dice.Uint32())
			}
		}
		leavesTheNextKeyWorking(t, noise)
	}
}

func FuzzDecoder(f *testing.F) {
	for sequence := range sequences {
		f.Add([]byte(sequence))
	}
	f.Fuzz(leavesTheNextKeyWorking)
}
