package main

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/throng/throng/cmd/internal/console"
	"github.com/throng/throng/inspect"
)

// pageFlags are those of the commands that show a scene in the browser.
type pageFlags struct {
	listen           string
	history, workers int
	options          inspect.Options
	stubs            stubFlags
}

func (f *pageFlags) addTo(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.listen, "listen", "127.0.0.1:7070", "serve the page at `ADDRESS`; port 0 picks a free one")
	flags.BoolVar(&f.options.Paused, "paused", false, "wait on the first tick")
	flags.IntVar(&f.history, "history", 256, "keep this many `MB` for scrubbing back; 0 keeps none")
	flags.IntVar(&f.workers, "workers", 0, "use `N` goroutines, which changes no result (default: one for each core)")
	f.stubs.addTo(command)
}

// check refuses bad flags, and fills in the options for a CONFIG argument.
func (f *pageFlags) check(arg string) error {
	if f.history < 0 || f.history > 1<<16 {
		return fmt.Errorf("--history must be from 0 to %d, not %d", 1<<16, f.history)
	}
	f.options.Name, f.options.History = filepath.Base(arg), f.history<<20
	if f.history == 0 {
		f.options.History = -1
	}
	return console.CheckWorkers(f.workers)
}

func (f *pageFlags) listener() (net.Listener, error) {
	listener, err := net.Listen("tcp", f.listen)
	if err != nil {
		return nil, fmt.Errorf("%w\nChoose another address with --listen, such as 127.0.0.1:0", err)
	}
	return listener, nil
}

// serve starts a server, which calls stop when it ends.
func serve(listener net.Listener, handler http.Handler, stop func(error)) *http.Server {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	go func() { stop(server.Serve(listener)) }()
	return server
}

// runFrames stands in for a game's loop.
func runFrames(ctx context.Context, frame func(elapsed time.Duration)) error {
	frames := time.NewTicker(time.Second / 120)
	defer frames.Stop()
	for last := time.Now(); ; {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-frames.C:
			now := time.Now()
			frame(now.Sub(last))
			last = now
		}
	}
}
