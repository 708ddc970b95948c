package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/throng/throng"
	"github.com/throng/throng/cmd/internal/console"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/lint"
	"github.com/throng/throng/internal/config/stage"
	"github.com/throng/throng/internal/engine/debug"
)

// loadScene reads the config that a CONFIG argument names, and sets up its scene.
func loadScene(arg string, stubs *stubFlags, options throng.Options) (*throng.Engine, *defs.Config, error) {
	config, err := console.LoadConfig(arg)
	if err != nil {
		return nil, nil, err
	}
	engine, err := stubs.newScene(config, options)
	return engine, config, err
}

// seedFlag is --seed.
type seedFlag uint64

func (s *seedFlag) addTo(command *cobra.Command) {
	command.Flags().Uint64Var((*uint64)(s), "seed", 0, "use the seed `N` (default: the scene's)")
}

// apply gives a config the seed of the flag, if that is given.
func (s *seedFlag) apply(command *cobra.Command, config *defs.Config) *defs.Config {
	if !command.Flags().Changed("seed") {
		return config
	}
	own, setting := *config, *cmp.Or(config.Scene, &defs.Scene{})
	setting.Seed, own.Scene = uint64(*s), &setting
	return &own
}

// fileWarnings are those about what was made of a scene's files, which every command that runs it shows.
func fileWarnings(config *defs.Config, engine *throng.Engine) defs.Faults {
	return append(lint.Skipped(config), stage.Warnings(config, debug.Of(engine).Config(), engine.Tile)...)
}

// oneConfig checks that a command was given a CONFIG and nothing else.
func oneConfig(command *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("%s takes one CONFIG, and was given %d: a file, a folder, or one of %s",
			command.Name(), len(args), strings.Join(console.BuiltIns(), ", "))
	}
	return nil
}
