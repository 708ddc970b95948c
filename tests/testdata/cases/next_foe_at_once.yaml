# The knight's foe dies in mid-swing. He turns to the next at once, and takes no nap between them.
#: ticks 5
#: knight start = Attack>first@0 Attack>second@2
stat_definition: [{name: Health, defaultValue: 100, onDepletedGrantTag: State.Dead}]
ability: [{name: Slash, range: 1.5, castTime: 0.4}]
ai_goal_definition: [{name: Foe, forgetAfter: 2}]
ai_goal_generator: [{name: Look, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: 12, relation: Enemy}}}}}]
ai_archetype: [{name: Knight, goalGenerators: [Look], behaviors: [Attack, Nap]}]
ai_behavior:
  - {name: Nap, score: 1, isInterruptible: true, task: {Wait: 9}}
  - {name: Attack, score: 50, requiredGoal: Foe, task: {CastAbility: {ability: Slash, target: target}}}
scene:
  tickRate: 10
  actors: [{name: knight, archetype: Knight, team: a, at: [5, 5]}, {name: first, team: b, at: [6, 5]}, {name: second, team: b, at: [5, 6.1]}]
  script: [{tick: 1, actor: first, effect: {ModifyStat: {stat: Health, value: -100}}}]
