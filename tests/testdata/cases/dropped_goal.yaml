# The thief hides on tick 2 and moves on tick 4. The scan still finds him, but the goal is invalid, so
# the bound copy stays where it was dropped. BoundGoalLost is seen by the next tick's local abort.
#: ticks 8
#: watcher cue = Stayed@6
#: quitter start = Quit>thief@0
#: quitter abort = Quit>thief@3
ai_goal_definition: [{name: Thief, validConditions: [{TargetHasTags: {exclude: [Hidden]}}]}]
ai_goal_generator:
  - {name: Eyes, generator: {SpatialScan: {generatedGoal: Thief, query: {SphereScan: {radius: 20, requiredTags: [Thief]}}}}}
ai_archetype: [{name: Watcher, goalGenerators: [Eyes], behaviors: [Watch]}, {name: Quitter, goalGenerators: [Eyes], behaviors: [Quit]}]
ai_behavior:
  - name: Watch
    requiredGoal: Thief
    task: [{Wait: 0.6}, {Conditional: {condition: "distance(self, goal) == 3", then: {PlayCue: Stayed}, else: {PlayCue: Followed}}}]
  - {name: Quit, requiredGoal: Thief, abortConditions: [BoundGoalLost], task: {Wait: 9}}
scene:
  tickRate: 10
  actors:
    - {name: watcher, archetype: Watcher, at: [1.5, 1.5]}
    - {name: quitter, archetype: Quitter, at: [1.5, 3.5]}
    - {name: thief, at: [3.5, 1.5], tags: [Thief]}
  script:
    - {tick: 1, actor: thief, effect: {Teleport: [4.5, 1.5]}}
    - {tick: 2, actor: thief, effect: {GrantTag: Hidden}}
    - {tick: 4, actor: thief, effect: {Teleport: [9.5, 1.5]}}
