# One slot. a leaves on tick 2 and is remembered; b comes on tick 4 and takes the slot; c is nearer
# from tick 6, but b was sensed on that tick and never makes way. Both leave on tick 8, and b, last
# sensed on tick 7, is forgotten 0.5 s later.
#: ticks 16
#: guard cue = Knows>a@0 Knows>a@2 Knows>b@4 Knows>b@6 Knows>b@8 Knows>b@10
ai_goal_definition: [{name: Seen, capacity: 1, forgetAfter: 0.5}]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Seen, query: {SphereScan: {radius: 5, maxResults: 2}}}}}]
ai_archetype: [{name: Guard, goalGenerators: [Eyes], behaviors: [Tell]}]
ai_behavior: [{name: Tell, requiredGoal: Seen, cooldown: 0.2, task: {PlayCue: {cueKey: Knows, target: BoundGoalActor}}}]
scene:
  tickRate: 10
  actors:
    - {name: guard, archetype: Guard, at: [1.5, 1.5]}
    - {name: a, at: [3.5, 1.5]}
    - {name: b, at: [40.5, 1.5]}
    - {name: c, at: [40.5, 1.5]}
  script:
    - {tick: 2, actor: a, effect: &away {Teleport: [40.5, 1.5]}}
    - {tick: 4, actor: b, effect: {Teleport: [6.5, 1.5]}}
    - {tick: 6, actor: c, effect: {Teleport: [2.5, 1.5]}}
    - {tick: 8, actor: b, effect: *away}
    - {tick: 8, actor: c, effect: *away}
