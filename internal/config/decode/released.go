package decode

import "strings"

// These are the names that the first release had, so they never change. Every other is a later one, which an
// older config may have taken for something of its own.
var (
	releasedTables = strings.Fields(`ai_archetype ai_behavior ai_behavior_group ai_goal_generator ai_goal_definition shared_ai_task ai_behavior_modifier
		stat_definition ability status htn_domain ai_team nav_graph gameplaytag event_definition cue_key var_key dialogue
		global_ai_settings scene`)
	releasedValues = strings.Fields(`Const Math Clamp Abs Choose RandomRange Linear Smoothstep Logistic Curve Distance PathDistance StatValue GoalAge
		GoalUnsensedFor GoalMagnitude BoundGoalMagnitude GoalCount IsActiveBehavior CurrentBehaviorElapsedTime Elapsed TeamAlive
		HostNumber Self BoundGoalActor BoundGoalLocation EffectTarget EventSource EventSourcePosition It Point RuntimeQuery
		ActorFromQuery Position Holder Carrier TeamCentroid ActorName Float ActorOrLocation Route LocalVar LocalVarActor Var`)
)

// releasedFields has the records that may be written under their names.
var releasedFields = map[string][]string{
	"Archetype": strings.Fields(`name id archetypeId description goalGenerators behaviors behaviorGroups defaultBehavior perceiveInterval thinkInterval
		radius claimSlots vars tags stats statuses`),
	"Variable": strings.Fields(`name varKey type default defaultValue value`),
	"Behavior": strings.Fields(`name id behaviorId description behaviorTags isInterruptible interruptPriority minCommitmentTime requiredGoal
		preConditions cooldown cooldownPerGoal score scoreInertia retarget task abortConditions`),
	"Group":          strings.Fields(`name id groupId description sharedConditions behaviors subGroups`),
	"GoalGenerator":  strings.Fields(`name id description generator`),
	"GoalDefinition": strings.Fields(`name id goalId description validConditions validationInterval forgetAfter capacity gain decay reactionTime shareWith`),
	"SharedTask":     strings.Fields(`name id description task`),
	"Modifier":       strings.Fields(`name modifierId id description data`),
	"Stat":           strings.Fields(`name statKey statTag id statId description defaultValue default hardMin hardMax onDepletedGrantTag`),
	"Ability":        strings.Fields(`name id abilityId description cooldown castTime range costs blockedBy effect external`),
	"Cost":           strings.Fields(`stat statTag statKey value`),
	"Status":         strings.Fields(`name id statusId description duration grantedTags blockTags cuesWhileActive behaviors`),
	"Domain":         strings.Fields(`name id description tasks`),
	"DomainTask":     strings.Fields(`name methods when task effects`),
	"Binding":        strings.Fields(`varKey value`),
	"Team":           strings.Fields(`name id description archetype vars roles`),
	"Role":           strings.Fields(`tag count when score inertia`),
	"NavGraph":       strings.Fields(`name id description nodes`),
	"NavNode":        strings.Fields(`name at links tags`),
	"Declaration":    strings.Fields(`name key tag eventTag cueKey varKey id tagId eventId cueId varId dialogueId description`),
	"State":          strings.Fields(`name onEnter task onExit final`),
}
