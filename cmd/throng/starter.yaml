# A guard who walks his round, and a thief who slips into the yard.
#
#   throng run FILE             what happens, tick by tick
#   throng run FILE --watch     the same in real time; each save takes effect at once
#   throng validate FILE        faults and likely slips
#
# Times are in seconds and distances in tiles. Every table and field is listed in
# https://github.com/throng/throng/blob/main/docs/reference/kinds.md

# An archetype is a kind of agent: what it can sense, and what it can choose to do.
ai_archetype:
  - name: Guard
    goalGenerators: []
    behaviors: []
    defaultBehavior: Patrol # when there is nothing better to do
  - name: Thief
    defaultBehavior: Sneak

# A behavior is one thing to do. Its task says how.
ai_behavior:
  - name: Patrol
    task:
      Patrol: {points: [[13.5, 1.5], [13.5, 7.5], [2.5, 7.5], [2.5, 1.5]], speed: 2}
  - name: Sneak
    task:
      Sequence:
        - Wait: 4
        - MoveTo: {target: [4.5, 7.5], speed: 1.5}
        - Wait: 60

# The scene is a test bed. In a game, the game supplies the map and the actors.
scene:
  tickRate: 10
  map:
    rows: # one character a tile, and # is a wall; [0.5, 0.5] is the middle of the top left one
      - "####################"
      - "#..............#####"
      - "#..............#####"
      - "#...########...#####"
      - "#...########.......#"
      - "#...########...#####"
      - "#..............#####"
      - "#..............#####"
      - "####################"
  actors:
    - {name: guard, archetype: Guard, team: castle, at: [2.5, 1.5]}
    - {name: thief, archetype: Thief, team: thieves, at: [18.5, 4.5], facing: 180}
