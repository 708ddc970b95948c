# Walkers cross a maze: a crowd to one place, which earns a flow field, and loners each to a place of its own.
# Each leaves a flag where it arrives, so the numbers of later actors depend on how fast they walk.
stat_definition: [{name: Pace, default: 6}]
ai_archetype:
  - {name: Walker, radius: 0.15, behaviors: [Cross], vars: [{name: Goal, type: Place, default: [30.5, 14.5]}]}
  - {name: Flag}
ai_behavior:
  - name: Cross
    preConditions: ["not hasTag(self, 'Arrived')"]
    task:
      - MoveTo: {target: vars.Goal, speedStat: Pace, tolerance: 1.5}
      - ApplyEffect: {effect: [{GrantTag: {tag: Arrived}}, {Spawn: {archetype: Flag}}], target: self}
scene:
  tickRate: 10
  map:
    rows:
      - "......#...........#.............."
      - "......#...........#.............."
      - "......#...........#.............."
      - "......#.....#.....#.....#........"
      - "......#.....#.....#.....#........"
      - "......#.....#.....#.....####..###"
      - "......#.....#.....#.....#........"
      - "......#.....#..####.....#........"
      - "......#.....#.....#.....#........"
      - "......#.....#.....#.....#..######"
      - "......#.....#.....#.....#........"
      - "......#.....#.....#.....#........"
      - "......#.....#.....#.....#........"
      - "............#...........#........"
      - "............#...........#........"
      - "............#...........#........"
