package main

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"time"

	"github.com/spf13/cobra"

	"github.com/throng/throng"
	"github.com/throng/throng/cmd/internal/console"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/stage"
	"github.com/throng/throng/internal/config/watch"
)

// live is a run in real time that follows the saves of its config.
type live struct {
	flags   *runFlags
	command *cobra.Command
	config  *defs.Config
	engine  *throng.Engine
	out     output
	// level is the map as the scene began with it.
	level stage.Summary
}

// saved is what loading gave after a save.
type saved struct {
	config *defs.Config
	err    error
}

// runLive goes on until it is interrupted, which is its usual end, or has run the ticks given.
func (f *runFlags) runLive(command *cobra.Command, path string) (err error) {
	if console.IsBuiltIn(path) {
		return fmt.Errorf("--watch needs a file to watch, and %s is built in; 'throng init --from %[1]s' writes it out", path)
	}
	ctx, cancel := context.WithCancel(command.Context())
	defer cancel()
	// Watching starts first, so that a save made while a large scene is set up is not missed.
	saves, broken := make(chan saved), make(chan error, 1)
	go func() {
		broken <- watch.Config(ctx, path, func(config *defs.Config, err error) {
			select {
			case saves <- saved{config, err}:
			case <-ctx.Done():
			}
		})
	}()
	l := &live{flags: f, command: command}
	if l.config, err = console.LoadConfig(path); err != nil {
		return err
	}
	if l.engine, l.out, err = f.open(command, l.config); err != nil {
		return err
	}
	l.level, _ = l.summarize(l.config) // the scene has just been set up on it
	defer func() {
		err = cmp.Or(err, l.out.finish())
		l.engine.Close()
	}()
	l.note("Watching " + source.Printable(path) + ". Each save takes effect at once; Ctrl-C stops.")

	// A ticker drops the ticks that a slow scene cannot keep up with, so there is never a backlog.
	clock := time.NewTicker(l.period())
	defer clock.Stop()
	for ran := 0; err == nil && ran < f.ticks && l.engine.Tick() < throng.MaxTick; {
		select {
		case err := <-broken: // nil once ctx is done
			return err
		case save := <-saves:
			l.take(save)
			clock.Reset(l.period())
		case <-clock.C:
			l.engine.Step()
			ran, err = ran+1, l.out.record()
		}
	}
	return err
}

func (l *live) period() time.Duration {
	return time.Duration(float64(time.Second) / float64(l.engine.TickRate()))
}

func (l *live) note(text string) { fmt.Fprintln(l.command.ErrOrStderr(), text) }

func (l *live) take(save saved) {
	if save.err == nil {
		save.err = l.switchTo(save.config)
	}
	if save.err != nil {
		console.Report(l.command.ErrOrStderr(), "throng", save.err)
		l.note("The last good config is still running.")
		return
	}
	l.config = save.config
}

// switchTo reloads the brains of the running scene. A reload keeps the map and the actors, so a change to
// the scene itself or to its stubs starts it again.
func (l *live) switchTo(config *defs.Config) error {
	if l.sameScene(config) {
		if err := l.engine.Reload(config); err != nil {
			return err
		}
		l.note(fmt.Sprintf("Reloaded before tick %d.", l.engine.Tick()))
		l.applyStatChanges()
		return nil
	}
	engine, out, err := l.flags.open(l.command, config)
	if err != nil {
		return err
	}
	l.note("The scene has changed, so it starts again.")
	l.engine.Close()
	l.engine, l.out = engine, out
	l.level, _ = l.summarize(config)
	return nil
}

func (l *live) sameScene(config *defs.Config) bool {
	level, err := l.summarize(config)
	return err == nil && level.Equal(l.level) && reflect.DeepEqual(config.Scene, l.config.Scene) && reflect.DeepEqual(config.Stubs, l.config.Stubs)
}

func (l *live) summarize(config *defs.Config) (stage.Summary, error) {
	return stage.Summarize(l.flags.seed.apply(l.command, config))
}
