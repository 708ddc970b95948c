package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/throng/throng"
	"github.com/throng/throng/cmd/internal/console"
	"github.com/throng/throng/internal/config/lint"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/stage"
	"github.com/throng/throng/internal/engine/sim"
)

type validateFlags struct {
	actions, conditions, numbers []string
	strict                       bool
}

func validateCommand() *cobra.Command {
	var flags validateFlags
	command := &cobra.Command{
		Use:     "validate CONFIG...",
		Short:   "List a config's faults, and warn of likely slips",
		Example: "  throng validate guard.yaml\n  throng validate ai/ --action OpenDoor,Reload --condition isLit --strict",
		RunE:    flags.run,
	}
	f := command.Flags()
	f.StringSliceVar(&flags.actions, "action", nil, "the `NAMES` of the actions that the game registers in Go")
	f.StringSliceVar(&flags.conditions, "condition", nil, "the `NAMES` of its conditions")
	f.StringSliceVar(&flags.numbers, "number", nil, "the `NAMES` of its numbers")
	f.BoolVar(&flags.strict, "strict", false, "fail on warnings too")
	return command
}

func (f *validateFlags) run(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return oneConfig(command, args)
	}
	nodes, err := f.nodes()
	if err != nil {
		return err
	}
	failed := 0
	for _, arg := range args {
		if err := command.Context().Err(); err != nil {
			return err
		}
		switch warnings, err := validate(arg, nodes, command.ErrOrStderr()); {
		case err != nil:
			console.Report(command.ErrOrStderr(), "throng", err)
			failed++
		case warnings > 0 && f.strict:
			failed++
		default:
			fmt.Fprintf(command.OutOrStdout(), "%s: no faults, %s\n", source.Printable(arg), plural(warnings, "warning"))
		}
	}
	if failed > 0 {
		return console.ErrReported
	}
	return nil
}

// validate sets a scene up as run would, writes its warnings, and counts them.
func validate(arg string, nodes []throng.Node, stderr io.Writer) (int, error) {
	engine, config, err := loadScene(arg, throng.Options{Nodes: nodes, Workers: 1})
	if err != nil {
		return 0, err
	}
	resolved := sim.Of(engine).Config
	warnings := append(lint.Warnings(config, resolved), stage.Warnings(config, resolved, engine.Tile)...)
	console.Warn(stderr, warnings)
	return len(warnings), nil
}

// nodes stand in for the game's. No tick is run, so none is ever called.
func (f *validateFlags) nodes() (nodes []throng.Node, err error) {
	seen := map[string]bool{}
	add := func(names []string, node func(string) throng.Node) {
		for _, name := range names {
			if name == "" || seen[name] {
				err = errors.New("--action, --condition and --number take names that are neither empty nor given twice")
			}
			seen[name], nodes = true, append(nodes, node(name))
		}
	}
	add(f.actions, func(name string) throng.Node { return throng.NewAction(name, throng.Action[struct{}]{}) })
	add(f.conditions, func(name string) throng.Node { return throng.NewBatchCondition(name, func(throng.Batch, []bool) {}) })
	add(f.numbers, func(name string) throng.Node { return throng.NewBatchNumber(name, func(throng.Batch, []float32) {}) })
	return nodes, err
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
