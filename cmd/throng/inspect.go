package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"reflect"
	"time"

	"github.com/spf13/cobra"

	"github.com/throng/throng"
	"github.com/throng/throng/cmd/internal/console"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/inspect"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/watch"
)

type inspectFlags struct {
	pageFlags
	recording string
	// config is the one that was opened.
	config *defs.Config
}

func inspectCommand() *cobra.Command {
	var flags inspectFlags
	command := &cobra.Command{
		Use:     "inspect CONFIG",
		Short:   "Watch a scene in the browser: pause, step, scrub back, and ask any agent why",
		Example: "  throng inspect defusal\n  throng inspect guard.yaml --recording throng.recording",
		Args:    oneConfig,
		RunE:    func(command *cobra.Command, args []string) error { return flags.run(command, args[0]) },
	}
	f := command.Flags()
	f.StringArrayVar(&flags.options.Hosts, "host", nil, "let other machines in by this `NAME` or address, with no password; may be repeated")
	f.StringVar(&flags.recording, "recording", "", "play the recording in `FILE` instead of the scene")
	flags.addTo(command)
	return command
}

func (f *inspectFlags) run(command *cobra.Command, arg string) error {
	if err := f.check(arg); err != nil {
		return err
	}
	inspector, step, err := f.open(arg, command.ErrOrStderr())
	if err != nil {
		return err
	}
	defer inspector.Close()
	listener, err := f.listener()
	if err != nil {
		return err
	}
	address := listener.Addr().(*net.TCPAddr)
	host := address.IP.String()
	if len(f.options.Hosts) > 0 {
		host = f.options.Hosts[0]
	} else if !address.IP.IsLoopback() {
		return errors.Join(fmt.Errorf("--listen %s is open to other machines: say with --host NAME how they reach this one", f.listen), listener.Close())
	}
	ctx, stop := context.WithCancelCause(command.Context())
	defer stop(nil)
	defer serve(listener, inspector, stop).Close()
	if f.recording == "" && !console.IsBuiltIn(arg) {
		go func() { stop(watch.Config(ctx, arg, f.reloader(inspector))) }()
	}
	fmt.Fprintf(command.OutOrStdout(), "Open http://%s/ in a browser. Ctrl-C stops.\n", source.Printable(net.JoinHostPort(host, fmt.Sprint(address.Port))))
	return runFrames(ctx, func(elapsed time.Duration) { inspector.Frame(elapsed, step) })
}

// open makes the inspector of a scene or of a recording, and the function that runs a tick.
func (f *inspectFlags) open(arg string, stderr io.Writer) (*inspect.Inspector, func(), error) {
	if f.recording == "" {
		options := throng.Options{Workers: f.workers, Profile: true}
		engine, config, err := loadScene(arg, &f.stubs, options)
		if err != nil {
			return nil, nil, err
		}
		console.Warn(stderr, fileWarnings(config, engine))
		f.config = config
		f.options.Restart = func(config *defs.Config) (*throng.Engine, error) {
			next, err := f.stubs.newScene(config, options)
			if err == nil {
				engine.Close()
				engine = next
			}
			return next, err
		}
		return inspect.New(engine, f.options), func() { engine.Step() }, nil
	}
	config, err := console.LoadConfig(arg)
	if err != nil {
		return nil, nil, err
	}
	data, err := os.ReadFile(f.recording)
	if err != nil {
		return nil, nil, err
	}
	nodes, err := f.stubs.recordedNodes(config)
	if err != nil {
		return nil, nil, err
	}
	recording, err := throng.OpenRecording(data, config, throng.Options{Nodes: nodes, Workers: f.workers})
	if err != nil {
		return nil, nil, err
	}
	if recording.OlderRules() {
		fmt.Fprintf(stderr, "%s was recorded under older rules: it is exact at its snapshots, and replayed by today's rules between them.\n", source.Printable(f.recording))
	}
	inspector, err := inspect.Replay(recording, f.options)
	return inspector, nil, err
}

// reloader refuses a change of stubs: an engine keeps the nodes that it was made with.
func (f *inspectFlags) reloader(inspector *inspect.Inspector) func(*defs.Config, error) {
	return func(config *defs.Config, err error) {
		if err == nil && !reflect.DeepEqual(config.Stubs, f.config.Stubs) {
			config, err = nil, errors.New("the stubs have changed; start throng inspect again to use them")
		}
		inspector.Reload(config, err)
	}
}
