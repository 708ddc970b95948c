# A cost counts at once, so the second of two casts on one tick cannot be paid for. An aborted cast
# has paid and cools, but has no effect. Two agents that strike on one tick both see the other standing.
#: ticks 10
#: spender cast = Spark@0
#: spender cue = Broke@0
#: slow cast = Ritual@0 Ritual@5
#: slow status_on = Blessed@8
#: left cast = Strike>right@0
#: right cast = Strike>left@0
#: left abort = Duel@1
#: right abort = Duel@1
global_ai_settings: {failureCooldown: 0, abortConditions: [{TargetIsDead: Self}]}
stat_definition: [{name: Mana, defaultValue: 5}, {name: Health, defaultValue: 1, onDepletedGrantTag: State.Dead}]
status: [{name: Blessed}]
ability:
  - {name: Spark, costs: {Mana: 3}}
  - {name: Ritual, cooldown: 0.5, castTime: 0.3, effect: {ApplyStatus: Blessed}}
  - {name: Strike, range: 2, effect: {ModifyStat: {stat: Health, value: -1}}}
ai_archetype: [{name: Spender, behaviors: [Spend]}, {name: Slow, behaviors: [Pray]}, {name: Duellist, behaviors: [Duel]}]
ai_behavior:
  - {name: Spend, task: [{CastAbility: Spark}, {Selector: [{CastAbility: Spark}, {PlayCue: Broke}]}, {Wait: 9}]}
  - {name: Pray, preConditions: ["canCast('Ritual')"], abortConditions: [vars.Stop == 1], task: {CastAbility: Ritual}}
  - {name: Duel, task: [{Condition: vars.Foe.Health > 0}, {CastAbility: {ability: Strike, target: vars.Foe}}, {Wait: 9}]}
scene:
  tickRate: 10
  actors:
    - {name: spender, archetype: Spender}
    - {name: slow, archetype: Slow}
    - {name: left, archetype: Duellist, at: [1.5, 1.5], vars: {Foe: right}}
    - {name: right, archetype: Duellist, at: [3.5, 1.5], vars: {Foe: left}}
  script:
    - {tick: 2, actor: slow, effect: {SetVar: {varKey: Stop, value: 1}}}
    - {tick: 3, actor: slow, effect: {ClearVar: Stop}}
