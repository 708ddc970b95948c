package browsertest

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/inspect"
	"github.com/throng/throng/scene"
)

// game runs an engine as a game would, paused, with the inspector under a prefix.
type game struct {
	url       string
	inspector atomic.Pointer[inspect.Inspector]
	// frames is held during a frame. A test holds it to freeze the game, or to change it.
	frames sync.Mutex
	engine *throng.Engine
	// down has the server refuse every request.
	down atomic.Bool
}

// newGame starts a game, which calls before, if that is not nil, ahead of each step.
func newGame(t *testing.T, engine *throng.Engine, before func()) *game {
	g, mux := new(game), http.NewServeMux()
	g.begin(engine)
	mux.HandleFunc("/debug/ai", func(w http.ResponseWriter, r *http.Request) {
		if g.down.Load() {
			http.Error(w, "down", http.StatusBadGateway)
			return
		}
		g.inspector.Load().ServeHTTP(w, r)
	})
	server := httptest.NewServer(mux)
	g.url = server.URL + "/debug/ai"
	step := func() {
		if before != nil {
			before()
		}
		g.engine.Step()
	}
	var loop sync.WaitGroup
	loop.Go(func() {
		for ; t.Context().Err() == nil; time.Sleep(2 * time.Millisecond) {
			g.frames.Lock()
			g.inspector.Load().Frame(10*time.Millisecond, step)
			g.frames.Unlock()
		}
		g.inspector.Load().Close()
	})
	t.Cleanup(func() { loop.Wait(); server.Close() })
	return g
}

// begin puts a new inspector behind the server, as a restart of the game does.
func (g *game) begin(engine *throng.Engine) {
	g.replace(engine, inspect.New(engine, inspect.Options{Paused: true, Restart: func(config *defs.Config) (*throng.Engine, error) {
		next, err := scene.New(config, throng.Options{})
		if err == nil {
			g.engine = next
		}
		return next, err
	}}))
}

func (g *game) replace(engine *throng.Engine, inspector *inspect.Inspector) {
	g.frames.Lock()
	defer g.frames.Unlock()
	g.engine = engine
	if old := g.inspector.Swap(inspector); old != nil {
		old.Close()
	}
}

// runTo steps the game to a tick, as the page's Step does.
func (p *tab) runTo(tick int) {
	p.Helper()
	for steps := tick - evaluate[int](p, "view.last"); steps > 0; steps-- {
		response, err := http.Post(p.url, "application/json", strings.NewReader(`{"op":"step"}`))
		if err != nil {
			p.Fatal(err)
		}
		response.Body.Close()
	}
	p.until("view.tick === %d", tick)
}
