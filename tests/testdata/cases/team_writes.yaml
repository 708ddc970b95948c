# A team write lands though its writer is destroyed first, here by the clean-up of its last task.
# An actor with no team has no such blackboard.
#: ticks 6
#: boss cue = Busy@1 Free@3
#: loner cue =
ai_archetype: [{name: Worker, behaviors: [Work]}, {name: Boss, behaviors: [Watch]}]
ai_behavior:
  - name: Work
    task:
      Finally:
        task: [{ApplyEffect: {AddVar: {varKey: team.Working, value: 1}}}, {Wait: 9}]
        onEnd: {ApplyEffect: {AddVar: {varKey: team.Working, value: -1}}}
  - name: Watch
    task:
      - Retry: {count: -1, task: {Condition: team.Working == 1}}
      - PlayCue: Busy
      - Retry: {count: -1, task: {Condition: team.Working == 0}}
      - PlayCue: Free
      - Wait: 9
scene:
  tickRate: 10
  actors:
    - {name: worker, archetype: Worker, team: red}
    - {name: boss, archetype: Boss, team: red}
    - {name: drifter, archetype: Worker}
    - {name: loner, archetype: Boss}
  script: [{tick: 3, actor: worker, effect: Destroy}]
