package wire

import (
	"encoding/binary"
	"errors"
	"math"

	"github.com/throng/throng/components"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
)

// Coder writes the values that it is pointed at, or reads into them. The zero Coder writes, and never
// changes a value. A reader that has failed reads zeros.
type Coder struct {
	// Data is what has been written, or what is left to read.
	Data    []byte
	Reading bool
	// Version is that of the format being coded. A field that came with version 2 is coded under
	// `if c.Version >= 2`, and so is left as it is when an older file is read.
	Version uint32
	// Err is a reader's first fault.
	Err error
}

// Reader returns a coder that reads data of some version.
func Reader(data []byte, version uint32) *Coder {
	return &Coder{Data: data, Reading: true, Version: version}
}

// Require fails a reader unless ok.
func (c *Coder) Require(ok bool, fault string) {
	if !ok && c.Reading && c.Err == nil {
		c.Err, c.Data = errors.New(fault), nil
	}
}

func (c *Coder) take(n uint64) []byte {
	c.Require(n <= uint64(len(c.Data)), "it ends within a value")
	if c.Err != nil {
		return nil
	}
	taken := c.Data[:n:n]
	c.Data = c.Data[n:]
	return taken
}

// Int codes a whole number that is not negative, in as few bytes as it needs.
func Int[T ~uint8 | ~uint16 | ~int32 | ~uint32 | ~int | ~uint64](c *Coder, v *T) {
	if !c.Reading {
		c.Data = binary.AppendUvarint(c.Data, uint64(*v))
		return
	}
	n, size := binary.Uvarint(c.Data)
	c.Require(size > 0 && uint64(T(n)) == n && T(n) >= 0, "a number is out of range")
	if c.Err != nil {
		*v = 0
		return
	}
	*v, c.Data = T(n), c.Data[size:]
}

// Bool codes a flag.
func (c *Coder) Bool(v *bool) {
	var n uint8
	if *v {
		n = 1
	}
	Int(c, &n)
	if c.Reading {
		*v = n != 0
	}
}

// Float codes a number, which must be finite.
func (c *Coder) Float(v *float32) {
	if !c.Reading {
		c.Data = binary.LittleEndian.AppendUint32(c.Data, math.Float32bits(*v))
	} else if b := c.take(4); b != nil {
		*v = math.Float32frombits(binary.LittleEndian.Uint32(b))
		c.Require(fmath.Finite(*v), "a number is not finite")
	}
}

// Point codes a place.
func (c *Coder) Point(p *grid.Point) {
	c.Float(&p.X)
	c.Float(&p.Y)
}

// Bytes codes a run of bytes. What is read aliases the data.
func (c *Coder) Bytes(v *[]byte) {
	n := uint64(len(*v))
	Int(c, &n)
	if c.Reading {
		*v = c.take(n)
	} else {
		c.Data = append(c.Data, *v...)
	}
}

// Bulk is Bytes for a run that a writer has emit append in place, to spare a copy.
func (c *Coder) Bulk(v *[]byte, emit func(dst []byte) []byte) {
	if !c.Reading {
		at := len(c.Data)
		c.Data = emit(binary.LittleEndian.AppendUint64(c.Data, 0))
		binary.LittleEndian.PutUint64(c.Data[at:], uint64(len(c.Data)-at-8))
	} else if b := c.take(8); b != nil {
		*v = c.take(binary.LittleEndian.Uint64(b))
	}
}

// String codes a string.
func (c *Coder) String(v *string) {
	n := uint64(len(*v))
	Int(c, &n)
	if c.Reading {
		*v = string(c.take(n))
	} else {
		c.Data = append(c.Data, *v...)
	}
}

// List codes a slice. A reader grows it item by item, so a false count allocates nothing.
func List[T any](c *Coder, list *[]T, item func(*T)) {
	n := len(*list)
	Int(c, &n)
	if c.Reading {
		*list = nil
	}
	for i := 0; i < n && c.Err == nil; i++ {
		if c.Reading {
			*list = append(*list, *new(T))
		}
		item(&(*list)[i])
	}
}

// Ints codes a slice of whole numbers.
func Ints[T ~uint32](c *Coder, list *[]T) { List(c, list, func(v *T) { Int(c, v) }) }

// Value codes the content of a variable.
func (c *Coder) Value(v *components.Value) {
	number, isNumber := v.Number()
	actor, isActor := v.Actor()
	at, isPlace := v.Place()
	text, isText := v.TextID()
	var kind uint8
	for n, is := range [...]bool{isNumber, isActor, isPlace, isText} {
		if is {
			kind = uint8(n + 1)
		}
	}
	wide, _ := v.Float64()
	low := float32(wide - float64(number))
	if low != 0 {
		kind = 5
	}
	var read components.Value
	switch Int(c, &kind); kind {
	case 0:
	case 1:
		c.Float(&number)
		read = components.NumberValue(number)
	case 2:
		Int(c, &actor)
		read = components.ActorValue(actor)
	case 3:
		c.Point(&at)
		read = components.PlaceValue(at)
	case 4:
		Int(c, &text)
		c.Require(fmath.IsTextID(text), "a text has no valid id")
		read = components.TextValue(text)
	case 5:
		c.Float(&number)
		c.Float(&low)
		c.Require(fmath.Finite(number+low), "a number is too large")
		read = components.Float64Value(float64(number) + float64(low))
	default:
		c.Require(false, "a value is of no known type")
	}
	if c.Reading {
		*v = read
	}
}
