# A raid on a castle of three floors. The farmers run in through doors that open only for their own side.
# Swimmers cross the moat, climb a rope and fire the hay, and one of them winds the gate open. The raiders
# break into the keep, fight their way up two flights of stairs, and carry the gold home by a window.
#
# No task names a path, a stair or a rope: each move finds its own from the terrain, the links and the doors.

terrain:
  - {name: Water, symbol: "~", cost: 0}
  - {name: Bridge, symbol: "="}
  - {name: Hay, symbol: h, speed: 0.7}
  - {name: Fire, cost: 30}   # so dear that everybody goes round
  - {name: Smoke, blocksSight: true}
  - {name: Ash}

link:
  - {name: Stairs, duration: 0.6, slots: 2}
  - {name: Rope, duration: 1.5, slots: 1, oneWay: true, requiredTags: [Climber]}
  - {name: Window, duration: 0.5, oneWay: true, requiredTags: [Raider]}

stat_definition:
  - {name: Health, default: 100, hardMin: 0, onDepletedGrantTag: State.Dead}

status:
  - name: Flammable
    behaviors:
      - Periodic:
          period: 0.5
          effect: {Conditional: {condition: "terrain(target) == 'Fire'", thenEffect: {ModifyStat: {stat: Health, value: -10}}}}

ability:
  - {name: Strike, range: 0.8, cooldown: 0.7, effect: {ModifyStat: {stat: Health, value: "-random(12, 20)"}}}
  - {name: Bow, range: 9, cooldown: 1, effect: {Spawn: {archetype: Arrow, at: self, facing: "intercept(target, 12)"}}}

ai_goal_definition:
  - {name: Foe, forgetAfter: 1}
  - {name: Barrier, forgetAfter: 1}
  - {name: Gold, forgetAfter: 1, validConditions: ["hasTag(target, 'Gold')"]}

ai_goal_generator:
  - name: Eyes
    generator:
      SpatialScan:
        generatedGoal: Foe
        interval: 0.3
        query: {SphereScan: {radius: 7, relation: Enemy, requireLineOfSight: true, requiredTags: [Fighter]}}
  - name: Doors
    generator:
      SpatialScan:
        generatedGoal: Barrier
        interval: 0.3
        query: {SphereScan: {radius: 30, relation: Enemy, requiredTags: [Wooden], where: not isOpen(it)}}
  - name: Greed
    generator:
      SpatialScan: {generatedGoal: Gold, interval: 0.3, query: {SphereScan: {radius: 10, requiredTags: [Gold]}}}

ai_archetype:
  - {name: Person, radius: 0.35, speed: 3, statuses: [Flammable], goalGenerators: [Eyes], behaviors: [Fall], defaultBehavior: Stand}
  - {name: Farmer, extends: Person, behaviors: [Shelter]}
  - {name: Guard, extends: Person, tags: [Fighter], stats: {Health: 200}, behaviors: [Fight]}
  - {name: Archer, extends: Person, tags: [Fighter], stats: {Health: 50}, behaviors: [Shoot]}
  - name: Raider
    extends: Person
    tags: [Fighter, Raider]
    goalGenerators: [Doors, Greed]
    behaviors: [Fight, Loot, Withdraw, Breach, Storm, Muster]
    vars: [{name: Gate, type: Actor}, {name: Vault, type: Actor}]
  - {name: Swimmer, extends: Raider, tags: [Climber], terrain: {Water: {speed: 0.6}}, behaviors: [Sabotage]}

  - {name: Gate, footprint: [1, 3], door: {opensFor: Ally, openTime: 0.5}}
  - {name: Door, tags: [Wooden], stats: {Health: 200}, door: {opensFor: Ally}}   # it stands open once it is dead
  - {name: VaultDoor, extends: Door, door: {locked: true}}
  - {name: Arrow, behaviors: [Fly]}
  - {name: Flame, behaviors: [Burn]}

ai_behavior:
  - {name: Stand, task: {Wait: 1000}}
  - {name: Fall, preConditions: [dead(self)], interruptPriority: 9, task: {ApplyEffect: {effect: Destroy}}}
  - name: Fight
    requiredGoal: {goalDef: Foe, selector: Nearest}
    preConditions: [pathDistance(target) < 8]   # not across the moat, or through a door that is shut to him
    interruptPriority: 3
    task: &strike
      - Timeout: {duration: 2, task: {MoveTo: {target: target, tolerance: 0.6}}}
      - Succeeder: {CastAbility: {ability: Strike, target: target}}
      - Wait: 0.7

  # The castle.
  - name: Shelter
    preConditions: [floorOf(self) == 0]
    task: {MoveTo: {target: [2.5, 2.5, 1], tolerance: 1.5}}
  - name: Shoot
    requiredGoal: {goalDef: Foe, selector: Nearest}
    task: [{CastAbility: {ability: Bow, target: target, stay: true}}, {Wait: 1}]
  - name: Fly
    task:
      - Succeeder: {MoveStraight: {speed: 12, distance: 10, hits: {relation: Enemy, requiredTags: [Fighter]}, onHit: {ModifyStat: {stat: Health, value: -15}}}}
      - ApplyEffect: {effect: Destroy}

  # The raid.
  - name: Muster
    preConditions: [not isOpen(vars.Gate), "distance([29, 10.5]) > 3"]
    task: [{Wait: 3}, {MoveTo: {target: [29, 10.5], tolerance: 2.5}}]
  - name: Sabotage
    description: The only way in is by the moat and the rope.
    cooldown: 1000
    interruptPriority: 4
    task:
      - MoveTo: {target: [18.5, 15.5], tolerance: 0.4}
      - ApplyEffect: {effect: {Spawn: {archetype: Flame, team: fire, at: [16.5, 15.5]}}}
      - MoveTo: {target: [21.5, 12.5], tolerance: 1}   # the winch
      - Wait: 3
      - ApplyEffect: {target: vars.Gate, effect: {OpenDoor: {hold: true}}}
  - name: Breach
    requiredGoal: {goalDef: Barrier, selector: Nearest}
    preConditions: [not isOpen(target), pathDistance(target) < 40]
    interruptPriority: 1
    task:
      - MoveTo: {target: target, tolerance: 0.6}
      - Succeeder: {CastAbility: {ability: Strike, target: target}}
      - Wait: 0.7
  - name: Storm
    preConditions: [not isOpen(vars.Vault), pathDistance(vars.Vault) < 100]
    task: {MoveTo: {target: vars.Vault, tolerance: 2}}
  - name: Loot
    requiredGoal: {goalDef: Gold, selector: Nearest, claim: true}
    preConditions: [isOpen(vars.Vault)]
    interruptPriority: 5
    task:
      - MoveTo: {target: target, tolerance: 0.4}
      - ApplyEffect: {target: target, effect: Attach}
      - MoveTo: {target: [36.5, 10.5], tolerance: 1}
      - ApplyEffect: {target: target, effect: [Detach, {RevokeTag: Gold}]}
      - Speak: Rich
  - name: Withdraw
    preConditions: [isOpen(vars.Vault)]
    interruptPriority: 2
    task: [{MoveTo: {target: [36.5, 10.5], tolerance: 3}}, {Wait: 1000}]

  - name: Burn
    description: Lays fire over smoke over ash, so that each shows as the last runs out, and lights the hay beside it.
    task:
      - Succeeder:
          - Condition: terrain(self) == 'Hay'
          - ApplyEffect: {effect: [{SetTile: {terrain: Ash}}, {SetTile: {terrain: Smoke, duration: 10}}, {SetTile: {terrain: Fire, duration: 6}}]}
          - Wait: random(0.6, 1.8)
          - ApplyEffect:
              effect:
                - Spawn: {archetype: Flame, at: "self + [1, 0]"}
                - Spawn: {archetype: Flame, at: "self - [1, 0]"}
                - Spawn: {archetype: Flame, at: "self + [0, 1]"}
                - Spawn: {archetype: Flame, at: "self - [0, 1]"}
      - ApplyEffect: {effect: Destroy}

scene:
  tickRate: 20
  seed: 1
  map:
    floors:
      - rows:   # the keep, the yard, the moat and the raiders' camp
          - "#######################~~~.............."
          - "#...........#.........#~~~..hhhh........"
          - "#...........#.........#~~~..hhhh........"
          - "#...........#.........#~~~..hhhh........"
          - "#...........#.........#~~~.............."
          - "#...........#.........#~~~.............."
          - "#...........#.........#~~~.......#######"
          - "#...........#.........#~~~.......#.....#"
          - "#...........#.........#~~~.......#.....#"
          - "#...........#.........#===.......#.....#"
          - "#############.........#===.......#.....#"
          - "#.....................#===.......#.....#"
          - "#.....................#~~~.......#.....#"
          - "#..hhh......hhh.......#~~~.......#.....#"
          - "#.hhhhhh..hhhhhhh.....#~~~.......#######"
          - "#.hhhhhhhhhhhhhhh.....#~~~.............."
          - "#..hhhhhhhhhhhhh......#~~~.............."
          - "#######################~~~.............."
          - "~~~~~~~~~~~~~~~~~~~~~~~~~~.............."
          - "~~~~~~~~~~~~~~~~~~~~~~~~~..............."
      - rows:   # the hall
          - "#############"
          - "#....#......#"
          - "#....#......#"
          - "#....#......#"
          - "###.##......#"
          - "#...........#"
          - "#...........#"
          - "#...........#"
          - "#...........#"
          - "#...........#"
          - "#############"
      - rows:   # the vault
          - "#############"
          - "#....#......#"
          - "#....#......#"
          - "#....#......#"
          - "#....#......#"
          - "#....#......#"
          - "#....#......#"
          - "#....#......#"
          - "#....#......#"
          - "#....#......#"
          - "#############"
  links:
    - {link: Rope, from: [23.5, 15.5], to: [21.5, 15.5]}
    - {link: Stairs, from: [2.5, 8.5], to: [2.5, 8.5, 1]}
    - {link: Stairs, from: [10.5, 2.5, 1], to: [10.5, 2.5, 2]}
    - {link: Window, from: [11.5, 6.5, 1], to: [13.5, 6.5]}
  actors:
    - {name: gate, archetype: Gate, team: castle, at: [22.5, 10.5]}
    - {name: keep, archetype: Door, team: castle, at: [12.5, 3.5]}
    - {name: vault, archetype: VaultDoor, team: castle, at: [5.5, 5.5, 2]}
    - {name: camp, archetype: Gate, team: raiders, at: [33.5, 10.5]}
    - {name: gold, count: 3, area: [1, 3, 3, 8, 2], tags: [Gold]}
    - {name: farmer, archetype: Farmer, team: castle, count: 4, area: [28, 1, 32, 4]}
    - {archetype: Archer, team: castle, count: 2, area: [14, 1, 20, 4]}
    - {archetype: Guard, team: castle, count: 2, area: [14, 2, 20, 5]}
    - {archetype: Guard, team: castle, count: 2, area: [5, 5, 10, 9, 1]}
    - {archetype: Archer, team: castle, count: 2, area: [7, 7, 11, 10, 2]}
    - {name: swimmer, archetype: Swimmer, team: raiders, count: 2, area: [35, 16, 39, 19], vars: &castle {Gate: gate, Vault: vault}}
    - {name: raider, archetype: Raider, team: raiders, count: 10, area: [34, 7, 39, 14], vars: *castle}

tests:
  - name: the farmers get in, and the gate is shut to the raiders
    seeds: [1, 2, 3, 4, 5]
    ticks: 600
    expect:
      - {actor: farmer, event: succeed, name: Shelter, times: 4}
      - {actor: raider, holds: x(self) > 23, between: [0, 160]}
  - name: the raid comes home with the gold
    seeds: [1, 2, 3, 4, 5]
    ticks: 1600
    expect:
      - {actor: swimmer, event: link_cross, name: Rope, times: 2}
      - {actor: raider, holds: "terrain(self) != 'Water'"}
      - {actor: gate, holds: "terrain([3.5, 13.5]) == 'Ash' and terrain([28.5, 1.5]) == 'Hay'", between: [1599, 1599]}
      - {actor: vault, event: door_open}
      - {event: link_cross, name: Window}
      - {event: speak, name: Rich, times: 3}
