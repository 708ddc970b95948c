// Package lint finds what is legal in a config but is unlikely to be meant.
package lint

import (
	"fmt"
	"reflect"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/source"
)

// Warnings lists the warnings for a config and its resolved form, in order of position.
func Warnings(cfg *defs.Config, resolved *resolve.Resolved) defs.Faults {
	l := linter{
		cfg: cfg, Resolved: resolved, sent: map[string]string{}, heard: map[string]string{},
		sharedTasks: map[string]int{}, abilities: map[string]defs.Ability{}, bases: basesOf(&resolved.Config),
	}
	for i, task := range cfg.SharedTasks {
		l.sharedTasks[task.Name] = i
	}
	for _, ability := range resolved.Abilities {
		l.abilities[ability.Name] = ability
	}
	l.behaviors()
	l.dead()
	l.unyielding()
	l.undropped()
	l.stats()
	for table, f := range kinds.FieldsOf(resolved.Config) {
		l.walk(table, f.Name())
	}
	l.events()
	l.slips()
	l.targets()
	l.ground()
	return source.Sorted[defs.Fault](&l.warnings)
}

// Skipped lists the warnings about what a config's folder holds that was not read.
func Skipped(cfg *defs.Config) defs.Faults {
	var skipped source.Faults
	if origin := source.OriginOf(cfg); origin != nil {
		skipped.Merge(&origin.Skipped)
	}
	return source.Sorted[defs.Fault](&skipped)
}

type linter struct {
	cfg *defs.Config
	*resolve.Resolved
	warnings source.Faults
	// sent and heard give the first path at which each event is.
	sent, heard map[string]string
	sharedTasks map[string]int
	abilities   map[string]defs.Ability
	bases       map[string]bool
}

// basesOf finds the archetypes that are only extended. What they lack is for those that extend them to give.
func basesOf(cfg *defs.Config) map[string]bool {
	bases := map[string]bool{}
	for _, archetype := range cfg.Archetypes {
		if archetype.Extends != "" {
			bases[archetype.Extends] = true
		}
	}
	if len(bases) == 0 {
		return nil
	}
	for node := range kinds.Nodes(cfg) {
		if _, extends := node.(defs.Archetype); extends {
			continue
		}
		for field, f := range kinds.FieldsOf(node) {
			if f.Ref == "archetype" {
				delete(bases, field.String())
			}
		}
	}
	return bases
}

var quote = source.Quote

func (l *linter) warn(path, format string, args ...any) {
	at := resolve.FaultAt(l.cfg, path, "")
	l.warnings.Add(source.Pos{File: at.File, Line: at.Line, Column: at.Column}, format, args...)
}

// walk visits every record and node in a value.
func (l *linter) walk(v reflect.Value, path string) {
	switch v.Kind() {
	case reflect.Interface, reflect.Pointer:
		l.walk(v.Elem(), path)
	case reflect.Slice:
		for i := range v.Len() {
			l.walk(v.Index(i), fmt.Sprintf("%s[%d]", path, i))
		}
	case reflect.Struct:
		node := v.Interface()
		if expansion, ok := node.(defs.WithLocalVar); ok && expansion.Label != "" {
			if i, shared := l.sharedTasks[expansion.Label]; shared {
				l.walk(reflect.ValueOf(expansion.Body), fmt.Sprintf("shared_ai_task[%d].task", i))
				return
			}
		}
		l.node(node, path)
		for field, f := range kinds.FieldsOf(node) {
			if f.Ref == "event" && field.String() != "" {
				l.event(node, field.String(), path+"."+f.Name())
			} else if !field.IsZero() {
				l.walk(field, path+"."+f.Name())
			}
		}
	}
}
