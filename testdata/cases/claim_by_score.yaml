# Two Claim tasks contest one actor on the same tick: the higher score of the behavior wins, not the first spawned.
#: ticks 3
#: idle cue =
#: keen cue = Mine@1
stat_definition: [{name: Zeal}]
ai_archetype: [{name: A, behaviors: [Take]}]
ai_behavior:
  - {name: Take, score: self.Zeal, task: {Claim: {target: vars.Prize, task: [{PlayCue: Mine}, {Wait: 9}]}}}
scene:
  tickRate: 10
  actors:
    - {name: prize}
    - {name: idle, archetype: A, stats: {Zeal: 1}, vars: {Prize: prize}}
    - {name: keen, archetype: A, stats: {Zeal: 2}, vars: {Prize: prize}}
