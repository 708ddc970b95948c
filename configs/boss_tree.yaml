# A boss with two phases, as one behavior tree. Try: throng run boss_tree
#
# Above half health he fights those who come near. At half he goes berserk: he hits twice as hard and twice
# as often, runs faster, and hunts the player however far they run. Both phases use one shared task, with
# different parameters. boss.yaml does a like job with scores and a status.

stat_definition:
  - {name: Health, defaultValue: 100, hardMin: 0, onDepletedGrantTag: State.Dead}
  - {name: MaxHealth, defaultValue: 100}

ability:
  - {name: Attack, effect: {ModifyStat: {stat: Health, value: -vars.AttackDamage}}}

ai_archetype:
  - name: Boss
    stats: {Health: 1000, MaxHealth: 1000}
    defaultBehavior: BossTree
    vars: [{name: Player, type: Actor}]

shared_ai_task:
  # Parameters: Damage, Pause (between blows), Speed, and Sight (how far off he gives chase).
  - name: Fight
    task:
      Sequence:
        - SetVar: {varKey: AttackDamage, value: vars.Damage} # an ability sees the blackboard, not parameters
        - Loop:
            count: -1 # for ever
            task:
              RevalSelector:
                - RevalSequence:
                    - Condition: distance(vars.Player) <= 2
                    - Succeeder:
                        Cooldown:
                          duration: vars.Pause
                          task: [{SetAnimTrigger: attack}, {CastAbility: {abilityId: Attack, target: vars.Player}}]
                - RevalSequence:
                    - Condition: distance(vars.Player) <= vars.Sight
                    - MoveTo: {target: vars.Player, speed: vars.Speed}
                - Succeed # nobody near: stand

ai_behavior:
  - name: BossTree
    task:
      RevalSelector: # checks the phase on every tick, so the change comes at once
        - RevalSequence:
            - Condition: self.Health / self.MaxHealth > 0.5
            - RunTask: {sharedTask: Fight, bindings: {Damage: 10, Pause: 1, Speed: 5, Sight: 12}}
        - Sequence:
            - PlayCue: Berserk
            - RunTask: {sharedTask: Fight, bindings: {Damage: 20, Pause: 0.5, Speed: 8, Sight: 10000}}

scene:
  tickRate: 10
  map: {width: 40, height: 12}
  actors:
    - {name: boss, archetype: Boss, at: [3.5, 6.5], vars: {Player: player}}
    - {name: player, at: [12.5, 6.5], stats: {Health: 500}}
  script:
    - {tick: 50, actor: player, effect: {Teleport: [37.5, 6.5]}} # out of sight: he lets them go
    - {tick: 80, actor: boss, source: player, effect: {ModifyStat: {stat: Health, value: -500}}}

tests:
  - name: the boss attacks, and goes berserk once
    ticks: 200
    expect:
      - {actor: boss, event: cast, name: Attack, target: player, between: [0, 30]}
      - {actor: boss, event: cue, name: Berserk, times: 1}
