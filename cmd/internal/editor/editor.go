// Package editor is the server of throng edit: the inspector, with calls that change the config's files. It is
// internal to the commands, so an inspector in a game has no way to write.
package editor

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/inspect"
	"github.com/throng/throng/internal/config/edit"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/stage"
	"github.com/throng/throng/internal/config/watch"
)

// Setup makes the engine of a config's scene. The stubs are those of a test, and count most.
type Setup func(config *defs.Config, stubs []defs.Stub) (*throng.Engine, error)

// Editor is an [http.Handler] that edits one config.
type Editor struct {
	path, name, token string
	setup             Setup
	scene             *scene
	routes            http.Handler

	// mu guards the rest. Whoever holds it never waits for the scene's locks, as a frame may take long.
	mu      sync.Mutex
	doc     *edit.Document
	history history
	state   state
	// maps is a digest of the map files as they were when the document was checked.
	maps string
	// changed is closed, and made anew, when the state changes.
	changed chan struct{}
	// rerun is that of the document, until it ends or the document changes.
	rerun *rerun
}

// New opens the config in a file or a folder, which may have faults, be empty, or not exist yet.
func New(path string, setup Setup, options inspect.Options) (*Editor, error) {
	doc, err := edit.Open(path)
	if err != nil {
		return nil, err
	}
	e := &Editor{path: path, name: options.Name, token: rand.Text(), setup: setup, changed: make(chan struct{})}
	first := e.check(doc, "open")
	if e.state.Running = first != nil; first == nil {
		first = &run{doc: doc, config: new(defs.Config), isStandIn: true}
		if first.engine, err = setup(first.config, nil); err != nil {
			return nil, err
		}
	}
	first.makeTwin(setup)
	e.scene = newScene(first, options)
	e.routes = e.newRoutes()
	return e, nil
}

// Token must come with every call of the page.
func (e *Editor) Token() string { return e.token }

// Frame is [inspect.Inspector.Frame] for the editor's scene.
func (e *Editor) Frame(elapsed time.Duration) { e.scene.frame(elapsed) }

// Watch takes in the saves of other programs until ctx is done.
func (e *Editor) Watch(ctx context.Context) error {
	return watch.Changes(ctx, e.path, func() {
		e.mu.Lock()
		defer e.mu.Unlock()
		e.refresh() // a folder that is gone may come back, and until then every edit says so
	})
}

// Close ends the scene. Frame and Watch must have returned.
func (e *Editor) Close() {
	e.mu.Lock()
	e.stopRerun()
	e.mu.Unlock()
	e.scene.close()
}

// refresh takes in what is on the disk, if that has changed.
func (e *Editor) refresh() error {
	doc, err := e.doc.Reopen()
	if err != nil {
		return err
	}
	if outside := e.doc.DiffTo(doc); len(outside) > 0 || mapsDigest(doc) != e.maps {
		e.history.forget(outside)
		e.show(doc, "outside")
	}
	return nil
}

// mapsDigest is one of the files that a config names, beyond its own.
func mapsDigest(doc *edit.Document) string {
	config, err := doc.Config()
	if err != nil {
		return ""
	}
	sum := sha256.New()
	for _, name := range slices.Concat(resolve.Files(config)[len(source.OriginOf(config).Files):], stage.MapFiles(config)) {
		if info, err := os.Stat(name); err == nil {
			fmt.Fprintln(sum, name, info.Size(), info.ModTime())
		}
	}
	return string(sum.Sum(nil))
}

// show makes a document the present one, and runs the scene again with it if it has no faults.
func (e *Editor) show(doc *edit.Document, cause string) {
	e.stopRerun()
	if next := e.check(doc, cause); next != nil {
		e.startRerun(next, false)
	}
	e.publish()
}

func (e *Editor) publish() {
	e.state.Serial++
	close(e.changed)
	e.changed = make(chan struct{})
}

// begin is the start of every change. It refuses one that was made for another revision than the one on the disk.
func (e *Editor) begin(revision string) error {
	if err := e.refresh(); err != nil {
		return err
	}
	if revision != e.state.Revision {
		return edit.ErrConflict
	}
	return nil
}

// save writes a diff, or takes in what has come between.
func (e *Editor) save(diff edit.Diff) error {
	err := diff.Save()
	if errors.Is(err, edit.ErrConflict) {
		return errors.Join(err, e.refresh())
	}
	return err
}

// edited is the answer to a change.
type edited struct {
	State state       `json:"state"`
	Path  edit.Path   `json:"path"`
	Also  []edit.Path `json:"also"`
}

type editRequest struct {
	Revision string    `json:"revision"`
	Ops      []edit.Op `json:"ops"`
	Label    string    `json:"label"`
}

func (e *Editor) edit(_ context.Context, r editRequest) (edited, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if err := e.begin(r.Revision); err != nil {
		return edited{}, err
	}
	result, err := e.doc.Apply(r.Ops...)
	if err != nil {
		return edited{}, refusal{err}
	}
	if diff := e.doc.DiffTo(result.Document); len(diff) > 0 {
		if err := e.save(diff); err != nil {
			return edited{}, err
		}
		e.history.add(step{diff, labelOf(r), r.Ops[len(r.Ops)-1].Path, result.Path})
		e.show(result.Document, "edit")
	}
	return edited{e.state, result.Path, append([]edit.Path{}, result.Also...)}, nil
}

type revisionRequest struct {
	Revision string `json:"revision"`
}

func (e *Editor) undo(_ context.Context, r revisionRequest) (edited, error) {
	return e.travel(r.Revision, "undo", &e.history.past, &e.history.future)
}

func (e *Editor) redo(_ context.Context, r revisionRequest) (edited, error) {
	return e.travel(r.Revision, "redo", &e.history.future, &e.history.past)
}

// travel takes back the last step of one side of the history, and puts that on the other.
func (e *Editor) travel(revision, cause string, from, to *[]step) (edited, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if err := e.begin(revision); err != nil {
		return edited{}, err
	}
	if len(*from) == 0 {
		return edited{}, refusal{errors.New("there is nothing to " + cause)}
	}
	back := (*from)[len(*from)-1].reversed()
	doc, err := e.doc.Patched(back.diff)
	if err == nil {
		err = e.save(back.diff)
	}
	if err != nil {
		return edited{}, err
	}
	*from, *to = (*from)[:len(*from)-1], append(*to, back)
	e.show(doc, cause)
	return edited{e.state, back.after, []edit.Path{}}, nil
}
