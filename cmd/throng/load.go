package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/throng/throng"
	"github.com/throng/throng/cmd/internal/console"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

// loadScene reads the config that a CONFIG argument names, and sets up its scene.
func loadScene(arg string, options throng.Options) (*throng.Engine, *defs.Config, error) {
	config, err := console.LoadConfig(arg)
	if err != nil {
		return nil, nil, err
	}
	engine, err := scene.New(config, options)
	return engine, config, err
}

// oneConfig checks that a command was given a CONFIG and nothing else.
func oneConfig(command *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("%s takes one CONFIG, and was given %d: a file, a folder, or one of %s",
			command.Name(), len(args), strings.Join(console.BuiltIns(), ", "))
	}
	return nil
}
