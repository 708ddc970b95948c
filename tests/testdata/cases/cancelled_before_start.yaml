# A task that is cut off before its first tick never starts or ends, and the agent goes on to act.
# The machine enters B on tick 0, so B's task would start on tick 1; the preemption comes first.
#: ticks 6
#: tree cue = After@0 Done@2
#: machine cue = Enter@0 Exit@1 After@1 Done@3
shared_ai_task:
  - {name: Never, task: {Finally: {task: [{PlayCue: Start}, {Wait: 9}], onEnd: {PlayCue: End}}}}
  - {name: After, task: [{PlayCue: After}, {MoveTo: {target: [3.5, 1.5], speed: 10}}, {PlayCue: Done}, {Wait: 9}]}
ai_archetype: [{name: Tree, behaviors: [Tree]}, {name: Machine, behaviors: [Machine, Urgent]}]
ai_behavior:
  - name: Tree
    task:
      Selector:
        - Parallel: [Fail, {RunTask: Never}]
        - Timeout: {duration: 0, task: {RunTask: Never}}
        - Gate: {open: false, task: {RunTask: Never}}
        - RunTask: After
  - name: Machine
    task:
      StateMachine:
        states: [{name: A}, {name: B, onEnter: {PlayCue: Enter}, task: {RunTask: Never}, onExit: {PlayCue: Exit}}]
        transitions: [{from: A, to: B}]
  - {name: Urgent, interruptPriority: 1, preConditions: [elapsed > 0], task: {RunTask: After}}
scene:
  tickRate: 10
  actors: [{name: tree, archetype: Tree, at: [1.5, 1.5]}, {name: machine, archetype: Machine, at: [1.5, 1.5]}]
