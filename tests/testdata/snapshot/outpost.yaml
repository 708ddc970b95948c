# What version 2 added to stored files: bodies, long ways, a building, a stance, a text, a plan by cost and a failure.
ai_archetype:
  - {name: Scout, radius: 0.3, clearance: 0.3, behaviors: [March], vars: [{name: Mood, type: Text, default: calm}, {name: To, type: Place}]}
  - {name: Crow, radius: 0.2, flies: true, behaviors: [March]}
  - {name: Smith, behaviors: [Stock], vars: {Axe: 0, Wood: 0}}
  - {name: Sentry, behaviors: [Watch]}
  - {name: Hut, footprint: [2, 2]}
ai_behavior:
  - name: March
    preConditions: [exists(vars.To)]
    task: [{MoveTo: {target: vars.To, speed: 6, tolerance: 2}}, {ClearVar: To}]
  - {name: Stock, preConditions: [vars.Wood < 1], task: {Achieve: {domain: Camp, goal: vars.Wood}}}
  - {name: Watch, failureCooldown: 0, task: {Check: vars.Wood > 5}}
htn_domain:
  - name: Camp
    tasks:
      - {name: Fetch, task: {Wait: 3}, effects: {Axe: 1}}
      - {name: Chop, when: vars.Axe, task: {Wait: 3}, effects: {Wood: 1}}
scene:
  tickRate: 10
  map:
    rows:
      - "..........#.......................#.......................#.......................#............."
      - "..........#.......................#.......................#.......................#............."
      - "..........#...........#...........#...........#...........#...........#...........#............."
      - "..........#...........#...........#...........#...........#...........#...........#............."
      - "..........#...........#...........#...........#...........#...........#...........#............."
      - "..........#...........#...........#...........#...........#...........#...........#............."
      - "..........#...........#...........#...........#...........#...........#...........#............."
      - "..........#...........#...........#...........#...........#...........#...........#............."
      - "..........#...........#...........#...........#...........#...........#...........#............."
      - "..........#...........#...........#...........#...........#...........#...........#............."
      - "......................#.......................#.......................#........................."
      - "......................#.......................#.......................#........................."
  actors:
    - {name: scout, archetype: Scout, team: red, count: 12, area: [0, 0, 8, 8], vars: {To: [92, 6]}}
    - {name: crow, archetype: Crow, team: blue, at: [1, 1], vars: {To: [92, 2]}}
    - {name: smith, archetype: Smith, at: [3, 10]}
    - {name: sentry, archetype: Sentry, at: [5, 10]}
    - {name: hut, archetype: Hut, at: [16, 6]}
