# A shout on tick 2 is heard on tick 3 within its radius, inclusive, whatever the intervals. The goal
# lasts 0.4 s. A stunned listener looks once he can. A repeat on tick 5 restarts the duration.
#: ticks 12
#: edge start = Idle@0 Look>crier@3 Idle@8
#: edge abort = Idle@3 Look@8
#: twice abort = Idle@3 Look@10
#: far start = Idle@0
#: stunned start = Idle@0 Look>crier@4 Idle@8
global_ai_settings: {abortConditions: [{SelfHasAnyTags: [Stun]}]}
ai_goal_definition: [{name: Noise}]
ai_goal_generator: [{name: Ears, generator: {OnEvent: {event: Shout, generatedGoal: Noise, extractActor: EventSource, duration: 0.4}}}]
ai_archetype:
  - {name: Listener, goalGenerators: [Ears], behaviors: [Look], defaultBehavior: Idle, perceiveInterval: 50, thinkInterval: 50}
  - {name: Crier, behaviors: [Cry]}
ai_behavior:
  - {name: Idle, task: {Wait: 9}}
  - {name: Look, requiredGoal: Noise, abortConditions: [BoundGoalLost], task: {Wait: 9}}
  - {name: Cry, task: [{Wait: 0.2}, {ApplyEffect: {SendEvent: {event: Shout, radius: 5}}}, {Wait: 9}]}
scene:
  tickRate: 10
  actors:
    - {name: edge, archetype: Listener, at: [4.5, 5.5]}
    - {name: crier, archetype: Crier, at: [1.5, 1.5]}
    - {name: twice, archetype: Listener, at: [2.5, 1.5]}
    - {name: far, archetype: Listener, at: [6.6, 1.5]}
    - {name: stunned, archetype: Listener, at: [1.5, 2.5]}
  script:
    - {tick: 3, actor: stunned, effect: {GrantTag: {tags: [Stun], duration: 0.1}}}
    - {tick: 5, actor: twice, source: crier, effect: {SendEvent: Shout}}
