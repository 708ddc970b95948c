package lint

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
)

// dead warns of each behavior that can only be meant for the dead, or be about them, where nothing lets them in.
func (l *linter) dead() {
	self, target := l.showsDead(defs.Self{}), l.showsDead(defs.BoundGoalActor{})
	// inDeadGroups says of a behavior whether all the groups that list it admit only the dead.
	inDeadGroups, holdsDead := map[string]bool{}, map[string]bool{}
	for _, group := range l.Groups {
		onlyDead := resolve.Implies(defs.And{Conditions: group.SharedConditions}, true, self)
		for _, name := range group.Behaviors {
			before, listed := inDeadGroups[name]
			inDeadGroups[name] = onlyDead && (before || !listed)
		}
	}
	for _, archetype := range l.Archetypes {
		for _, name := range archetype.Behaviors {
			delete(inDeadGroups, name)
		}
	}
	for _, goal := range l.Goals {
		holdsDead[goal.Name] = goal.IncludeDead
	}
	for i, b := range l.Behaviors {
		path := fmt.Sprintf("ai_behavior[%d]", i)
		admitted := defs.And{Conditions: append(slices.Clone(b.PreConditions), defs.Not{Condition: defs.Or{Conditions: b.AbortConditions}})}
		forTheDead := resolve.Implies(admitted, true, self)
		if !l.RunsDead(&b) && (inDeadGroups[b.Name] || forTheDead) {
			l.warn(path+".preConditions", "the behavior %s can never run: it is only for the dead, who run it only if its own preConditions have dead(self)", quote(b.Name))
		}
		if forTheDead {
			l.vainHeals(b.Task, path+".task", defs.Self{})
		}
		if b.RequiredGoal == nil || !resolve.Implies(admitted, true, target) {
			continue
		}
		l.vainHeals(b.Task, path+".task", defs.BoundGoalActor{})
		if goal := b.RequiredGoal.GoalDef; !holdsDead[goal] {
			l.warn(path+".requiredGoal", "the behavior %s can never run: it wants a dead target, and the goal %s holds none; give that includeDead: true", quote(b.Name), quote(goal))
		}
		l.visit(reflect.ValueOf(b.Task), path+".task", func(node any, path string) {
			if cast, ok := node.(defs.CastAbility); ok && cast.Target == defs.Target(defs.BoundGoalActor{}) && !l.abilities[cast.AbilityID].IncludeDead {
				l.warn(path, "the target of %s is dead, so this cast fails; give the ability %s includeDead: true", quote(b.Name), quote(cast.AbilityID))
			}
		})
	}
}

// vainHeals warns of the heals in a task for an actor who is dead, unless something in it may revive him.
func (l *linter) vainHeals(task defs.Task, path string, who defs.Target) {
	var heals []string
	var revives bool
	l.visit(reflect.ValueOf(task), path, func(node any, path string) {
		var changes []defs.ModifyStat
		switch n := node.(type) {
		case defs.Action:
			revives = true
		case defs.ApplyEffect:
			if n.Target == who {
				changes = l.FatalChanges(n.Effect)
			}
		case defs.CastAbility:
			revives = revives || l.abilities[n.AbilityID].External
			if n.Target == who {
				changes = l.FatalChanges(l.abilities[n.AbilityID].Effect)
			}
		}
		revives = revives || slices.ContainsFunc(changes, resolve.Overrides)
		if slices.ContainsFunc(changes, mayRaise) {
			heals = append(heals, path)
		}
	})
	if len(heals) > 0 && !revives {
		l.warn(heals[0], "this heals one who is dead, and so does nothing; to revive him, give the ModifyStat op: Override")
	}
}

func mayRaise(change defs.ModifyStat) bool {
	amount, constant := change.Value.(defs.Const)
	return !constant || amount > 0
}

// showsDead is the proof that an actor is dead, by its tags or by a stat that gives the dead tag.
func (l *linter) showsDead(who defs.Target) resolve.Proof {
	byTags := l.ProvesDead(who)
	return func(condition defs.Condition, answer bool) bool {
		c, compares := condition.(defs.Compare)
		if !compares {
			return byTags(condition, answer)
		}
		if _, reversed := c.A.(defs.Const); reversed {
			c.A, c.B, c.Op = c.B, c.A, mirrored[c.Op]
		}
		if !answer {
			c.Op = negated[c.Op]
		}
		stat, isStat := c.A.(defs.StatValue)
		limit, constant := c.B.(defs.Const)
		return isStat && constant && limit <= 0 && (c.Op == defs.Lt || c.Op == defs.Lte || c.Op == defs.Eq) &&
			stat.Target == who && l.IsFatal(stat.StatTag)
	}
}

var (
	mirrored = [...]defs.CompareOp{defs.Gt: defs.Lt, defs.Gte: defs.Lte, defs.Lt: defs.Gt, defs.Lte: defs.Gte, defs.Eq: defs.Eq, defs.Neq: defs.Neq}
	negated  = [...]defs.CompareOp{defs.Gt: defs.Lte, defs.Gte: defs.Lt, defs.Lt: defs.Gte, defs.Lte: defs.Gt, defs.Eq: defs.Neq, defs.Neq: defs.Eq}
)
