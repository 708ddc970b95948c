# A chase does not end at the stairs: the goal stays near enough, by way of them, and is followed up two floors.
link: [{name: Stairs, duration: 0.5}]
ai_goal_definition: [{name: Foe, validConditions: [{DistanceLessThan: 12}]}]
ai_goal_generator: [{name: Look, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: 8, requiredTags: [Thief]}}}}}]
ai_archetype:
  - {name: Guard, speed: 2.5, goalGenerators: [Look], behaviors: [Chase]}
  - {name: Thief, speed: 3, tags: [Thief], behaviors: [Hide]}
  - {name: Bat, speed: 5, flies: true, behaviors: [Call]}
  - {name: Cook, speed: 5, behaviors: [Call]}
  - {name: Watch, speed: 5, behaviors: [Round]}
  - {name: Maid, speed: 5, behaviors: [Dust]}
  - {name: Cat, speed: 5, behaviors: [Prowl]}
ai_behavior:
  - {name: Prowl, cooldown: 99, task: {Wander: {around: [5, 1, 1], radius: 1}}}
  - {name: Chase, requiredGoal: Foe, cooldown: 99, task: {MoveTo: {target: target, tolerance: 0.5}}}
  - {name: Hide, cooldown: 99, task: {MoveTo: [9.5, 0.5, 2]}}
  - {name: Call, cooldown: 99, task: {MoveTo: {target: [0.5, 0.5, 1], tolerance: 500}}}
  - {name: Round, cooldown: 99, task: {Patrol: {points: [[1.5, 1.5, 1], [1.5, 1.5, 2], [1.5, 1.5]]}}}
  - {name: Dust, cooldown: 99, task: {MoveTo: {target: {BestPlace: {around: [5, 1, 1], radius: 300, spacing: 10, score: "x(it)"}}}}}
scene:
  tickRate: 10
  map: {floors: [{width: 10, height: 2}, {width: 10, height: 2}, {width: 10, height: 2}]}
  links: [{link: Stairs, from: [9.5, 0.5], to: [9.5, 0.5, 1]}, {link: Stairs, from: [2.5, 0.5, 1], to: [2.5, 0.5, 2]}]
  actors:
    - {name: guard, archetype: Guard, at: [0.5, 0.5]}
    - {name: thief, archetype: Thief, at: [4.5, 0.5]}
    - {name: bat, archetype: Bat, at: [0.5, 0.5]}
    - {name: cook, archetype: Cook, at: [0.5, 0.5]}
    - {name: watch, archetype: Watch, at: [0.5, 0.5]}
    - {name: maid, archetype: Maid, at: [0.5, 0.5]}
    - {name: cat, archetype: Cat, at: [0.5, 0.5]}
tests:
  - name: up the stairs
    expect:
      - {actor: guard, holds: "distance([0.5, 0.5], [0.5, 0.5, 1]) == 18 and distance([9.5, 0.5, 2], [0.5, 0.5]) == 23", between: [0, 1]}
      - {actor: guard, event: succeed, name: Chase, times: 1, between: [90, 130]}
      - {actor: guard, holds: floorOf(self) == 2, between: [130, 131]}
      - {actor: bat, event: succeed, name: Call, times: 1, between: [20, 30]}
      - {actor: cook, event: succeed, name: Call, times: 1, between: [20, 30]}
      - {actor: watch, event: succeed, name: Round, times: 1, between: [80, 130]}
      - {actor: maid, holds: "floorOf(self) == 1 and abs(x(self) - 5.5) < 0.6", between: [60, 61]}
      - {actor: cat, holds: "distance(self, [5, 1, 1]) < 1.2", between: [60, 61]}
