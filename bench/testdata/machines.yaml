# Sentries who walk, look out and sleep by a state machine. Random waits keep them out of step.
ai_archetype:
  - {name: Sentry, defaultBehavior: Duty, vars: {Energy: 3}}

ai_behavior:
  - name: Duty
    task:
      StateMachine:
        initial: Look
        states:
          - {name: Look, task: {Wait: "random(0.5, 2)"}}
          - name: Walk
            task: {Wander: {radius: 4, speed: 2}}
            onExit: {SetVar: {varKey: Energy, value: "vars.Energy - random(0.5, 1.5)"}}
          - name: Sleep
            onEnter: {PlayCue: Yawn}
            task: {Wait: "random(1, 3)"}
            onExit: {SetVar: {varKey: Energy, value: 3}}
        transitions:
          - {from: Look, to: Sleep, when: vars.Energy <= 0}
          - {from: Look, to: Walk, after: Success}
          - {from: Walk, to: Look, after: Success}
          - {from: Walk, to: Look, after: Failed}
          - {from: Sleep, to: Look, after: Success}

scene:
  seed: 1
  map: {width: 256, height: 256}
  actors: [{archetype: Sentry, count: 100000}]
