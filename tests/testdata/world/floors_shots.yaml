# Shots, pushes, velocities and means work upstairs as they do on one floor, and reach no other.
stat_definition: [{name: Health, defaultValue: 10}]
ai_goal_definition: [{name: Mate}]
ai_goal_generator: [{name: Look, generator: {SpatialScan: {generatedGoal: Mate, query: {SphereScan: {radius: 500, requiredTags: [Sheep]}}}}}]
ai_archetype:
  - {name: Bolt, flies: true, behaviors: [Fly]}
  - {name: Hare, speed: 40, behaviors: [Run]}
  - {name: Dog, goalGenerators: [Look]}
ai_behavior:
  - name: Fly
    cooldown: 99
    task: {MoveStraight: {toward: "self + [400, 100]", speed: 900, maxHits: 9, hits: {requiredTags: [Mark]}, onHit: {ModifyStat: {stat: Health, value: -1}}}}
  - {name: Run, cooldown: 99, task: {MoveTo: [19.5, 9.5, 1]}}
scene:
  tickRate: 10
  map: {floors: [{width: 20, height: 10}, {width: 20, height: 10}, {width: 20, height: 10}, {width: 20, height: 10}]}
  actors:
    - {name: bolt, archetype: Bolt, at: [1, 1, 2]}
    - {name: mark, at: [9, 3, 2], tags: [Mark]}
    - {name: other, at: [9, 3, 3], tags: [Mark]}
    - {name: hare, archetype: Hare, at: [0.5, 9.5, 1]}
    - {name: dog, archetype: Dog, at: [1, 1, 1], vars: {Prey: hare}}
    - {name: sheep, at: [2, 2, 1], tags: [Sheep]}
    - {name: lamb, at: [6, 4, 1], tags: [Sheep]}
    - {name: ram, at: [6, 4], tags: [Sheep]}
  script:
    - {tick: 5, actor: other, source: mark, effect: {Push: {distance: 3}}}
    - {tick: 5, actor: ram, effect: {Push: {from: "target - [300, 0]", distance: 500}}}
tests:
  - name: upstairs
    expect:
      - {actor: mark, holds: self.Health == 9, between: [3, 9]}
      - {actor: other, holds: "self.Health == 10 and x(self) == 9 and y(self) == 3", between: [0, 9]}
      - {actor: bolt, holds: "floorOf(self) == 2 and x(self) > 19.9 and abs(y(self) - 5.75) < 0.05", between: [3, 9]}
      - {actor: ram, holds: "floorOf(self) == 0 and x(self) > 19.9 and y(self) == 4", between: [7, 9]}
      - {actor: dog, holds: "abs(x(velocity(vars.Prey)) - 40) < 0.01 and floorOf(self + velocity(vars.Prey)) == 1 and floorOf(intercept(vars.Prey, 41)) == 1", between: [2, 3]}
      - {actor: dog, holds: "distance(mean('Mate', position(it)), [4, 3, 1]) == 0 and distance(self + sum('Mate', it - self), [7, 5, 1]) == 0", between: [2, 3]}
