package brain

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/task"
)

// Archetype is a compiled archetype: the one program that every row of its table runs.
type Archetype struct {
	Def   *defs.Archetype
	Needs program.Needs
	// GlobalAbort is nil if there is no such condition.
	GlobalAbort eval.Condition

	Scans    []Scan
	OnEvents []OnEvent
	Memories []*Memory
	// Hearing is of every event if a scan is centred on whatever arrives.
	Hearing sense.Hearing

	Think program.Interval
	// Pool is in the order that breaks ties. The Running column counts into it from 1.
	Pool []*Entry
	// Levels holds the candidates by priority, highest first.
	Levels  [][]*Entry
	Default *Entry
	Groups  []*PoolGroup
	// Picks are the distinct ways in which the pool picks a goal.
	Picks []Pick
	// Abortable are the behaviors that have abort conditions.
	Abortable []*Entry
	// Competes is set if some behavior is a candidate, and Claims if some claims its goal.
	Competes, Claims bool
	// RunsDead is set if the dead may run some behavior of the pool.
	RunsDead bool
	// LinkTasks is nil unless the agents walk.
	LinkTasks task.LinkTasks
	// Modifiable is set if some modifier injects or disables a behavior of the pool.
	Modifiable bool
}

func (k *Compiler) archetype(def *defs.Archetype) *Archetype {
	a := &Archetype{Def: def, GlobalAbort: k.globalAbort, Think: k.Interval(def.ThinkInterval)}
	a.Needs = program.Needs{
		Words:     []program.WordID{program.Running, program.Started},
		Flags:     []program.FlagID{program.Awake, program.HasThought, program.Rethink, program.Fallback, program.HasGoal, program.Lost},
		Intervals: []program.Interval{a.Think},
	}
	a.Needs.Merge(&k.globalNeeds)
	if def.Acceleration > 0 || def.TurnRate > 0 {
		move.NeedInertia(&a.Needs)
	}
	k.fillPool(a)
	k.letCastsWalk(a)
	k.letCross(a)
	k.addSenses(a)
	for _, e := range a.Pool {
		a.Competes, a.Claims = a.Competes || len(e.Sources) > 0, a.Claims || e.Claims()
		a.RunsDead = a.RunsDead || e.RunsDead
		if e.Abort != nil {
			a.Abortable = append(a.Abortable, e)
		}
		e.Modifiable = len(e.DisabledBy) > 0 || slices.ContainsFunc(e.Sources, func(w Source) bool { return w.Modifier != nil })
		a.Modifiable = a.Modifiable || e.Modifiable
		if e.afterFailure > 0 && e.Reason == 0 && (len(e.Sources) > 0 || slices.Contains(a.Needs.Asked, e.Def.Name) || slices.Contains(k.Outside.Asked, e.Def.Name)) {
			a.Needs.Flags = append(a.Needs.Flags, e.Cooling)
			// Many behaviors cool only after a failure, and never fail.
			if e.cooldown > 0 {
				a.Needs.Words = append(a.Needs.Words, e.Cooled)
			}
		}
	}
	for _, l := range a.Needs.Listeners {
		a.Hearing.Events = append(a.Hearing.Events, l.Event)
	}
	slices.Sort(a.Hearing.Events)
	a.Hearing.Events = slices.Compact(a.Hearing.Events)
	return a
}

// letCastsWalk gives the casts that lack sight the archetype's speed, or else that of the first move in the pool.
func (k *Compiler) letCastsWalk(a *Archetype) {
	if a.Def.Footprint != nil || !slices.ContainsFunc(a.Pool, func(e *Entry) bool { return e.castsWalk }) {
		return
	}
	var speed defs.Number = defs.Const(a.Def.Speed)
	if a.Def.Speed == 0 {
		var tasks []defs.Task
		for _, e := range a.Pool {
			tasks = append(tasks, e.Def.Task)
		}
		speed = k.Config.FirstSpeed(tasks)
	}
	if speed != nil {
		var needs program.Needs
		k.For(&needs)
		k.library.SetCastSpeed(k.Builder, a.Def.Name, speed)
		a.Needs.Merge(&needs)
	}
}

// letCross gives an archetype that walks the tasks of links.
func (k *Compiler) letCross(a *Archetype) {
	if !a.Needs.Walks {
		return
	}
	if k.linkTasks == nil {
		k.For(&k.linkNeeds)
		k.linkTasks = task.NewLinkTasks(k.Builder, k.library)
	}
	a.LinkTasks = k.linkTasks
	a.Needs.Merge(&k.linkNeeds)
	for _, e := range a.Pool {
		e.linkTasks = k.linkTasks
	}
}

// Entry finds a behavior in the pool, or returns nil.
func (a *Archetype) Entry(behavior string) *Entry {
	if n := slices.IndexFunc(a.Pool, func(e *Entry) bool { return e.Def.Name == behavior }); n >= 0 {
		return a.Pool[n]
	}
	return nil
}
