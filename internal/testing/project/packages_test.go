package project

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"strings"
	"testing"
)

const (
	module = "github.com/throng/throng"
	root   = "../../.."
)

type listedPackage struct {
	ImportPath, Name, Export string
	Imports, Deps            []string
}

// local is the package's folder in the module, with "." for the root, or false if it is another's.
func local(importPath string) (string, bool) {
	if importPath == module {
		return ".", true
	}
	return strings.CutPrefix(importPath, module+"/")
}

func listPackages(t *testing.T, args ...string) (packages []listedPackage) {
	t.Helper()
	list := exec.Command("go", append([]string{"list", "-json=ImportPath,Name,Export,Imports,Deps"}, args...)...)
	list.Dir = root
	out, err := list.Output()
	if err != nil {
		t.Fatalf("go list: %v", err)
	}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p listedPackage
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		packages = append(packages, p)
	}
	return packages
}
