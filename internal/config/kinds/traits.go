package kinds

import (
	"fmt"
	"reflect"
)

// Traits are what the stages need to know of a kind of node that its fields do not say.
// The methods of this file set them, where the kind is defined.
type Traits struct {
	// Form is how an expression calls the kind, such as "clamp(x, lo, hi)". The arguments fill the
	// fields in order.
	Form string
	// Words stand for the kind in an expression, the usual one first.
	Words []string
	// Transparent is set if a planner watches the node's operands, and not its result.
	Transparent bool
	// Timing must be set for a task. Decider is the field that settles it, if it Varies.
	Timing  Timing
	Decider *Field
	// Yield must be set for a target.
	Yield Yield
}

// Timing says whether a task may outlast its tick, when none of its children does.
type Timing uint8

// The timings. Zero is not given.
const (
	Instant Timing = iota + 1
	Lasting
	Varies
)

// Yield is what a target comes to.
type Yield uint8

// The yields. Zero is not given.
const (
	Actor Yield = iota + 1
	Place
)

// Call makes the kind a function of expressions.
func (k *Kind) Call(form string) *Kind {
	k.Form = form
	return k
}

// Word makes a kind with no fields a name in expressions.
func (k *Kind) Word(words ...string) *Kind {
	k.Words = words
	return k
}

// SeenThrough makes the kind Transparent.
func (k *Kind) SeenThrough() *Kind {
	k.Transparent = true
	return k
}

// Instant marks a task that runs no longer than its children do.
func (k *Kind) Instant() *Kind {
	k.Timing = Instant
	return k
}

// Lasting marks a task that may outlast its tick.
func (k *Kind) Lasting() *Kind {
	k.Timing = Lasting
	return k
}

// LastingIf marks a task that lasts if a field is a flag that is set, a number other than a plain 0,
// or an ability that takes time.
func (k *Kind) LastingIf(field string) *Kind {
	k.Timing, k.Decider = Varies, k.Field(field)
	if k.Decider == nil {
		panic("kinds: " + k.Name() + " has no field " + field)
	}
	return k
}

// Gives says what a target comes to.
func (k *Kind) Gives(yield Yield) *Kind {
	k.Yield = yield
	return k
}

// Unhandled is the default of a switch over kinds. It panics for a kind in the table. Anything else is
// nil or a type of the game's, which resolving reports as a fault.
func Unhandled[T any](stage string, node T) {
	if k := Of(reflect.TypeOf(node)); k != nil {
		panic(fmt.Sprintf("throng: %s does not handle the kind %s", stage, k.Name()))
	}
}
