# A door stops its own side's shots, charges and shoves while it is shut. Open, it is hit by none.
ai_archetype:
  - {name: Arrow, speed: 20, behaviors: [Fly]}
  - {name: Bull, speed: 10, radius: 0.3, behaviors: [Fly]}
  - {name: Cart, speed: 4, radius: 0.3, acceleration: 4, turnRate: 180, behaviors: [Go]}
  - {name: Door, footprint: [1, 5], door: {openTime: 1, closeAfter: 9}}
ai_behavior:
  - {name: Fly, cooldown: 4, task: {MoveStraight: {toward: [9.5, 0.5], hits: {relation: Enemy}, onHit: Destroy}}}
  - {name: Go, cooldown: 99, task: {MoveTo: {target: [8.5, 3.5], tolerance: 0.2}}}
scene:
  tickRate: 10
  map: {rows: ["..........", "..........", "..........", "..........", ".........."]}
  actors:
    - {name: door, archetype: Door, team: us, at: [4.5, 2.5]}
    - {name: bull, archetype: Bull, team: us, at: [0.5, 0.5]}
    - {name: cart, archetype: Cart, team: us, at: [0.5, 3.5]}
    - {name: crate, team: us, at: [3.5, 1.5]}
  script:
    - {tick: 1, actor: crate, effect: {Push: {from: [0.5, 1.5], distance: 3}}}
    - {tick: 30, actor: crate, effect: {Spawn: {archetype: Arrow, team: them, at: [0.5, 4.5]}}}
tests:
  - name: shut and open
    expect:
      - {actor: bull, event: fail, between: [3, 6]}
      - {actor: crate, holds: "distance(self, [3.5, 1.5]) <= 0.5"}
      - {actor: door, event: door_opening, target: cart, between: [10, 16]}
      - {actor: cart, event: succeed, between: [35, 55]}
      - {actor: bull, event: succeed, between: [45, 55]}
      - {actor: door, event: destroy, times: 0}
