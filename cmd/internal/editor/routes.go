package editor

import (
	"context"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/throng/throng/internal/config/edit"
	"github.com/throng/throng/internal/config/expression"
	"github.com/throng/throng/internal/config/source"
)

// refusal is the error for a call that was understood and cannot be done, and malformed for one that was not.
type (
	refusal   struct{ error }
	malformed struct{ error }
)

func refuse(format string, args ...any) error { return refusal{fmt.Errorf(format, args...)} }

// patience is how long a call waits for the state to change.
const patience = 25 * time.Second

// ServeHTTP serves the page, the inspector's calls and the editor's. What passes between page and server is not an API.
func (e *Editor) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// No other site can learn the token, or send this header without the browser asking first.
	if strings.HasPrefix(r.URL.Path, "/api/") && subtle.ConstantTimeCompare([]byte(r.Header.Get("X-Throng-Token")), []byte(e.token)) != 1 {
		reply(w, http.StatusForbidden, failure{Error: "this page lacks the editor's token; open the address that throng edit has printed"})
		return
	}
	e.routes.ServeHTTP(w, r)
}

func (e *Editor) newRoutes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", page(e.scene.inspector))
	mux.HandleFunc("/api/", func(w http.ResponseWriter, r *http.Request) {
		reply(w, http.StatusNotFound, failure{Error: "there is no such call"})
	})
	mux.Handle("GET /api/state", answer(e, e.awaitState))
	mux.Handle("GET /api/schema", answer(e, func(*http.Request) (*schemaInfo, error) { return description(), nil }))
	mux.Handle("POST /api/edit", posted(e, e.edit))
	mux.Handle("POST /api/undo", posted(e, e.undo))
	mux.Handle("POST /api/redo", posted(e, e.redo))
	mux.Handle("POST /api/restart", posted(e, e.restart))
	mux.Handle("POST /api/scores", posted(e, e.scores))
	mux.Handle("POST /api/tiles", posted(e, e.tiles))
	mux.Handle("POST /api/test", posted(e, e.makeTest))
	mux.Handle("POST /api/tests", posted(e, e.runTests))
	mux.Handle("POST /api/expression", posted(e, func(_ context.Context, r text) (expression.Handles, error) {
		if len(r.Text) > source.MaxExpressionBytes {
			return expression.Handles{}, refuse("the expression is longer than the limit of %d bytes", source.MaxExpressionBytes)
		}
		return expression.HandlesOf(r.Text), nil
	}))
	return mux
}

type failure struct {
	Error string `json:"error"`
	// State comes with a conflict.
	State *state `json:"state,omitempty"`
}

func answer[Answer any](e *Editor, call func(*http.Request) (Answer, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		switch result, err := call(r); {
		case err == nil:
			reply(w, http.StatusOK, result)
		case errors.Is(err, edit.ErrConflict):
			now, _ := e.present()
			reply(w, http.StatusConflict, failure{err.Error(), &now})
		case errors.As(err, new(refusal)):
			reply(w, http.StatusUnprocessableEntity, failure{Error: err.Error()})
		case errors.As(err, new(malformed)):
			reply(w, http.StatusBadRequest, failure{Error: err.Error()})
		default:
			reply(w, http.StatusInternalServerError, failure{Error: err.Error()})
		}
	}
}

func posted[Request, Answer any](e *Editor, call func(context.Context, Request) (Answer, error)) http.HandlerFunc {
	return answer(e, func(r *http.Request) (none Answer, err error) {
		var request Request
		decoder := json.NewDecoder(http.MaxBytesReader(nil, r.Body, source.MaxConfigBytes))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&request); err != nil {
			return none, malformed{fmt.Errorf("cannot read the request: %w", err)}
		}
		return call(r.Context(), request)
	})
}

func reply[Body any](w http.ResponseWriter, status int, body Body) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	data, err := json.Marshal(body)
	if err != nil {
		reply(w, http.StatusInternalServerError, failure{Error: err.Error()})
		return
	}
	w.WriteHeader(status)
	w.Write(data)
}

// present is the state, and a channel that is closed when it changes.
func (e *Editor) present() (state, <-chan struct{}) {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.state, e.changed
}

// awaitState waits for a change if the page has the present state already.
func (e *Editor) awaitState(r *http.Request) (state, error) {
	now, changed := e.present()
	if r.URL.Query().Get("after") == strconv.Itoa(now.Serial) {
		select {
		case <-changed:
		case <-r.Context().Done():
		case <-time.After(patience):
		}
		now, _ = e.present()
	}
	return now, nil
}

type text struct {
	Text string `json:"text"`
}

func (e *Editor) document() *edit.Document {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.doc
}
