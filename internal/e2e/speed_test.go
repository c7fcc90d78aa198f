//go:build unix

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"roshambo/internal/e2e/landmark"
	"roshambo/internal/tools/tty"
	"roshambo/roster"
)

// BenchmarkStart times a process up to a word of its output.
func BenchmarkStart(b *testing.B) {
	for _, c := range []struct{ name, args, until string }{
		{"version", "--version", "roshambo"}, {"list", "list", "Whittaker"}, {"screen", "", landmark.Footer},
	} {
		for name, terminal := range map[string]tty.Options{"answering": answering, "silent": silent} {
			b.Run(c.name+"/"+name, func(b *testing.B) {
				for b.Loop() {
					w := openOn(b, terminal, "", strings.Fields(c.args)...)
					w.answer("", c.until)
					b.StopTimer()
					w.close()
					b.StartTimer()
				}
			})
		}
	}
}

// BenchmarkImport times a process that fills an empty roster to its limit.
func BenchmarkImport(b *testing.B) {
	for _, c := range []struct{ name, header, row string }{
		{"names", "", "Player %d\n"},
		{"accents", "", "José Müller %d\n"},
		{"columns", "First name,Last name\n", "José,Müller %d\n"},
		{"csv", "name,played,won,lost,tied,points\n", "Player %d,6,3,2,1,250\n"},
	} {
		b.Run(c.name, func(b *testing.B) {
			dir, text := b.TempDir(), []byte(c.header)
			for i := range roster.MaxPlayers {
				text = fmt.Appendf(text, c.row, i)
			}
			list := filepath.Join(dir, "list")
			must(b, os.WriteFile(list, text, 0o666))
			for b.Loop() {
				folder := b.TempDir()
				must(b, os.WriteFile(filepath.Join(folder, "players.txt"), nil, 0o666))
				output, err := exec.CommandContext(b.Context(), "roshambo", "import", list, "--dir", folder).Output()
				if string(output) != "Added 100000 players.\n" {
					b.Fatalf("%v: %.200s", err, output)
				}
			}
		})
	}
}
