package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/state"
)

// refusal is a test that a cast can fail.
type refusal uint8

const (
	cooling refusal = iota
	blocked
	costly
	targetMissing
	targetDead
	tooFar
	onAnotherFloor
	behindWall
	behindWallOnTheMove
	noPathToSight
	stuckOnTheWay
	refusedByGame
	refusalCount
)

// refusals is a worker's note of the test that each row failed last. It is good for the rows in which a cast has just failed.
type refusals struct {
	rows            [refusalCount]batch.Mask
	distance, reach batch.Floats
}

var refusalsKey eval.ScratchKey

func refuse(c *eval.Context, rows batch.Mask, why refusal) {
	if rows.Any() {
		eval.ScratchOf[refusals](c, &refusalsKey).note(rows, why)
	}
}

func refuseAsFar(c *eval.Context, rows batch.Mask, distance, reach *batch.Floats) {
	if rows.Any() {
		r := eval.ScratchOf[refusals](c, &refusalsKey)
		r.note(rows, tooFar)
		batch.CopyFloats(rows, &r.distance, distance)
		batch.CopyFloats(rows, &r.reach, reach)
	}
}

func (r *refusals) note(rows batch.Mask, why refusal) {
	for other := range r.rows {
		r.rows[other].Remove(rows)
	}
	r.rows[why].Add(rows)
}

// diagnoseCast puts the refusals of a cast into words.
func diagnoseCast(d defs.CastAbility) diagnosis {
	node := accused(resolve.Format(d))
	blames := [refusalCount]blame{
		cooling:             node.of(state.NotReady, "the ability is cooling down"),
		blocked:             node.of(state.NotReady, "a tag blocks the ability"),
		costly:              node.of(state.NotReady, "the ability costs more than the agent has"),
		targetMissing:       node.gone(d.Target),
		targetDead:          node.dead(d.Target),
		tooFar:              node.measured(state.OutOfRange, "out of range"),
		onAnotherFloor:      node.of(state.OutOfRange, "out of range: it is on another floor"),
		behindWall:          node.of(state.OutOfSight, "out of sight: a wall is between"),
		behindWallOnTheMove: node.of(state.OutOfSight, "out of sight: a wall is between, and the agent is making another move"),
		noPathToSight:       node.of(state.NoPathFound, "a wall is between, and no way leads round it"),
		stuckOnTheWay:       node.of(state.Stuck, "stuck: it has made no progress round the wall that is between"),
		refusedByGame:       node.of(state.GameRefused, "the game reported a failure"),
	}
	return func(q inquiry, failed batch.Mask) {
		r := eval.ScratchOf[refusals](q.Context, &refusalsKey)
		for why, rows := range r.rows {
			if refusal(why) == tooFar {
				q.measure(failed.And(rows), blames[why], &r.distance, &r.reach)
			} else {
				q.give(failed.And(rows), blames[why])
			}
		}
	}
}
