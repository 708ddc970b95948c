# The config of the stored files beside it. At tick 12 zone 0 has one of everything to tell zone 1.
stat_definition: [{name: Health, defaultValue: 100}, {name: Pace, defaultValue: 3}]
status: [{name: Hasted, duration: 9, grantedTags: [State.Fast], behaviors: [{StatModifier: {stat: Pace, op: Mul, value: 2}}]}]
ai_goal_definition: [{name: Foe, forgetAfter: 5}, {name: Noise}]
ai_goal_generator:
  - {name: Eyes, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: 9, relation: Enemy}}}}}
  - {name: Ears, generator: {OnEvent: {event: Bang, generatedGoal: Noise, extractActor: EventSource, combine: Add}}}
ai_archetype:
  - {name: Runner, tags: [Kind.Courier], statuses: [Hasted], goalGenerators: [Eyes], behaviors: [Run], vars: [{name: Round, type: Route, default: [[40, 5], [40, 8]]}]}
  - {name: Archer, statuses: [Hasted], goalGenerators: [Eyes], behaviors: [Shoot]}
  - {name: Dummy, goalGenerators: [Ears]}
ai_behavior:
  - {name: Run, requiredGoal: {goalDef: Foe}, cooldown: 99, task: [{Patrol: {route: vars.Round, speed: 5}}, {PlayCue: Done}]}
  - name: Shoot
    requiredGoal: {goalDef: Foe}
    task:
      ApplyEffect:
        target: target
        effect:
          - ModifyStat: {stat: Health, op: Add, value: -1}
          - GrantTag: {tags: [State.Hit], duration: 1}
          - SendEvent: {event: Bang, magnitude: 2}
          - SetTile: {at: [33, 20], cost: 7}
scene:
  tickRate: 10
  actors:
    - {name: runner, archetype: Runner, team: red, at: [28.25, 5]}
    - {name: archer, archetype: Archer, team: red, at: [30, 9]}
    - {name: dummy, archetype: Dummy, team: blue, at: [35, 9]}
