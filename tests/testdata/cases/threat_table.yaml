# Hits add up, and the scan that sees the tank does not reset them. A validator drops him once they pass 25.
#: ticks 8
#: boss start = Turn>tank@2
#: boss abort = Turn>tank@5
ai_goal_definition: [{name: Threat, validConditions: ["goal.magnitude < 25", {Not: {Custom: "dead(target)"}}]}]
ai_goal_generator:
  - {name: Eyes, generator: {SpatialScan: {generatedGoal: Threat, query: {SphereScan: {radius: 9}}}}}
  - {name: Hurt, generator: {OnEvent: {event: Hit, generatedGoal: Threat, extractActor: EventSource, combine: Add}}}
ai_archetype: [{name: Boss, goalGenerators: [Eyes, Hurt], behaviors: [Turn]}]
ai_behavior:
  - {name: Turn, requiredGoal: Threat, preConditions: [goal.magnitude == 21], abortConditions: [goal.magnitude < 21], task: {Wait: 99}}
scene:
  tickRate: 10
  actors: [{name: boss, archetype: Boss, at: [1, 1]}, {name: tank, at: [2, 1]}]
  script:
    - {tick: 1, actor: boss, source: tank, effect: &hit {SendEvent: {event: Hit, magnitude: 10}}}
    - {tick: 2, actor: boss, source: tank, effect: *hit}
    - {tick: 4, actor: boss, source: tank, effect: *hit}
