// Package watch reloads a config when it is saved.
package watch

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
)

// settle is the wait after a change before reading. An editor's save is several changes, between which
// the file may be empty or missing.
const settle = 80 * time.Millisecond

// patrolPeriod is the time between surveys that no event asks for. Nothing tells of a folder further up being
// moved or replaced, or of a link to one being turned elsewhere.
const patrolPeriod = 2 * time.Second

// Config watches the config in a file or a folder, and its map file, until ctx is done; then it returns
// nil. It returns an error only if it cannot start. After each save it calls changed, on the caller's
// goroutine, with what [resolve.Load] gives. It does not call it for the config as it is at the start.
func Config(ctx context.Context, path string, changed func(*defs.Config, error)) error {
	if _, err := os.Stat(path); err != nil {
		return fmt.Errorf("cannot watch %s: %w", path, err)
	}
	return run(ctx, path, func() {}, changed)
}

// Changes is Config for a caller that reads the config itself, which need not exist yet. It also calls changed at the start.
func Changes(ctx context.Context, path string, changed func()) error {
	return run(ctx, path, changed, func(*defs.Config, error) { changed() })
}

// run is Config, and calls ready once no save can be missed.
func run(ctx context.Context, path string, ready func(), changed func(*defs.Config, error)) error {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("cannot watch %s: %w", path, err)
	}
	defer events.Close()
	files := sources{root: path, events: events}
	seen, err := files.survey()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot watch %s: %w", path, err)
	}
	load := func() (*defs.Config, error) {
		config, err := resolve.Load(path)
		if err == nil {
			files.follow(config, seen)
		}
		return config, err
	}
	load() // to learn of the map file; the caller has its own copy, or its faults
	ready()

	// A config is read once two surveys in a row agree. Changes to other files in its folder do not put
	// the timer off, so they cannot starve it.
	var due <-chan time.Time
	patrol := time.NewTicker(patrolPeriod)
	defer patrol.Stop()
	last := seen
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-events.Events:
		case <-patrol.C:
		case <-events.Errors: // changes may have been lost, so look anyway
		case <-due:
			due = nil
			now, _ := files.survey() // what has gone missing is for loading to report
			switch {
			case !now.same(last):
				last = now
			case now.same(seen):
				continue
			default:
				seen, last = now, now
				changed(load())
			}
		}
		if due == nil {
			due = time.After(settle)
		}
	}
}
