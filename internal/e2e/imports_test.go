package e2e

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const (
	rules     = `^(roster|rps|rps/opponent(/internal/(oracle|sparring))?|assets|internal/refill|internal/game/.*)$`
	frontEnds = `^(ui|internal/(cli|classic|sshd|web|league|seat))(/|$)`
	core      = `^internal/arcade$`
	actions   = `^internal/arcade/`
	belowRoot = `^ui/internal/(widget/.*|theme|layout|view)$`
)

// layers go from the top down. A package may import only those below its own.
var layers = []string{
	`^internal/cli$`, `^internal/(sshd|web)(/|$)`, `^internal/league$`, `^(ui|internal/classic)(/|$)`,
	`^internal/lobby/agenda$`, `^internal/(lobby|webhook)$`, `^internal/arcade/arcadetest$`, `^internal/arcade/catalog$`, actions, core, `^internal/store$`, `^internal/store/legacy$`,
	rules + `|^internal/(text|terminal|seat|files)(/|$)`,
}

// forbidden says, for the packages that match from, what else they may not import.
var forbidden = []struct{ why, from, imports string }{
	{"rules are pure", rules, `charmbracelet|^(os|time|net|syscall|crypto/rand|math/rand)$|^(os|net)/|^roshambo/internal/(text/prompt|terminal|seat|files)`},
	{"the store knows no game", `^internal/store$`, `^roshambo/(rps|assets|internal/game)`},
	{"only the migration reads the old formats", `^(ui|internal/(arcade|lobby|cli|classic|sshd|web|league|tools))(/|$)`, `^roshambo/internal/store/legacy$`},
	{"the arcade knows no game", core, `^roshambo/(rps/|assets|internal/game)`}, // the roster itself settles an rps.Outcome
	{"a game writes only through its session", actions + `|^internal/lobby$`, `^roshambo/internal/store`},
	{"it is for tests alone", `.`, `^roshambo/(internal/arcade/arcadetest|ui/internal/screentest)$`},
	{"it is for tests and tools alone", `^(\.$|rps/|internal/e2e$)`, `^roshambo/internal/e2e/landmark$`}, // the layers bar the rest
	{"the list of games is handed down", `^(ui|internal/(lobby|classic|sshd|web|league))(/|$)`, `^roshambo/internal/arcade/catalog$`},
	{"it knows no screen and no SSH", `^internal/(store|arcade|lobby|seat)(/|$)`, `charmbracelet/(bubble|lipgloss)|ssh$|^roshambo/internal/terminal`},
	{"no front end touches the store", frontEnds, `^roshambo/internal/store`},
	{"front ends stand side by side", `^ui`, `^roshambo/internal/classic`},
	{"front ends stand side by side", `^internal/classic`, `^roshambo/ui`},
	{"the doors stand side by side", `^internal/sshd`, `^roshambo/internal/web(/|$)`},
	{"the league knows no protocol", `^internal/league$`, `ssh$|websocket|^net/http`},
	{"only the root imports a screen", `^ui/internal`, `^roshambo/ui$|^roshambo/ui/internal/screen/`},
	{"it is below the screens and the arcade", belowRoot, `^roshambo/(ui/internal/screen|internal/(arcade|lobby))`},
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func layerOf(pkg string) int {
	return slices.IndexFunc(layers, func(layer string) bool { return regexp.MustCompile(layer).MatchString(pkg) })
}

// packages returns the imports of each folder that holds Go.
func packages(t *testing.T) map[string][]string {
	t.Helper()
	root, found := os.Getenv(repositoryVariable), map[string][]string{}
	err := fs.WalkDir(os.DirFS(root), ".", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if entry.Name() == "testdata" || dir != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if pkg, err := build.ImportDir(filepath.Join(root, dir), 0); err == nil {
			found[dir] = pkg.Imports
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestImportsPointOneWay(t *testing.T) {
	outside := regexp.MustCompile(`^(\.|internal/e2e(/landmark)?|internal/tools/.*|rps/opponent/internal/measure(/programs)?)$`)
	for dir, imports := range packages(t) {
		own := layerOf(dir)
		if own < 0 && !outside.MatchString(dir) {
			t.Errorf("%s has no place in the layout", dir)
		}
		for _, imported := range imports {
			if pkg, ours := strings.CutPrefix(imported, "roshambo/"); ours && own >= 0 && layerOf(pkg) < own {
				t.Errorf("%s imports %s, which is above it", dir, pkg)
			}
		}
	}
}

func TestEachKindOfPackageKeepsToItsImports(t *testing.T) {
	all := packages(t)
	for _, rule := range forbidden {
		from, banned, matched := regexp.MustCompile(rule.from), regexp.MustCompile(rule.imports), false
		for dir, imports := range all {
			if !from.MatchString(dir) || dir == "ui/internal/screentest" { // part of the tests
				continue
			}
			matched = true
			if at := slices.IndexFunc(imports, banned.MatchString); at >= 0 {
				t.Errorf("%s imports %s, but %s", dir, imports[at], rule.why)
			}
		}
		if !matched {
			t.Errorf("no package matches %s", rule.from)
		}
	}
}

// What to press or type differs between the front ends, so only they may say it.
func TestTheArcadeAndTheLobbyNameNoKeyAndNoCommand(t *testing.T) {
	direction := regexp.MustCompile(`(?i)\b(press|ctrl\+|roshambo [a-z]|ssh )|--[a-z]`)
	for dir := range packages(t) {
		if !strings.HasPrefix(dir, "internal/arcade") && !strings.HasPrefix(dir, "internal/lobby") {
			continue
		}
		pkg, err := build.ImportDir(filepath.Join(os.Getenv(repositoryVariable), dir), 0)
		must(t, err)
		for _, name := range pkg.GoFiles {
			file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(pkg.Dir, name), nil, parser.SkipObjectResolution)
			must(t, err)
			for node := range ast.Preorder(file) {
				if text, ok := node.(*ast.BasicLit); ok && direction.MatchString(text.Value) {
					t.Errorf("%s/%s says %s", dir, name, text.Value)
				}
			}
		}
	}
}
