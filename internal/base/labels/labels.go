// Package labels reads the pprof labels of the running goroutine, which package pprof can only replace.
package labels

import (
	"context"
	"reflect"
	"runtime/pprof"
	"unsafe"
)

// The runtime keeps this name for callers outside it; see https://go.dev/issue/67401.
//
//go:linkname current runtime/pprof.runtime_getProfLabel
func current() unsafe.Pointer

// Set is the labels of a goroutine at some time. Sets are equal if nothing has replaced them in between.
type Set struct{ at unsafe.Pointer }

// Current is the labels of the calling goroutine.
func Current() Set { return Set{current()} }

// Context is a context that has the labels.
func (s Set) Context() context.Context {
	if s.at == nil {
		return context.Background()
	}
	// Package pprof exports neither its key nor the type of its value, but shows both to a context.
	var spy keySpy
	labelled := pprof.WithLabels(&spy, pprof.Labels())
	sample := labelled.Value(spy.key)
	return context.WithValue(context.Background(), spy.key, reflect.NewAt(reflect.TypeOf(sample).Elem(), s.at).Interface())
}

// keySpy is an empty context that notes the key it is asked for.
type keySpy struct {
	context.Context
	key any
}

func (s *keySpy) Value(key any) any {
	s.key = key
	return nil
}
