# An army takes a castle. Rams break the gate while hawks fly over the ridge at its towers, and then the
# infantry storm in, fight the guards and pull the keep down.
#
# The ridge in the west has cracks that a soldier fits through and a ram does not, so the rams go round by
# the road. The gate, the towers and the keep are buildings: walls for as long as they stand.

stat_definition:
  - {name: Health, default: 100, hardMin: 0, onDepletedGrantTag: State.Fallen}

ability:
  - {name: Strike, range: 1, cooldown: 0.8, effect: {ModifyStat: {stat: Health, op: Add, value: "-random(8, 14)"}}}
  - {name: Batter, range: 1.5, castTime: 0.5, cooldown: 1.5, effect: {ModifyStat: {stat: Health, op: Add, value: -60}}}
  - {name: Claw, range: 1, cooldown: 1, effect: {ModifyStat: {stat: Health, op: Add, value: -8}}}
  - {name: Shoot, range: 9, cooldown: 1, effect: {ModifyStat: {stat: Health, op: Add, value: -15}}}

ai_goal_definition:
  - {name: Foe, forgetAfter: 1}
  - {name: Tower, forgetAfter: 60}

ai_goal_generator:
  - name: Eyes
    generator:
      SpatialScan:
        generatedGoal: Foe
        interval: 0.3
        query: {SphereScan: {radius: 9, relation: Enemy, requireLineOfSight: true, maxResults: 1, requiredTags: {requireAll: [Kind.Foot]}}}
  - name: Lookout   # a tower's range is measured from its edge
    generator:
      SpatialScan:
        generatedGoal: Foe
        interval: 0.3
        query: {SphereScan: {radius: 9, relation: Enemy, requireLineOfSight: true, maxResults: 1}}
  - name: FromAbove
    generator:
      SpatialScan:
        generatedGoal: Tower
        interval: 1
        query: {SphereScan: {radius: 60, relation: Enemy, requiredTags: {requireAll: [Kind.Tower]}}}

ai_archetype:
  - name: Soldier
    extends: Guard
    behaviors: [Storm, Muster]
    vars: [{name: Gate, type: Actor}, {name: Keep, type: Actor}, {name: Post, type: Place}]
  - name: Ram
    radius: 0.9
    mass: 20   # soldiers give way to it
    stats: {Health: 600}
    behaviors: [Fall, Breach]
    defaultBehavior: Stand
  - name: Hawk
    radius: 0.3
    flies: true
    goalGenerators: [FromAbove]
    behaviors: [Fall, Swoop]
    defaultBehavior: Circle
  - name: Guard
    radius: 0.3
    tags: [Kind.Foot]
    thinkInterval: 0.2
    goalGenerators: [Eyes]
    behaviors: [Fall, Fight]
    defaultBehavior: Stand
  - {name: Gate, footprint: [1, 4], stats: {Health: 900}, behaviors: [Collapse], defaultBehavior: Stand}
  - {name: Tower, footprint: [3, 3], tags: [Kind.Tower], stats: {Health: 500}, goalGenerators: [Lookout], behaviors: [Fall, Volley], defaultBehavior: Stand}
  - {name: Keep, footprint: [6, 8], stats: {Health: 2500}, behaviors: [Fall], defaultBehavior: Stand}

ai_behavior:
  - {name: Stand, task: {Wait: 1000}}
  - name: Fall
    preConditions: [&fallen "hasTag(self, 'State.Fallen')"]
    interruptPriority: 9
    task: {ApplyEffect: {effect: Destroy}}
  - name: Collapse
    description: Leaves rubble, which is slow going, on the tiles at its sides.
    preConditions: [*fallen]
    interruptPriority: 9
    task: {ApplyEffect: {effect: [{SetTile: {at: "self - [0, 1.5]", cost: 3}}, {SetTile: {at: "self + [0, 1.5]", cost: 3}}, Destroy]}}

  - name: Muster
    description: Gathers out of the towers' range until the gate falls.
    preConditions: [exists(vars.Gate), "distance(self, vars.Post) > 3.5"]
    task: {MoveTo: {target: vars.Post, speed: 2.5, tolerance: 1}}
  - name: Storm
    preConditions: [not exists(vars.Gate), exists(vars.Keep)]
    abortConditions: [not exists(vars.Keep)]
    interruptPriority: 1
    task:
      - MoveTo: {target: vars.Keep, speed: 3, tolerance: 0.7}
      - Loop: {count: -1, task: [{CastAbility: {ability: Strike, target: vars.Keep}}, {Wait: 0.8}]}
  - name: Fight
    requiredGoal: {goalDef: Foe, selector: Nearest}
    interruptPriority: 2
    task:
      - Timeout: {duration: 2, task: {MoveTo: {target: target, speed: 3, tolerance: 0.9}}}
      - Succeeder: {CastAbility: {ability: Strike, target: target}}
      - Wait: 0.8
  - name: Breach
    preConditions: [exists(vars.Gate)]
    task:
      - MoveTo: {target: vars.Gate, speed: 1.8, tolerance: 1.2}
      - Succeeder: {Loop: {count: -1, task: [{CastAbility: {ability: Batter, target: vars.Gate}}, {Wait: 1}]}}
      - Condition: not exists(vars.Gate)
      - MoveTo: {target: vars.Post, speed: 1.8, tolerance: 1}   # out of the infantry's way

  - name: Swoop
    requiredGoal: {goalDef: Tower, selector: Nearest}
    task:
      - MoveTo: {target: target, speed: 5, tolerance: 0.8}
      - Loop: {count: -1, task: [{CastAbility: {ability: Claw, target: target}}, {Wait: 1}]}
  - {name: Circle, task: {Patrol: {points: [[40, 10], [50, 10], [50, 26], [40, 26]], speed: 4, tolerance: 1.5}}}
  - name: Volley
    requiredGoal: Foe
    task: [{CastAbility: {ability: Shoot, target: target}}, {Wait: 1}]

scene:
  tickRate: 30
  seed: 1
  map:
    rows:
      - "...............##......................................."
      - "...............##......................................."
      - "...............##......................................."
      - "...............##....44444444..........................."
      - "...............##....44444444.....####################.."
      - "...............##....44444444.....#..................#.."
      - "...............##....44444444.....#..................#.."
      - "...............##....44444444.....#..................#.."
      - "...............##....44444444.....#..................#.."
      - ".....................44444444.....#..................#.."
      - "...............##....44444444.....#..................#.."
      - "...............##....44444444.....#..................#.."
      - "...............##.................#..................#.."
      - "..................................#..................#.."
      - "...............##.................#..................#.."
      - "...............##.................#..................#.."
      - "...............##....................................#.."
      - ".....................................................#.."
      - "...............##....................................#.."
      - "...............##....................................#.."
      - "...............##.................#..................#.."
      - "......................##..........#..................#.."
      - "...............##.....##..........#..................#.."
      - "...............##.................#..................#.."
      - "...............##.................#..................#.."
      - "...............##.................#..................#.."
      - "..................................#..................#.."
      - "..........................###.....#..................#.."
      - "..........................###.....#..................#.."
      - "..................................#..................#.."
      - "...............##.................#..................#.."
      - "...............##.................####################.."
      - "...............##......................................."
      - "...............##......................................."
      - "...............##......................................."
      - "...............##......................................."
  actors:
    - {name: gate, archetype: Gate, team: castle, at: [34.5, 18]}
    - {name: keep, archetype: Keep, team: castle, at: [47, 18]}
    - {name: north, archetype: Tower, team: castle, at: [34.5, 12.5]}
    - {name: south, archetype: Tower, team: castle, at: [34.5, 23.5]}
    - {archetype: Guard, team: castle, count: 14, area: [38, 10, 43, 26], facing: 180}
    - {name: ram1, archetype: Ram, team: army, at: [11, 16], vars: {Gate: gate, Post: [31, 8]}}
    - {name: ram2, archetype: Ram, team: army, at: [11, 20], vars: {Gate: gate, Post: [31, 27]}}
    - {archetype: Hawk, team: army, count: 6, area: [1, 10, 5, 26]}
    - {archetype: Soldier, team: army, count: 24, area: [1, 6, 9, 17], vars: {Gate: gate, Keep: keep, Post: [21, 14]}}
    - {archetype: Soldier, team: army, count: 24, area: [1, 17, 9, 28], vars: {Gate: gate, Keep: keep, Post: [21, 18]}}

tests:
  - name: the towers shoot, and a ram gets to the gate
    ticks: 700
    expect:
      - {actor: north, event: cast, name: Shoot}
      - {event: cast, name: Batter, target: gate}
