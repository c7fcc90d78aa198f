package arcade_test

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"roshambo/internal/arcade/arcadetest"
)

// function is a function or a method, as its source shows it.
type function struct {
	name         string // as in "rpsplay.Sitting.Play"
	exported     bool
	takesSession bool
	mentions     map[string]bool // every name in its body
}

// readFunctions returns the functions of the package in a folder, by their bare names.
func readFunctions(t *testing.T, dir string) map[string][]function {
	t.Helper()
	pkg, err := build.ImportDir(dir, 0)
	arcadetest.Must(t, err)
	functions := map[string][]function{}
	for _, name := range pkg.GoFiles {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(dir, name), nil, parser.SkipObjectResolution)
		arcadetest.Must(t, err)
		for _, decl := range file.Decls {
			decl, isFunction := decl.(*ast.FuncDecl)
			if !isFunction {
				continue
			}
			owner := pkg.Name
			if decl.Recv != nil {
				owner += "." + strings.TrimPrefix(types.ExprString(decl.Recv.List[0].Type), "*")
			}
			functions[decl.Name.Name] = append(functions[decl.Name.Name], function{
				owner + "." + decl.Name.Name, decl.Name.IsExported(), namesIn(decl.Type.Params, nil)["Session"], namesIn(decl.Body, pkg.Imports),
			})
		}
	}
	return functions
}

// namesIn leaves out the names that belong to some imported packages.
func namesIn(root ast.Node, imports []string) map[string]bool {
	names := map[string]bool{}
	ast.Inspect(root, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Ident:
			names[node.Name] = true
		case *ast.SelectorExpr:
			return !slices.ContainsFunc(imports, func(imported string) bool { return path.Base(imported) == types.ExprString(node.X) })
		}
		return true
	})
	return names
}

// reachesWrite follows calls by name alone, and so errs towards yes.
func (f function) reachesWrite(pkg map[string][]function, seen map[string]bool) bool {
	if seen[f.name] {
		return false
	}
	seen[f.name] = true
	for name := range f.mentions {
		if name == "Write" || slices.ContainsFunc(pkg[name], func(callee function) bool { return callee.reachesWrite(pkg, seen) }) {
			return true
		}
	}
	return false
}

// findActions returns the methods of Session that call Write, and whatever a package
// below exports that takes a session or reaches Write.
func findActions(t *testing.T) (actions []string) {
	t.Helper()
	core := readFunctions(t, ".")
	writes := func(f function) bool { return f.mentions["Write"] }
	for _, f := range slices.Concat(slices.Collect(maps.Values(core))...) {
		throughHelper := slices.ContainsFunc(slices.Collect(maps.Keys(f.mentions)), func(name string) bool {
			return !ast.IsExported(name) && slices.ContainsFunc(core[name], writes)
		})
		if f.exported && (writes(f) || throughHelper) {
			actions = append(actions, f.name)
		}
	}
	arcadetest.Must(t, filepath.WalkDir(".", func(dir string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir() || dir == ".":
			return err
		case entry.Name() == "testdata" || dir == "arcadetest":
			return fs.SkipDir
		}
		pkg := readFunctions(t, dir)
		for _, f := range slices.Concat(slices.Collect(maps.Values(pkg))...) {
			if f.exported && (f.takesSession || f.reachesWrite(pkg, map[string]bool{})) {
				actions = append(actions, f.name)
			}
		}
		return nil
	}))
	return actions
}

// No game can import the store, so what the arcade's own functions do is all there is to check.
func TestOnlyWriteStartsATransaction(t *testing.T) {
	var callers []string
	for _, f := range slices.Concat(slices.Collect(maps.Values(readFunctions(t, ".")))...) {
		if f.mentions["Update"] {
			callers = append(callers, f.name)
		}
	}
	arcadetest.Equal(t, "the callers of the store's Update", callers, []string{"arcade.Session.Write"})
}
