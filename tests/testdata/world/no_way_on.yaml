# The bridge beyond the ledge goes just before the man would jump.
link: [{name: Ledge, oneWay: true}, {name: Bridge}]
ai_archetype: [{name: Man, speed: 5, behaviors: [Go]}, {name: Sapper, behaviors: [Blow]}]
ai_behavior:
  - {name: Go, cooldown: 99, failureCooldown: 99, task: {MoveTo: [7.5, 0.5]}}
  - {name: Blow, cooldown: 99, task: [{Wait: 0.2}, {ApplyEffect: {target: self, effect: {RemoveLink: {link: Bridge}}}}]}
scene:
  tickRate: 10
  map: {rows: ["...#..#."]}
  links: [{link: Ledge, from: [2.5, 0.5], to: [4.5, 0.5]}, {link: Bridge, from: [5.5, 0.5], to: [7.5, 0.5]}]
  actors: [{name: man, archetype: Man, at: [0.5, 0.5]}, {archetype: Sapper, at: [7.5, 0.5]}]
tests:
  - name: he stays above
    expect: [{actor: man, event: fail}, {actor: man, event: link_enter, times: 0}]
