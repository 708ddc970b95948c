# Each agent runs nodes whose columns come after those of a ranged cast, a flight or a tour.
stat_definition: [{name: Fear, defaultValue: 25}]
ability:
  - {name: Jab, range: 50}
  - {name: Chant, castTime: 30, range: 50}
  - {name: Call, external: true}
nav_graph:
  - {name: Road, nodes: [{name: a, at: [2.5, 9.5], links: [b]}, {name: b, at: [28.5, 9.5], links: [c]}, {name: c, at: [28.5, 1.5]}]}
htn_domain:
  - name: Chores
    tasks:
      - {name: Day, methods: [{subtasks: [Hit, Rest]}]}
      - {name: Hit, task: {CastAbility: {abilityId: Jab, target: [9, 9]}}}
      - {name: Rest, task: {Timeout: {duration: 20, task: {Wait: 9}}}}
ai_archetype:
  - {name: Runner, defaultBehavior: Run}
  - {name: Tourist, defaultBehavior: Tour}
  - {name: Holder, defaultBehavior: Hold}
  - {name: Planner, defaultBehavior: Plan}
  - {name: Scout, defaultBehavior: Scout}
ai_behavior:
  - name: Run
    task:
      Parallel:
        - {CastAbility: {abilityId: Jab, target: [9, 9]}}
        - {MoveAway: {from: [1, 3], distance: self.Fear, speed: 4}}
        - WithLocalVar: {bindings: {Home: {ActorOrLocation: {Position: Self}}, Count: 7}, body: {Loop: {count: vars.Count, task: {Wait: 1.3}}}}
  - name: Tour
    task:
      Parallel:
        - {CastAbility: {abilityId: Jab, target: [9, 9]}}
        - {MoveTo: {target: [29.5, 1.5], via: Road, speed: 2}}
        - {CastAbility: {abilityId: Chant, target: [7, 8]}}
  - name: Hold
    task:
      StateMachine:
        states:
          - {name: First, task: [{CastAbility: {abilityId: Jab, target: [9, 9]}}, {Cooldown: {duration: 50, task: {Wait: 0.2}}}]}
          - name: Second
            task:
              Claim:
                target: {RuntimeQuery: {SphereScan: {radius: 40, requiredTags: [Post]}}}
                task: {Interrupt: {name: Stop, task: {RandomSelector: {tasks: [Fail, {CastAbility: Call}], weights: [1, 0]}}}}
        transitions: [{from: First, to: Second, after: Success}]
  - {name: Plan, task: {Plan: {domain: Chores}}}
  - name: Scout
    task:
      - {CastAbility: {abilityId: Jab, target: [9, 9]}}
      - {Patrol: {points: [[4.5, 6.5], [5.5, 6.5]], speed: 9}}
      - Parallel: {successThreshold: 2, tasks: [{Wait: 0.1}, {Wander: {radius: 5, speed: 0.1}}, {PlayAnimation: {name: Look, waitForCompletion: true, duration: 40}}]}
scene:
  tickRate: 10
  map: {rows: [&open "................................", *open, *open, *open, *open, *open, *open, *open, *open, *open, *open]}
  actors:
    - {name: runner, archetype: Runner, at: [2, 3]}
    - {name: tourist, archetype: Tourist, at: [9.5, 1.5]}
    - {name: holder, archetype: Holder, at: [3, 3]}
    - {name: planner, archetype: Planner, at: [4, 4]}
    - {name: scout, archetype: Scout, at: [4.5, 5.5]}
    - {name: post, tags: [Post], at: [8, 8]}
