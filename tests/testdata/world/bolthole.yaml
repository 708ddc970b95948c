# One who is cornered flees by the hatch. A miner goes by it to ore in a wall, and a porter to a building.
link: [{name: Hatch, duration: 0.5}]
ai_archetype:
  - {name: Coward, speed: 3, behaviors: [Flee]}
  - {name: Man, speed: 3, radius: 0.3, behaviors: [Go]}
  - {name: Ogre, extends: Man, radius: 0.9}
  - {name: Store, footprint: [2, 2]}
ai_behavior:
  - {name: Flee, cooldown: 99, task: {MoveAway: {from: [0.5, 0.5], distance: 12}}}
  - {name: Go, cooldown: 99, task: {MoveTo: {target: vars.To, tolerance: 0.9, requireLineOfSight: false}}}
scene:
  tickRate: 10
  map: {rows: [".....#..........#", ".....#...........", ".....#...........", ".....#..........."]}
  links: [{link: Hatch, from: [4.5, 3.5], to: [6.5, 3.5]}]
  actors:
    - {name: store, archetype: Store, at: [12, 1]}
    - {name: ore, at: [16.5, 0.5]}
    - {name: coward, archetype: Coward, at: [1.5, 0.5]}
    - {name: miner, archetype: Man, at: [0.5, 3.5], vars: {To: ore}}
    - {name: porter, archetype: Man, at: [3.5, 0.5], vars: {To: store}}
    - {name: ogre, archetype: Ogre, at: [1.5, 1.5], vars: {To: store}}
tests:
  - name: by the hatch
    expect:
      - {actor: coward, event: succeed, between: [35, 60]}
      - {actor: miner, event: succeed}
      - {actor: porter, holds: "6 < pathDistance(self, store) < 11", between: [0, 0]}
      - {actor: porter, event: succeed}
      - {actor: ogre, event: succeed}
