# One of two foes dies before they meet. He must neither walk nor strike, nobody strikes him, and the one behavior that asks for his death runs.
#: ticks 30
#: victim cast =
#: hero cast =
#: victim cue = Thud@1
stat_definition: [{name: Health, defaultValue: 10, hardMin: 0, onDepletedGrantTag: State.Dead}]
ability: [{name: Hit, range: 1.5, cooldown: 1, effect: {ModifyStat: {stat: Health, value: -10}}}]
ai_goal_definition: [{name: Foe, forgetAfter: 2}]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: 9, relation: Enemy}}}}}]
ai_archetype: [{name: Man, speed: 3, goalGenerators: [Eyes], behaviors: [Fight, Fall]}]
ai_behavior:
  - {name: Fight, requiredGoal: Foe, task: [{MoveTo: {target: target, tolerance: 1}}, {CastAbility: {ability: Hit, target: target}}, {Wait: 1}]}
  - {name: Fall, preConditions: [dead(self)], task: [{PlayCue: Thud}, {Wait: 99}]}
scene:
  tickRate: 10
  actors: [{name: victim, archetype: Man, team: a, at: [1.5, 1.5]}, {name: hero, archetype: Man, team: b, at: [8.5, 1.5], stats: {Health: 100}}]
  script: [{tick: 1, actor: victim, effect: {ModifyStat: {stat: Health, value: -10}}}]
tests:
  - name: the dead lie still
    expect:
      - {event: cast, times: 0}
      - {actor: victim, holds: x(self) < 2.2}
      - {actor: victim, event: cue, name: Thud, times: 1}
