package resolve

import (
	"reflect"
	"slices"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/source"
)

// meter finds how large a config would be with its shared tasks and plans expanded, without expanding
// them, and finds their cycles. In a config built in code it also stops at a cycle of pointers.
type meter struct {
	*resolver
	nodes, deepest int
	extents        map[use]extent
	// open is the uses being measured, outermost first.
	open   []use
	cyclic bool
}

// use is a shared task or a domain.
type use struct {
	table, name string
}

type extent struct{ nodes, height int }

func (r *resolver) measure() (bounded, acyclic bool) {
	m := meter{resolver: r, extents: map[use]extent{}}
	config := reflect.ValueOf(r.in).Elem()
	for _, table := range kinds.Config.Fields {
		records := table.In(config)
		if records.Kind() != reflect.Slice {
			m.walk(records, 0)
			if m.over(r.root.field(table.Name())) {
				return false, false
			}
			continue
		}
		for i := range records.Len() {
			name := recordName(records.Index(i))
			if _, measured := m.extents[use{table.Name(), name}]; table.GoName != "SharedTasks" && table.GoName != "Domains" {
				m.walk(records.Index(i), 0)
			} else if r.names[tables[table.Name()].ref].indexOf[name] != i {
				m.walk(records.Index(i), 0)
			} else if !measured {
				m.expand(table.Name(), name, 0)
			}
			if m.spent() && m.over(r.record(table.Name(), i, name)) {
				return false, false
			}
		}
	}
	return true, !m.cyclic
}

func (m *meter) spent() bool { return m.nodes > source.MaxNodes || m.deepest > source.MaxDepth }

func (m *meter) over(at *site) bool {
	if m.deepest > source.MaxDepth {
		m.report(at, "with shared tasks and plans expanded, nodes nest deeper than the limit of %d levels", source.MaxDepth)
	} else if m.spent() {
		m.report(at, "with shared tasks and plans expanded, the config has more than the limit of %d nodes", source.MaxNodes)
	}
	return m.spent()
}

var (
	exprType    = reflect.TypeFor[defs.Expr]()
	runTaskType = reflect.TypeFor[defs.RunTask]()
	planType    = reflect.TypeFor[defs.Plan]()
)

func (m *meter) walk(v reflect.Value, depth int) {
	if m.spent() {
		return
	}
	switch v.Kind() {
	case reflect.Interface:
		if !v.IsNil() {
			m.nodes, m.deepest = m.nodes+1, max(m.deepest, depth+1)
			m.walk(v.Elem(), depth+1)
		}
	case reflect.Pointer:
		m.walk(v.Elem(), depth)
	case reflect.Slice:
		if v.Type().Elem().Kind() != reflect.Interface {
			m.nodes += v.Len()
		}
		for i := 0; i < v.Len() && !m.spent(); i++ {
			m.walk(v.Index(i), depth)
		}
	case reflect.Map:
		for _, item := range v.Seq2() {
			m.walk(item, depth)
		}
	case reflect.String:
		if v.Type() == exprType {
			m.nodes += min(v.Len(), source.MaxExpressionBytes) / 4
		}
	case reflect.Struct:
		if k := kinds.Of(v.Type()); k != nil {
			for _, f := range k.Fields {
				m.walk(f.In(v), depth)
			}
		}
		if v.Type() == runTaskType {
			m.expand("shared_ai_task", v.Field(0).String(), depth)
		} else if v.Type() == planType || v.Type() == reflect.TypeFor[defs.Achieve]() {
			m.expand("htn_domain", v.Field(0).String(), depth)
		}
	}
}

// expand counts a use of a shared task or a domain, which it walks only the first time.
func (m *meter) expand(table, reference string, depth int) {
	known := m.names[tables[table].ref]
	name, ok := known.find(reference)
	if !ok {
		return
	}
	this, index := use{table, name}, known.indexOf[name]
	if e, measured := m.extents[this]; measured {
		m.nodes, m.deepest = m.nodes+e.nodes, max(m.deepest, depth+e.height)
		return
	}
	if start := slices.Index(m.open, this); start >= 0 {
		var ring []string
		for _, u := range m.open[start:] {
			ring = append(ring, u.name)
		}
		m.cyclic = true
		m.cycle(known.what, ring, m.record(table, index, name))
		return
	}
	nodes, deepest := m.nodes, m.deepest
	m.open, m.deepest = append(m.open, this), depth
	m.walk(kinds.Config.Field(table).In(reflect.ValueOf(m.in).Elem()).Index(index), depth)
	m.extents[this] = extent{m.nodes - nodes, m.deepest - depth}
	m.open, m.deepest = m.open[:len(m.open)-1], max(deepest, m.deepest)
}

// cycle reports a ring of records, the last of which uses the first.
func (r *resolver) cycle(what string, ring []string, at *site) {
	const most = 12
	var steps []string
	for _, name := range ring[:min(len(ring), most)] {
		steps = append(steps, quote(name))
	}
	if len(ring) > most {
		steps = append(steps, "...")
	}
	r.report(at, "the %s %s is in a cycle: %s -> %[2]s", what, steps[0], strings.Join(steps, " -> "))
}
