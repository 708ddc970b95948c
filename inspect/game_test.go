package inspect

import (
	"encoding/binary"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/throng/throng"
	"github.com/throng/throng/configs"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

// game is the boss scene under an inspector. The test's goroutine is the game's.
type game struct {
	*testing.T
	*Inspector
	engine *throng.Engine
	step   func()
}

const tickTime = time.Second / 10

func bossConfig(t *testing.T) *defs.Config {
	config, err := defs.LoadFS(configs.FS, "boss.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return config
}

func newGame(t *testing.T, options Options) *game {
	engine, err := scene.New(bossConfig(t), throng.Options{Profile: true})
	if err != nil {
		t.Fatal(err)
	}
	return &game{t, New(engine, options), engine, engine.Step}
}

func (g *game) run(frames int) {
	for range frames {
		g.Frame(tickTime, g.step)
	}
}

func request(method, query, body string) *http.Request {
	r := httptest.NewRequest(method, "http://localhost:7070/any/prefix?"+query, strings.NewReader(body))
	r.RemoteAddr = "127.0.0.1:5000"
	r.Header.Set("Content-Type", "application/json")
	return r
}

// serve runs frames that take no time until a request has been answered.
func (g *game) serve(r *http.Request) *httptest.ResponseRecorder {
	w, done := httptest.NewRecorder(), make(chan struct{})
	go func() { defer close(done); g.ServeHTTP(w, r) }()
	for ; ; runtime.Gosched() {
		select {
		case <-done:
			return w
		default:
			g.Frame(0, g.step)
		}
	}
}

func (g *game) fetch(method, query, body string) []byte {
	g.Helper()
	w := g.serve(request(method, query, body))
	if w.Code != http.StatusOK {
		g.Fatalf("%s %s: %d %s", query, body, w.Code, w.Body)
	}
	return w.Body.Bytes()
}

func (g *game) send(command string) { g.Helper(); g.fetch("POST", "", command) }

// look gets a frame with the boss selected.
func (g *game) look() (f frame) {
	g.Helper()
	data := g.fetch("GET", "get=frame&actor="+string(g.fetch("GET", "get=actor&name=boss", "")), "")
	length, n := binary.LittleEndian.Uint32(data), binary.LittleEndian.Uint32(data[4:])
	if err := json.Unmarshal(data[8:8+length], &f); err != nil || length%4 != 0 {
		g.Fatal(length, err)
	}
	f.ids, f.xs, f.ys, f.doing, f.teams, f.facings = make([]uint32, n), make([]float32, n), make([]float32, n), make([]uint16, n), make([]uint8, n), make([]uint8, n)
	f.radii = make([]uint8, n)
	data = data[8+length:]
	for _, column := range f.columns() {
		used, err := binary.Decode(data, binary.LittleEndian, column)
		if err != nil {
			g.Fatal(err)
		}
		data = data[used:]
	}
	return f
}
