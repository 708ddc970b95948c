# A small world that keeps every kind of state. The version 1 files beside it were saved from it, so it
# must not change.
stat_definition:
  - {name: Health, defaultValue: 100, hardMin: 0, hardMax: 100, onDepletedGrantTag: State.Dead}
  - {name: Mana, defaultValue: 50}
  - {name: Speed, defaultValue: 3}
ability:
  - {name: Zap, cooldown: 2, castTime: 0.3, costs: {Mana: 1}, effect: [{ApplyStatus: Burning}, {SendEvent: {event: Noise, radius: 8}}]}
  - {name: Summon, external: true}
status:
  - name: Burning
    duration: 1.5
    grantedTags: [State.Burning]
    cuesWhileActive: [Flames]
    behaviors:
      - StatModifier: {stat: Speed, op: Mul, value: 1.5}
      - Periodic: {period: 0.5, effect: {ModifyStat: {stat: Health, op: Add, value: -1}}}
      - AIModifier: Panicking
ai_behavior_modifier:
  - {name: Panicking, injectedBehaviors: [{behaviors: [Panic]}]}
ai_goal_definition:
  - {name: Enemy, forgetAfter: 2, capacity: 3, shareWith: Team}
  - {name: Crate}
  - {name: Sound}
ai_goal_generator:
  - {name: Eyes, generator: {SpatialScan: {generatedGoal: Enemy, interval: 0.2, query: {SphereScan: {radius: 9, relation: Enemy}}}}}
  - {name: Nose, generator: {SpatialScan: {generatedGoal: Crate, interval: 0.5, query: {SphereScan: {radius: 30, requiredTags: [Item.Crate]}}}}}
  - {name: Ears, generator: {OnEvent: {event: Noise, generatedGoal: Sound, duration: 1}}}
nav_graph:
  - name: Roads
    nodes:
      - {name: west, at: [1.5, 1.5], links: [south], tags: [Site]}
      - {name: south, at: [7.5, 8.5], links: [east]}
      - {name: east, at: [14.5, 1.5], tags: [Site]}
ai_team:
  - name: red
    archetype: Captain
    vars: [{name: Rounds, type: Number, default: 1}, {name: Beat, type: Route, default: [[1.5, 1.5], [3.5, 3.5]]}]
    roles: [{tag: Role.Leader, score: self.Health}]
htn_domain:
  - name: Errands
    tasks:
      - {name: Day, methods: [{when: vars.Trips < 100, subtasks: [Out, Home]}]}
      - {name: Out, task: {MoveTo: {target: [14.5, 2.5], speedStat: Speed, via: Roads}}}
      - {name: Home, task: {MoveTo: {target: [1.5, 2.5], speedStat: Speed}}, effects: [{varKey: Trips, value: vars.Trips + 1}]}
ai_archetype:
  - {name: Captain, defaultBehavior: Count}
  - name: Guard
    tags: [Unit.Guard]
    thinkInterval: 0.2
    goalGenerators: [Eyes, Ears]
    behaviors: [Fight]
    defaultBehavior: Walk
    vars:
      - {name: Round, type: Route, default: [[2.5, 6.5], [12.5, 6.5]]}
      - {name: Foe, type: Actor}
      - {name: Post, type: Place, default: [2.5, 2.5]}
  - {name: Porter, radius: 0.3, goalGenerators: [Nose], behaviors: [Haul], defaultBehavior: Errand, vars: [{name: Trips, type: Number, default: 0}]}
  - {name: Mage, defaultBehavior: Ritual}
ai_behavior:
  - {name: Count, task: {Sequence: [{Wait: 1}, {SetVar: {varKey: Rounds, value: team.Rounds + 1}}]}}
  - {name: Walk, task: {Sequence: [{Patrol: {points: [vars.Round], speedStat: Speed}}, {Patrol: {points: [[4.5, 1.5], [4.5, 4.5]], speed: 2}}]}}
  - name: Fight
    requiredGoal: {goalDef: Enemy}
    cooldown: 3
    cooldownPerGoal: true
    preConditions: ["canCast('Zap')"]
    task: {Sequence: [{SetVar: {varKey: Foe, value: target}}, {CastAbility: {abilityId: Zap, target: BoundGoalActor}}]}
  - {name: Panic, interruptPriority: 1, cooldown: 4, task: {Wander: {radius: 3, speedStat: Speed}}}
  - {name: Errand, task: {Plan: {domain: Errands, root: Day}}}
  - name: Haul
    requiredGoal: {goalDef: Crate, claim: true}
    cooldown: 8
    task:
      Finally:
        task: {Sequence: [{ApplyEffect: {effect: Attach, target: BoundGoalActor}}, {MoveTo: {target: [14.5, 8.5], speed: 2}}]}
        onEnd: {Sequence: [{ApplyEffect: {effect: Detach}}, {PlayCue: PutDown}]}
  - name: Ritual
    task:
      StateMachine:
        initial: Resting
        states:
          - {name: Resting, task: {Gate: {name: Calm, closeEvent: Noise, task: {Cooldown: {duration: 1, task: {Wait: 0.5}}}}}}
          - {name: Casting, onEnter: {ApplyEffect: {effect: {GrantTag: {tags: [State.Glowing], duration: 5}}}}, task: {Timeout: {duration: 4, task: {CastAbility: Summon}}}}
        transitions:
          - {from: Resting, to: Casting, after: Success}
          - {from: Resting, to: Casting, after: Failed}
          - {from: Casting, to: Resting, after: Success}
          - {from: Casting, to: Resting, after: Failed}
scene:
  tickRate: 10
  seed: 7
  map:
    rows:
      - ".......#........"
      - ".......#........"
      - ".......#..###..."
      - "..###..#..#....."
      - "....#..#..#.###."
      - "....#..#........"
      - ".......#.33....."
      - ".......#.33....."
      - "................"
      - "................"
  actors:
    - {name: ann, archetype: Guard, at: [1.5, 0.5], team: red}
    - {name: bob, archetype: Guard, at: [13.5, 0.5], team: red, stats: {Health: 80}}
    - {name: cat, archetype: Guard, at: [9.5, 3.5], team: blue}
    - {name: dan, archetype: Porter, at: [0.5, 0.5], team: blue}
    - {name: eve, archetype: Porter, at: [0.5, 4.5]}
    - {name: fay, archetype: Mage, at: [5.5, 1.5], team: blue}
    - {name: crate, at: [2.5, 1.5], tags: [Item.Crate]}
