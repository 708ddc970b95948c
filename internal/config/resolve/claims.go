package resolve

import "github.com/throng/throng/defs"

// NeedsClaim reports whether a behavior has no use for a goal whose actor is fully claimed: it claims its goal,
// or its task does nothing but walk before it claims the target.
func NeedsClaim(b *defs.Behavior) bool {
	return b.RequiredGoal != nil && (b.RequiredGoal.Claim || claimsFirst(b.Task))
}

func claimsFirst(task defs.Task) bool {
	switch t := task.(type) {
	case defs.Claim:
		_, ofGoal := t.Target.(defs.BoundGoalActor)
		return ofGoal
	case defs.WithLocalVar:
		return claimsFirst(t.Body)
	case defs.Sequence:
		for _, step := range t.Tasks {
			if _, walks := step.(defs.MoveTo); !walks {
				return claimsFirst(step)
			}
		}
	}
	return false
}
