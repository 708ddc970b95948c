# A soldier strikes in an endless loop, with no abort condition. When his foe joins his team, he stops.
#: ticks 60
#: soldier cast = Hit>convert@0 Hit>convert@10-11
#: soldier abort = Fight>convert@15
ability: [{name: Hit, cooldown: 1}]
ai_goal_definition: [{name: Foe}]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: 9, relation: Enemy}}}}}]
ai_archetype: [{name: Soldier, goalGenerators: [Eyes], behaviors: [Fight]}]
ai_behavior: [{name: Fight, requiredGoal: Foe, task: {Loop: {count: -1, task: [{CastAbility: {ability: Hit, target: target}}, {Wait: 1}]}}}]
scene:
  tickRate: 10
  actors: [{name: soldier, archetype: Soldier, team: a, at: [1, 1]}, {name: convert, team: b, at: [2, 1]}]
  script: [{tick: 15, actor: convert, effect: {SetTeam: a}}]
