// Package inspect is a live debugger for an engine: one web page with a map, the explanation of any
// agent, and controls to pause, step and scrub back.
//
// A game mounts an [Inspector] under any path, and lets it pace the ticks:
//
//	inspector := inspect.New(engine, inspect.Options{})
//	go http.ListenAndServe("127.0.0.1:7070", inspector)
//	for game.Running() {
//		inspector.Frame(game.Elapsed(), engine.Step)
//	}
package inspect

import (
	"crypto/rand"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/debug"
)

// Options are the settings of an Inspector. The zero value works.
type Options struct {
	// History is the most bytes to keep for scrubbing back. Default 256 MB; negative keeps none.
	History int
	// Paused holds the first tick back until the page says to go on.
	Paused bool
	// Hosts are the names or addresses, without a port, by which other machines may reach the page.
	// With none, only this machine can. There is no password: whoever reaches the page can pause the game.
	Hosts []string
	// Name is what the page calls the config. Default: the name of its file or folder.
	Name string
	// RerunNodes has scrubbing call the game's Go nodes, Sight and Path again, in place of keeping their answers.
	RerunNodes bool
	// Restart, if set, lets the page start the game again when a saved config has changes that a reload cannot
	// make. It is called inside Frame, and returns the engine that the game steps from then on.
	Restart func(*defs.Config) (*throng.Engine, error)
}

// Inspector is an [net/http.Handler] that shows an engine. It touches the engine only inside
// [Inspector.Frame], so requests never run beside the game, and the game never waits for a browser.
type Inspector struct {
	hosts []string
	// jobs has no buffer, so a job is either run or still its sender's to give up.
	jobs   chan func(*session)
	closed chan struct{}
	close  sync.Once
	saved  atomic.Pointer[savedConfig]
	// replays is the session's.
	replays *atomic.Int32

	session session
}

type savedConfig struct {
	config *defs.Config
	err    error
}

// New makes an inspector for an engine, and starts to record it. Call it between ticks, on the
// goroutine that steps the engine. The cost of each step is shown if the engine has Options.Profile.
func New(engine *throng.Engine, options Options) *Inspector {
	in := newInspector(options)
	in.session.begin(engine)
	return in
}

// Replay makes an inspector for a recording, which it plays from its first tick.
func Replay(recording *throng.Recording, options Options) (*Inspector, error) {
	in := newInspector(options)
	in.session.recording = recording
	if err := in.session.survey(); err != nil {
		return nil, err
	}
	return in, nil
}

func newInspector(options Options) *Inspector {
	replays := new(atomic.Int32)
	return &Inspector{replays: replays, hosts: slices.Clone(options.Hosts), jobs: make(chan func(*session)), closed: make(chan struct{}),
		session: session{options: options, run: rand.Text(), paused: options.Paused, speed: 1, breaks: map[string]bool{},
			replays: replays, bookmarks: map[debug.NodeID]debug.Bookmark{}, watch: debug.Watch{Breaks: map[debug.NodeID]bool{}}}}
}

// jobsPerFrame bounds what any number of pages can cost one frame.
const jobsPerFrame = 4

// Frame takes the place of Engine.Advance in the game's loop. It calls step once for each tick that is
// due after the time elapsed, at the speed that the page has set, and never while the page has paused
// the game or is showing the past. Then it answers the requests that are waiting.
//
// step runs one tick: it is Engine.Step, or the game's function around it. For an inspector made by
// [Replay] it is never called, and may be nil.
func (in *Inspector) Frame(elapsed time.Duration, step func()) {
	s := &in.session
	if saved := in.saved.Swap(nil); saved != nil {
		s.reload(saved.config, saved.err)
	}
	s.advance(elapsed, step)
	for range jobsPerFrame {
		select {
		case job := <-in.jobs:
			job(s)
			s.advance(0, step)
		default:
			return
		}
	}
}

// Leftover takes the place of Engine.Leftover in a game that calls Frame: it is how far to draw each actor from its last
// position but one to its last. That is 1 while the page has paused the game or is showing the past.
func (in *Inspector) Leftover() float32 {
	s := &in.session
	if s.paused || s.past != nil {
		return 1
	}
	return float32(min(s.owed, 1))
}

// Reload hands over the result of loading a config that has been saved. The next Frame reloads the
// engine with it, or else shows its faults on the page and goes on with the old one. Any goroutine may
// call it.
func (in *Inspector) Reload(config *defs.Config, err error) {
	in.saved.Store(&savedConfig{config, err})
}

// Close stops the recording and refuses further requests. Frame goes on running the game, at its usual
// speed. Call it on the goroutine that calls Frame.
func (in *Inspector) Close() {
	in.close.Do(func() {
		close(in.closed)
		in.session.end()
	})
}
