# One who flees a dead end opens its door, and a pursuer who is too late finds it shut.
ai_archetype:
  - {name: Hare, speed: 5, behaviors: [Flee]}
  - {name: Fox, speed: 1, behaviors: [Follow]}
  - {name: Door, door: {opensFor: Ally, openTime: 0.3, closeAfter: 0.5}}
ai_behavior:
  - {name: Flee, cooldown: 99, task: {MoveAway: {target: [0.5, 0.5], distance: 9}}}
  - {name: Follow, failureCooldown: 0.1, task: {MoveTo: [9.5, 0.5]}}
scene:
  tickRate: 10
  map: {rows: ["............"]}
  actors:
    - {name: door, archetype: Door, team: hares, at: [5.5, 0.5]}
    - {name: hare, archetype: Hare, team: hares, at: [2.5, 0.5]}
    - {name: fox, archetype: Fox, team: foxes, at: [0.5, 0.5]}
tests:
  - name: escape
    expect:
      - {actor: hare, event: succeed, between: [15, 22]}
      - {actor: fox, event: succeed, times: 0}
      - {actor: fox, holds: "distance(self, [0.5, 0.5]) > 0.5 and distance(self, [0.5, 0.5]) < 2", between: [25, 99]}
