# A fire on the ice ends before the ice does. A lasting terrain ends both, a cost leaves plain ground, and no terrain opens a wall.
terrain: [{name: Water, symbol: w, cost: 0}, {name: Ice, speed: 2}, {name: Fire, cost: 50}]
scene:
  tickRate: 10
  map: {rows: ["www#."]}
  actors: [{name: a, at: [0.5, 0.5]}, {name: b, at: [1.5, 0.5]}, {name: c, at: [2.5, 0.5]}, {name: d, at: [4.5, 0.5]}]
  script:
    - {tick: 1, actor: a, effect: {SetTile: {terrain: Ice, duration: 4}}}
    - {tick: 10, actor: a, effect: {SetTile: {terrain: Fire, duration: 1}}}
    - {tick: 1, actor: b, effect: {SetTile: {terrain: Fire, duration: 3}}}
    - {tick: 10, actor: b, effect: {SetTile: {terrain: Ice}}}
    - {tick: 10, actor: c, effect: {SetTile: {cost: 1}}}
    - {tick: 10, actor: d, effect: {SetTile: {at: [3.5, 0.5], terrain: Ice}}}
tests:
  - name: layers
    ticks: 60
    expect:
      - {actor: a, holds: "terrain(self) == 'Fire'", between: [11, 19]}
      - {actor: a, holds: "terrain(self) == 'Ice'", between: [21, 40]}
      - {actor: a, holds: "terrain(self) == 'Water'", between: [42, 59]}
      - {actor: b, holds: "terrain(self) == 'Ice'", between: [11, 59]}
      - {actor: c, holds: "terrain(self) == '' and pathDistance(self, [1.5, 0.5]) == 1", between: [11, 59]}
      - {actor: d, holds: "not visible(self, [1.5, 0.5])"}
