# One tile a tick. The patrol is cut off on tick 3, heading for its second point, and resumes there on
# tick 5: one tile to that point, and two to the last. The new child of a RevalSelector keeps its first
# step though the old move is aborted after it. A move with no speed waits, and is not stuck.
#: ticks 12
#: walker succeed = Round@8
#: fleer succeed = Flee@3
#: turner cue = There@5
#: statue fail =
ai_archetype:
  - {name: Walker, behaviors: [Round]}
  - {name: Fleer, behaviors: [Flee]}
  - {name: Turner, behaviors: [Turn]}
  - {name: Statue, behaviors: [Stuck]}
ai_behavior:
  - name: Round
    cooldown: 9
    task: {RevalSelector: [{RevalSequence: [{Condition: vars.Key == 1}, {Wait: 9}]}, {Patrol: {points: [[3.5, 1.5], [5.5, 1.5], [5.5, 3.5]], speed: 10}}]}
  - {name: Flee, cooldown: 9, task: {MoveAway: {from: [0.5, 1.5], speed: 10, distance: 4}}}
  - name: Turn
    cooldown: 9
    task:
      RevalSelector:
        - [{Condition: vars.Key == 1}, {MoveTo: {target: [4.5, 3.5], speed: 10}}, {PlayCue: There}]
        - MoveTo: {target: [30.5, 1.5], speed: 10}
  - {name: Stuck, cooldown: 9, task: {MoveTo: {target: [9.5, 9.5], speed: 0, stuckAfter: 0.3}}}
scene:
  tickRate: 10
  actors:
    - {name: walker, archetype: Walker, at: [1.5, 1.5]}
    - {name: fleer, archetype: Fleer, at: [1.5, 1.5]}
    - {name: turner, archetype: Turner, at: [1.5, 1.5]}
    - {name: statue, archetype: Statue, at: [1.5, 1.5]}
  script:
    - {tick: 3, actor: walker, effect: &set {SetVar: {varKey: Key, value: 1}}}
    - {tick: 5, actor: walker, effect: {ClearVar: Key}}
    - {tick: 3, actor: turner, effect: *set}
