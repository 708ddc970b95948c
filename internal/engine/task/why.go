package task

import (
	"reflect"
	"unique"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
)

// diagnosis gives a reason to each row in which a node has just failed of itself, and not through a
// child. It runs only then, writes no column, and calls no Go node.
type diagnosis func(q inquiry, failed batch.Mask)

// inquiry is what a diagnosis works with. fresh are the rows in which the node started on this tick.
type inquiry struct {
	*eval.Context
	fresh   batch.Mask
	reasons *[batch.Size]state.Failure
}

type blame = unique.Handle[state.Blame]

func (q inquiry) give(rows batch.Mask, b blame) { q.measure(rows, b, &state.NoFloats, &state.NoFloats) }

func (q inquiry) measure(rows batch.Mask, b blame, values, limits *batch.Floats) {
	var list batch.List
	for _, i := range rows.Rows(&list) {
		q.reasons[i] = state.Failure{Blame: b, Value: values[i], Limit: limits[i]}
	}
}

// accused is the text of the node that some blames are about.
type accused string

func (a accused) of(cause state.Cause, text string) blame {
	return unique.Make(state.Blame{Cause: cause, Node: string(a), Text: text})
}

func (a accused) measured(cause state.Cause, text string) blame {
	return unique.Make(state.Blame{Cause: cause, Node: string(a), Text: text, Measured: true})
}

func (a accused) always(cause state.Cause, text string) diagnosis {
	b := a.of(cause, text)
	return func(q inquiry, failed batch.Mask) { q.give(failed, b) }
}

// diagnose builds the diagnosis of a node that has none of its own. A kind that is not listed here is
// blamed on a target that is missing, on its path if it is a move, and otherwise on itself.
func (b *Builder) diagnose(def defs.Task) diagnosis {
	node := accused(resolve.Format(def))
	own := node.always(state.OtherCause, "it failed")
	switch d := def.(type) {
	case defs.Check:
		return b.unmet(d.Condition, "Condition", state.ConditionFalse, "")
	case defs.Fail:
		own = node.always(state.OtherCause, "it always fails")
	case defs.Inverter:
		own = node.always(state.OtherCause, resolve.Format(d.Task)+" succeeded")
	case defs.Cooldown:
		own = node.always(state.NotReady, "it is cooling down")
	case defs.Timeout:
		own = node.always(state.TimedOut, "the time ran out")
	case defs.Claim:
		own = node.always(state.ClaimLost, "it does not hold the claim")
	case defs.Gate:
		own = node.always(state.NotReady, "the gate is closed")
	case defs.Interrupt:
		own = node.always(state.OtherCause, "it was interrupted")
	case defs.SetVar:
		own = missingValue(node, d.Value)
	case defs.WithLocalVar:
		own = node.always(state.TargetGone, givenNothing)
		if len(d.Bindings) == 1 {
			own = missingValue(node, d.Bindings[0].Value)
		}
	case defs.ApplyEffect:
		dead := node.dead(d.Target)
		own = func(q inquiry, failed batch.Mask) { q.give(failed, dead) }
	case defs.Action, defs.PlayAnimation:
		own = node.always(state.GameRefused, "the game reported a failure")
	}
	if _, moves := resolve.GaitOf(def); moves {
		own = b.pathless(node)
	}
	if _, straight := def.(defs.MoveStraight); straight {
		own = halted(node, "a wall or a solid body is in the way")
	}
	if d, walks := def.(defs.MoveTo); walks && b.GoalType != nil && resolve.MustLive(d.Target, &b.GoalType.Def) {
		own = diedOnTheWay(b.Target(d.Target), node.dead(d.Target), own)
	}
	if d, patrols := def.(defs.Patrol); patrols {
		own = missingPoint(d, node, own)
	}
	return b.missingTargets(def, node, own)
}

const givenNothing = "the actor or place that it is given is missing"

// missingValue blames a search for a place by its own name, since the binding round it may be the engine's.
func missingValue(node accused, value defs.Value) diagnosis {
	if given, ok := value.(defs.ActorOrLocation); ok {
		if _, searches := given.Selector.(defs.BestPlace); searches {
			return accused("BestPlace").always(state.TargetGone, "it finds no place that is free, can be reached and passes its where")
		}
	}
	return node.always(state.TargetGone, givenNothing)
}

func halted(node accused, blocked string) diagnosis {
	stuck, noPath := node.of(state.Stuck, "stuck: it has made no progress"), node.of(state.NoPathFound, blocked)
	return func(q inquiry, failed batch.Mask) {
		q.give(failed.And(q.Mover.Stuck()), stuck)
		q.give(failed.AndNot(q.Mover.Stuck()), noPath)
	}
}

// obstacles ends the reason of a move that has no path.
var obstacles = [...]string{
	nav.ShutEnd:    ": the ground there is shut to it",
	nav.ShutGround: ": ground that is shut to it is in the way",
	nav.OthersLink: ": it lacks the tags for a link on the way",
	nav.NoLink:     ": it can get to no link that is open to it and leads there from this floor",
}

// pathless is halted for a move that takes a path, and says what is in the way.
func (b *Builder) pathless(node accused) diagnosis {
	stuck := node.of(state.Stuck, "stuck: it has made no progress")
	var noPath [len(obstacles)]blame
	for n, text := range obstacles {
		noPath[n] = node.of(state.NoPathFound, "no way leads there"+text)
	}
	var links []blame
	for _, link := range b.Config.Links {
		links = append(links, node.of(state.OtherCause, "the task of the link "+link.Name+" has failed"))
	}
	return func(q inquiry, failed batch.Mask) {
		q.give(failed.And(q.Mover.Stuck()), stuck)
		var list batch.List
		for _, i := range failed.AndNot(q.Mover.Stuck()).Rows(&list) {
			if kind := q.Mover.FailedLink(i); kind >= 0 {
				q.reasons[i] = state.Failure{Blame: links[kind]}
			} else {
				q.reasons[i] = state.Failure{Blame: noPath[q.Mover.Obstacle(i)]}
			}
		}
	}
}

func diedOnTheWay(target *eval.Target, dead blame, rest diagnosis) diagnosis {
	return func(q inquiry, failed batch.Mask) {
		died := q.DeadActors(failed, target.Resolve(q.Context, failed).IDs)
		q.give(died, dead)
		rest(q, failed.AndNot(died))
	}
}

// missingPointKey is for the rows in which the Patrol that last failed had no point to head for.
var missingPointKey eval.ScratchKey

// missingPoint blames a Patrol's route where that had no point to head for, and leaves other rows to rest.
func missingPoint(d defs.Patrol, node accused, rest diagnosis) diagnosis {
	if len(d.Points) == 0 {
		return node.always(state.TargetGone, "it has no points")
	}
	gone := node.of(state.TargetGone, "target gone: the route or its next point is missing")
	return func(q inquiry, failed batch.Mask) {
		missing := *eval.ScratchOf[batch.Mask](q.Context, &missingPointKey)
		q.give(failed.And(missing), gone)
		rest(q, failed.AndNot(missing))
	}
}

// missingTargets blames the first of a node's targets that is missing, and leaves other rows to rest.
func (b *Builder) missingTargets(def defs.Task, node accused, rest diagnosis) diagnosis {
	var targets []*eval.Target
	var gone []blame
	for field, f := range kinds.FieldsOf(def) {
		if field.Type() != reflect.TypeFor[defs.Target]() || field.IsNil() || f.It || callsGo(field) {
			continue
		}
		target := field.Interface().(defs.Target)
		targets, gone = append(targets, b.Target(target)), append(gone, node.gone(target))
	}
	if len(targets) == 0 {
		return rest
	}
	return func(q inquiry, failed batch.Mask) {
		for n := 0; n < len(targets) && failed.Any(); n++ {
			exists := targets[n].Resolve(q.Context, failed).OK
			q.give(failed.AndNot(exists), gone[n])
			failed = exists
		}
		rest(q, failed)
	}
}

func (a accused) dead(target defs.Target) blame {
	return a.of(state.TargetGone, "target gone: "+resolve.Format(target)+" is dead")
}

func (a accused) gone(target defs.Target) blame {
	return a.of(state.TargetGone, "target gone: "+resolve.Format(target)+" is missing")
}

// callsGo reports whether a definition holds a condition or a number of the game's.
func callsGo(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Interface, reflect.Pointer:
		return callsGo(v.Elem())
	case reflect.Slice:
		for n := range v.Len() {
			if callsGo(v.Index(n)) {
				return true
			}
		}
	case reflect.Struct:
		if v.Type() == reflect.TypeFor[defs.HostCondition]() || v.Type() == reflect.TypeFor[defs.HostNumber]() {
			return true
		}
		for n := range v.NumField() {
			if callsGo(v.Field(n)) {
				return true
			}
		}
	}
	return false
}
