package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"runtime"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/scene"
	"github.com/throng/throng/zone"
)

// runner is one zone of this process.
type runner struct {
	number int
	conn   *nats.Conn
	engine *throng.Engine
	zone   *zone.Zone
	// steps counts those that this process has run, and times has how long the last of them took.
	steps int
	times []time.Duration
}

// timedSteps bounds the memory that holds the times of a zone's steps.
const timedSteps = 1 << 16

func (f *flags) runZones(ctx context.Context, config *defs.Config, zones []int, server *server, stderr io.Writer) (*report, error) {
	var writing sync.Mutex
	warn := func(line string) {
		writing.Lock()
		defer writing.Unlock()
		fmt.Fprintln(stderr, source.Printable(line))
	}
	options := f.options
	options.Waiting = func(w zone.Wait) { warn(w.String()) }
	workers := cmp.Or(f.workers, max(runtime.GOMAXPROCS(0)/len(zones), 1))

	// An engine has the whole scene until it has joined, so they join one at a time.
	runners := make([]*runner, len(zones))
	for n, number := range zones {
		r := &runner{number: number}
		defer r.close()
		var err error
		if r.engine, err = scene.New(config, throng.Options{Workers: workers}); err != nil {
			return nil, err
		}
		if r.conn, err = server.connect(number, warn); err != nil {
			return nil, err
		}
		if err := r.join(ctx, options, f.ticks); err != nil {
			return nil, err
		}
		runners[n] = r
	}

	together, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var running sync.WaitGroup
	for _, r := range runners {
		running.Go(func() {
			err := r.run(together, f.ticks, f.realTime)
			if err == nil && server.embedded == nil {
				err = r.zone.Checkpoint(together)
			}
			if err != nil {
				stop(err)
			}
		})
	}
	running.Wait()
	if err := cmp.Or(ctx.Err(), context.Cause(together)); err != nil {
		return nil, err
	}
	return f.reportOn(runners), nil
}

func (r *runner) join(ctx context.Context, options zone.Options, ticks int) error {
	js, err := jetstream.New(r.conn)
	if err != nil {
		return err
	}
	options.Zone = r.number
	if r.zone, err = zone.Join(ctx, js, r.engine, options); err != nil {
		return err
	}
	if tick := int(r.engine.Tick()); tick > ticks {
		return fmt.Errorf("the world %q has had %d ticks already: raise --ticks to go on, or start another with --world", options.World, tick)
	}
	return nil
}

func (r *runner) run(ctx context.Context, ticks int, realTime bool) error {
	pace := time.NewTicker(time.Duration(float64(time.Second) / float64(r.engine.TickRate())))
	defer pace.Stop()
	for ; int(r.engine.Tick()) < ticks; r.steps++ {
		if realTime && !r.zone.Replaying() {
			<-pace.C
		}
		start := time.Now()
		if err := r.zone.Step(ctx); err != nil {
			return err
		}
		if len(r.times) < timedSteps {
			r.times = append(r.times, 0)
		}
		r.times[r.steps%timedSteps] = time.Since(start)
	}
	return nil
}

func (r *runner) close() {
	if r.zone != nil {
		r.zone.Close()
	}
	if r.conn != nil {
		r.conn.Close()
	}
	if r.engine != nil {
		r.engine.Close()
	}
}
