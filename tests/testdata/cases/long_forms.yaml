# The tables, kinds and fields of perception, scoring, tasks and modifiers, each in full and under its family's prefix.
#: ticks 15
#: ogre start = Fight>hero@0 Recent>hero@14
#: ogre interact = 1>hero@8 2>hero@8
#: ogre speak = Taunt>hero@10-12
#: ogre cast = Smash>hero@10-12
gameplaytag: [{name: State.Dead}, {name: State.Stun}, {name: Unit}, {name: Move.Attack}]
event_definition: [{name: Hit}]
cue_key: [{name: Roar}]
var_key: [{name: Attacker}, {name: Pause}, {name: Victim}]
dialogue: [{name: Taunt, id: 5}]
stat_definition: [{name: Speed, defaultValue: 2}]
ability: [{name: Smash, id: 1234}]
global_ai_settings:
  - name: default
    abortConditions: [{$type: AbortCondition.SelfHasAnyTags, tagQuery: {requireAny: [State.Stun]}}]
ai_archetype:
  - {name: Ogre, description: Big, goalGenerators: [Around, Ahead, Behind, Hurt, Blamed, Startled], behaviorGroups: [Combat],
     defaultBehavior: Idle, perceiveInterval: 0.1, thinkInterval: 0.2}
ai_behavior_group:
  - {name: Combat, description: All, sharedConditions: [{$type: PreCondition.GoalTypeExists, goalDef: Enemy}], behaviors: [Fight], subGroups: [Close]}
  - {name: Close, behaviors: [Strong, Recent, Old]}
ai_goal_definition:
  - name: Enemy
    goalId: 1
    description: A foe
    validationInterval: 0.5
    validConditions:
      - {$type: GoalValidator.TargetIsValid}
      - {$type: GoalValidator.TargetHasTags, requirements: {exclude: [State.Dead]}}
      - {$type: GoalValidator.DistanceLessThan, maxDistance: 20}
      - {$type: GoalValidator.HasLineOfSight}
ai_goal_generator:
  - name: Around
    description: Ears
    generator:
      $type: GoalGenerator.SpatialScan
      interval: 0.2
      generatedGoal: Enemy
      query:
        $type: PerceiveTargetQuery.SphereScan
        center: {$type: PerceiveLocation.Self}
        shape: {$type: SphereQuery, radius: 5, requiredTags: {requireAll: [Unit]}, sortBy: Nearest, maxResults: 2}
  - name: Ahead
    generator:
      $type: GoalGenerator.SpatialScan
      generatedGoal: Enemy
      query:
        $type: PerceiveTargetQuery.ConeScan
        origin: {$type: PerceiveLocation.Self}
        direction: {$type: PerceiveDirection.SelfForward}
        shape: {$type: ConeQuery, angle: 45, range: 9, requiredTags: [Unit], sortBy: MostRecent, maxResults: 1}
  - name: Behind
    generator:
      $type: GoalGenerator.SpatialScan
      generatedGoal: Enemy
      query: {$type: PerceiveTargetQuery.SphereScan, center: {$type: PerceiveLocation.EventSourcePosition}, shape: {radius: 2, sortBy: Strongest}}
  - name: Hurt
    generator:
      $type: GoalGenerator.OnEvent
      listenEventTag: Hit
      generatedGoal: Enemy
      duration: 3
      extractActor: {$type: EventActorExtractor.EventSource}
      triggerCondition:
        $type: PerceiveCondition.And
        conditions:
          - {$type: PerceiveCondition.Const, value: true}
          - {$type: PerceiveCondition.Not, condition: {$type: PerceiveCondition.SelfHasTags, tagQuery: [State.Stun]}}
          - $type: PerceiveCondition.Or
            conditions:
              - {$type: PerceiveCondition.EventSourceHasTags, tagQuery: [Unit]}
              - {$type: PerceiveCondition.EventSourceDistance, op: Lt, value: 4}
  - name: Blamed
    generator: {$type: OnEvent, listenEventTag: Hit, generatedGoal: Enemy, extractActor: {$type: EventActorExtractor.EventPayloadActor, varKey: Attacker}}
  - name: Startled
    generator: {$type: OnEvent, listenEventTag: Hit, generatedGoal: Enemy, extractActor: {$type: EventActorExtractor.None}}
shared_ai_task:
  - {name: Breathe, description: A pause, task: {$type: AITask.Wait, duration: {$type: AIFloatValue.RandomRange, min: 0.1, max: 0.2}}}
ai_behavior:
  - {name: Idle, behaviorId: 1, requiredGoal: {$type: GoalRequirement.None}, task: {$type: AITask.None}}
  - {name: Strong, behaviorId: 2, requiredGoal: {goalDef: Enemy, selector: Strongest}, task: {$type: AITask.Fail}}
  - {name: Recent, requiredGoal: {goalDef: Enemy, selector: MostRecent}, task: {$type: AITask.Succeed}}
  - {name: Old, requiredGoal: {goalDef: Enemy, selector: Oldest}}
  - {name: Rage, requiredGoal: null}
  - name: Fight
    behaviorId: 3
    description: Closes in and strikes
    behaviorTags: [Move.Attack]
    isInterruptible: true
    interruptPriority: 0
    minCommitmentTime: 1
    cooldown: 2
    scoreInertia: 5
    requiredGoal: {$type: GoalRequirement.Require, goalDef: Enemy, selector: Nearest}
    preConditions:
      - $type: PreCondition.And
        conditions:
          - {$type: PreCondition.TargetHasTags, target: {$type: ThinkActor.BoundGoalActor}, tagQuery: [Unit]}
          - {$type: PreCondition.Not, condition: {$type: PreCondition.IsOnCooldown, behaviorId: 2}}
      - $type: PreCondition.Or
        conditions:
          - {$type: PreCondition.CanActivateAbility, abilityId: 1234}
          - {$type: PreCondition.Compare, a: {$type: ScoreValue.GoalAge}, op: Gte, b: {$type: ScoreValue.CurrentBehaviorElapsedTime}}
          - {$type: PreCondition.Compare, a: {$type: ScoreValue.GoalMagnitude}, op: Neq, b: {$type: ScoreValue.Const, value: 1}}
          - $type: PreCondition.Compare
            a: {$type: ScoreValue.StatValue, target: {$type: ThinkActor.Self}, statTag: Speed}
            op: Gt
            b: {$type: ScoreValue.Distance, from: {$type: ThinkLocation.BoundGoalActor}, to: {$type: ThinkLocation.BoundGoalLocation}}
    score:
      $type: ScoreValue.Math
      op: Add
      a: {$type: ScoreValue.IsActiveBehavior, trueValue: 2, falseValue: 1}
      b: {$type: ScoreValue.Clamp, min: 0, max: 9, value: {$type: ScoreValue.Distance, from: {$type: ThinkLocation.Self}, to: BoundGoalActor}}
    abortConditions:
      - {$type: AbortCondition.TargetIsDead, target: {$type: AITargetSelector.BoundGoalActor}}
      - {$type: AbortCondition.DistanceGreaterThan, from: {$type: AITargetSelector.Self}, to: {$type: AITargetSelector.BoundGoalLocation}, maxDistance: 30}
      - {$type: AbortCondition.Custom, condition: {$type: AICondition.Const, value: false}}
    task:
      $type: AITask.Sequence
      tasks:
        - {$type: AITask.MoveTo, target: BoundGoalActor, speedStat: Speed, tolerance: 1.5, stopOnFinish: true}
        - {$type: AITask.ApplyEffect, effect: {$type: Effect.ApplyStatus, status: Enrage}, target: Self}
        - {$type: AITask.Interact, interactionId: 1, interactTo: BoundGoalActor}
        - {$type: AITask.Interact, interactionId: 2, target: BoundGoalActor}
        - $type: AITask.Parallel
          policy: WaitAny
          tasks:
            - {$type: AITask.PlayAnimation, animName: Swing, blendInTime: 0.1, waitForCompletion: true}
            - {$type: AITask.Loop, count: {$type: AIFloatValue.Const, value: 2}, task: {$type: AITask.RunTask, sharedTask: Breathe}}
        - $type: AITask.Conditional
          thenTask: {$type: AITask.PlayCue, cueKey: Roar, playAt: Self}
          elseTask: {$type: AITask.Speak, dialogueId: 5, speakTo: BoundGoalActor}
          condition:
            $type: AICondition.And
            conditions:
              - {$type: AICondition.TargetIsValid, target: BoundGoalActor}
              - {$type: AICondition.HasLineOfSight, from: Self, to: BoundGoalActor}
              - {$type: AICondition.Not, condition: {$type: AICondition.TargetHasTags, target: Self, tagQuery: [State.Stun]}}
              - $type: AICondition.Or
                conditions:
                  - $type: AICondition.Compare
                    a: {$type: AIFloatValue.Math, op: Mul, a: {$type: AIFloatValue.BoundGoalMagnitude}, b: {$type: AIFloatValue.StatValue, target: Self, statTag: Speed}}
                    op: Lte
                    b: {$type: AIFloatValue.Distance, from: Self, to: BoundGoalActor}
        - $type: AITask.WithLocalVar
          bindings:
            - {$type: AIVarBinding, varKey: Pause, value: {$type: AIVarValue.Float, value: 0.1}}
            - varKey: Victim
              value:
                $type: AIVarValue.ActorOrLocation
                selector:
                  $type: AITargetSelector.RuntimeQuery
                  query: {$type: ActSpatialQuery.SphereScan, center: BoundGoalActor, shape: {radius: 3}}
            - varKey: Attacker
              value:
                $type: ActorFromQuery
                query: {$type: ActSpatialQuery.ConeScan, origin: Self, direction: {$type: ActDirection.ActorForward, actor: Self}, shape: {angle: 180, range: 9}}
          body:
            $type: AITask.Parallel
            policy: WaitAll
            tasks:
              - {$type: AITask.Wait, duration: {$type: AIFloatValue.LocalVar, varKey: Pause}}
              - {$type: AITask.CastAbility, abilityId: 1234, target: {$type: AITargetSelector.LocalVarActor, varKey: Victim}}
ai_behavior_modifier:
  - modifierId: Disarm
    description: No attacks
    data: {$type: AIModifierData, disableBehaviorsQuery: {requireAny: [Move.Attack]}, disableBehaviorIds: [2], injectedBehaviors: [{$type: BehaviorInjection, targetGroup: Combat, behaviors: [Rage]}]}
status:
  - name: Enrage
    behaviors: [{$type: Behavior.AIModifierInline, disableBehaviorsQuery: {}, disableBehaviorIds: [2], injectedBehaviors: [{targetGroup: Close, behaviors: [Rage]}]}]
  - {name: Disarmed, behaviors: [{$type: Behavior.AIModifier, modifierId: Disarm}]}
scene:
  tickRate: 10
  actors:
    - {name: ogre, archetype: Ogre, at: [1.5, 1.5]}
    - {name: hero, at: [4.5, 1.5], tags: [Unit]}
