# The nearest crate is on an island, and the next is up a ladder.
terrain: [{name: Water, symbol: w, cost: 0}]
link: [{name: Ladder, requiredTags: [Climber]}]
ai_goal_definition: [{name: Loot, forgetAfter: 5}]
ai_goal_generator:
  - name: Eyes
    generator: {SpatialScan: {generatedGoal: Loot, query: {SphereScan: {radius: 20, requiredTags: [Crate], reachable: true, maxResults: 1}}}}
ai_archetype:
  - {name: Dwarf, speed: 5, goalGenerators: [Eyes], behaviors: [Fetch]}
  - {name: Ape, extends: Dwarf, tags: [Climber]}
  - {name: Newt, extends: Dwarf, terrain: {Water: {cost: 1}}}
  - {name: Chest, footprint: [1, 1], tags: [Crate]}
ai_behavior: [{name: Fetch, requiredGoal: Loot, cooldown: 99, task: {MoveTo: {target: target, tolerance: 0.5}}}]
scene:
  tickRate: 10
  map: {rows: ["..#.w..........", "..#ww.........."]}
  links: [{link: Ladder, from: [5.5, 1.5], to: [1.5, 1.5]}]
  actors:
    - {name: island, tags: [Crate], at: [3.5, 0.5]}
    - {name: loft, archetype: Chest, at: [0.5, 0.5]}
    - {name: field, tags: [Crate], at: [14.5, 0.5]}
    - {name: dwarf, archetype: Dwarf, at: [5.5, 0.5]}
    - {name: ape, archetype: Ape, at: [5.5, 0.5]}
    - {name: newt, archetype: Newt, at: [5.5, 0.5]}
tests:
  - name: each takes the nearest that it can get to
    expect:
      - {actor: dwarf, event: succeed, target: field}
      - {actor: ape, event: succeed, target: loft}
      - {actor: newt, event: succeed, target: island}
