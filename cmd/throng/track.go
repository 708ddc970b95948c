package main

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/engine/debug"
	"github.com/throng/throng/scene"
)

// position is what --track calls an actor's place.
const position = "position"

// tracker adds to a trace the positions and stats that have changed.
type tracker struct {
	engine *throng.Engine
	names  []string
	// last has what was last printed. A stat's value is in X.
	last map[tracked]throng.Point
}

type tracked struct {
	actor throng.Actor
	name  string
}

// reading is a line of the trace.
type reading struct {
	Tick  uint32    `json:"tick"`
	Actor string    `json:"actor"`
	Event string    `json:"event"`
	Name  string    `json:"name"`
	Value *float32  `json:"value,omitempty"`
	At    []float32 `json:"at,omitempty"`
}

func newTracker(engine *throng.Engine, names []string) (*tracker, error) {
	known := append([]string{position}, debug.Of(engine).Stats()...)
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("--track: %s", new(source.Faults).Unknown("stat", name, known))
		}
	}
	return &tracker{engine, names, map[tracked]throng.Point{}}, nil
}

// record writes what the last tick has changed, and all of an actor that is new.
func (t *tracker) record(w io.Writer) error {
	if len(t.names) == 0 {
		return nil
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	for _, actor := range slices.Sorted(t.engine.Actors()) {
		for _, name := range t.names {
			now, key := t.read(actor, name), tracked{actor, name}
			if before, seen := t.last[key]; seen && before == now {
				continue
			}
			t.last[key] = now
			line := reading{Tick: t.engine.Tick() - 1, Actor: source.Printable(scene.Name(t.engine, actor)), Event: "stat", Name: source.Printable(name), Value: &now.X}
			if name == position {
				line.Event, line.Name, line.Value, line.At = position, "", nil, t.written(now)
			}
			if err := encoder.Encode(line); err != nil {
				return err
			}
		}
	}
	return nil
}

// written is a point of the plane as a config writes it.
func (t *tracker) written(point throng.Point) []float32 {
	at, floor := debug.Of(t.engine).Local(point)
	if floor > 0 {
		return []float32{at.X, at.Y, float32(floor)}
	}
	return []float32{at.X, at.Y}
}

func (t *tracker) read(actor throng.Actor, name string) throng.Point {
	view := debug.Of(t.engine)
	if name == position {
		return view.Body(actor).At
	}
	return throng.Point{X: view.Stat(actor, name)} // a reload may have dropped the stat
}
