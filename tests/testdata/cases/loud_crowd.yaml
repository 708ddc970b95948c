# Of ten shouts that reach an agent on one tick it hears the nearest eight, whoever was spawned first.
#: ticks 2
#: listener cue = Eight@1 Near@1
ai_goal_definition: [{name: Noise, capacity: 16}]
ai_goal_generator: [{name: Ears, generator: {OnEvent: {event: Shout, generatedGoal: Noise, extractActor: EventSource}}}]
ai_archetype: [{name: Listener, goalGenerators: [Ears], behaviors: [Count]}, {name: Crier, behaviors: [Cry]}]
ai_behavior:
  - {name: Cry, task: [{ApplyEffect: {SendEvent: {event: Shout, radius: 9}}}, {Wait: 9}]}
  - name: Count
    requiredGoal: Noise
    task:
      - Condition: count('Noise') == 8
      - PlayCue: Eight
      - Condition: count('Noise', distance(self, goal) < 2) == 7
      - PlayCue: Near
scene:
  actors:
    - {name: listener, archetype: Listener, at: [1.5, 1.5]}
    - {archetype: Crier, count: 3, at: [6.5, 1.5]}
    - {archetype: Crier, count: 7, at: [2.5, 1.5]}
