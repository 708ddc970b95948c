package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/throng/throng"
	"github.com/throng/throng/cmd/internal/console"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid/mapfile"
	"github.com/throng/throng/internal/config/expect"
	"github.com/throng/throng/internal/config/lint"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/stage"
	"github.com/throng/throng/internal/engine/debug"
)

type validateFlags struct {
	stubs  stubFlags
	strict bool
}

func validateCommand() *cobra.Command {
	var flags validateFlags
	command := &cobra.Command{
		Use:     "validate CONFIG...",
		Short:   "List a config's faults, and warn of likely slips",
		Example: "  throng validate guard.yaml\n  throng validate ai/ --action OpenDoor,Reload --condition isLit --strict",
		RunE:    flags.run,
	}
	flags.stubs.addTo(command)
	command.Flags().BoolVar(&flags.strict, "strict", false, "fail on warnings too")
	return command
}

func (f *validateFlags) run(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return oneConfig(command, args)
	}
	if _, err := f.stubs.list(); err != nil {
		return err
	}
	failed := 0
	for _, arg := range args {
		if err := command.Context().Err(); err != nil {
			return err
		}
		switch warnings, walls, err := validate(arg, &f.stubs, command.ErrOrStderr()); {
		case err != nil:
			console.Report(command.ErrOrStderr(), "throng", err)
			failed++
		case warnings > 0 && f.strict:
			failed++
		default:
			fmt.Fprintf(command.OutOrStdout(), "%s: no faults, %s\n", source.Printable(arg), plural(warnings, "warning"))
			printWalls(command.OutOrStdout(), walls)
		}
	}
	if failed > 0 {
		return console.ErrReported
	}
	return nil
}

// validate sets a scene up as run would, writes its warnings, and counts them and the walls of its level files.
func validate(arg string, stubs *stubFlags, stderr io.Writer) (int, []mapfile.WallCount, error) {
	engine, config, err := loadScene(arg, stubs, throng.Options{Workers: 1})
	if err != nil {
		return 0, nil, err
	}
	warnings := append(lint.Warnings(config, debug.Of(engine).Config()), fileWarnings(config, engine)...)
	inTests, err := testFaults(config, *stubs)
	if err != nil {
		return 0, nil, err
	}
	warnings = append(warnings, inTests...)
	console.Warn(stderr, warnings)
	level, err := stage.Map(config)
	if err != nil {
		return 0, nil, err
	}
	return len(warnings), level.Walls, nil
}

// testFaults lists what keeps a config's tests from running. They are only warnings, since a game never runs those.
func testFaults(config *defs.Config, stubs stubFlags) (all defs.Faults, err error) {
	for index, test := range config.Tests {
		stubs.ofTest = test.Stubs
		err := expect.Check(config, index, func(own *defs.Config) (*throng.Engine, error) { return stubs.newScene(own, throng.Options{Workers: 1}) })
		faults, ok := errors.AsType[defs.Faults](err)
		if err != nil && !ok {
			return nil, err
		}
		all = append(all, faults...)
	}
	return all, nil
}

func printWalls(w io.Writer, walls []mapfile.WallCount) {
	for _, count := range walls {
		line := fmt.Sprintf("  %s: %s from %s", filepath.Base(count.File), plural(count.Walls, "wall"), source.Quote(count.Layer))
		if len(count.LeftOut) > 0 {
			line += ", and none from its objects named " + strings.Join(count.LeftOut, ", ")
		}
		fmt.Fprintln(w, source.Printable(line))
	}
}

func plural(n int, noun string) string {
	switch n {
	case 0:
		return "no " + noun + "s"
	case 1:
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
