# A cart needs both leaves of a gate, of which one is slow, and does not fit the postern that a man takes.
ai_archetype:
  - {name: Cart, speed: 3, radius: 0.9, behaviors: [Go]}
  - {name: Man, speed: 3, radius: 0.3, behaviors: [Go]}
  - {name: Quick, door: {closeAfter: 0}}
  - {name: Slow, door: {openTime: 5, closeAfter: 0}}
ai_behavior: [{name: Go, cooldown: 99, task: {MoveTo: {target: [10, 1.5], tolerance: 0.5, stuckAfter: 0.5}}}]
scene:
  tickRate: 10
  map: {rows: [".....#......", "............", ".....#......", ".....#......", "............", "............", ".....#......"]}
  actors:
    - {name: postern, archetype: Quick, at: [5.5, 1.5]}
    - {name: left, archetype: Quick, at: [5.5, 4.5]}
    - {name: right, archetype: Slow, at: [5.5, 5.5]}
    - {name: cart, archetype: Cart, at: [1.5, 1.5]}
    - {name: man, archetype: Man, at: [3.5, 1.5]}
tests:
  - name: both leaves
    ticks: 120
    expect:
      - {actor: man, event: succeed, between: [19, 21]}
      - {actor: postern, event: door_open, times: 1}
      - {actor: left, event: door_open, times: 1}
      - {actor: right, event: door_open, times: 1}
      - {actor: cart, event: succeed, between: [75, 100]}
      - {event: fail, times: 0}
