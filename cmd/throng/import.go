package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/throng/throng"
	"github.com/throng/throng/cmd/internal/console"
	"github.com/throng/throng/cmd/internal/trees"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/source"
)

func importCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "import FILE",
		Short: "Print a config for another editor's behavior trees",
		Long: "Print a config, with a scene and stubs, for a behavior3 tree, project or .b3 file, or for a tree of behavior3lua.\n" +
			"Whatever is not carried over exactly is listed, with its node.",
		Example: "  throng import monsters.b3 > monsters.yaml && throng run monsters.yaml",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("import takes one FILE")
			}
			return nil
		},
		RunE: func(command *cobra.Command, args []string) error {
			return importFile(args[0], command.OutOrStdout(), command.ErrOrStderr())
		},
	}
}

func importFile(name string, stdout, stderr io.Writer) error {
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, source.MaxFileBytes+1))
	if err != nil {
		return err
	}
	text, differences, err := trees.Import(name, data)
	if err != nil {
		return err
	}
	if err := checkImported(text); err != nil {
		return fmt.Errorf("%s cannot be imported, because its config would not load:\n%s", name, err.Error())
	}
	console.Warn(stderr, differences)
	_, err = io.WriteString(stdout, text)
	return err
}

// checkImported sets the scene up, since a tree may pass one of a config's limits.
func checkImported(text string) error {
	config, err := resolve.Parse("config.yaml", []byte(text))
	if err != nil {
		return err
	}
	engine, err := new(stubFlags).newScene(config, throng.Options{Workers: 1})
	if err == nil {
		engine.Close()
	}
	return err
}
