package resolve

import "github.com/throng/throng/defs"

// Relations is a set of the ways in which an actor may stand to an agent. In it, Anyone is that of one with no team.
type Relations uint8

const allRelations Relations = 1<<defs.Anyone | 1<<defs.Enemy | 1<<defs.Neutral | 1<<defs.Ally

// Has reports whether a relation is in the set.
func (r Relations) Has(relation defs.Relation) bool { return r&(1<<relation) != 0 }

// ScanRelations are those of the actors that a scan can make goals of, by its relation, its where and the validators.
func ScanRelations(scan defs.SpatialScan, goal *defs.GoalDefinition) Relations {
	filter := FilterOf(scan.Query)
	all := allowing(filter.Where, true, defs.It{})
	if filter.Relation != defs.Anyone {
		all &= 1 << filter.Relation
	}
	for _, validator := range goal.ValidConditions {
		condition, _ := validator.(defs.Condition)
		all &= allowing(condition, true, defs.BoundGoalActor{})
	}
	return all
}

// BehaviorRelations are those of the actors that a behavior's preconditions let it start on.
func BehaviorRelations(b *defs.Behavior) Relations {
	return allowing(defs.And{Conditions: b.PreConditions}, true, defs.BoundGoalActor{})
}

// allowing is the relations of an actor with which a condition may have a result.
func allowing(condition defs.Condition, result bool, actor defs.Target) Relations {
	test := func(target defs.Target, holds Relations) Relations {
		switch {
		case target != actor:
			return allRelations
		case result:
			return holds
		}
		return allRelations &^ holds
	}
	join := func(parts []defs.Condition, needsEach bool) Relations {
		each, some := allRelations, Relations(0)
		for _, part := range parts {
			allowed := allowing(part, result, actor)
			each, some = each&allowed, some|allowed
		}
		if needsEach {
			return each
		}
		return some
	}
	switch c := condition.(type) {
	case defs.TargetIsEnemy:
		return test(c.Target, 1<<defs.Enemy)
	case defs.TargetIsAlly:
		return test(c.Target, 1<<defs.Ally)
	case defs.Not:
		return allowing(c.Condition, !result, actor)
	case defs.And:
		return join(c.Conditions, result)
	case defs.Or:
		return join(c.Conditions, !result)
	}
	return allRelations
}
