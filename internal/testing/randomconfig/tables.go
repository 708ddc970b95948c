package randomconfig

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/throng/throng/defs"
)

// table is one of a config's tables, whose random records are named by a prefix and a number.
type table struct {
	prefix string
	// least is the fewest records that a new config has.
	least int
	records
}

// records are the edits of a table. None writes to the slice that the config had.
type records interface {
	// put draws a record, in place of the one of that name or else at the end.
	put(g *generator, cfg *defs.Config, name string)
	// tweak draws one field of a record again.
	tweak(g *generator, cfg *defs.Config, name string)
	remove(cfg *defs.Config, name string)
	shuffle(g *generator, cfg *defs.Config)
	// list gives the names that have a prefix, of the records that hold a text. Every record holds "".
	list(cfg *defs.Config, prefix, text string) []string
}

var tables = []table{
	tableOf("Stat", 2, (*generator).stat, func(c *defs.Config) *[]defs.Stat { return &c.Stats }),
	tableOf("Ability", 2, (*generator).ability, func(c *defs.Config) *[]defs.Ability { return &c.Abilities }),
	tableOf("Status", 2, (*generator).status, func(c *defs.Config) *[]defs.Status { return &c.Statuses }),
	tableOf("Modifier", 1, (*generator).modifier, func(c *defs.Config) *[]defs.Modifier { return &c.Modifiers }),
	tableOf("Goal", 1, (*generator).goal, func(c *defs.Config) *[]defs.GoalDefinition { return &c.Goals }),
	tableOf("Sense", 3, (*generator).sense, func(c *defs.Config) *[]defs.GoalGenerator { return &c.Generators }),
	tableOf("Shared", 1, (*generator).sharedTask, func(c *defs.Config) *[]defs.SharedTask { return &c.SharedTasks }),
	tableOf("Domain", 1, (*generator).domain, func(c *defs.Config) *[]defs.Domain { return &c.Domains }),
	tableOf("Behavior", 4, (*generator).behavior, func(c *defs.Config) *[]defs.Behavior { return &c.Behaviors }),
	tableOf("Group", 2, (*generator).group, func(c *defs.Config) *[]defs.Group { return &c.Groups }),
	tableOf("Archetype", 2, (*generator).archetype, func(c *defs.Config) *[]defs.Archetype { return &c.Archetypes }),
}

// recordsOf is the records of a type, whose first field is the name.
type recordsOf[T any] struct {
	draw func(*generator, string) T
	in   func(*defs.Config) *[]T
}

func tableOf[T any](prefix string, least int, draw func(*generator, string) T, in func(*defs.Config) *[]T) table {
	return table{prefix, least, recordsOf[T]{draw, in}}
}

func nameOf[T any](record T) string { return reflect.ValueOf(record).Field(0).String() }

// own gives the config its own copy of the table, and finds a record in it.
func (r recordsOf[T]) own(cfg *defs.Config, name string) (all []T, n int) {
	all = slices.Clone(*r.in(cfg))
	*r.in(cfg) = all
	return all, slices.IndexFunc(all, func(record T) bool { return nameOf(record) == name })
}

func (r recordsOf[T]) put(g *generator, cfg *defs.Config, name string) {
	if all, n := r.own(cfg, name); n >= 0 {
		all[n] = r.draw(g, name)
	} else {
		*r.in(cfg) = append(all, r.draw(g, name))
	}
}

func (r recordsOf[T]) tweak(g *generator, cfg *defs.Config, name string) {
	all, n := r.own(cfg, name)
	record, other := reflect.ValueOf(&all[n]).Elem(), reflect.ValueOf(r.draw(g, name))
	for _, field := range g.Perm(record.NumField()) {
		if !reflect.DeepEqual(record.Field(field).Interface(), other.Field(field).Interface()) {
			record.Field(field).Set(other.Field(field))
			return
		}
	}
}

func (r recordsOf[T]) remove(cfg *defs.Config, name string) {
	all, n := r.own(cfg, name)
	*r.in(cfg) = slices.Delete(all, n, n+1)
}

func (r recordsOf[T]) shuffle(g *generator, cfg *defs.Config) {
	all, _ := r.own(cfg, "")
	g.Shuffle(len(all), func(a, b int) { all[a], all[b] = all[b], all[a] })
}

func (r recordsOf[T]) list(cfg *defs.Config, prefix, text string) (names []string) {
	for _, record := range *r.in(cfg) {
		if name := nameOf(record); strings.HasPrefix(name, prefix) && (text == "" || mentions(record, text)) {
			names = append(names, name)
		}
	}
	return names
}

// mentions reports whether a name stands anywhere in a record.
func mentions[T any](record T, name string) bool {
	text, err := json.Marshal(record)
	return err == nil && bytes.Contains(text, []byte(`"`+name+`"`))
}
