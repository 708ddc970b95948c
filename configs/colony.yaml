# 5,000 workers haul crates from the fields to the stockpiles, eat when hungry and sleep when tired.
#
# A job is a crate. Each worker scores the few that it knows of, and claims the best, so no two set
# out for the same one. The most valuable crates lie in a sealed vault at the top of the map: a worker
# that finds no path to one passes it over, and takes the next.

stat_definition:
  - {name: Food, defaultValue: 100, hardMin: 0, hardMax: 100}
  - {name: Energy, defaultValue: 100, hardMin: 0, hardMax: 100}
  - {name: Value, defaultValue: 1}   # of a crate
  - {name: Stock}                    # of a stockpile: the crates delivered to it

status:
  - name: Metabolism
    behaviors:
      - Periodic:
          period: 2
          effect:
            - ModifyStat: {stat: Food, op: Add, value: "-random(1, 5)"}
            - ModifyStat: {stat: Energy, op: Add, value: "-random(0, 6)"}

ai_goal_definition:
  - {name: Job, forgetAfter: 3, validationInterval: 1}
  - {name: Bed, forgetAfter: 3, validationInterval: 1}

ai_goal_generator:
  - name: LookForWork
    generator:
      SpatialScan:
        generatedGoal: Job
        when: not vars.Busy
        query:
          SphereScan: {radius: 10, requiredTags: [Crate], unclaimed: true, maxResults: 3, score: "4 * it.Value - distance(self, it)"}
  - name: LookForBed
    generator:
      SpatialScan:
        generatedGoal: Bed
        when: self.Energy < 40 and not vars.Busy
        query: {SphereScan: {radius: 30, requiredTags: [Bunkhouse], unclaimed: true, maxResults: 2}}

ai_archetype:
  - name: Worker
    statuses: [Metabolism]
    vars: [{name: Busy, type: Number}]
    goalGenerators: [LookForWork, LookForBed]
    behaviors: [Eat, Sleep, Haul]
    defaultBehavior: Stroll
    perceiveInterval: 1
    thinkInterval: 0.5
  - {name: Field, defaultBehavior: Grow}
  - {name: Crate, tags: [Crate]}

ai_behavior:
  - name: Eat
    preConditions: [self.Food < 50]
    score: "100 * linear(self.Food, 60, 10)"
    task:
      - WithLocalVar:
          bindings: {Canteen: {RuntimeQuery: {SphereScan: {radius: 80, requiredTags: [Canteen]}}}}
          body: {MoveTo: {target: vars.Canteen, speed: 3, tolerance: 1.5}}
      - Wait: 2
      - ApplyEffect: {effect: {ModifyStat: {stat: Food, op: Override, value: 100}}}
  - name: Sleep
    requiredGoal: {goalDef: Bed, selector: Nearest, claim: true}
    preConditions: [self.Energy < 40]
    score: "100 * linear(self.Energy, 50, 5)"
    task:
      Finally:
        task:
          - &busy {SetVar: {varKey: Busy, value: 1}}
          - &toGoal {MoveTo: {target: target, speed: 3, tolerance: 0.8}}
          - Wait: 8
          - ApplyEffect: {effect: {ModifyStat: {stat: Energy, op: Override, value: 100}}}
        onEnd: &free {ClearVar: Busy}
  - name: Haul
    requiredGoal: {goalDef: Job, selector: Best, claim: true}
    score: "30 + 4 * target.Value - distance(self, target)"
    abortConditions: [self.Food < 10]   # a starving worker drops the crate for someone else
    task:
      Finally:
        task:
          - *busy
          - *toGoal
          - ApplyEffect: {target: target, effect: Attach}
          - WithLocalVar:
              bindings: {Pile: {RuntimeQuery: {SphereScan: {radius: 80, requiredTags: [Stockpile]}}}}
              body:
                - MoveTo: {target: vars.Pile, speed: 2, tolerance: 1}
                - ApplyEffect: {target: vars.Pile, effect: {ModifyStat: {stat: Stock, op: Add, value: 1}}}
                - ApplyEffect: {target: target, effect: Destroy}
        onEnd: [{ApplyEffect: {effect: Detach}}, *free]
  - name: Stroll
    task: [{Wander: {radius: 6, speed: 1.5}}, {Wait: 1}]
  - name: Grow
    description: A field puts out a new crate a while after the last has gone.
    task:
      - Wait: "random(2, 6)"
      - Conditional:
          condition: {Not: {TargetIsValid: {RuntimeQuery: {SphereScan: {radius: 0.1, requiredTags: [Crate]}}}}}
          then: {ApplyEffect: {effect: {Spawn: Crate}}}

scene:
  tickRate: 15
  seed: 1
  map: {file: maps/colony.txt}
  actors:
    - {name: treasure, archetype: Crate, count: 6, area: [94, 2, 98, 5], stats: {Value: 5}}
    - {archetype: Crate, count: 2000, area: &land [1, 7, 191, 125]}
    - {archetype: Field, count: 2500, area: *land}
    - {tags: [Stockpile], count: 120, area: *land}
    - {tags: [Canteen], count: 80, area: *land}
    - {tags: [Bunkhouse], count: 120, area: *land, claimSlots: 12}
    - {archetype: Worker, count: 5000, area: *land}

tests:
  - name: workers take up hauling
    ticks: 30
    expect:
      - {event: start, name: Haul}
