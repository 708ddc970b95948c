package configs_test

import (
	"io/fs"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/configs"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

func TestTheConfigsPassTheirOwnTests(t *testing.T) {
	names, _ := fs.Glob(configs.FS, "*.yaml")
	ran := 0
	for _, name := range names {
		config, err := defs.LoadFS(configs.FS, name)
		if err != nil {
			t.Fatal(err)
		}
		for _, test := range config.Tests {
			ran++
			if err := scene.Test(config, test.Name, throng.Options{Events: []throng.EventKind{throng.Canceled}}); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
	if ran < 10 {
		t.Errorf("the configs have only %d tests", ran)
	}
}
