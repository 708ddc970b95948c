# The road takes in a corner of each floor. A node in the pit would be a short cut, with no way out.
link: [{name: Stairs, duration: 0.5}, {name: Ledge, oneWay: true}]
nav_graph:
  - name: road
    nodes:
      - {name: start, at: [0.5, 0.5], links: [corner, pit]}
      - {name: pit, at: [4.5, 1.5], links: [landing]}
      - {name: corner, at: [0.5, 4.5], links: [landing]}
      - {name: landing, at: [7.5, 4.5, 1], links: [end]}
      - {name: end, at: [7.5, 0.5, 1]}
ai_archetype: [{name: Man, speed: 4, behaviors: [Go]}]
ai_behavior: [{name: Go, cooldown: 99, task: {MoveTo: {target: [6.5, 0.5, 1], via: road}}}]
scene:
  tickRate: 10
  map:
    floors:
      - rows: ["...###..", "...#.#..", "...###..", "........", "........"]
      - rows: ["........", "........", "........", "........", "........"]
  links: [{link: Stairs, from: [6.5, 4.5], to: [6.5, 4.5, 1]}, {link: Ledge, from: [2.5, 1.5], to: [4.5, 1.5]}]
  actors: [{name: man, archetype: Man, at: [1.5, 0.5]}]
tests:
  - name: by the corner and the stairs
    expect: [{actor: man, event: link_cross, times: 1}, {actor: man, event: succeed, between: [38, 55]}]
