package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/throng/throng"
	"github.com/throng/throng/cmd/internal/console"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

type runFlags struct {
	ticks, workers int
	trace          bool
	actors         []string
}

func runCommand() *cobra.Command {
	var flags runFlags
	command := &cobra.Command{
		Use:     "run CONFIG",
		Short:   "Run a config's scene and show what happens",
		Example: "  throng run boss\n  throng run guard.yaml --ticks 300 --trace",
		Args:    oneConfig,
		RunE:    func(command *cobra.Command, args []string) error { return flags.run(command, args[0]) },
	}
	f := command.Flags()
	f.IntVar(&flags.ticks, "ticks", 0, "run ticks 0 to `N`-1 (default: 20 seconds, or 5 past the script's last step)")
	f.IntVar(&flags.workers, "workers", 0, "use `N` goroutines, which changes no result (default: one for each core)")
	f.BoolVar(&flags.trace, "trace", false, "print every event as a line of JSON")
	f.StringArrayVar(&flags.actors, "actor", nil, "show only the actor with this `NAME` in the timeline; may be repeated")
	command.MarkFlagsMutuallyExclusive("trace", "actor")
	return command
}

func (f *runFlags) run(command *cobra.Command, arg string) error {
	if f.ticks < 0 || f.ticks > throng.MaxTick {
		return fmt.Errorf("--ticks must be from 0 to %d, not %d", throng.MaxTick, f.ticks)
	}
	if err := console.CheckWorkers(f.workers); err != nil {
		return err
	}
	engine, config, err := loadScene(arg, throng.Options{Workers: f.workers})
	if err != nil {
		return err
	}
	defer engine.Close()
	if !command.Flags().Changed("ticks") {
		f.ticks = defaultTicks(config, engine.TickRate())
	}
	out := bufio.NewWriter(command.OutOrStdout())
	if f.trace {
		err := play(command.Context(), engine, f.ticks, func() error { return scene.Trace(out, engine) })
		return errors.Join(err, out.Flush())
	}
	timeline, err := newTimeline(out, engine, f.actors)
	if err != nil {
		return err
	}
	err = play(command.Context(), engine, f.ticks, timeline.record)
	return errors.Join(err, timeline.finish())
}

// defaultTicks is long enough to see a scene through.
func defaultTicks(config *defs.Config, rate float32) int {
	ticks := int(20 * rate)
	if config.Scene != nil {
		for _, step := range config.Scene.Script {
			ticks = max(ticks, min(step.Tick, throng.MaxTick-int(5*rate))+int(5*rate))
		}
	}
	return ticks
}

// play steps an engine, and calls each of after once a tick.
func play(ctx context.Context, engine *throng.Engine, ticks int, after ...func() error) error {
	for range ticks {
		if err := ctx.Err(); err != nil {
			return err
		}
		engine.Step()
		for _, call := range after {
			if err := call(); err != nil {
				return err
			}
		}
	}
	return nil
}
