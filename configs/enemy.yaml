# The classic enemy as one behavior tree: he patrols, chases, attacks and flees. Try: throng run enemy
#
# A RevalSelector starts at its first branch on every tick, so a branch higher up always takes over from
# one lower down. The tree tells the game what to animate through parameters and triggers; moveSpeed in
# the timeline shows which branch has started: 2 is the patrol, 5 the chase and 6 the flight.

stat_definition:
  - {name: Health, defaultValue: 100, hardMin: 0, onDepletedGrantTag: State.Dead}
  - {name: MaxHealth, defaultValue: 100}

ability:
  - {name: Attack, effect: {ModifyStat: {stat: Health, value: -vars.AttackDamage}}}

ai_archetype:
  - name: Enemy
    defaultBehavior: EnemyTree
    # The numbers are on the blackboard, so that the game or the scene can change them for one enemy.
    vars:
      - {name: Player, type: Actor}
      - {name: Waypoints, type: Route}
      - {name: DetectRange, default: 12}
      - {name: AttackRange, default: 2}
      - {name: AttackDamage, default: 10}
      - {name: AttackCooldown, default: 1}
      - {name: PatrolSpeed, default: 2}
      - {name: ChaseSpeed, default: 5}
      - {name: FleeSpeed, default: 6}
  # Stands in for the person at the keyboard.
  - {name: Player, defaultBehavior: Explore}

ai_behavior:
  - name: EnemyTree
    task:
      Loop:
        count: -1 # for ever
        task:
          RevalSelector:
            # 1. Badly hurt: run, and stay away.
            - RevalSequence:
                - Condition: self.Health / self.MaxHealth < 0.2
                - Sequence:
                    - SetAnimParam: {name: moveSpeed, value: vars.FleeSpeed}
                    - Succeeder: {MoveAway: {from: vars.Player, speed: vars.FleeSpeed, distance: vars.DetectRange + 2}}
                    - SetAnimParam: {name: moveSpeed, value: 0}
                    - UntilFail: {Condition: "distance(vars.Player) > vars.DetectRange"}
            # 2. In reach: strike, and hold still while the blow cools.
            - RevalSequence:
                - Condition: distance(vars.Player) <= vars.AttackRange
                - Succeeder:
                    Cooldown:
                      duration: vars.AttackCooldown
                      task:
                        - SetAnimTrigger: attack
                        - CastAbility: {abilityId: Attack, target: vars.Player}
            # 3. Within sight: give chase. The inner Sequence remembers its place, so it sets moveSpeed once.
            - RevalSequence:
                - Condition: distance(vars.Player) <= vars.DetectRange
                - Sequence:
                    - SetAnimParam: {name: moveSpeed, value: vars.ChaseSpeed}
                    - MoveTo: {target: vars.Player, speed: vars.ChaseSpeed}
            # 4. Otherwise walk the round.
            - Sequence:
                - SetAnimParam: {name: moveSpeed, value: vars.PatrolSpeed}
                - Patrol: {points: vars.Waypoints, speed: vars.PatrolSpeed, tolerance: 0.5}

  - name: Explore
    task: [{Wait: 3}, {MoveTo: {target: [22.5, 10.5], speed: 3}}, {Wait: 60}]

scene:
  tickRate: 10
  map: {width: 44, height: 20}
  actors:
    - {name: player, archetype: Player, at: [41.5, 10.5], facing: 180}
    - name: enemy
      archetype: Enemy
      at: [6.5, 4.5]
      vars: {Player: player, Waypoints: [[16.5, 4.5], [16.5, 15.5], [6.5, 15.5], [6.5, 4.5]]}
  script:
    - {tick: 130, actor: enemy, source: player, effect: {ModifyStat: {stat: Health, value: -85}}}

tests:
  - name: the enemy attacks the player only after a chase
    ticks: 120
    expect:
      - {actor: enemy, event: cast, between: [0, 60], times: 0}
      - {actor: enemy, event: cast, name: Attack, target: player}
