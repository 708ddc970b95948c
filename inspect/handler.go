package inspect

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/base/webpage"
	"github.com/throng/throng/internal/engine/debug"
	"github.com/throng/throng/internal/engine/outline"
)

// errAbsent is the answer while the game does not call Frame, as when it is stopped in a debugger.
var errAbsent = errors.New("it is not running frames")

// ServeHTTP serves the page and its requests. They differ only in their query, so the inspector works
// under any path. What passes between the two is not an API.
func (in *Inspector) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	nonce := rand.Text()
	for name, value := range map[string]string{"Content-Security-Policy": webpage.Policy(nonce), "X-Content-Type-Options": "nosniff",
		"Cache-Control": "no-store", "Cross-Origin-Resource-Policy": "same-origin", "Content-Type": "application/octet-stream"} {
		w.Header().Set(name, value)
	}
	if err := in.admit(r); err != nil {
		http.Error(w, err.Error(), http.StatusForbidden)
		return
	}
	var body []byte
	var err error
	switch {
	case r.Method == http.MethodPost:
		err = in.post(w, r)
	case r.Method != http.MethodGet:
		w.Header().Set("Allow", "GET, POST")
		http.Error(w, "the inspector takes GET and POST", http.StatusMethodNotAllowed)
		return
	case r.URL.Query().Has("get"):
		body, err = in.get(r)
	default:
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		body = page(r, nonce)
	}
	switch {
	case errors.Is(err, errAbsent):
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
	case err != nil:
		http.Error(w, err.Error(), http.StatusBadRequest)
	default:
		w.Header().Set("Content-Length", strconv.Itoa(len(body)))
		w.Write(body)
	}
}

// inFrame has the game's goroutine run a job, and waits for it. Jobs copy what they need; encoding it
// and sending it are left to the request's goroutine.
func inFrame[T any](in *Inspector, r *http.Request, job func(*session) (T, error)) (result T, err error) {
	done := make(chan struct{})
	select {
	case <-in.closed:
		return result, errAbsent
	default:
	}
	for {
		select {
		case in.jobs <- func(s *session) { defer close(done); result, err = job(s) }:
			<-done
			return result, err
		case <-r.Context().Done():
		case <-in.closed:
		case <-time.After(10 * time.Second):
			if in.replays.Load() > 0 {
				continue
			}
		}
		return result, errAbsent
	}
}

func (in *Inspector) post(w http.ResponseWriter, r *http.Request) error {
	// No form can send this type, so another site cannot send a command without the browser asking first.
	if r.Header.Get("Content-Type") != "application/json" {
		return errors.New("a command must be application/json")
	}
	var c command
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, 1<<16)).Decode(&c); err != nil {
		return fmt.Errorf("cannot read the command: %w", err)
	}
	_, err := inFrame(in, r, func(s *session) (struct{}, error) { return struct{}{}, s.obey(c) })
	return err
}

func (in *Inspector) get(r *http.Request) ([]byte, error) {
	query := r.URL.Query()
	floor, _ := strconv.Atoi(query.Get("floor")) // what is no number is the ground floor
	switch query.Get("get") {
	case "frame":
		actor, _ := strconv.ParseUint(query.Get("actor"), 10, 32) // what is no number selects nobody
		f, err := inFrame(in, r, func(s *session) (*frame, error) { return s.frame(throng.Actor(actor), floor), nil })
		if err != nil {
			return nil, err
		}
		return f.encode()
	case "terrain":
		tiles, err := inFrame(in, r, func(s *session) (floorTiles, error) { return s.tiles(floor), nil })
		if err != nil {
			return nil, err
		}
		return tiles.encode(), nil
	case "actor":
		after, _ := strconv.ParseUint(query.Get("after"), 10, 32) // what is no number starts from the first
		search := search{query.Get("name"), query.Has("exact"), throng.Actor(after)}
		return inFrame(in, r, func(s *session) ([]byte, error) { return s.find(search) })
	case "replaying":
		return json.Marshal(in.replays.Load() > 0)
	case "graph":
		graph, err := inFrame(in, r, func(s *session) (*outline.Graph, error) { return s.graph(query.Get("behavior")) })
		if err != nil {
			return nil, err
		}
		return json.Marshal(graph)
	case "recording":
		return inFrame(in, r, (*session).save)
	}
	return nil, fmt.Errorf("there is no %q to get", query.Get("get"))
}

func (s *session) graph(name string) (*outline.Graph, error) {
	if err := s.checkBehavior(name); err != nil {
		return nil, err
	}
	return debug.Of(s.shown()).Outline(s.config(), name), nil
}

func (s *session) save() ([]byte, error) {
	if s.recording == nil {
		return nil, errors.New("no history is kept")
	}
	return s.recording.Save(nil)
}
