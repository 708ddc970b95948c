# Who passes follows tags, teams and stances at once. The door is set in a wall, and the way round is long.
ai_archetype:
  - {name: Man, speed: 4, behaviors: [Go]}
  - {name: Door, door: {opensFor: Ally, requiredTags: [Key], openTime: 0.5, closeAfter: 0}}
ai_behavior: [{name: Go, cooldown: 99, task: {MoveTo: [12.5, 0.5]}}]
scene:
  tickRate: 10
  map: {rows: ["........#....", "........#....", "........#....", "........#....", "........#....", "........#....", "........#....", "........#....",
    "........#....", "........#....", "........#....", "........#....", "........#....", "........#....", "............."]}
  actors:
    - {name: door, archetype: Door, team: us, at: [8.5, 0.5]}
    - {name: finder, archetype: Man, team: us, at: [0.5, 0.5]}
    - {name: loser, archetype: Man, team: us, tags: [Key], at: [0.5, 0.5]}
    - {name: friend, archetype: Man, team: guests, tags: [Key], at: [0.5, 0.5]}
    - {name: convert, archetype: Man, team: them, tags: [Key], at: [0.5, 0.5]}
    - {name: foe, archetype: Man, team: them, tags: [Key], at: [0.5, 14.5]}
  script:
    - {tick: 2, actor: finder, effect: {GrantTag: Key}}
    - {tick: 2, actor: loser, effect: {RevokeTag: Key}}
    - {tick: 3, actor: friend, effect: {SetStance: {team: us, stance: Ally}}}
    - {tick: 4, actor: convert, effect: {SetTeam: us}}
tests:
  - name: rights
    expect:
      - {actor: finder, event: succeed, between: [33, 42]}
      - {actor: friend, event: succeed, between: [33, 42]}
      - {actor: convert, event: succeed, between: [33, 42]}
      - {actor: door, event: door_opening, times: 1}
      - {actor: door, event: door_close, name: Door, times: 1}
      - {actor: loser, holds: "pathDistance(self, [12.5, 0.5]) > 25", between: [2, 18]}
      - {actor: foe, holds: "pathDistance([7.5, 0.5], [9.5, 0.5]) > 25", between: [0, 18]}
      - {actor: finder, holds: "pathDistance([7.5, 0.5], [9.5, 0.5]) == 2", between: [2, 99]}
