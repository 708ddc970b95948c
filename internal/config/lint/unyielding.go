package lint

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/resolve"
)

// longTask is the seconds from which an agent that does not react looks broken.
const longTask = 3

// unyielding warns of a long task that nothing interrupts, in a pool with a behavior that may come to outscore it.
func (l *linter) unyielding() {
	index, long, groups := map[string]int{}, map[string]bool{}, map[string]defs.Group{}
	reactive, own := map[string]bool{}, l.setByTasks()
	for i, b := range l.Behaviors {
		index[b.Name], reactive[b.Name] = i, l.reacts(&b, own)
		long[b.Name] = !b.IsInterruptible && b.InterruptPriority == 0 && len(b.AbortConditions) == 0 &&
			!l.RunsOnlyDead(&b) && l.unbroken(b.Task) >= longTask
	}
	for _, group := range l.Groups {
		groups[group.Name] = group
	}
	for _, archetype := range l.Archetypes {
		pool := poolOf(archetype, groups)
		var rival *defs.Behavior
		for _, name := range pool {
			if b := &l.Behaviors[index[name]]; b.InterruptPriority == 0 && reactive[name] && (rival == nil || highest(b.Score) > highest(rival.Score)) {
				rival = b
			}
		}
		for _, name := range pool {
			if b := &l.Behaviors[index[name]]; long[name] && rival != nil && rival != b && highest(rival.Score) > highest(b.Score) {
				long[name] = false
				l.warn(fmt.Sprintf("ai_behavior[%d].name", index[name]), "the behavior %s has a long task and is not interruptible, so %s must wait "+
					"for it to end even with a higher score; give it isInterruptible: true, or give %[2]s an interruptPriority", quote(name), quote(rival.Name))
			}
		}
	}
}

// poolOf lists the behaviors of an archetype and of its groups.
func poolOf(archetype defs.Archetype, groups map[string]defs.Group) []string {
	pool, seen := append([]string(nil), archetype.Behaviors...), map[string]bool{}
	for queue := append([]string(nil), archetype.BehaviorGroups...); len(queue) > 0; queue = queue[1:] {
		if group := groups[queue[0]]; !seen[group.Name] {
			seen[group.Name], pool, queue = true, append(pool, group.Behaviors...), append(queue, group.SubGroups...)
		}
	}
	return pool
}

// setByTasks finds the agents' own variables that some behavior sets.
func (l *linter) setByTasks() map[string]bool {
	keys := map[string]bool{}
	for node := range kinds.Nodes(l.Behaviors) {
		if set, ok := node.(defs.SetVar); ok && !strings.HasPrefix(set.VarKey, "team.") {
			keys[set.VarKey] = true
		}
	}
	return keys
}

// reacts reports whether what happens in the world can make a behavior worth starting. One that goes only by variables
// that the agent sets itself is a next step, and has no cause to interrupt.
func (l *linter) reacts(b *defs.Behavior, own map[string]bool) bool {
	reacts := b.RequiredGoal != nil
	for node := range kinds.Nodes([]any{b.PreConditions, b.Score}) {
		switch n := node.(type) {
		case defs.Var:
			reacts = reacts || !own[n.VarKey]
		case defs.And, defs.Or, defs.Not, defs.Compare, defs.Math, defs.Choose, defs.TargetIsValid, defs.RandomRange:
		default:
			reacts = true
		}
	}
	return reacts
}

// highest is a limit to a score. It is infinite where none is plain.
func highest(score defs.Number) float64 {
	switch n := score.(type) {
	case defs.Const:
		return float64(n)
	case defs.Choose:
		return max(highest(n.Then), highest(n.Else))
	case defs.Clamp:
		return highest(n.Max)
	case defs.RandomRange:
		return max(highest(n.Min), highest(n.Max))
	case defs.Linear, defs.Smoothstep, defs.Logistic:
		return 1
	case defs.Math:
		if _, gap := n.B.(defs.Distance); gap && n.Op == defs.Sub {
			return highest(n.A)
		}
	}
	return math.Inf(1)
}

// unbroken is the seconds for which a task plainly runs without testing anything that could end it.
func (l *linter) unbroken(task defs.Task) (seconds float64) {
	switch t := task.(type) {
	case defs.Wait:
		return lowest(t.Duration)
	case defs.Patrol:
		return longTask
	case defs.CastAbility:
		return float64(l.abilities[t.AbilityID].CastTime)
	case defs.Sequence:
		if t.AbortType == defs.AbortSelf || t.AbortType == defs.AbortBoth {
			return 0
		}
		for _, child := range t.Tasks {
			seconds += l.unbroken(child)
		}
	case defs.PlayAnimation:
		if t.WaitForCompletion {
			return lowest(t.Duration)
		}
	case defs.Selector:
		if len(t.Tasks) > 0 {
			return l.unbroken(defs.Sequence{Tasks: t.Tasks[:1], AbortType: t.AbortType})
		}
	case defs.RandomSelector:
		return slices.Max(l.eachUnbroken(t.Tasks...))
	case defs.Conditional:
		return slices.Max(l.eachUnbroken(t.ThenTask, t.ElseTask))
	case defs.Parallel:
		switch {
		case slices.ContainsFunc(t.Tasks, func(child defs.Task) bool { return !cannotFail(child) }):
		case t.Policy == defs.WaitAll && t.SuccessThreshold == 0:
			return slices.Max(l.eachUnbroken(t.Tasks...))
		default:
			return slices.Min(l.eachUnbroken(t.Tasks...))
		}
	case defs.Cooldown:
		return l.unbroken(t.Task)
	case defs.Loop:
		count, fixed := t.Count.(defs.Const)
		once := l.unbroken(t.Task)
		switch {
		case !fixed || !cannotFail(t.Task):
			return once
		case count < 0:
			return math.Inf(1)
		case count >= 1:
			return once * float64(count)
		}
	case defs.Timeout:
		return min(lowest(t.Duration), l.unbroken(t.Task))
	case defs.WithLocalVar:
		return l.unbroken(t.Body)
	case defs.Finally:
		return l.unbroken(t.Task)
	case defs.Succeeder:
		return l.unbroken(t.Task)
	}
	return seconds
}

// eachUnbroken is unbroken for each of some tasks, or a lone 0 for none.
func (l *linter) eachUnbroken(tasks ...defs.Task) []float64 {
	seconds := make([]float64, max(len(tasks), 1))
	for n, task := range tasks {
		seconds[n] = l.unbroken(task)
	}
	return seconds
}

// lowest is a limit to a duration. It is 0 where none is plain.
func lowest(duration defs.Number) float64 {
	switch n := duration.(type) {
	case defs.Const:
		return float64(n)
	case defs.RandomRange:
		return min(lowest(n.Min), lowest(n.Max))
	}
	return 0
}

// cannotFail reports whether a task has nothing in it that is there to end a loop.
func cannotFail(task defs.Task) bool {
	switch t := task.(type) {
	case defs.Wait, defs.PlayCue, defs.PlayAnimation, defs.Speak, defs.SetVar, defs.ApplyEffect, defs.Log, defs.Succeeder:
		return true
	case defs.WithLocalVar:
		return cannotFail(t.Body)
	case defs.Sequence:
		for _, child := range t.Tasks {
			if !cannotFail(child) {
				return false
			}
		}
		return true
	}
	_, moves := resolve.GaitOf(task)
	return moves
}
