# A running task under a guard that fails on tick 3 is halted exactly once, whichever guard it is.
#: ticks 8
#: own cue = Go@0 Halt@3
#: reval cue = Go@0 Halt@3
#: nested cue = Go@0 Halt@3 Outer@3
#: local cue = Go@0 Halt@3
#: gone cue = Go@0 Halt@3
#: own fail = Own@3
#: local abort = Local@3
#: gone abort = Own@3
shared_ai_task:
  - {name: Work, task: {Finally: {task: [{PlayCue: Go}, {Wait: 9}], onEnd: {PlayCue: Halt}}}}
  - {name: Guarded, task: {Sequence: {abortType: Self, tasks: [{Condition: vars.Off == 0}, {RunTask: Work}]}}}
ai_archetype:
  - {name: Own, behaviors: [Own]}
  - {name: Reval, behaviors: [Reval]}
  - {name: Nested, behaviors: [Nested]}
  - {name: Local, behaviors: [Local]}
ai_behavior:
  - {name: Own, cooldown: 9, task: {RunTask: Guarded}}
  - {name: Reval, cooldown: 9, task: {RevalSequence: [{Condition: vars.Off == 0}, {RunTask: Work}]}}
  - name: Nested
    cooldown: 9
    task: {RevalSequence: [{Condition: vars.Off == 0}, {Finally: {task: {RunTask: Guarded}, onEnd: {PlayCue: Outer}}}]}
  - {name: Local, cooldown: 9, abortConditions: [vars.Off == 1], task: {RunTask: Guarded}}
scene:
  tickRate: 10
  actors:
    - {name: own, archetype: Own}
    - {name: reval, archetype: Reval}
    - {name: nested, archetype: Nested}
    - {name: local, archetype: Local}
    - {name: gone, archetype: Own}
  script:
    - {tick: 3, actor: own, effect: &off {SetVar: {varKey: Off, value: 1}}}
    - {tick: 3, actor: reval, effect: *off}
    - {tick: 3, actor: nested, effect: *off}
    - {tick: 3, actor: local, effect: *off}
    - {tick: 3, actor: gone, effect: [*off, Destroy, Destroy]}
