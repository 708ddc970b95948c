# The config of the v2.sentry files, as the release that wrote them read it. Every agent is in mid-task in them.
stat_definition: [{name: Health, defaultValue:50}]
ai_goal_definition: [{name: Foe, forgetAfter: 60, dropOnTeamChange: true}, {name: Friend, capacity: 2}]
ai_goal_generator:
  - {name: Look, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: 40, relation: Enemy}}}}}
ability: [{name: Shoot, range: 30, castTime: 50}]
htn_domain:
  - name: Round
    tasks:
      - {name: Top, methods: [{subtasks: [Go, Return]}]}
      - {name: Go, task: {MoveTo: {target: [28, 2], speed: 1}}}
      - {name: Return, task: {MoveTo: {target: [1, 2], speed: 1, requireLineOfSight: true}}}
ai_behavior:
  - name: Watch
    preConditions: ["self.Health < 90 == true"]
    task:
      - Face: {RuntimeQuery: {SphereScan: {radius: 40, requireLineOfSight: true}}}
      - Face: {RuntimeQuery: {SphereScan: {radius: 40, score: "random(0, 1)", randomPerCandidate: true}}}
      - Wait: "50 // fifty seconds"
  - {name: Walk, task: [{MoveTo: {target: [28, 4], speed: 1}}, {MoveTo: {target: [1, 4], speed: 1, requireLineOfSight: true}}]}
  - {name: Fire, requiredGoal: Foe, task: {CastAbility: Shoot}}
  - {name: Tour, task: {Plan: Round}}
ai_archetype:
  - {name: Watcher, behaviors: [Watch]}
  - {name: Walker, radius: 0.4, behaviors: [Walk]}
  - {name: Gunner, goalGenerators: [Look], behaviors: [Fire]}
  - {name: Planner, clearance: 0.3, behaviors: [Tour]}
scene:
  tickRate: 10
  map: {width: 30, height: 10}
  actors:
    - {name: Watch, archetype: Watcher, team: red, at: [1.5, 8.5]}
    - {name: Walk, archetype: Walker, team: red, at: [1.5, 4.5]}
    - {name: Fire, archetype: Gunner, team: blue, at: [9.5, 6.5]}
    - {name: Tour, archetype: Planner, team: red, at: [1.5, 2.5]}
