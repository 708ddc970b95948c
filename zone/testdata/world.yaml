# The config of the stored worlds beside it. Couriers cross the borders all the time, a blinker jumps over a whole
# zone, two duellists fight across a border, and a sleeper is in one task from the first tick to tick 70.
stat_definition: [{name: Health, defaultValue: 100}, {name: Rounds}]
ability: [{name: Jab, range: 4, castTime: 0.7, effect: [{ModifyStat: {stat: Health, op: Add, value: -1}}]}]
ai_goal_definition: [{name: Foe, forgetAfter: 5}]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: 6, relation: Enemy}}}}}]
ai_archetype:
  - {name: Courier, behaviors: [Carry], vars: [{name: Home, type: Place, default: [0, 0]}]}
  - {name: Blinker, behaviors: [Blink]}
  - {name: Duellist, goalGenerators: [Eyes], behaviors: [Fight]}
  - {name: Sleeper, behaviors: [Sleep]}
ai_behavior:
  - name: Carry
    task:
      Finally:
        onEnd: {ApplyEffect: {effect: {RevokeTag: {tags: [Busy]}}}}
        task:
          - ApplyEffect: {effect: {GrantTag: {tags: [Busy]}}}
          - MoveTo: {target: "vars.Home + [27, 0]", speed: 12}
          - Wait: 0.3
          - MoveTo: {target: vars.Home, speed: 12}
          - ApplyEffect: {effect: {ModifyStat: {stat: Rounds, op: Add, value: 1}}}
  - name: Blink
    task:
      - Wait: 2.5
      - ApplyEffect: {effect: {Teleport: {destination: [60, 50]}}}
      - Wait: 2.5
      - ApplyEffect: {effect: {Teleport: {destination: [3, 50]}}}
  - {name: Fight, requiredGoal: {goalDef: Foe}, task: {CastAbility: {ability: Jab, target: target}}}
  - {name: Sleep, cooldown: 99, task: {Wait: 7}}
scene:
  tickRate: 10
  actors:
    - {name: blinker, archetype: Blinker, at: [3, 50]}
    - {name: sleeper, archetype: Sleeper, at: [30, 55]}
    - {name: west, archetype: Duellist, team: red, at: [20, 60]}
    - {name: east, archetype: Duellist, team: blue, at: [23, 60]}
    - {archetype: Courier, at: [2, 2], vars: {Home: [2, 2]}}
    - {archetype: Courier, at: [10, 4], vars: {Home: [10, 4]}}
    - {archetype: Courier, at: [18, 31], vars: {Home: [18, 35]}}
    - {archetype: Courier, at: [26, 8], vars: {Home: [26, 8]}}
    - {archetype: Courier, at: [34, 36], vars: {Home: [34, 28]}}
    - {archetype: Courier, at: [50, 12], vars: {Home: [17, 12]}}
