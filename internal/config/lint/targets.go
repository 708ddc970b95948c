package lint

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

// targets warns where the word target does not mean what it seems to.
func (l *linter) targets() {
	for i, b := range l.Behaviors {
		// In the test of a candidate, such as that of count(), the goal may be the candidate.
		warned, candidates := false, []string{}
		l.visit(reflect.ValueOf(b), fmt.Sprintf("ai_behavior[%d]", i), func(node any, path string) {
			for _, f := range kinds.FieldsOf(node) {
				if f.It {
					candidates = append(candidates, path+"."+f.Name())
				}
			}
			switch n := node.(type) {
			case defs.BoundGoalActor, defs.BoundGoalLocation, defs.BoundGoalLost, defs.GoalAge, defs.GoalUnsensedFor, defs.GoalMagnitude:
				inCandidate := slices.ContainsFunc(candidates, func(test string) bool { return strings.HasPrefix(path, test) })
				if b.RequiredGoal == nil && !warned && !inCandidate {
					warned = true
					l.warn(path, "the behavior %s has no requiredGoal, so its target and its goal are always missing", quote(b.Name))
				}
			case defs.ApplyEffect:
				if _, onSelf := n.Target.(defs.Self); onSelf && b.RequiredGoal != nil {
					l.ownTarget(n.Effect, path+".effect")
				}
			}
		})
	}
}

// ownTarget warns of an effect on the agent itself that reads a stat of target. One that hands on to other actors is left alone.
func (l *linter) ownTarget(effect defs.Effect, path string) {
	modify, ok := effect.(defs.ModifyStat)
	if !ok {
		return
	}
	l.visit(reflect.ValueOf(modify), path, func(node any, path string) {
		if stat, ok := node.(defs.StatValue); ok && stat.Target == defs.Target(defs.EffectTarget{}) {
			l.warn(path, "this effect is on the agent itself, so target.%s is its own; write self.%[1]s for that, or goal.actor.%[1]s for the goal's", stat.StatTag)
		}
	})
}
