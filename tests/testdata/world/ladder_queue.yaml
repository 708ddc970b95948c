# Twelve bodies climb one at a time, and nobody gives up while he waits. On the wide stairs they go together.
link: [{name: Ladder, duration: 1, slots: 1, task: [{PlayCue: Grip}, {Wait: 2}]}, {name: Stairs, duration: 2}]
ai_archetype: [{name: Man, speed: 3, radius: 0.4, behaviors: [Go]}]
ai_behavior: [{name: Go, cooldown: 99, task: {MoveTo: {target: vars.To, tolerance: 2}}}]
scene:
  tickRate: 10
  map: {rows: [".......#.......", ".......#.......", ".......#.......", ".......#.......", "###############", ".......#.......", ".......#.......", ".......#.......", ".......#......."]}
  links: [{link: Ladder, from: [6.5, 1.5], to: [8.5, 1.5]}, {link: Stairs, from: [6.5, 6.5], to: [8.5, 6.5]}]
  actors:
    - {name: climber, archetype: Man, count: 12, area: [0, 0, 5, 4], vars: {To: [13.5, 1.5]}}
    - {name: walker, archetype: Man, count: 12, area: [0, 5, 5, 9], vars: {To: [13.5, 6.5]}}
tests:
  - name: in turn
    ticks: 340
    expect:
      - {actor: climber, event: fail, times: 0}
      - {actor: climber, event: cue, name: Grip, times: 12}
      - {actor: climber, event: link_cross, times: 4, between: [0, 100]}
      - {actor: climber, event: succeed, times: 12}
      - {actor: walker, event: link_cross, times: 12, between: [20, 70]}
      - {actor: walker, event: succeed, times: 12}
