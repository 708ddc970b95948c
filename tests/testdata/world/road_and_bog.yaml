# The quickest path is by the road for a cart, and through the bog for a frog, whose entry gives only a speed. A bird minds neither.
terrain: [{name: Road, symbol: "=", speed: 2}, {name: Bog, symbol: b, speed: 0.25}]
ai_archetype:
  - {name: Cart, speed: 2, behaviors: [Go]}
  - {name: Frog, extends: Cart, terrain: {Bog: {speed: 4}}}
  - {name: Toad, extends: Frog, terrain: {Road: {cost: 0}}}
  - {name: Bird, extends: Cart, flies: true}
ai_behavior: [{name: Go, cooldown: 99, task: {MoveTo: {target: [15.5, 2.5], tolerance: 0.1}}}]
scene:
  tickRate: 10
  map: {rows: ["================", "................", "................", "................", "bbbbbbbbbbbbbbbb"]}
  actors:
    - {name: cart, archetype: Cart, at: [0.5, 2.5]}
    - {name: frog, archetype: Frog, at: [0.5, 2.5]}
    - {name: toad, archetype: Toad, at: [0.5, 2.5]}
    - {name: bird, archetype: Bird, at: [0.5, 4.5]}
tests:
  - name: each by the quickest
    expect:
      - {actor: cart, holds: "terrain(self) == 'Road'", between: [20, 35]}
      - {actor: cart, event: succeed, between: [48, 58]}
      - {actor: frog, holds: "terrain(self) == 'Bog'", between: [14, 22]}
      - {actor: frog, event: succeed, between: [30, 40]}
      - {actor: toad, event: succeed, between: [30, 40]}
      - {actor: bird, event: succeed, between: [74, 78]}
