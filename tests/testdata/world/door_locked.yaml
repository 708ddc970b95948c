# A door is unlocked, held open, locked on someone who stands in it, and at last broken.
stat_definition: [{name: Health, defaultValue: 2, onDepletedGrantTag: State.Dead}]
ability: [{name: Chop, range: 0.5, cooldown: 0.5, effect: {ModifyStat: {stat: Health, value: -1}}}]
ai_archetype:
  - {name: Man, speed: 4, radius: 0.3, behaviors: [Go]}
  - {name: Raider, speed: 4, radius: 0.3, behaviors: [Raid], vars: [{name: Door, type: Actor}]}
  - {name: Bat, speed: 4, flies: true, behaviors: [Go]}
  - {name: Door, door: {opensFor: Ally, openTime: 0.5, closeAfter: 0.5, locked: true}}
ai_behavior:
  - {name: Go, failureCooldown: 0.2, task: [{MoveTo: [8.5, 0.5]}, {Speak: There}, {Wait: 99}]}
  - name: Raid
    cooldown: 99
    task:
      - {Wait: 8}
      - {MoveTo: vars.Door}
      - {CastAbility: {ability: Chop, target: vars.Door}}
      - {Wait: 0.6}
      - {CastAbility: {ability: Chop, target: vars.Door}}
      - {Wait: 0.2}
      - {MoveTo: [7.5, 2.5]}
scene:
  tickRate: 10
  map: {rows: ["....#.....", "..........", "....#....."]}
  actors:
    - {name: door, archetype: Door, team: us, at: [4.5, 1.5]}
    - {name: man, archetype: Man, team: us, at: [2.5, 1.5]}
    - {name: bat, archetype: Bat, team: them, at: [0.5, 1.5]}
    - {name: raider, archetype: Raider, team: them, at: [0.5, 2.5], vars: {Door: door}}
    - {name: crate, at: [0.5, 0.5]}
  script:
    - {tick: 10, actor: door, effect: UnlockDoor}
    - {tick: 40, actor: door, effect: {OpenDoor: {hold: true}}}
    - {tick: 58, actor: crate, effect: {Teleport: [4.5, 1.5]}}
    - {tick: 60, actor: door, effect: LockDoor}
    - {tick: 70, actor: crate, effect: {Teleport: [0.5, 0.5]}}
tests:
  - name: the life of a door
    ticks: 140
    expect:
      - {actor: bat, event: speak, between: [18, 22]}
      - {actor: man, event: fail, between: [0, 0]}
      - {actor: door, holds: "isLocked(self) and not isOpen(self)", between: [0, 9]}
      - {actor: door, event: door_opening, target: man, between: [12, 16]}
      - {actor: man, event: speak, between: [28, 36]}
      - {actor: door, event: door_close, between: [26, 34]}
      - {actor: door, holds: "isOpen(self)", between: [45, 74]}
      - {actor: crate, holds: "abs(distance(self, door) - 3.5355) < 0.01", between: [0, 57]}
      - {actor: door, holds: "isLocked(self) and not isOpen(self)", between: [75, 92]}
      - {actor: raider, event: succeed, between: [100, 125]}
      - {actor: door, holds: "dead(self) and isOpen(self)", between: [105, 139]}
