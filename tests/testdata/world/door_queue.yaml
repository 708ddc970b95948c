# A crowd waits at a slow gate for longer than it would take to be stuck. The gate then stays open until all are through.
ai_archetype:
  - {name: Man, speed: 3, radius: 0.3, behaviors: [Go]}
  - {name: Gate, footprint: [1, 2], door: {openTime: 4}}
ai_behavior: [{name: Go, cooldown: 99, task: {MoveTo: {target: [16, 3], tolerance: 3, stuckAfter: 1}}}]
scene:
  tickRate: 10
  map: {rows: ["......#.............", "......#.............", "....................", "....................", "......#.............", "......#............."]}
  actors:
    - {name: gate, archetype: Gate, at: [6.5, 3]}
    - {name: men, archetype: Man, count: 30, area: [0, 0, 6, 6]}
tests:
  - name: one opening
    ticks: 200
    expect:
      - {event: succeed, times: 30}
      - {event: fail, times: 0}
      - {actor: gate, event: door_open, times: 1, between: [40, 50]}
      - {actor: gate, event: door_close, times: 1}
