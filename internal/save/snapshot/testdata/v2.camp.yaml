# The config of v2.camp.snapshot, which is of tick 15. Each behavior but Ring has been running since tick 0.
stat_definition: [{name: Health, defaultValue: 100, hardMin: 0, onDepletedGrantTag: State.Dead}, {name: Shots}]
ability:
  - {name: Bolt, range: 7, castTime: 3, effect: [{ModifyStat: {stat: Health, op: Add, value: -1}}]}
  - {name: Aimed, range: 7, castTime: 3, requireLineOfSight: true, effect: [{ModifyStat: {stat: Health, op: Add, value: -1}}]}
  - {name: Shout, range: 7, castTime: 3, effect: [{ModifyStat: {stat: Shots, op: Add, value: 1}}]}
  - {name: Raise, range: 7, castTime: 3, effect: [{ModifyStat: {stat: Health, op: Override, value: 50}}]}
  - {name: Nova, castTime: 3, effect: [{WithTargets: {query: {SphereScan: {radius: 4, where: "random(0,1) < 0.5", randomPerCandidate: true}}, effect: [{ModifyStat: {stat: Shots, op: Add, value: 1}}]}}]}
ai_goal_definition: [{name: Foe, forgetAfter: 5, dropOnTeamChange: true}]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: 7, relation: Enemy, score: "random(0,1)", randomPerCandidate: true}}}}}]
ai_archetype:
  - {name: Mage, goalGenerators: [Eyes], behaviors: [Zap]}
  - {name: Archer, goalGenerators: [Eyes], behaviors: [Aim]}
  - {name: Crier, goalGenerators: [Eyes], behaviors: [Cry]}
  - {name: Bomber, behaviors: [Boom]}
  - {name: Necro, behaviors: [Lift]}
  - {name: Looter, behaviors: [Loot]}
  - {name: Chaser, behaviors: [Chase]}
  - {name: Peeker, behaviors: [Peek]}
  - {name: Walker, behaviors: [Ahead]}
  - {name: Ogre, radius: 1, behaviors: [Stomp]}
  - {name: Clock, behaviors: [Ring], vars: [{name: Last, type: Number, default: 0}]}
  - {name: Stopwatch, behaviors: [Lap]}
  - {name: Corpse, behaviors: [Rot]}
  - {name: Hider, behaviors: [Hide]}
ai_behavior:
  - {name: Zap, requiredGoal: {goalDef: Foe}, task: {CastAbility: {ability: Bolt, target: target}}}
  - {name: Aim, requiredGoal: {goalDef: Foe}, task: {CastAbility: {ability: Aimed, target: target}}}
  - {name: Cry, requiredGoal: {goalDef: Foe}, task: {CastAbility: {ability: Shout}}}
  - {name: Boom, task: {CastAbility: Nova}}
  - {name: Lift, task: {CastAbility: {ability: Raise, target: {RuntimeQuery: {SphereScan: {radius: 7, requiredTags: [Body]}}}}}}
  - name: Loot
    task:
      - ApplyEffect: {effect: {GrantTag: {tags: [Busy]}}}
      - MoveTo: {target: {RuntimeQuery: {SphereScan: {radius: 8, requiredTags: [Body]}}}, speed: 1}
      - ApplyEffect: {effect: {RevokeTag: {tags: [Busy]}}}
      - Wait: 99
  - {name: Chase, task: {MoveTo: {target: {RuntimeQuery: {ConeScan: {range: 8, angle: 120, requiredTags: [Post]}}}, speed: 1}}}
  - {name: Peek, task: {MoveTo: {target: {RuntimeQuery: {SphereScan: {radius: 8, requiredTags: [Post]}}}, speed: 1, requireLineOfSight: true}}}
  - {name: Ahead, task: [{Parallel: [{MoveTo: {target: "self + [3, 0]", speed: 1}}, {Wait: 4}]}]}
  - {name: Stomp, task: [{MoveTo: {target: [40, 40], speed: 3}}, {Wait: 99}]}
  - name: Ring
    preConditions: ["time - vars.Last >= 0.7"]
    task: [{ApplyEffect: {effect: [{SetVar: {varKey: Last, value: time}}, {SetVar: {varKey: team.Beat, value: time}}]}}, {Wait: 0.1}]
  - {name: Lap, task: {WithLocalVar: {bindings: {T0: time, K: 2}, body: [{Parallel: [{Wait: 0.1}, {UntilFail: [{Condition: "time - vars.T0 < vars.K + 0.05"}, {Wait: 0.1}]}]}, {Wait: 1}]}}}
  - {name: Rot, task: [{Wait: 3}, {ApplyEffect: {effect: {GrantTag: {tags: [Rotten]}}}}, {Wait: 99}]}
  - {name: Hide, task: [{MoveTo: {target: [20, 58], speed: 2}}, {Wait: 99}]}
scene:
  tickRate: 10
  actors:
    - {name: mage, archetype: Mage, team: red, at: [30, 2]}
    - {name: archer, archetype: Archer, team: red, at: [30, 3]}
    - {name: crier, archetype: Crier, team: red, at: [30, 4]}
    - {name: foe, team: blue, at: [34, 3]}
    - {name: bomber, archetype: Bomber, at: [5, 3]}
    - {name: necro, archetype: Necro, at: [5, 15]}
    - {name: looter, archetype: Looter, at: [3, 15]}
    - {name: body, archetype: Corpse, tags: [Body], stats: {Health: 0}, at: [9, 15]}
    - {name: chaser, archetype: Chaser, at: [29, 25]}
    - {name: peeker, archetype: Peeker, at: [29, 27]}
    - {name: post, tags: [Post], at: [35, 25]}
    - {name: walker, archetype: Walker, at: [29, 33]}
    - {name: ogre, archetype: Ogre, at: [25, 40]}
    - {name: clock, archetype: Clock, team: green, at: [5, 50]}
    - {name: clock2, archetype: Clock, at: [6, 50]}
    - {name: watch, archetype: Stopwatch, at: [7, 50]}
    - {name: hider, archetype: Hider, at: [10, 58]}
