package main

import (
	"bytes"
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/throng/throng/cmd/internal/console"
	"github.com/throng/throng/configs"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/source"
)

//go:embed starter.yaml
var starter []byte

func initCommand() *cobra.Command {
	var from string
	command := &cobra.Command{
		Use:     "init [FILE]",
		Short:   "Write a starter config, guard.yaml unless a file is named",
		Example: "  throng init\n  throng init ogre.yaml --from boss",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			file := cmp.Or(from, "guard") + ".yaml"
			if len(args) == 1 {
				file = args[0]
			}
			if err := writeConfig(file, from); err != nil {
				return err
			}
			_, err := fmt.Fprintf(command.OutOrStdout(), "Wrote %s. Try it with 'throng run', and add --watch to see each save take effect.\n", source.Printable(file))
			return err
		},
	}
	command.Flags().StringVar(&from, "from", "", "start from the built-in config of this `NAME`")
	return command
}

// writeConfig writes the starter, or a built-in config with its map file. On an error it leaves neither.
func writeConfig(file, builtIn string) error {
	switch extension := strings.ToLower(filepath.Ext(file)); {
	case builtIn != "" && !slices.Contains(console.BuiltIns(), builtIn):
		return fmt.Errorf("--from must be one of %s, not %q", strings.Join(console.BuiltIns(), ", "), builtIn)
	case extension != ".yaml" && extension != ".yml":
		return fmt.Errorf("init writes YAML, so the file's name must end in .yaml or .yml, and %q does not", file)
	case builtIn == "":
		return create(file, starter)
	}
	text, err := configs.FS.ReadFile(builtIn + ".yaml")
	if err != nil {
		return err
	}
	config, err := defs.Parse(file, text)
	if err == nil {
		err = create(file, text)
	}
	if err != nil || config.Scene.Map.File == "" {
		return err
	}
	if err = copyMap(config.Scene.Map.File, filepath.Dir(file)); err != nil {
		os.Remove(file)
	}
	return err
}

// copyMap puts a built-in map file where a config in a folder expects it, unless it is there.
func copyMap(name, folder string) error {
	text, err := configs.FS.ReadFile(name)
	if err != nil {
		return err
	}
	name = filepath.Join(folder, filepath.FromSlash(name))
	if there, err := os.ReadFile(name); err == nil && bytes.Equal(there, text) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	return create(name, text)
}

// create writes a new file, and leaves alone whatever has that name already.
func create(name string, text []byte) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists, and init never overwrites", name)
	} else if err != nil {
		return err
	}
	_, err = file.Write(text)
	if err = errors.Join(err, file.Close()); err != nil {
		os.Remove(name)
	}
	return err
}
