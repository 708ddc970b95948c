package resolve

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

// LeadsToGoal reports whether one who goes to a target is heading for the bound goal, or for a place by it.
// holdsGoal says the same of a binding or a variable.
func LeadsToGoal(target defs.Target, holdsGoal func(key string) bool) bool {
	switch t := target.(type) {
	case defs.BoundGoalActor, defs.BoundGoalLocation:
		return true
	case defs.Var:
		return holdsGoal(t.VarKey)
	case defs.Position:
		return LeadsToGoal(t.Of, holdsGoal)
	case defs.BestPlace:
		return LeadsToGoal(t.Around, holdsGoal)
	case defs.Ahead:
		return LeadsToGoal(t.Of, holdsGoal)
	case defs.PlaceSum:
		return LeadsToGoal(t.A, holdsGoal) || !t.Subtract && LeadsToGoal(t.B, holdsGoal)
	case defs.Toward:
		distance, _ := t.Distance.(defs.Const)
		return LeadsToGoal(t.From, holdsGoal) || distance > 0 && LeadsToGoal(t.To, holdsGoal)
	}
	return false
}

// GoalVars reports, of each variable that a behavior's task sets, whether all that it is set to leads to the bound goal.
func GoalVars(b *defs.Behavior) map[string]bool {
	if b.RequiredGoal == nil {
		return nil
	}
	vars := map[string]bool{}
	for node := range kinds.Nodes(b.Task) {
		if set, ok := node.(defs.SetVar); ok {
			value, _ := set.Value.(defs.ActorOrLocation)
			soFar, seen := vars[set.VarKey]
			vars[set.VarKey] = (soFar || !seen) && LeadsToGoal(value.Selector, func(string) bool { return false })
		}
	}
	return vars
}

// BoundDestination is the target that a WithLocalVar binds only for a MoveTo to go to, as it does a BestPlace. It is
// nil for any other.
func BoundDestination(scope defs.WithLocalVar) defs.Target {
	move, moves := scope.Body.(defs.MoveTo)
	if !moves || len(scope.Bindings) != 1 {
		return nil
	}
	if v, isVar := move.Target.(defs.Var); !isVar || v.VarKey != scope.Bindings[0].VarKey {
		return nil
	}
	bound, _ := scope.Bindings[0].Value.(defs.ActorOrLocation)
	return bound.Selector
}
