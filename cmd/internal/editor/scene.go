package editor

import (
	"reflect"
	"sync"
	"time"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/inspect"
	"github.com/throng/throng/internal/config/edit"
	"github.com/throng/throng/internal/engine/debug"
	"github.com/throng/throng/internal/remote"
)

// run is the scene of one config, from its first tick.
type run struct {
	doc    *edit.Document
	config *defs.Config
	engine *throng.Engine
	// maps is the digest of its map files.
	maps string
	// twin plays the run again for a comparison, and start is its first tick. It is made at once, as the map's file
	// may change. It is nil if it could not be.
	twin  *throng.Engine
	start []byte
	// isStandIn is set on the empty world that is shown until the config has no faults.
	isStandIn bool
}

func newRun(doc *edit.Document, setup Setup) (r *run, err error) {
	r = &run{doc: doc}
	if r.config, err = doc.Config(); err == nil {
		r.engine, err = setup(r.config, nil)
	}
	return r, err
}

func (r *run) makeTwin(setup Setup) {
	if twin, err := setup(r.config, nil); err == nil {
		r.twin = twin
		r.start, _ = twin.Save(nil) // it is between ticks
	}
}

// playsAs reports whether two runs are sure to go alike, as those do that differ only in comments, layout or tests.
func (r *run) playsAs(other *run) bool {
	return !r.isStandIn && r.maps == other.maps && reflect.DeepEqual(r.config.Stubs, other.config.Stubs) &&
		reflect.DeepEqual(debug.Of(r.engine).Config().Config, debug.Of(other.engine).Config().Config)
}

// rewound is the twin on the first tick, or nil.
func (r *run) rewound() *throng.Engine {
	if r.isStandIn || r.twin == nil || r.twin.Tick() > 0 && r.twin.Restore(r.start) != nil {
		return nil
	}
	return r.twin
}

func (r *run) close() {
	r.engine.Close()
	if r.twin != nil {
		r.twin.Close()
	}
}

// scene is the inspector, and the run that it shows.
type scene struct {
	inspector *inspect.Inspector
	options   inspect.Options
	// turn is held by the one rerun that is under way, and reruns counts those that have not ended.
	turn   sync.Mutex
	reruns sync.WaitGroup

	// mu is held during a frame. shown changes only under both it and turn.
	mu    sync.Mutex
	shown *run
}

func newScene(first *run, options inspect.Options) *scene {
	return &scene{inspector: inspect.New(first.engine, options), options: options, shown: first}
}

func (s *scene) frame(elapsed time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	// An empty world stays on its first tick, so that the first actors are seen from their start.
	if s.shown.engine.Len() == 0 && s.shown.engine.Tick() == 0 {
		elapsed = 0
	}
	s.inspector.Frame(elapsed, s.shown.engine.Step)
}

// look calls a function with the run and its engine at the tick in view.
func (s *scene) look(at func(*run, *throng.Engine)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	at(s.shown, remote.Of(s.inspector).Shown())
}

func (s *scene) close() {
	s.reruns.Wait()
	s.inspector.Close()
	s.shown.close()
}
