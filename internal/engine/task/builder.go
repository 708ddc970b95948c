package task

import (
	"slices"
	"strconv"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/space/nav"
)

// Builder builds the task tree of one behavior. Only one behavior runs at a time, so each numbers its
// slots from 0 and all share the same columns.
type Builder struct {
	*eval.Builder
	*Library
	// Behavior owns the state that is kept from one run to the next.
	Behavior string
	// GoalType is the type of the goal that the behavior binds, or nil.
	GoalType *program.GoalType
	// GoalVars marks the variables that the behavior sets only to that goal, or to places by it.
	GoalVars map[string]bool
	// AfterFailure is how long the behavior cools after a failure.
	AfterFailure uint32
	// Pursues is set once some node may walk toward the bound goal.
	Pursues bool
	// Score is the behavior's, with which its Claim nodes bid.
	Score eval.Number
	// Machines and Planners are the nodes of those kinds built so far, in the order of the tree.
	Machines []*Machine
	Planners []*Planner

	// prefix is set for a task that runs beside a behavior's. It starts the names of its columns.
	prefix string
	slots  slots
	// own is the columns of the node being built.
	own        *Columns
	counts     map[string]int
	interrupts map[string]*[]program.FlagID
	moves      moves
	// places are the claims on places so far, and walked marks the variables that moves walk to.
	places []*placeClaim
	walked map[string]*bool
}

// Library is what the trees of all behaviors share.
type Library struct {
	// Actions build the nodes that the game registered.
	Actions map[string]func(b *Builder, def defs.Action) *Node
	graphs  map[string]*nav.Network
	// castSteps has, by archetype, the distance that its casts walk in a tick. It lacks those that cannot walk.
	castSteps map[string]eval.Number
}

// slots counts the scratch columns taken by the nodes that can be running along with this one.
// Snapshots know a slot by its family and its order within its node, so a kind takes new slots after those that it has.
type slots struct{ floats, words int }

func (b *Builder) slot(family string, n int) program.Column {
	if b.prefix != "" {
		return program.Column{Name: b.prefix + family + "/" + strconv.Itoa(n)}
	}
	return program.Column{Name: family + "/" + strconv.Itoa(n), Role: program.Instance, Scratch: true}
}

// next names the next column of a family that no two nodes of the behavior share.
func (b *Builder) next(family string) program.Column {
	if b.counts == nil {
		b.counts = map[string]int{}
	}
	b.counts[family]++
	return b.slot(family, b.counts[family]-1)
}

func (b *Builder) word(column program.Column) program.WordID {
	id := b.Columns.Words.Declare(column)
	b.Needs.Words, b.own.Words = append(b.Needs.Words, id), append(b.own.Words, id)
	return id
}

func (b *Builder) float(column program.Column) program.FloatID {
	id := b.Columns.Floats.Declare(column)
	b.Needs.Floats, b.own.Floats = append(b.Needs.Floats, id), append(b.own.Floats, id)
	return id
}

func (b *Builder) flag(column program.Column) program.FlagID {
	id := b.Columns.Flags.Declare(column)
	b.Needs.Flags, b.own.Flags = append(b.Needs.Flags, id), append(b.own.Flags, id)
	return id
}

// WordSlot takes a column that is the node's while it runs. It holds garbage at the node's start.
func (b *Builder) WordSlot() program.WordID {
	b.slots.words++
	return b.word(b.slot("word", b.slots.words-1))
}

// floatSlot is WordSlot for a number.
func (b *Builder) floatSlot() program.FloatID {
	b.slots.floats++
	return b.float(b.slot("float", b.slots.floats-1))
}

// Tree builds the whole task of a behavior.
func (b *Builder) Tree(def defs.Task) *Node {
	root := b.Task(def)
	b.finishClaims(root)
	root.Link(b.Behavior)
	return root
}

// note is WordSlot for a bit.
func (b *Builder) note() program.FlagID { return b.flag(b.next("note")) }

// kept takes a column that is the node's for the agent's whole life.
func (b *Builder) kept(family string) program.WordID {
	return b.word(program.Column{Name: b.next(family).Name + "/" + b.Behavior, Owner: b.Behavior})
}

// listed takes a column that only nodes of one family use, and adds it to the Program's list of them.
func (b *Builder) listed(family string, list *[]program.WordID) program.WordID {
	id := b.word(b.next(family))
	if !slices.Contains(*list, id) {
		*list = append(*list, id)
	}
	return id
}

// local takes the slots for a value of a type.
func (b *Builder) local(t defs.VarType) program.Var {
	v := program.Var{Type: t, Set: program.None, X: program.None, Y: program.None, Word: program.None}
	switch t {
	case defs.ActorVar:
		v.Word = b.WordSlot()
	case defs.PlaceVar:
		v.X, v.Y = b.floatSlot(), b.floatSlot()
	default:
		v.X = b.floatSlot()
	}
	return v
}

// together builds tasks that can be running at the same time.
func (b *Builder) together(tasks ...defs.Task) []*Node {
	nodes := make([]*Node, len(tasks))
	for i, def := range tasks {
		nodes[i] = b.Task(def)
	}
	return nodes
}

// inTurn builds tasks of which one ends before another starts, so that they can share slots.
func (b *Builder) inTurn(tasks ...defs.Task) []*Node {
	nodes, start, most := make([]*Node, len(tasks)), b.slots, b.slots
	for i, def := range tasks {
		b.slots = start
		nodes[i] = b.Task(def)
		most = slots{max(most.floats, b.slots.floats), max(most.words, b.slots.words)}
	}
	b.slots = most
	return nodes
}

// over makes a node that runs only for as long as one of its children does.
func (b *Builder) over(run Run, children ...*Node) *Node {
	if slices.ContainsFunc(children, func(n *Node) bool { return n.Flag != program.None }) {
		return b.Lasting(run, nil, children...)
	}
	return &Node{Children: children, Flag: program.None, run: run}
}

// Lasting makes a node that may run for many ticks. halt may be nil.
func (b *Builder) Lasting(run Run, halt Halt, children ...*Node) *Node {
	return &Node{Children: children, Flag: b.flag(b.next("node")), run: run, halt: halt}
}
