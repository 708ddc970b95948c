package project

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
)

var record = flag.Bool("record", false, "write the exported names to api/go.txt")

const apiFile = root + "/api/go.txt"

// TestAPI holds the exported API to its record. A line may leave or change only if the changelog names it.
func TestAPI(t *testing.T) {
	text, err := os.ReadFile(apiFile)
	if err != nil {
		t.Fatal(err)
	}
	changelog, err := os.ReadFile(root + "/CHANGELOG.md")
	if err != nil {
		t.Fatal(err)
	}
	recorded := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	exported := exportedAPI(t)
	for _, line := range recorded {
		_, found := slices.BinarySearch(exported, line)
		switch {
		case found:
		case !announces(string(changelog), line):
			t.Errorf("removed or changed, but the newest section of CHANGELOG.md does not name `%s`: %s", nameIn(line), line)
		case !*record:
			t.Errorf("still recorded (drop it with go test ./internal/testing/project -record): %s", line)
		}
	}
	if *record && !t.Failed() {
		if err := os.WriteFile(apiFile, []byte(strings.Join(exported, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, line := range exported {
		if !slices.Contains(recorded, line) {
			t.Errorf("not recorded (add it with go test ./internal/testing/project -record): %s", line)
		}
	}
}

// nameIn is the name in a line of the record: Type.Member for a field or a method, and else package.Name.
func nameIn(line string) string {
	words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(": (", r) })
	if strings.Contains(words[2], ".") {
		return words[2]
	}
	return words[0] + "." + words[2]
}

// announces reports whether the newest section of a changelog has the name of a line, or of its type, as code.
func announces(changelog, line string) bool {
	_, sections, _ := strings.Cut(changelog, "\n## ")
	newest, _, _ := strings.Cut(sections, "\n## ")
	name := nameIn(line)
	pkg, _, _ := strings.Cut(line, ":")
	owner, _, _ := strings.Cut(name, ".")
	return strings.Contains(newest, "`"+name+"`") || strings.Contains(newest, "`"+pkg+"."+owner+"`")
}

func TestANameGoesOnlyIfTheChangelogHasIt(t *testing.T) {
	const changelog = "# Changelog\n\n## Unreleased\n\n`Engine.Jump` and `defs.Leap` are gone.\n\n## 1\n\n`Engine.Hop` has changed.\n"
	for line, want := range map[string]bool{
		"throng: method Engine.Jump(int) (bool)": true,
		"defs: type Leap struct":                 true,
		"defs: field Leap.Height float32":        true,
		"throng: method Engine.JumpTo()":         false,
		"throng: method Engine.Hop()":            false,
		"throng: func Leap()":                    false,
	} {
		if got := announces(changelog, line); got != want {
			t.Errorf("%s: got %v, want %v", line, got, want)
		}
	}
}

func exportedAPI(t *testing.T) (lines []string) {
	packages, exports := listPackages(t, "-export", "-deps", "./..."), map[string]string{}
	for _, p := range packages {
		exports[p.ImportPath] = p.Export
	}
	loader := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	for _, p := range packages {
		folder, ours := local(p.ImportPath)
		// Package systems can be used only with internal types.
		if !ours || p.Name == "main" || strings.Contains(folder, "internal") || folder == "systems" || p.Export == "" {
			continue
		}
		loaded, err := loader.Import(p.ImportPath)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range loaded.Scope().Names() {
			if object := loaded.Scope().Lookup(name); object.Exported() {
				for _, line := range describe(object) {
					lines = append(lines, p.Name+": "+line)
				}
			}
		}
	}
	slices.Sort(lines)
	return lines
}

func spell(t types.Type) string {
	if signature, ok := t.(*types.Signature); ok {
		return "func" + parameters(signature)
	}
	return types.TypeString(t, (*types.Package).Name)
}

// parameters leaves the names out, which no caller depends on.
func parameters(s *types.Signature) string {
	list := func(tuple *types.Tuple) string {
		var parts []string
		for v := range tuple.Variables() {
			parts = append(parts, spell(v.Type()))
		}
		return "(" + strings.Join(parts, ", ") + ")"
	}
	text := list(s.Params())
	if s.Variadic() {
		text += "..."
	}
	if s.Results().Len() > 0 {
		text += " " + list(s.Results())
	}
	return text
}

func describe(object types.Object) []string {
	name := object.Name()
	switch o := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("const %s %s = %s", name, spell(o.Type()), o.Val())}
	case *types.Var:
		return []string{"var " + name + " " + spell(o.Type())}
	case *types.Func:
		return []string{"func " + name + parameters(o.Signature())}
	}
	var lines []string
	switch shape := object.Type().Underlying().(type) {
	case *types.Struct:
		lines = append(lines, "type "+name+" struct")
		for field := range shape.Fields() {
			if field.Exported() {
				lines = append(lines, "field "+name+"."+field.Name()+" "+spell(field.Type()))
			}
		}
	case *types.Interface:
		lines = append(lines, "type "+name+" interface")
	default:
		lines = append(lines, "type "+name+" "+spell(shape))
	}
	receiver := types.Unalias(object.Type())
	if !types.IsInterface(receiver) {
		receiver = types.NewPointer(receiver)
	}
	for method := range types.NewMethodSet(receiver).Methods() {
		if f := method.Obj().(*types.Func); f.Exported() {
			lines = append(lines, "method "+name+"."+f.Name()+parameters(f.Signature()))
		}
	}
	return lines
}
