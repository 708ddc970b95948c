package editor

import (
	"errors"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/edit"
	"github.com/throng/throng/internal/config/lint"
	"github.com/throng/throng/internal/config/stage"
	"github.com/throng/throng/internal/engine/debug"
)

// state is all that the page knows of the config. What it refers to is never changed, so a copy needs no lock.
type state struct {
	// Serial grows with any change, and Revision is a digest of the files.
	Serial   int    `json:"serial"`
	Revision string `json:"revision"`
	// Cause is that of the last change to the files: open, edit, undo, redo or outside.
	Cause    string                `json:"cause"`
	Name     string                `json:"name"`
	Files    []file                `json:"files"`
	Config   *edit.Value           `json:"config"`
	Where    map[string]edit.Where `json:"where"`
	Problems []problem             `json:"problems"`
	Names    map[string][]string   `json:"names"`
	// Undo and Redo are the labels of the steps that they would take.
	Undo string `json:"undo"`
	Redo string `json:"redo"`
	// Running is set if the scene is that of this revision.
	Running bool    `json:"running"`
	WhatIf  *whatIf `json:"whatIf"`
}

type file struct {
	Name   string `json:"name"`
	Exists bool   `json:"exists"`
	// Broken is set if the file does not parse, and then it has its Text.
	Broken bool   `json:"broken"`
	Text   string `json:"text,omitempty"`
}

type problem struct {
	Severity string    `json:"severity"`
	Message  string    `json:"message"`
	Path     edit.Path `json:"path"`
	File     string    `json:"file"`
	Line     int       `json:"line"`
	Column   int       `json:"column"`
}

// check makes a document the present one, and works out its state. It gives the start of its scene, or nil if it has faults.
func (e *Editor) check(doc *edit.Document, cause string) *run {
	e.doc, e.maps = doc, mapsDigest(doc)
	e.state = state{Serial: e.state.Serial, Revision: doc.Revision(), Cause: cause, Name: e.name, Files: []file{}, Config: doc.Tree,
		Where: doc.Places(), Names: doc.Names(), Undo: lastLabel(e.history.past), Redo: lastLabel(e.history.future)}
	for _, ref := range description().refs {
		e.state.Names[ref] = append([]string{}, e.state.Names[ref]...)
	}
	for _, f := range doc.Files {
		listed := file{Name: f.Name, Exists: f.Exists(), Broken: f.Broken}
		if f.Broken {
			listed.Text = f.Text()
		}
		e.state.Files = append(e.state.Files, listed)
	}
	r, err := newRun(doc, e.setup)
	if err != nil {
		e.state.Problems = problemsOf(doc, "fault", faultsOf(err))
		return nil
	}
	r.maps = e.maps
	resolved := debug.Of(r.engine).Config()
	warnings := append(lint.Warnings(r.config, resolved), lint.Skipped(r.config)...)
	e.state.Problems = problemsOf(doc, "warning", append(warnings, stage.Warnings(r.config, resolved, r.engine.Tile)...))
	return r
}

func faultsOf(err error) defs.Faults {
	if faults, ok := errors.AsType[defs.Faults](err); ok {
		return faults
	}
	return defs.Faults{{Message: strings.TrimPrefix(err.Error(), "throng: ")}}
}

func problemsOf(doc *edit.Document, severity string, faults defs.Faults) []problem {
	problems := []problem{}
	for i, path := range doc.PathsOf(faults) {
		f := faults[i]
		if f.Line > 0 {
			f.File = doc.NameOf(f.File)
		}
		problems = append(problems, problem{severity, f.Message, path, f.File, f.Line, f.Column})
	}
	return problems
}
