# Each table, and the spellings that differ from the Go names. It is read and checked, not run.
$schema: schema.json
gameplaytag: [State.Dead, State.Control.Stun, Role.Lead, Site, Behavior.Melee, Item]
event_definition: [{name: Hit, id: 1}, Bell]
cue_key: [Roar]
var_key: [Var.ThrowTarget, Victim, Ammo, Home, Route, Plan, Pace, Spare]
dialogue: [{id: 7}, {name: Hello, id: 8}]
global_ai_settings: [{name: default, failureCooldown: {$type: Const, value: 1}, abortConditions: {SelfHasAnyTags: {requireAny: State.Control}}}]
stat_definition: [{statKey: Health, defaultValue: "100"}, {name: Stat.Speed, id: 2, defaultValue: 3}, {name: 生命}]
ability: [{id: 1234, costs: {Health: 1}, effect: [{ModifyStat: {stat: 2, op: MUL, value: target.Health / 2}}, Destroy]}]
status:
  - name: Rage
    duration: -1
    cuesWhileActive: Roar
    behaviors:
      - AIModifier: Calm
      - Periodic: {period: 1, effect: {AddVar: {varKey: team.Ammo, value: 1}}}
      - {$type: Behavior.AIModifierInline, disableBehaviorIds: [1], $note: editor, $fold: true}
ai_behavior_modifier: [{modifierId: Calm, disableBehaviorsQuery: [Behavior.Melee]}]
ai_goal_definition:
  - {name: Enemy, goalId: 1, shareWith: Team, gain: "1 / distance(target)", validConditions: [TargetIsValid, HasLineOfSight, {TargetHasTags: {requirements: {exclude: State.Dead}}}]}
  - {goalId: 2, validConditions: {DistanceLessThan: {Const: 3}}}
ai_goal_generator:
  - name: Eyes
    generator:
      $type: GoalGenerator.SpatialScan
      generatedGoal: 1
      query: {$type: ConeScan, origin: {$type: Self}, direction: {$type: SelfForward}, shape: {angle: 45, range: 9, maxResults: 6, relation: Any, where: it.Health > 0}}
  - name: Ears
    generator:
      OnEvent:
        listenEventTag: 1
        generatedGoal: 2
        extractActor: {EventPayloadActor: Victim}
        triggerCondition:
          And:
            - Const: {value: true}
            - Not: {EventSourceHasTags: [Item]}
            - EventSourceDistance: {op: Lt, value: 9}
            - Or: [{SelfHasTags: {tagQuery: [Item]}}, {HasLineOfSight: {to: EventSourcePosition}}]
  - {name: Nose, generator: {OnEvent: {listenEventTag: Bell, generatedGoal: 2, extractActor: None}}}
ai_archetype:
  - {name: Ogre, goalGenerators: [Eyes, Ears, Nose], behaviors: [1, Idle, Walk], vars: {Ammo: 3, Home: [1, 2], Route: [[1, 1], [2, 2]]}}
ai_team: [{name: red, vars: [{name: Plan, type: Place}], roles: [{tag: Role.Lead, score: self.生命}]}]
nav_graph: [{name: Town, nodes: {A: {at: [1, 1], links: B, tags: Site}, B: [2, 2]}}]
shared_ai_task: [{name: Round, task: {Patrol: {points: vars.Route, speed: vars.Pace}}}]
htn_domain: [{name: Work, tasks: [{name: Load, effects: {Ammo: vars.Ammo + 1}}]}]
ai_behavior:
  - name: Throw
    behaviorId: 1
    behaviorTags: Behavior.Melee
    requiredGoal: {goalDef: Enemy, selector: most_recent}
    preConditions: [{GoalTypeExists: {goalDef: 2}}, {Not: {IsOnCooldown: 1}}, {CanActivateAbility: 1234}]
    score: {Clamp: {value: {Math: {op: Add, a: GoalAge, b: {IsActiveBehavior: {trueValue: 1}}}}, min: GoalMagnitude, max: CurrentBehaviorElapsedTime}}
    abortConditions: [{DistanceGreaterThan: {to: BoundGoalLocation, maxDistance: 9}}, {Custom: {TargetIsValid: BoundGoalActor}}]
    task:
      - MoveTo: {target: {BoundGoalActor: {}}, speedStat: 2, via: Town}
      - Interact: {target: BoundGoalActor, interactionId: 1}
      - Speak: 7
      - Speak: {dialogueId: 8, target: "holder('Role.Lead')"}
      - WithLocalVar:
          bindings:
            - {varKey: Var.ThrowTarget, value: {ActorFromQuery: {ConeScan: {direction: {ActorForward: BoundGoalActor}, range: 5}}}}
            - {varKey: Pace, value: {Float: {value: BoundGoalMagnitude}}}
          body:
            - CastAbility: {abilityId: 1234, target: {LocalVarActor: {varKey: Var.ThrowTarget}}}
            - Wait: {LocalVar: Pace}
            - Condition: vars.Var.ThrowTarget.Stat.Speed > 1
            - ApplyEffect: {SendEvent: {event: Hit, payload: {Victim: vars.Var.ThrowTarget}}}
      - Repeater: {count: {RandomRange: {min: 1, max: 3}}, task: None}
      - Inverter: {Condition: {Compare: {a: {StatValue: Health}, op: Neq, b: {Distance: {to: {x: 1, y: 2}}}}}}
  - {name: Idle, requiredGoal: None, task: [{Plan: Work}, {ApplyEffect: {Spawn: Ogre}}, {SetVar: {varKey: team.Plan, value: team.centroid}}]}
  - {name: Walk, requiredGoal: Enemy, task: [{RunTask: {sharedTask: Round, bindings: {Pace: 2}}}, {Patrol: [[1, 2], vars.Home]}]}
scene:
  actors:
    - {name: big ogre, archetype: Ogre, team: red, vars: {Victim: knight}}
    - {name: knight, team: blue, at: {x: 1, y: 1}, stats: {Health: 5}}
  script:
    - {tick: 1, actor: knight, effect: {Teleport: big ogre}}
    - {tick: 2, actor: big ogre, effect: {SendEvent: {event: Hit, magnitude: knight.Health, payload: [{varKey: Victim, value: knight}]}}}
