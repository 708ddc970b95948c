package main

import (
	"bufio"
	"cmp"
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
	trace, watch   bool
	actors         []string
	seed           seedFlag
	track          []string
	gif            gifFlags
	stubs          stubFlags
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
	flags.seed.addTo(command)
	f.StringSliceVar(&flags.track, "track", nil, "add to the trace each change of these `NAMES`: position, or the name of a stat")
	f.BoolVar(&flags.watch, "watch", false, "run in real time until interrupted, and reload the config when it is saved")
	f.StringArrayVar(&flags.actors, "actor", nil, "show only the actor with this `NAME` in the timeline; may be repeated")
	f.StringVar(&flags.gif.file, "gif", "", "also draw the run as an animation in this `FILE`")
	f.StringVar(&flags.gif.color, "color", "behavior", "color the animation's agents by `KEY`: behavior or team")
	f.IntSliceVar(&flags.gif.view, "view", nil, "draw only the tiles in `x0,y0,x1,y1` (default: all of a small map)")
	f.IntVar(&flags.gif.floor, "floor", 0, "draw only floor `N` (default: all, side by side)")
	flags.stubs.addTo(command)
	return command
}

func (f *runFlags) check(given func(flag string) bool) error {
	switch {
	case f.ticks < 0 || f.ticks > throng.MaxTick:
		return fmt.Errorf("--ticks must be from 0 to %d, not %d", throng.MaxTick, f.ticks)
	case f.trace && given("actor"):
		return errors.New("--actor filters the timeline, and --trace always prints every actor")
	case given("track") && !f.trace:
		return errors.New("--track adds to the trace, so it needs --trace")
	case f.watch && given("gif"):
		return errors.New("--gif records a run of fixed length, so it does not go with --watch")
	case !given("gif") && (given("color") || given("view") || given("floor")):
		return errors.New("--color, --view and --floor need --gif FILE")
	}
	return console.CheckWorkers(f.workers)
}

func (f *runFlags) run(command *cobra.Command, arg string) error {
	given := command.Flags().Changed
	if err := f.check(given); err != nil {
		return err
	}
	if f.watch {
		if !given("ticks") {
			f.ticks = throng.MaxTick
		}
		return f.runLive(command, arg)
	}
	config, err := console.LoadConfig(arg)
	if err != nil {
		return err
	}
	engine, out, err := f.open(command, config)
	if err != nil {
		return err
	}
	defer engine.Close()
	if !given("ticks") {
		f.ticks = defaultTicks(config, engine.TickRate())
	}
	if !given("gif") {
		return cmp.Or(play(command.Context(), engine, f.ticks, out.record), out.finish())
	}
	f.gif.oneFloor = given("floor")
	film, err := f.gif.start(engine, arg, f.ticks)
	if err != nil {
		return err
	}
	err = play(command.Context(), engine, f.ticks, out.record, func() error { film.Record(); return nil })
	if err = cmp.Or(err, out.finish()); err != nil {
		return err
	}
	return f.gif.save(film, command.ErrOrStderr())
}

// output is a way to print a run.
type output interface {
	// record prints the tick that has just run.
	record() error
	finish() error
}

// open sets a scene up, and the output that the flags ask for.
func (f *runFlags) open(command *cobra.Command, config *defs.Config) (*throng.Engine, output, error) {
	config = f.seed.apply(command, config)
	engine, err := f.stubs.newScene(config, throng.Options{Workers: f.workers})
	if err != nil {
		return nil, nil, err
	}
	console.Warn(command.ErrOrStderr(), fileWarnings(config, engine))
	out := bufio.NewWriterSize(command.OutOrStdout(), 64<<10)
	flickers := newFlickers(command.ErrOrStderr())
	if f.trace {
		tracker, err := newTracker(engine, f.track)
		return engine, watched{tracer{out, engine, tracker}, engine, flickers}, err
	}
	timeline, err := newTimeline(out, engine, f.actors)
	return engine, watched{timeline, engine, flickers}, err
}

// tracer prints a run for programs.
type tracer struct {
	out     *bufio.Writer
	engine  *throng.Engine
	tracker *tracker
}

func (t tracer) record() error {
	return cmp.Or(scene.Trace(t.out, t.engine), t.tracker.record(t.out), t.out.Flush())
}
func (t tracer) finish() error { return nil }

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
