# The healer's patient dies while she is on her way, and she gives up at once. The hunter fells his prey and walks on to it.
#: ticks 60
#: healer fail = Heal@5-6
#: hunter succeed = Hunt@10-30
stat_definition: [{name: Health, defaultValue: 100, onDepletedGrantTag: State.Dead}]
ability: [{name: Mend, range: 1}, {name: Shoot, range: 9, effect: {ModifyStat: {stat: Health, value: -100}}}]
ai_goal_definition: [{name: Friend, forgetAfter: 9}, {name: Prey, forgetAfter: 9}]
ai_goal_generator:
  - {name: Friends, generator: {SpatialScan: {generatedGoal: Friend, query: {SphereScan: {radius: 15, relation: Ally}}}}}
  - {name: Game, generator: {SpatialScan: {generatedGoal: Prey, query: {SphereScan: {radius: 9, requiredTags: [Deer]}}}}}
ai_archetype:
  - {name: Healer, speed: 3, goalGenerators: [Friends], behaviors: [Heal]}
  - {name: Hunter, speed: 3, goalGenerators: [Game], behaviors: [Hunt]}
ai_behavior:
  - {name: Heal, requiredGoal: Friend, task: [{MoveTo: target}, {CastAbility: {ability: Mend, target: target}}]}
  - {name: Hunt, requiredGoal: Prey, task: [{CastAbility: {ability: Shoot, target: target}}, {MoveTo: target}]}
scene:
  tickRate: 10
  actors:
    - {name: healer, archetype: Healer, team: a, at: [1, 5]}
    - {name: patient, team: a, at: [14, 5]}
    - {name: hunter, archetype: Hunter, at: [1, 9]}
    - {name: deer, tags: [Deer], at: [7, 9]}
  script: [{tick: 5, actor: patient, effect: {ModifyStat: {stat: Health, value: -100}}}]
