// Package cheapest finds the cheapest run of actions that leads to a goal. A state is a row of numbers.
package cheapest

import (
	"slices"

	"github.com/throng/throng/internal/base/fmath"
)

// Problem is the shape of a search. Its facts are a state of Width numbers, then the cost of each action,
// which is Barred or not negative, and then whatever its domain needs.
type Problem struct{ Width, Actions, MaxSteps int }

// Barred is the cost of an action that may not be used.
const Barred = -1

// Domain says what can be done in a state, and which states will do.
type Domain interface {
	// Expand fills Next and calls Offer for each action that the state at the start of the facts allows.
	Expand(s *Search, facts []float32)
	Reached(facts []float32) bool
}

// Plan is the outcome of a search. Actions is good until the next.
type Plan struct {
	Found, TooLong bool
	Cost           float32
	Actions        []uint32
}

// maxFacts bounds the memory of one search: all the states that it has met, together.
const maxFacts = 1 << 22

const firstSlots = 256

// Search is the scratch of one worker. The zero value is ready.
type Search struct {
	width       int
	costs       []float32
	facts, next []float32
	// states holds width facts for each node. slots is an open hash table of nodes, from 1.
	nodes  []node
	states []float32
	slots  []int32
	// queue holds a cost above a node, as a binary heap. A node that gets cheaper is queued again.
	queue []uint64
	// level is the nodes of the cost being worked on, and current the one being expanded.
	level   []int32
	current int32
	actions []uint32
	diver   diver
}

// node is a state, and the best way to it so far.
type node struct {
	cost                  float32
	parent, action, depth int32
	settled               bool
}

// Solve goes on from the cheapest state first. Each state that is cheaper than the plan is one step. Of
// equally cheap plans it gives the one whose first differing action is the earlier.
func (s *Search) Solve(p *Problem, d Domain, facts []float32) Plan {
	s.reset(p, facts)
	best, steps := int32(-1), 0
	// The states of one cost are all tested before any is expanded, so that steps do not depend on their order.
	for len(s.queue) > 0 {
		s.level = s.level[:0]
		for cost := s.queue[0] >> 32; len(s.queue) > 0 && s.queue[0]>>32 == cost; {
			n := int32(s.pop())
			if s.nodes[n].settled {
				continue
			}
			s.nodes[n].settled, s.level = true, append(s.level, n)
			copy(s.facts, s.state(n))
			if d.Reached(s.facts) && (best < 0 || s.precedes(s.nodes[n].parent, s.nodes[n].action, best)) {
				best = n
			}
		}
		if best >= 0 {
			return s.planTo(best)
		}
		steps += len(s.level)
		for _, n := range s.level {
			if steps > p.MaxSteps || len(s.states) > maxFacts {
				return Plan{TooLong: true}
			}
			s.current = n
			copy(s.facts, s.state(n))
			d.Expand(s, s.facts)
		}
	}
	return Plan{}
}

func (s *Search) reset(p *Problem, facts []float32) {
	s.width, s.facts = p.Width, append(s.facts[:0], facts...)
	s.costs, s.next = s.facts[p.Width:], append(s.next[:0], facts...)
	s.nodes, s.states = append(s.nodes[:0], node{parent: -1}), append(s.states[:0], facts[:p.Width]...)
	s.queue = append(s.queue[:0], 0)
	s.rehash(firstSlots)
}

// Next is the facts after an action, for a Domain to fill. They start as those before it.
func (s *Search) Next() []float32 {
	copy(s.next, s.facts[:s.width])
	return s.next
}

// Offer notes that an action leads to the state in Next.
func (s *Search) Offer(action int) {
	if s.costs[action] == Barred {
		return
	}
	from := s.nodes[s.current]
	way := node{cost: fmath.Add(from.cost, s.costs[action]), parent: s.current, action: int32(action), depth: from.depth + 1}
	slot := s.find(s.next[:s.width])
	n := *slot - 1
	if n < 0 {
		s.push(way.cost, int32(len(s.nodes)))
		s.add(slot, s.next[:s.width], way)
		return
	}
	switch known := &s.nodes[n]; {
	case known.settled:
	case way.cost < known.cost:
		*known = way
		s.push(way.cost, n)
	case way.cost == known.cost && s.precedes(way.parent, way.action, n):
		*known = way
	}
}

// precedes reports whether the way through a parent and an action comes before the way to a node, by the
// first action in which they differ.
func (s *Search) precedes(parent, action, n int32) bool {
	other, otherAction := s.nodes[n].parent, s.nodes[n].action
	for parent != other {
		if s.nodes[parent].depth >= s.nodes[other].depth {
			parent, action = s.nodes[parent].parent, s.nodes[parent].action
		} else {
			other, otherAction = s.nodes[other].parent, s.nodes[other].action
		}
	}
	return action < otherAction
}

func (s *Search) planTo(n int32) Plan {
	cost, depth := s.nodes[n].cost, int(s.nodes[n].depth)
	s.actions = slices.Grow(s.actions[:0], depth)[:depth]
	for ; n > 0; n = s.nodes[n].parent {
		s.actions[s.nodes[n].depth-1] = uint32(s.nodes[n].action)
	}
	return Plan{Found: true, Cost: cost, Actions: s.actions}
}
