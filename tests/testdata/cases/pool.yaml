# Shared is admitted by either of its two paths. An injected behavior takes its target group's conditions,
# and is aborted when its status ends. A change of modifiers makes the agent think at once.
#: ticks 10
#: second start = Shared@0
#: neither start = Idle@0
#: lent start = Shared@0 Extra@2 Shared@5
#: lent abort = Shared@2 Extra@5
#: barred start = Shared@0
#: muted start = Shared@0 Idle@2 Shared@5
ai_behavior_group:
  - {name: One, sharedConditions: [vars.Path == 1], subGroups: [Inner]}
  - {name: Two, sharedConditions: [vars.Path == 2], subGroups: [Inner]}
  - {name: Inner, behaviors: [Shared]}
status:
  - {name: Gift, duration: 0.3, behaviors: [{AIModifierInline: {injectedBehaviors: [{targetGroup: One, behaviors: [Extra]}]}}]}
  - {name: Mute, duration: 0.3, behaviors: [{AIModifierInline: {disableBehaviorsQuery: [Talk]}}]}
ai_archetype: [{name: Agent, behaviorGroups: [One, Two], defaultBehavior: Idle, thinkInterval: 50}]
ai_behavior:
  - {name: Idle, score: 99, task: {Wait: 9}}
  - {name: Shared, behaviorTags: [Talk.Loud], score: -1, isInterruptible: true, task: {Wait: 9}}
  - {name: Extra, score: 0, task: {Wait: 9}}
scene:
  tickRate: 10
  actors:
    - {name: second, archetype: Agent, vars: {Path: 2}}
    - {name: neither, archetype: Agent}
    - {name: lent, archetype: Agent, vars: {Path: 1}}
    - {name: barred, archetype: Agent, vars: {Path: 2}}
    - {name: muted, archetype: Agent, vars: {Path: 1}}
  script:
    - {tick: 2, actor: lent, effect: {ApplyStatus: Gift}}
    - {tick: 2, actor: barred, effect: {ApplyStatus: Gift}}
    - {tick: 2, actor: muted, effect: {ApplyStatus: Mute}}
