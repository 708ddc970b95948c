package components

import "github.com/throng/throng/ecs"

// Cooldown is a time in which an agent cannot start a behavior, an ability or the task of a Cooldown node.
type Cooldown struct {
	name   string
	kind   cooldownKind
	target ecs.Entity
	task   int
	until  uint32
}

type cooldownKind uint8

const (
	ofBehavior cooldownKind = iota + 1
	ofAbility
	ofTask
)

// BehaviorCooldown makes the cooldown of a behavior. target is null unless it is for one goal.
func BehaviorCooldown(behavior string, target ecs.Entity, until uint32) Cooldown {
	return Cooldown{kind: ofBehavior, name: behavior, target: target, until: until}
}

// AbilityCooldown makes the cooldown of an ability.
func AbilityCooldown(ability string, until uint32) Cooldown {
	return Cooldown{kind: ofAbility, name: ability, until: until}
}

// TaskCooldown makes the cooldown of a Cooldown node, given its [Task.Index] in a behavior.
func TaskCooldown(behavior string, index int, until uint32) Cooldown {
	return Cooldown{kind: ofTask, name: behavior, task: index, until: until}
}

// Until is the first tick on which the cooldown is over.
func (c Cooldown) Until() uint32 { return c.until }

// Behavior returns the behavior that is cooling, or false.
func (c Cooldown) Behavior() (string, bool) { return c.nameIf(ofBehavior) }

// Target is the actor of the goal that a behavior with cooldownPerGoal is cooling for, or else null.
func (c Cooldown) Target() ecs.Entity { return c.target }

// Ability returns the ability that is cooling, or false.
func (c Cooldown) Ability() (string, bool) { return c.nameIf(ofAbility) }

// Task returns the Cooldown node that is cooling, as its behavior and its [Task.Index], or false.
func (c Cooldown) Task() (behavior string, index int, ok bool) {
	behavior, ok = c.nameIf(ofTask)
	return behavior, c.task, ok
}

func (c Cooldown) nameIf(kind cooldownKind) (string, bool) {
	if c.kind != kind {
		return "", false
	}
	return c.name, true
}
