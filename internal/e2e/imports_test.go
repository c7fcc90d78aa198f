package e2e

import (
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const rulePackages = `^(roster|rps|rps/opponent(/internal/(oracle|sparring))?|internal/game/.*|internal/text/(textfile|printable|caseless|wording)|assets)$`

// forbidden says, for the packages that match from, what they may not import.
var forbidden = []struct{ why, from, imports string }{
	{"rules are pure", rulePackages, `charmbracelet|^(os|time|net|syscall|crypto/rand|math/rand)$|^(os|net)/`},
	{"rules import only rules", rulePackages, `^roshambo/(ui|internal/(store|arcade|seat|cli|classic))`},
	{"the store knows no game", `^internal/store$`, `^roshambo/(ui|rps|assets|internal/(arcade|seat|cli|classic|game))`},
	{"the arcade knows no front end", `^internal/(arcade|seat)$`, `charmbracelet/(bubble|lipgloss)|^roshambo/(ui|internal/(cli|classic))`},
	{"no front end touches the store", `^(ui|internal/(cli|classic|seat))`, `^roshambo/internal/store`},
	{"front ends stand side by side", `^ui`, `^roshambo/internal/(cli|classic)`},
	{"front ends stand side by side", `^internal/classic`, `^roshambo/(ui|internal/cli)`},
	{"only the root imports a view", `^ui/internal`, `^roshambo/ui(/internal/(list|bid|play|nameform|confirm|guide|profile|lineup|versus|options|board|levels|crawl))?$`},
	{"the messages are a leaf", `^ui/internal/event`, `^roshambo/ui`},
}

func TestImportsPointOneWay(t *testing.T) {
	t.Chdir(os.Getenv(repositoryVariable))
	matched := make([]bool, len(forbidden))
	err := fs.WalkDir(os.DirFS("."), ".", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if entry.Name() == "testdata" || dir != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		pkg, _ := build.ImportDir(filepath.FromSlash(dir), 0) // a folder without Go has no imports
		for i, rule := range forbidden {
			for _, imported := range pkg.Imports {
				if !regexp.MustCompile(rule.from).MatchString(dir) {
					break
				}
				matched[i] = true
				if regexp.MustCompile(rule.imports).MatchString(imported) {
					t.Errorf("%s imports %s, but %s", dir, imported, rule.why)
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for i, rule := range forbidden {
		if !matched[i] {
			t.Errorf("no package matches %s", rule.from)
		}
	}
}
