# A move with no speed goes at its archetype's, and one with a speed at its own.
#: ticks 25
#: slow cue = There@20
#: fast cue = There@5
#: own cue = There@10
#: still cue =
ai_archetype:
  - {name: Slow, speed: 2.5, behaviors: [Go]}
  - {name: Fast, speed: 10, behaviors: [Go]}
  - {name: Own, speed: 10, behaviors: [Stroll]}
  - {name: Still, behaviors: [Go]}
ai_behavior:
  - {name: Go, cooldown: 99, task: [{MoveTo: [5.5, 0.5]}, {PlayCue: There}]}
  - {name: Stroll, cooldown: 99, task: [{MoveTo: {target: [5.5, 0.5], speed: 5}}, {PlayCue: There}]}
scene:
  tickRate: 10
  actors:
    - {name: slow, archetype: Slow, at: [0.5, 0.5]}
    - {name: fast, archetype: Fast, at: [0.5, 0.5]}
    - {name: own, archetype: Own, at: [0.5, 0.5]}
    - {name: still, archetype: Still, at: [0.5, 0.5]}
