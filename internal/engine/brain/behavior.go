package brain

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/task"
)

// Behavior is a compiled behavior.
type Behavior struct {
	Def   *defs.Behavior
	Label int32
	// GoalType is nil if the behavior binds no goal.
	GoalType *program.GoalType
	// Offer is nil unless some archetype offers the behavior.
	Offer      *Offer
	DisabledBy []*program.Modifier
	// RunsDead is set if the dead may run it, and RunsOnlyDead if its preconditions refuse the living.
	RunsDead, RunsOnlyDead bool

	Admit eval.Condition
	// Abort is nil if there is no such condition.
	Abort eval.Condition
	Score eval.Number
	// FixedScore is set if the score is a constant.
	FixedScore bool
	Inertia    eval.Number
	Commitment uint32
	// Choosing is how Admit and Score are asked, and Aborting how Abort is.
	Choosing, Aborting eval.Asking

	Root *task.Node
	// Nodes is the tree under Root, each node before its children.
	Nodes    []TreeNode
	Machines []*task.Machine
	Planners []*task.Planner

	// Cooled is the tick on which the behavior has cooled. For a cooldown per goal, Reason marks its
	// entries in the Ignored list instead.
	Cooled program.WordID
	Reason uint32
	// Cooling is clear where Cooled is known to be over, which saves reading that.
	Cooling                program.FlagID
	cooldown, afterFailure uint32
	castsWalk              bool
	// unreached is set where the behavior last began to cool because it could not reach its goal. It is None if that
	// cannot be, or makes it cool no longer.
	unreached program.FlagID
	// relations are those of the actors that it can start on.
	relations resolve.Relations
	needs     program.Needs
}

// TreeNode is a task node with its place in a behavior's tree.
type TreeNode struct {
	*task.Node
	// Kind is the name of the type of its definition.
	Kind string
	// Parent indexes the behavior's Nodes, and is None for the root.
	Parent int
}

func (k *Compiler) behavior(def *defs.Behavior) *Behavior {
	b := &Behavior{Def: def, Label: k.Labels.Add(def.Name), Commitment: k.Ticks(def.MinCommitmentTime),
		Cooled: k.Cooldown(def.Name), cooldown: k.Ticks(def.Cooldown), relations: resolve.BehaviorRelations(def)}
	b.Cooling = k.Columns.Flags.Declare(program.Column{Name: "cooling/" + def.Name, Scratch: true})
	b.afterFailure = max(b.cooldown, k.Ticks(*cmp.Or(def.FailureCooldown, k.Config.Settings.FailureCooldown)))
	for _, m := range k.Modifiers.All {
		if slices.Contains(m.Def.DisableBehaviorIDs, def.Name) || matches(m.Def.DisableBehaviorsQuery, def.BehaviorTags) {
			b.DisabledBy = append(b.DisabledBy, m)
		}
	}
	k.For(&b.needs)
	if goal := def.RequiredGoal; goal != nil {
		b.GoalType = k.GoalTypes.Get(goal.GoalDef)
		b.Offer = k.offerOf(def.Name)
		b.needs.GoalTypes = append(b.needs.GoalTypes, b.GoalType)
		if goal.Claim {
			b.needs.Words = append(b.needs.Words, program.Claimed)
		}
		if def.CooldownPerGoal {
			b.Reason = program.Reason("behavior/" + def.Name)
			b.needs.Lists = append(b.needs.Lists, program.Ignored)
		}
	}
	b.RunsDead, b.RunsOnlyDead = k.Config.RunsDead(def), k.Config.RunsOnlyDead(def)
	if b.RunsOnlyDead {
		b.needs.Flags = append(b.needs.Flags, k.WasDead)
	}
	b.Choosing, b.Aborting = eval.Asking{Stopwatch: k.NamedStopwatch("behavior/" + def.Name)}, eval.Asking{Period: 1}
	if def.RequiredGoal != nil && def.RequiredGoal.Selector == defs.BestGoal {
		b.Choosing.Each, b.Aborting.Each = eval.EachGoal, eval.EachGoal
	}
	defer k.Ask(b.Choosing)()
	b.Admit, b.Abort = k.All(def.PreConditions), k.anyOf(def.AbortConditions, b.Aborting)
	b.Score, b.Inertia = k.Number(def.Score), k.Number(defs.Const(def.ScoreInertia))
	_, b.FixedScore = eval.Constant(def.Score)
	tree := &task.Builder{Builder: k.Builder, Library: k.library, Behavior: def.Name, GoalType: b.GoalType, GoalVars: resolve.GoalVars(def),
		AfterFailure: b.afterFailure, Score: b.Score}
	b.Root = tree.Tree(def.Task)
	b.unreached = program.None
	if tree.Pursues && b.afterFailure > b.cooldown {
		b.unreached = k.Columns.Flags.Declare(program.Column{Name: "unreached/" + def.Name})
		b.needs.Flags = append(b.needs.Flags, b.unreached)
	}
	b.listNodes(b.Root, program.None)
	b.Machines, b.Planners, b.castsWalk = tree.Machines, tree.Planners, tree.CastsWalk()
	return b
}

func (b *Behavior) listNodes(n *task.Node, parent int) {
	index := len(b.Nodes)
	b.Nodes = append(b.Nodes, TreeNode{n, reflect.TypeOf(n.Def).Name(), parent})
	for _, child := range n.Children {
		b.listNodes(child, index)
	}
}

// Claims reports whether the behavior reserves its goal's actor.
func (b *Behavior) Claims() bool { return b.GoalType != nil && b.Def.RequiredGoal.Claim }

// Group is a compiled group.
type Group struct {
	Def    *defs.Group
	Holds  eval.Condition
	Asking eval.Asking
	// UsesGoal is set if the conditions can differ from one behavior to the next.
	UsesGoal bool
	needs    program.Needs
}

func (k *Compiler) group(def *defs.Group) *Group {
	g := &Group{Def: def}
	k.For(&g.needs)
	g.Asking.Stopwatch = k.NamedStopwatch("group/" + def.Name)
	defer k.Ask(g.Asking)()
	g.Holds = k.All(def.SharedConditions)
	g.UsesGoal = k.UsesGoal
	return g
}
