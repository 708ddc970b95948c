package native

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"unsafe"

	"github.com/throng/throng/internal/base/fmath"
)

// maxState is the most bytes that an action's state may take. Each word of it is a column.
const maxState = 256

// layout says how a state type is kept in word columns.
type layout struct {
	// used is, for each word, the bits that belong to a field. Padding may hold anything, and must
	// not reach a hash or a snapshot.
	used  []uint32
	shape uint64
}

func layoutOf(t reflect.Type) (layout, error) {
	if t.Size() > maxState {
		return layout{}, fmt.Errorf("its state, a %v, takes %d bytes; the most is %d", t, t.Size(), maxState)
	}
	var l layout
	var used [maxState]byte
	if part := l.cover(t, used[:]); part != nil {
		return layout{}, fmt.Errorf("its state, a %v, holds a %v; it may hold only numbers and bools, and arrays and structs of them", t, part)
	}
	for at := uintptr(0); at < t.Size(); at += 4 {
		l.used = append(l.used, binary.NativeEndian.Uint32(used[at:]))
	}
	return l, nil
}

// cover marks the bytes of a type's fields, and returns the first part of it that is not plain data.
func (l *layout) cover(t reflect.Type, used []byte) (part reflect.Type) {
	switch kind := t.Kind(); {
	case kind == reflect.Array:
		for n := 0; n < t.Len() && t.Size() > 0 && part == nil; n++ {
			part = l.cover(t.Elem(), used[uintptr(n)*t.Elem().Size():])
		}
	case kind == reflect.Struct:
		for n := 0; n < t.NumField() && part == nil; n++ {
			if f := t.Field(n); f.Name != "_" {
				part = l.cover(f.Type, used[f.Offset:])
			}
		}
	case kind >= reflect.Bool && kind <= reflect.Complex128:
		l.shape = fmath.Fold(l.shape, uint64(kind)<<32|uint64(len(used)))
		for n := range t.Size() {
			used[n] = 0xff
		}
	default:
		return t
	}
	return part
}

// cell holds a state with room and alignment for reading it as whole words.
type cell[S any] struct {
	_     [0]uint32
	state S
	_     [3]byte
}

func (c *cell[S]) words(n int) []uint32 { return unsafe.Slice((*uint32)(unsafe.Pointer(c)), n) }
