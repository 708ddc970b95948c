# Two crowds share one narrow stair, in opposite directions, and all arrive.
link: [{name: Stairs, duration: 0.5, slots: 1}]
ai_archetype: [{name: M, radius: 0.35, speed: 3, behaviors: [G]}]
ai_behavior: [{name: G, cooldown: 99, task: {MoveTo: {target: vars.To, tolerance: 2}}}]
scene:
  tickRate: 10
  map: {floors: [{rows: ["..........", "..........", ".........."]}, {rows: ["..........", "..........", ".........."]}]}
  links: [{link: Stairs, from: [9.5, 0.5], to: [9.5, 0.5, 1]}]
  actors: [{name: a, archetype: M, count: 8, area: [0,0,5,3], vars: {To: [1,1.5,1]}}, {name: b, archetype: M, count: 8, area: [0,0,5,3], floor: 1, vars: {To: [1,1.5]}}]
tests:
  - name: stairs both ways
    ticks: 400
    expect:
      - {event: fail, times: 0}
      - {event: succeed, times: 16}
