# Whatever its range, nothing gets from one floor to another, and a nearest-few scan loses nobody to another floor.
stat_definition: [{name: Health, defaultValue: 10}]
ability: [{name: Zap, range: 1000, requireLineOfSight: false}, {name: Curse, requireLineOfSight: false}]
ai_goal_definition: [{name: Seen}, {name: Heard}]
ai_goal_generator:
  - {name: Eyes, generator: {SpatialScan: {generatedGoal: Seen, query: {SphereScan: {radius: 1000, maxResults: 1, requiredTags: [Prey]}}}}}
  - {name: Ears, generator: {OnEvent: {event: Creak, generatedGoal: Heard, extractActor: EventSource}}}
ai_archetype:
  - {name: Watcher, goalGenerators: [Eyes, Ears]}
  - {name: Giant, radius: 2, goalGenerators: [Ears]}
  - {name: Walker, speed: 3, behaviors: [Go]}
  - {name: Bat, speed: 3, flies: true, behaviors: [Go]}
  - {name: Rover, speed: 3, behaviors: [Round]}
  - {name: Mage, behaviors: [Zap, Curse]}
  - {name: Mouse, speed: 3, behaviors: [Run]}
  - {name: Comet, speed: 2000, flies: true, behaviors: [Bolt]}
  - {name: Moth, speed: 500, flies: true, behaviors: [Roam, Best]}
  - {name: Hall, footprint: [64, 3]}
ai_behavior:
  - {name: Go, cooldown: 99, task: {MoveTo: {target: vars.Other, tolerance: 1000, requireLineOfSight: false}}}
  - {name: Round, cooldown: 99, task: {Patrol: {points: [[1.5, 0.5, 1]], tolerance: 1000}}}
  - {name: Zap, cooldown: 99, task: {CastAbility: {ability: Zap, target: vars.Other}}}
  - {name: Curse, cooldown: 99, task: {CastAbility: {ability: Curse, target: vars.Other}}}
  - {name: Run, cooldown: 99, task: {MoveAway: {from: vars.Other, distance: 1000}}}
  - {name: Bolt, cooldown: 99, task: {MoveAway: {from: "self - [1, 0]", distance: 1000}}}
  - {name: Roam, cooldown: 0.3, task: {Wander: {radius: 200}}}
  - {name: Best, cooldown: 0.3, task: {MoveTo: {target: {BestPlace: {radius: 300, spacing: 10, score: "random(0, 1)"}}}}}
scene:
  tickRate: 10
  map: {floors: [{width: 100, height: 8}, {width: 10, height: 8}, {width: 10, height: 8}, {rows: ["###", "###"]}]}
  actors:
    - {name: above, at: [0.5, 0.5, 1], tags: [Prey]}
    - {name: far, at: [0.5, 7.5], tags: [Prey]}
    - {name: watcher, archetype: Watcher, at: [99.5, 7.5]}
    - {name: lone, archetype: Watcher, at: [0.5, 0.5, 2]}
    - {name: near, archetype: Watcher, at: [9.5, 0.5, 1]}
    - {name: giant, archetype: Giant, at: [50, 4]}
    - {name: walker, archetype: Walker, at: [0.5, 0.5], vars: {Other: above}}
    - {name: bat, archetype: Bat, at: [0.5, 0.5], vars: {Other: above}}
    - {name: rover, archetype: Rover, at: [1.5, 0.5]}
    - {name: mage, archetype: Mage, at: [0.5, 0.5], vars: {Other: above}}
    - {name: mouse, archetype: Mouse, at: [0.5, 0.5], vars: {Other: above}}
    - {name: comet, archetype: Comet, at: [5.5, 1.5, 1]}
    - {name: moth, archetype: Moth, count: 8, area: [0, 0, 10, 8, 1]}
    - {name: buried, archetype: Mouse, at: [0.5, 0.5, 3], vars: {Other: fellow}}
    - {name: fellow, at: [1.5, 0.5, 3]}
    - {name: hall, archetype: Hall, at: [5.5, 6.5, 2]}
  script:
    - {tick: 2, actor: above, effect: {SendEvent: {event: Creak, radius: 1000}}}
    - {tick: 2, actor: above, effect: {WithTargets: {query: {SphereScan: {radius: 1000}}, effect: {ModifyStat: {stat: Health, value: -1}}}}}
tests:
  - name: senses
    expect:
      - {actor: watcher, holds: "count('Seen', x(it) == 0.5 and y(it) == 7.5 and floorOf(it) == 0) == 1 and not hasGoal('Heard')", between: [1, 20]}
      - {actor: lone, holds: "not hasGoal('Seen') and not hasGoal('Heard') and not visible(self, [0.5, 0.5, 1])", between: [0, 20]}
      - {actor: giant, holds: "not hasGoal('Heard') and self.Health == 10", between: [0, 20]}
      - {actor: near, holds: "hasGoal('Seen') and hasGoal('Heard') and self.Health == 9", between: [4, 5]}
      - {actor: lone, holds: "self.Health == 10 and distance(self, [0.5, 0.5, 1]) > 1000000", between: [0, 20]}
  - name: moves and casts
    expect:
      - {actor: walker, event: fail, name: Go, times: 1, between: [0, 0]}
      - {actor: bat, event: fail, name: Go, times: 1, between: [0, 0]}
      - {actor: rover, event: fail, name: Round, times: 1, between: [0, 0]}
      - {actor: mage, event: cast, times: 0}
      - {actor: mage, event: fail, times: 2}
      - {actor: mouse, event: succeed, name: Run, times: 1, between: [0, 0]}
  - name: nobody leaves a floor
    expect:
      - {actor: comet, holds: "floorOf(self) == 1 and x(self) < 10", between: [0, 50]}
      - {actor: moth, holds: "floorOf(self) == 1 and x(self) >= 0 and x(self) < 10 and y(self) >= 0 and y(self) < 8", between: [0, 50]}
      - {actor: moth, event: fail, times: 0}
      - {actor: buried, holds: "floorOf(self) == 3 and x(self) >= 0 and x(self) < 3", between: [0, 50]}
      - {actor: near, holds: "pathDistance(self, [0.5, 6.5, 1]) < 12", between: [0, 5]}
