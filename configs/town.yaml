# A town with needs, smart objects and a day of 60 seconds. Try: throng run town
#
# A citizen has no behavior for eating, sleeping or working. Each object offers its own, and scores it by
# need and by the hour, so a new kind of furniture needs no change to anyone. The settler is a citizen who
# also plans: of all the ways to a cabin, she takes the cheapest.

stat_definition:
  - {name: Hunger, defaultValue: 20, hardMin: 0, hardMax: 100}
  - {name: Fatigue, hardMin: 0, hardMax: 100}

status:
  - name: Needs
    behaviors:
      - Periodic: {period: 1, effect: [{ModifyStat: {stat: Hunger, value: 2}}, {ModifyStat: {stat: Fatigue, value: 1}}]}

ai_goal_definition: [{name: Thing, capacity: 12}]

ai_goal_generator:
  - {name: Look, generator: {SpatialScan: {generatedGoal: Thing, interval: 2, query: {SphereScan: {radius: 30, requiredTags: [Object]}}}}}

ai_archetype:
  - name: Citizen
    goalGenerators: [Look]
    defaultBehavior: Stroll
    thinkInterval: 0.5
    statuses: [Needs]
    vars: [{name: Trade, type: Text, default: none}, {name: Square, default: [12.5, 8.5]}]
  - {name: Settler, extends: Citizen, behaviors: [Settle]}
  - {name: Object, tags: [Object]}
  - {name: Bed, extends: Object, offers: [Sleep]}
  - {name: Table, extends: Object, offers: [Eat], claimSlots: 2}
  - {name: Anvil, extends: Object, offers: [Forge]}

ai_behavior:
  - name: Stroll
    task: [{Wander: {around: vars.Square, radius: 3, speed: 1.5}}, {Wait: "random(0.5, 2)"}]
  - name: Sleep
    requiredGoal: &free {goalDef: Thing, claim: true}
    interruptPriority: 1
    preConditions: [time % 60 >= 45]
    task:
      - &go {MoveTo: {target: target, speed: 4, tolerance: 0.5}}
      - {name: Until dawn, Wait: "time % 60 >= 45 ? 60 - time % 60 : 0"}
      - ApplyEffect: {effect: {ModifyStat: {stat: Fatigue, op: Override, value: 0}}}
  - name: Eat
    requiredGoal: *free
    preConditions: [self.Hunger > 50]
    score: self.Hunger
    task: [*go, {Wait: 2}, {ApplyEffect: {effect: {ModifyStat: {stat: Hunger, value: -70}}}}]
  - name: Forge
    requiredGoal: *free
    preConditions: ["vars.Trade == 'smith'", 5 <= time % 60 < 35]
    score: 40
    task: [*go, {Wait: 3}, {PlayCue: Horseshoe}]
  - name: Settle
    preConditions: [not vars.Cabin]
    score: 30
    isInterruptible: true
    task: {Achieve: {domain: Homestead, goal: vars.Cabin}}

htn_domain:
  - name: Homestead
    tasks:
      - {name: Buy, cost: 9, task: [{MoveTo: {target: vars.Square, speed: 4}}, {PlayCue: Buy}], effects: {Logs: vars.Logs + 1}}
      - {name: Borrow, cost: 5, when: not vars.Axe, task: [{MoveTo: {target: [20.5, 3.5], speed: 4}}, {PlayCue: Borrow}], effects: {Axe: 1}}
      - {name: Fell, cost: 2, when: vars.Axe, task: [{MoveTo: {target: [21.5, 13.5], speed: 4}}, {Wait: 2}, {PlayCue: Fell}], effects: {Logs: vars.Logs + 1}}
      - name: Build
        when: vars.Logs >= 3
        task: [{MoveTo: {target: [16.5, 13.5], speed: 4}}, {Wait: 3}, {PlayCue: Build}]
        effects: {Cabin: 1, Logs: vars.Logs - 3}

scene:
  map: {width: 24, height: 16}
  actors:
    - {name: smith, archetype: Citizen, at: [10.5, 8.5], vars: {Trade: smith}}
    - {name: idler, archetype: Citizen, at: [12.5, 8.5]}
    - {name: settler, archetype: Settler, at: [14.5, 8.5]}
    - {archetype: Bed, count: 3, area: [2, 2, 6, 14]}
    - {name: table, archetype: Table, at: [12.5, 3.5]}
    - {name: anvil, archetype: Anvil, at: [20.5, 3.5]}

tests:
  - name: the settler fells her own logs, and only the smith uses the anvil
    ticks: 1800
    expect:
      - {actor: settler, event: cue, name: Build, times: 1}
      - {actor: settler, event: cue, name: Buy, times: 0}
      - {actor: smith, event: start, name: Forge, target: anvil}
      - {actor: idler, event: start, name: Forge, times: 0}
