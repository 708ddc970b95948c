package project

import (
	"path"
	"slices"
	"strings"
	"testing"
)

// layers lists the packages from the top down. A folder stands for those below it too.
var layers = [][]string{
	{"cmd", "bench", "examples", "internal/project"},
	{"inspect"},
	{"scene", "configs", "internal/watch", "internal/scale", "internal/lint", "internal/schema", "internal/reference", "internal/randomconfig"},
	{"."},
	{"systems"},
	{"internal/explain", "internal/snapshot", "internal/native", "internal/stage"},
	{"internal/sim"},
	{"internal/brain"},
	{"internal/task"},
	{"internal/eval"},
	{"internal/state"},
	{"internal/program"},
	{"internal/resolve", "internal/expression"},
	{"defs", "internal/decode", "internal/kinds", "internal/syntax", "internal/source"},
	{"internal/spatial", "internal/nav", "internal/pool", "internal/wire", "internal/batch", "internal/radix"},
	{"components"},
	{"grid", "internal/tiles", "internal/search", "internal/sparse", "internal/gridtest"},
	{"ecs"},
	{"internal/fmath", "internal/alloctest"},
}

func layerOf(t *testing.T, folder string) int {
	for at := folder; at != "." || folder == "."; at = path.Dir(at) {
		if n := slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, at) }); n >= 0 {
			return n
		}
	}
	t.Fatalf("%s is in no layer", folder)
	return 0
}

// unreachable lists what a package must not depend on, even from further down.
var unreachable = map[string][]string{
	".":                  {"github.com/fsnotify/", "github.com/klauspost/", "github.com/spf13/", "github.com/schollz/"},
	"internal/reference": {module + "/systems", module + "/internal/state", module + "/internal/batch", module + "/internal/spatial", module + "/ecs"},
	"grid":               {module + "/ecs"},
}

func TestImportsPointDown(t *testing.T) {
	for _, p := range listPackages(t, "./...") {
		folder, _ := local(p.ImportPath)
		for _, imported := range p.Imports {
			if below, ours := local(imported); ours && layerOf(t, below) < layerOf(t, folder) {
				t.Errorf("%s imports %s, which is above it", folder, below)
			}
		}
		for _, banned := range unreachable[folder] {
			if n := slices.IndexFunc(p.Deps, func(dep string) bool { return strings.HasPrefix(dep, banned) }); n >= 0 {
				t.Errorf("%s depends on %s", folder, p.Deps[n])
			}
		}
	}
}
