package throng

import (
	"errors"
	"slices"

	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/engine/program"
)

// StatID, TagID, VarID and EventID stand for names, so that a frame's reads and writes look nothing
// up. An id belongs to the engine that gave it, and stays good across reloads and restores. One whose
// name the config no longer has, like the zero id, reads as zero and cannot be written.
type (
	// StatID stands for a stat.
	StatID struct{ label int32 }
	// TagID stands for a tag.
	TagID struct{ label int32 }
	// VarID stands for a variable.
	VarID struct{ label int32 }
	// EventID stands for an event of the config, to send in a [Stimulus].
	EventID struct{ label int32 }
)

// StatID resolves the name of a stat.
func (e *Engine) StatID(name string) (StatID, error) {
	label, err := e.label("stat", name, &e.sim.Program.Stats.Names)
	return StatID{label}, err
}

// TagID resolves the name of a tag that the config or Options.Tags mentions.
func (e *Engine) TagID(name string) (TagID, error) {
	label, err := e.label("tag", name, &e.sim.Program.Tags.Names)
	return TagID{label}, err
}

// VarID resolves the name of a variable. A team's is named without "team.".
func (e *Engine) VarID(name string) (VarID, error) {
	label, err := e.label("variable", name, &e.sim.Program.Vars.Names)
	return VarID{label}, err
}

// EventID resolves the name of an event that the config mentions.
func (e *Engine) EventID(name string) (EventID, error) {
	if _, found := slices.BinarySearch(e.sim.Program.Config.EventNames, name); !found {
		return EventID{}, unknown("event", name, e.sim.Program.Config.EventNames)
	}
	return EventID{e.labels.Add(name)}, nil
}

func (e *Engine) label(kind, name string, known *program.Names) (int32, error) {
	if known.Find(name) == program.None {
		return 0, unknown(kind, name, known.List)
	}
	return e.labels.Add(name), nil
}

func unknown(kind, name string, known []string) error {
	return errors.New("throng: " + new(source.Faults).Unknown(kind, name, known))
}

// ids holds the running Program's records by label.
type ids struct {
	stats byLabel[program.Stat]
	tags  byLabel[program.Tag]
	vars  byLabel[program.Var]
}

type byLabel[T any] []*T

func (t byLabel[T]) at(label int32) *T {
	if int(label) < len(t) {
		return t[label]
	}
	return nil
}

func (i *ids) bind(p *program.Program) {
	i.stats, i.tags, i.vars = labelled(p.Labels, &p.Stats), labelled(p.Labels, &p.Tags), labelled(p.Labels, &p.Vars)
}

func labelled[T any](labels *program.Names, records *program.Records[T]) (table byLabel[T]) {
	for n, name := range records.List {
		label := labels.Add(name)
		for len(table) <= int(label) {
			table = append(table, nil)
		}
		table[label] = records.All[n]
	}
	return table
}
