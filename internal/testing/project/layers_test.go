package project

import (
	"path"
	"slices"
	"strings"
	"testing"
)

// layers lists the packages from the top down. A folder stands for those inside it that are not listed.
var layers = [][]string{
	{"cmd", "bench", "examples", "tests", "internal/testing/project"},
	{"inspect", "zone"},
	{"scene", "configs", "internal/config/watch", "internal/config/scale", "internal/config/lint", "internal/config/schema", "internal/config/stubs", "internal/config/expect",
		"internal/config/edit", "internal/remote"},
	{"internal/testing/reference", "internal/testing/randomconfig"},
	{"internal/engine/debug"},
	{"."},
	{"internal/engine/explain", "internal/engine/outline"},
	{"systems"},
	{"internal/engine/native", "internal/save", "internal/config/stage"},
	{"internal/engine/sim"},
	{"internal/engine/brain"},
	{"internal/engine/task"},
	{"internal/engine/eval", "internal/engine/cheapest"},
	{"internal/engine/exchange"},
	{"internal/engine/move"},
	{"internal/engine/sense", "internal/engine/goals"},
	{"internal/engine/state"},
	{"internal/engine/program"},
	{"internal/config/resolve", "internal/config/expression"},
	{"defs"},
	{"internal/config"},
	{"internal/save/wire"},
	{"components"},
	{"grid", "internal/space", "internal/testing/gridtest", "internal/testing/atlas"},
	{"ecs"},
	{"internal/base", "internal/testing/alloctest", "internal/testing/yamltest"},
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
	".":                          {"github.com/fsnotify/", "github.com/klauspost/", "github.com/spf13/", "github.com/schollz/", "github.com/nats-io/"},
	"inspect":                    {module + "/internal/config/edit"},
	"zone":                       {"github.com/nats-io/nats-server/"},
	"internal/testing/reference": {module + "/systems", module + "/internal/engine/state", module + "/internal/base/batch", module + "/internal/space/spatial", module + "/ecs"},
	"grid":                       {module + "/ecs"},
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

// tools are the folders that reach an engine's world only through package debug.
var tools = []string{"cmd", "inspect", "scene", "internal/config"}

// openToTools are the parts of the engine that tools may import. Only debug leads from an Engine to its world.
var openToTools = []string{"internal/engine/debug", "internal/engine/outline", "internal/engine/program"}

func TestToolsReachTheWorldOnlyThroughDebug(t *testing.T) {
	for _, p := range listPackages(t, "./...") {
		folder, _ := local(p.ImportPath)
		if !slices.ContainsFunc(tools, func(tool string) bool { return strings.HasPrefix(folder+"/", tool+"/") }) {
			continue
		}
		for _, imported := range p.Imports {
			if part, _ := local(imported); strings.HasPrefix(part, "internal/engine/") && !slices.Contains(openToTools, part) {
				t.Errorf("%s imports %s; add what it needs to internal/engine/debug", folder, part)
			}
		}
	}
}
