# A faction's door on the middle floor keeps a raider from the top one, and he knows it at once.
link: [{name: Stairs, duration: 1}, {name: Hole, oneWay: true}]
ai_archetype: [{name: Man, speed: 3, behaviors: [Go]}, {name: Door, footprint: [1, 1], door: {opensFor: Ally, openTime: 1}}]
ai_behavior: [{name: Go, cooldown: 99, task: {MoveTo: {target: vars.To, tolerance: 0.2}}}]
scene:
  tickRate: 10
  map: {floors: [{rows: [".........."]}, {rows: [".........."]}, {rows: [".........."]}]}
  links: [{link: Stairs, from: [9.5,0.5], to: [9.5,0.5,1]}, {link: Stairs, from: [0.5,0.5,1], to: [0.5,0.5,2]}]
  actors: [{name: door, archetype: Door, team: us, at: [4.5,0.5,1]}, {name: a, archetype: Man, team: us, at: [0.5,0.5], vars: {To: [9.5,0.5,2]}}, {name: r, archetype: Man, team: them, at: [0.5,0.5], vars: {To: [9.5,0.5,2]}}]
tests:
  - name: door upstairs
    ticks: 200
    expect:
      - {actor: a, event: succeed, between: [115,130]}
      - {actor: r, event: fail, between: [0,3]}
