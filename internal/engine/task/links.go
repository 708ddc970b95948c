package task

import (
	"fmt"
	"strconv"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// LinkTasks holds the task of each kind of link, or nil for one that has none. Such a task runs beside the behavior whose
// move is crossing, so its state is in columns of its own.
type LinkTasks []*LinkTask

// LinkTask is the tree of one kind of link.
type LinkTask struct {
	*Node
	Machines []*Machine
	Planners []*Planner
}

// NewLinkTasks builds those of a config.
func NewLinkTasks(b *eval.Builder, library *Library) LinkTasks {
	tasks := make(LinkTasks, len(b.Config.Links))
	var id state.NodeID
	for n, def := range b.Config.Links {
		if def.Task == nil {
			continue
		}
		// Columns carry over by name, so a task of another shape gets others.
		var shape uint64
		for node := range kinds.Nodes(def.Task) {
			shape = fmath.Fold(shape, fmath.HashString(fmt.Sprintf("%T", node)))
		}
		tree := &Builder{Builder: b, Library: library, Score: b.Number(defs.Const(0)), prefix: "link/" + def.Name + "/" + strconv.FormatUint(shape, 36) + "/"}
		root := tree.Task(def.Task)
		tree.finishClaims(root)
		// No behavior lacks a name, so these ids are never a behavior's.
		id = root.link(id, false)
		tasks[n] = &LinkTask{root, tree.Machines, tree.Planners}
	}
	return tasks
}

// Tick follows the behaviors of the rows that have acted.
func (tasks LinkTasks) Tick(c *eval.Context, awake batch.Mask) {
	busy, left := c.Mover.Crossing(awake)
	if left.Any() {
		tasks.abort(c, left)
	}
	var list batch.List
	for busy.Any() {
		kind, rows := c.Mover.LinkKind(busy.First()), none
		for _, i := range busy.Rows(&list) {
			rows.SetIf(i, c.Mover.LinkKind(i) == kind)
		}
		if busy.Remove(rows); tasks[kind] == nil {
			c.Mover.EndLinkTask(rows, none) // a reload has taken the task away
		} else {
			c.Mover.EndLinkTask(tasks[kind].Tick(c, rows))
		}
	}
}

// Abort ends the crossings of rows whose behavior is aborted.
func (tasks LinkTasks) Abort(c *eval.Context, sel batch.Mask) {
	if sel = c.Mover.OnLinks(sel); sel.Any() {
		tasks.abort(c, sel)
	}
}

func (tasks LinkTasks) abort(c *eval.Context, sel batch.Mask) {
	for _, task := range tasks {
		if task != nil {
			task.Abort(c, sel)
		}
	}
	c.Mover.StopCrossing(sel)
}

// Sound reports whether the tasks of a restored batch are in a state that ticks could have brought about.
func (tasks LinkTasks) Sound(b state.Batch) bool {
	for _, task := range tasks {
		if task == nil {
			continue
		}
		var audit Audit
		audit.Include(task.Node, task.Machines, task.Planners)
		if audit.Start(b); !audit.Tree(task.Node, b.ReadFlags(program.Crossing)) || !audit.Complete() {
			return false
		}
	}
	return true
}
