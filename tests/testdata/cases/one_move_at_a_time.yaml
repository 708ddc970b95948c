# A move that fails at once on every tick, before another under a RevalSelector, must not keep that one
# from finding its long way round.
#: ticks 60
#: walker cue = There@20-59
ai_archetype: [{name: Walker, behaviors: [Go]}]
ai_behavior:
  - name: Go
    cooldown: 99
    task:
      RevalSelector:
        - MoveTo: {target: [39.5, 0.5], speed: 20}
        - [{MoveTo: {target: [0.5, 2.5], speed: 20}}, {PlayCue: There}]
scene:
  tickRate: 10
  map:
    rows:
      - "......................................#."
      - "#####################################.##"
      - "......................................##"
  actors: [{name: walker, archetype: Walker, at: [0.5, 0.5]}]
