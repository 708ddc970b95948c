# The nearest dry ground is behind a wall. One whom a flood catches wades out by the passage, and a crowd keeps dry.
terrain: [{name: Water, symbol: "≈", cost: 0}]
ai_archetype:
  - {name: Man, speed: 3, behaviors: [Go]}
  - {name: Body, speed: 3, radius: 0.4, behaviors: [Crowd]}
  - {name: Stone}
ai_behavior:
  - {name: Go, cooldown: 99, task: {MoveTo: [7.5, 2.5]}}
  - {name: Crowd, cooldown: 99, task: {MoveTo: {target: [7.5, 5.5], tolerance: 1}}}
scene:
  tickRate: 10
  map: {rows: ["........", "#######.", "≈≈≈≈≈...", "#######.", "≈≈≈≈≈≈≈.", "........", "....≈≈≈.", "....≈≈≈."]}
  actors:
    - {name: man, archetype: Man, at: [0.5, 2.5]}
    - {name: body, archetype: Body, count: 8, area: [0, 4, 6, 8]}
    - {name: stone, archetype: Stone, count: 40}
tests:
  - name: dry
    seeds: [1, 2]
    expect:
      - {actor: man, holds: "2 <= y(self) < 3"}
      - {actor: man, event: succeed, between: [20, 30]}
      - {actor: body, holds: "terrain(self) == ''"}
      - {actor: stone, holds: "terrain(self) != 'Water'"}
