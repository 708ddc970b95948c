package ecs

import (
	"fmt"
	"iter"
	"reflect"
)

// Component is a kind of column. A table may have any number of columns of one component.
type Component[T any] struct{ of *registry[T] }

type registry[T any] struct {
	world   *World
	columns [][]*Column[T] // by table
	slabs   []*slab[T]     // by table
}

// Term is a Component of any type, as Query takes them.
type Term interface{ isIn(t *Table) bool }

// NewComponent declares a component. It panics if T holds a pointer, string, slice, map, channel,
// function or interface: rows are moved as plain memory.
func NewComponent[T any](w *World) Component[T] {
	if t := reflect.TypeFor[T](); !pointerFree(t) {
		panic(fmt.Sprintf("ecs: component type %v holds a pointer", t))
	}
	return Component[T]{&registry[T]{world: w}}
}

func pointerFree(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return pointerFree(t.Elem())
	case reflect.Struct:
		for i := range t.NumField() {
			if !pointerFree(t.Field(i).Type) {
				return false
			}
		}
		return true
	}
	return reflect.Bool <= t.Kind() && t.Kind() <= reflect.Complex128
}

// Add gives t one more column of c, all zero. The table may already have rows.
func (c Component[T]) Add(t *Table) *Column[T] { return c.add(&Column[T]{table: t}) }

func (c Component[T]) add(column *Column[T]) *Column[T] {
	t := column.table
	t.mustBeOf(c.of.world)
	t.attach(column)
	for len(c.of.columns) <= t.index {
		c.of.columns = append(c.of.columns, nil)
	}
	c.of.columns[t.index] = append(c.of.columns[t.index], column)
	return column
}

// In is t's columns of c, in the order they were added. The slice must not be written.
func (c Component[T]) In(t *Table) []*Column[T] {
	t.mustBeOf(c.of.world)
	if t.index >= len(c.of.columns) {
		return nil
	}
	return c.of.columns[t.index]
}

func (c Component[T]) isIn(t *Table) bool { return len(c.In(t)) > 0 }

// Query yields the tables that have all the components, in order of Index.
func (w *World) Query(components ...Term) iter.Seq[*Table] {
	return func(yield func(*Table) bool) {
		for _, t := range w.tables {
			if t.hasAll(components) && !yield(t) {
				return
			}
		}
	}
}

func (t *Table) hasAll(components []Term) bool {
	for _, c := range components {
		if !c.isIn(t) {
			return false
		}
	}
	return true
}
