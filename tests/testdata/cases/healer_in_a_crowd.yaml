# With no option set, a healer who picks the Best of his allies heals the one who is hurt, though ten well ones are nearer.
#: ticks 5
#: healer cast = Mend>hurt@0
stat_definition: [{name: Health, defaultValue: 100}]
ability: [{name: Mend, range: 4, cooldown: 2, effect: {ModifyStat: {stat: Health, value: 70}}}]
ai_goal_definition: [{name: Friend, forgetAfter: 3}]
ai_goal_generator: [{name: Look, generator: {SpatialScan: {generatedGoal: Friend, query: {SphereScan: {radius: 11, relation: Ally}}}}}]
ai_archetype: [{name: Healer, goalGenerators: [Look], behaviors: [Heal]}]
ai_behavior:
  - {name: Heal, requiredGoal: {goalDef: Friend, selector: Best}, preConditions: [target.Health < 75], task: {CastAbility: {ability: Mend, target: target}}}
scene:
  tickRate: 10
  actors:
    - {name: healer, archetype: Healer, team: a, at: [5, 5]}
    - {name: well, team: a, count: 10, area: [4, 4, 6, 6]}
    - {name: hurt, team: a, at: [8, 5], stats: {Health: 10}}
