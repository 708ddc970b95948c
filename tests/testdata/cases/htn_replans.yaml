# undo: Spoil's task undoes Use's condition every time. One plan a tick, so each tick ends.
# busy: the domain reads a value that changes on every tick. Second is blocked on tick 2, after that tick's
#   plan was spent on the change, so the new plan comes on tick 3.
# picky: a change that allows a later method (tick 2) is ignored, and one that allows an earlier (tick 4) is taken.
# deep: a search past maxSteps fails.
#: ticks 6
#: undo cue = Spoil@0 Spoil@1 Spoil@2 Spoil@3 Spoil@4 Spoil@5
#: busy cue = First@0 Other@3
#: picky cue = Middle@0 Best@4
#: deep fail = Deep@0
#: deep plan_too_long = Deep@0
htn_domain:
  - name: Undo
    tasks:
      - {name: Root, methods: [{subtasks: [Ready, Spoil, Use]}]}
      - {name: Ready, effects: {Key: 1}}
      - {name: Spoil, task: [{PlayCue: Spoil}, {SetVar: {varKey: Key, value: 0}}]}
      - {name: Use, when: vars.Key == 1, task: {PlayCue: Use}}
  - name: Busy
    tasks:
      - {name: Root, methods: [{when: elapsed < 99, subtasks: [First, Second]}, {subtasks: [Other]}]}
      - {name: First, task: [{PlayCue: First}, {Wait: 0.2}]}
      - {name: Second, when: vars.Key == 0, task: {PlayCue: Second}}
      - {name: Other, task: [{PlayCue: Other}, {Wait: 9}]}
  - name: Picky
    tasks:
      - {name: Root, methods: [{when: vars.Key == 2, subtasks: [Best]}, {when: vars.Key == 0, subtasks: [Middle]}, {subtasks: [Worst]}]}
      - {name: Best, task: [{PlayCue: Best}, {Wait: 9}]}
      - {name: Middle, task: [{PlayCue: Middle}, {Wait: 9}]}
      - {name: Worst, task: [{PlayCue: Worst}, {Wait: 9}]}
  - {name: Deep, tasks: [{name: Root, methods: [{subtasks: [Root]}]}]}
ai_archetype: [{name: Undo, behaviors: [Undo]}, {name: Busy, behaviors: [Busy]}, {name: Picky, behaviors: [Picky]}, {name: Deep, behaviors: [Deep]}]
ai_behavior:
  - {name: Undo, task: {Plan: Undo}}
  - {name: Busy, task: {Plan: Busy}}
  - {name: Picky, task: {Plan: Picky}}
  - {name: Deep, cooldown: 9, task: {Plan: Deep}}
scene:
  tickRate: 10
  actors: [{name: undo, archetype: Undo}, {name: busy, archetype: Busy}, {name: picky, archetype: Picky}, {name: deep, archetype: Deep}]
  script:
    - {tick: 1, actor: busy, effect: {SetVar: {varKey: Key, value: 1}}}
    - {tick: 2, actor: picky, effect: {SetVar: {varKey: Key, value: 1}}}
    - {tick: 4, actor: picky, effect: {SetVar: {varKey: Key, value: 2}}}
