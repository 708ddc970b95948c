// Package expect runs the tests of a config.
package expect

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/source"
)

// Setup makes the engine of a config's scene.
type Setup func(*defs.Config) (*throng.Engine, error)

// Failure is a run in which an expectation was not met.
type Failure struct {
	Test string
	Seed uint64
	// Fault is at the expectation, and says what happened instead.
	Fault defs.Fault
	// Events are the latest of the expectation's actor, and Explanation is that agent's, or "".
	Events      []string
	Explanation string
}

// Error is the whole report, of several lines.
func (f *Failure) Error() string {
	lines := []string{source.Printable(fmt.Sprintf("%s, seed %d", f.Test, f.Seed)), f.Fault.Error()}
	if len(f.Events) > 0 {
		lines = append(lines, "", "What happened")
	}
	for _, event := range f.Events {
		lines = append(lines, "  "+source.Printable(event))
	}
	return strings.TrimSpace(strings.Join(append(lines, "", f.Explanation), "\n"))
}

// Run runs one of a config's tests with each of its seeds, and stops at the first [*Failure] or other error.
// It calls afterTick, unless that is nil, after each tick that passes.
func Run(ctx context.Context, config *defs.Config, index int, setup Setup, afterTick func(*throng.Engine)) error {
	own := resolve.ForTest(config, index)
	scene := *cmp.Or(own.Scene, &defs.Scene{})
	seeds := config.Tests[index].Seeds
	if len(seeds) == 0 {
		seeds = []uint64{scene.Seed}
	}
	own.Scene = &scene
	for _, seed := range seeds {
		scene.Seed = seed
		if err := runOnce(ctx, own, index, setup, afterTick); err != nil {
			return err
		}
	}
	return nil
}

// Check gives the faults that Run would find before a test's first tick.
func Check(config *defs.Config, index int, setup Setup) error {
	own := resolve.ForTest(config, index)
	own.Scene = cmp.Or(own.Scene, &defs.Scene{})
	engine, err := setup(own)
	if err != nil {
		return err
	}
	defer engine.Close()
	_, err = newRun(engine, own, index)
	return err
}

func runOnce(ctx context.Context, config *defs.Config, index int, setup Setup, afterTick func(*throng.Engine)) error {
	engine, err := setup(config)
	if err != nil {
		return err
	}
	defer engine.Close()
	r, err := newRun(engine, config, index)
	if err != nil {
		return err
	}
	for int(engine.Tick()) < r.ticks {
		if err := ctx.Err(); err != nil {
			return err
		}
		if failure := r.step(); failure != nil {
			return failure
		}
		if afterTick != nil {
			afterTick(engine)
		}
	}
	return nil
}
