package configs_test

import (
	"io/fs"
	"testing"

	"github.com/throng/throng/configs"
)

// A buffer may still grow now and then, but nothing that runs on each tick may allocate.
func TestStepsMakeNoGarbage(t *testing.T) {
	for _, name := range must(fs.Glob(configs.FS, "*.yaml")) {
		e := smallEngine(t, name)
		warmup := 100
		if name == "fortress.yaml" {
			warmup = 320 // an archetype is compiled when it is first spawned, and its flames and arrows come late
		}
		for range warmup {
			e.Step()
		}
		if n := testing.AllocsPerRun(100, e.Step); n != 0 {
			t.Errorf("a step of %s allocates %v times", name, n)
		}
	}
}
