# Applying a status again restarts it. A tag that two statuses hold lasts until the last has gone. A
# status or a GrantTag with a blocked tag is refused whole. Poison pulses on ticks 2, 4 and 6, and ends.
#: ticks 12
#: twice status_on = Short@0
#: twice status_off = Short@5
#: both status_off = Short@3 Long@6
#: both start = Slowed@0 Idle@6
#: armored status_on = Armor@0 Short@5
#: armored start = Idle@0 Slowed@5 Idle@8
#: sick start = Idle@0 Down@6
#: strong start = Mighty@0 Idle@3
stat_definition: [{name: Health, defaultValue: 3, hardMin: 0, onDepletedGrantTag: Down}, {name: Power, defaultValue: 2}]
status:
  - {name: Short, duration: 0.3, grantedTags: [Control.Slow]}
  - {name: Long, duration: 0.6, grantedTags: [Control.Slow]}
  - {name: Armor, duration: 0.4, blockTags: [Control]}
  - {name: Poison, duration: 0.6, behaviors: [{Periodic: {period: 0.2, effect: {ModifyStat: {stat: Health, value: -1}}}}]}
  - {name: Might, duration: 0.3, behaviors: [{StatModifier: {stat: Power, op: Mul, value: 3}}, {StatModifier: {stat: Power, value: 1}}]}
ai_archetype: [{name: Body, behaviors: [Slowed, Down, Mighty], defaultBehavior: Idle}]
ai_behavior:
  - {name: Idle, task: &rest {Wait: 9}}
  - {name: Slowed, abortConditions: ["not hasTag(self, 'Control')"], task: *rest}
  - {name: Down, preConditions: ["hasTag(self, 'Down')"], task: *rest}
  - {name: Mighty, abortConditions: [self.Power != 9], task: *rest}
scene:
  tickRate: 10
  actors:
    - {name: twice, archetype: Body, statuses: [Short]}
    - {name: both, archetype: Body, statuses: [Short, Long]}
    - {name: armored, archetype: Body, statuses: [Armor]}
    - {name: sick, archetype: Body, statuses: [Poison]}
    - {name: strong, archetype: Body, statuses: [Might]}
  script:
    - {tick: 2, actor: twice, effect: {ApplyStatus: Short}}
    - {tick: 1, actor: armored, effect: [{ApplyStatus: Short}, {GrantTag: [Down, Control.Stun]}]}
    - {tick: 5, actor: armored, effect: {ApplyStatus: Short}}
