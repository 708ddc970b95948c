# An ogre who fetches barrels and throws them. Try: throng run barrel
#
# Why he acts and whom he aims at are kept apart. A barrel is the goal that makes him choose ThrowBarrel.
# The victim is looked up only once the barrel is in his hands, so it is whoever is nearest by then.

stat_definition:
  - {name: Health, defaultValue: 100, hardMin: 0, onDepletedGrantTag: State.Dead}

ability:
  - name: Throw
    range: 12
    castTime: 0.6
    effect:
      - ModifyStat: {stat: Health, value: -60}
      - ApplyStatus: Dazed
  - {name: Punch, range: 1.5, castTime: 0.3, cooldown: 1, effect: {ModifyStat: {stat: Health, value: -15}}}

status:
  - {name: Dazed, duration: 1}

# A goal is something an agent knows of. It is dropped when its actor is destroyed or a validator fails.
ai_goal_definition:
  - name: Goal.Item.Barrel
  - {name: Goal.Combat.Enemy, forgetAfter: 10}

ai_goal_generator:
  - name: SeeBarrels
    generator:
      SpatialScan:
        generatedGoal: Goal.Item.Barrel
        interval: 0.5
        query: {SphereScan: {radius: 8, requiredTags: [Item.Barrel]}}
  - name: SeeEnemies
    generator:
      SpatialScan:
        generatedGoal: Goal.Combat.Enemy
        interval: 0.2
        query: &livingEnemies # an anchor, so that ThrowBarrel can ask the same question
          SphereScan: {radius: 12, relation: Enemy, sortBy: Nearest}

ai_archetype:
  - name: Ogre
    goalGenerators: [SeeBarrels, SeeEnemies]
    behaviors: [ThrowBarrel, Brawl]
    defaultBehavior: Idle

ai_behavior:
  - name: ThrowBarrel
    requiredGoal: {goalDef: Goal.Item.Barrel, selector: Nearest}
    preConditions: [{GoalTypeExists: Goal.Combat.Enemy}] # no point in a barrel with nobody to hit
    score: 40
    abortConditions: [{TargetIsDead: BoundGoalActor}] # somebody smashed it first
    task:
      Sequence:
        - MoveTo: {target: BoundGoalActor, speed: 3, tolerance: 1.5, stopOnFinish: true}
        - Interact: {interactionId: PickUp, target: BoundGoalActor}
        - WithLocalVar: # fails if the query finds nobody
            bindings: {Victim: {ActorFromQuery: {query: *livingEnemies}}}
            body: {CastAbility: {abilityId: Throw, target: vars.Victim}}
        - ApplyEffect: {effect: Destroy, target: BoundGoalActor}

  # A lower score, so he uses his fists only when there is no barrel.
  - name: Brawl
    isInterruptible: true
    requiredGoal: Goal.Combat.Enemy
    preConditions: [{CanActivateAbility: Punch}]
    score: 20
    task:
      Sequence:
        - MoveTo: {target: BoundGoalActor, speed: 3, tolerance: 1.2, stopOnFinish: true}
        - CastAbility: {abilityId: Punch, target: BoundGoalActor}

  - name: Idle
    task: {Wait: 5}

scene:
  tickRate: 10
  map: {width: 20, height: 12}
  actors:
    # The knight is nearer to where the ogre starts, and the archer to where the barrels are.
    - {name: ogre, archetype: Ogre, team: monsters, at: [8.5, 6.5]}
    - {name: knight, team: heroes, at: [4.5, 6.5]}
    - {name: archer, team: heroes, at: [16.5, 2.5]}
    - {name: cracked, tags: [Item.Barrel], at: [13.5, 7.5]}
    - {name: barrel, tags: [Item.Barrel], at: [14.5, 9.5]}
    - {name: keg, tags: [Item.Barrel], at: [16.5, 8.5]}
  script:
    - {tick: 5, actor: cracked, source: archer, effect: Destroy} # while he is on his way to it

tests:
  - name: the ogre takes another barrel when the first is shot
    ticks: 80
    expect:
      - {actor: ogre, event: abort, name: ThrowBarrel, target: cracked, times: 1}
      - {actor: archer, event: status_on, name: Dazed}
