# A raid boss against a tank, a healer and two archers. Try: throng run raid
#
# The boss keeps a threat table, and turns to whoever tops it without losing his place in his timeline.
# Before each nova the archers and the healer find a pillar to hide behind, with no markers placed.
# Drawn too far from his lair, he forgets everyone, walks back and is whole again.

stat_definition:
  - {name: Health, defaultValue: 100, hardMin: 0, onDepletedGrantTag: State.Dead}
  - {name: MaxHealth, defaultValue: 100}
  - {name: Power, defaultValue: 10}
  - {name: Menace, defaultValue: 1}   # threat for each point of damage

ability:
  - {name: Claw, range: 2.5, effect: &hurt {ModifyStat: {stat: Health, value: -self.Power}}}
  - name: Cleave
    range: 2.5
    effect: {WithTargets: {query: {SphereScan: {radius: 2, relation: Enemy}}, effect: *hurt}}
  # A nova is centred on the boss, and walls stop it. A shield halves it.
  - name: Nova
    castTime: 3
    effect:
      WithTargets:
        query: {SphereScan: {radius: 14, relation: Enemy, requireLineOfSight: true}}
        effect:
          Conditional:
            condition: "hasTag(target, 'Gear.Shield')"
            thenEffect: {ModifyStat: {stat: Health, value: -30}}
            elseEffect: {ModifyStat: {stat: Health, value: -60}}
  - {name: Strike, range: 2, cooldown: 1, effect: &attack [*hurt, {SendEvent: {event: Hit, magnitude: self.Power * self.Menace}}]}
  - {name: Shoot, range: 9, cooldown: 1, effect: *attack}
  - {name: Heal, range: 12, cooldown: 1.5, effect: {ModifyStat: {stat: Health, value: "min(25, target.MaxHealth - target.Health)"}}}

ai_goal_definition:
  - {name: Threat}
  - {name: Foe, forgetAfter: 10}
  - {name: Friend, forgetAfter: 10}

ai_goal_generator:
  - {name: Hurt, generator: {OnEvent: {event: Hit, generatedGoal: Threat, extractActor: EventSource, combine: Add}}}
  - {name: Foes, generator: {SpatialScan: {generatedGoal: Foe, interval: 0.5, query: {SphereScan: {radius: 30, relation: Enemy}}}}}
  - {name: Friends, generator: {SpatialScan: {generatedGoal: Friend, interval: 0.5, query: {SphereScan: {radius: 30, relation: Ally}}}}}

ai_archetype:
  - name: Boss
    goalGenerators: [Hurt]
    behaviors: [Fight, Reset]
    stats: {Health: 1200, MaxHealth: 1200, Power: 12}
    vars: {Lair: [12.5, 8.5]}
  - {name: Raider, goalGenerators: [Foes], thinkInterval: 0.2}
  - {name: Tank, extends: Raider, behaviors: [Hold], tags: [Gear.Shield], stats: {Health: 200, MaxHealth: 200, Menace: 4}}
  - {name: Archer, extends: Raider, behaviors: [Volley, Hide], stats: {Power: 15}}
  - {name: Healer, extends: Raider, goalGenerators: [Friends], behaviors: [Mend, Hide]}

ai_behavior:
  - name: Fight
    requiredGoal: {goalDef: Threat, selector: Best}
    score: "goal.lost ? 0 : goal.magnitude"
    scoreInertia: 10
    retarget: true
    keepTask: true
    failureCooldown: 0
    abortConditions: ["not hasGoal('Threat')"]
    task:
      Loop:
        count: -1
        task:
          - name: Melee
            Loop: {count: 5, task: {RunTask: Claw}}
          - Succeeder: {CastAbility: {ability: Cleave, target: target}}
          - ApplyEffect: {effect: {GrantTag: {tags: [Casting.Nova], duration: 3}}}
          - CastAbility: {ability: Nova, description: "Three seconds to get out of sight"}
  - name: Reset
    interruptPriority: 1
    preConditions: ["distance(self, vars.Lair) > 9 or not hasGoal('Threat') and self.Health < self.MaxHealth"]
    task:
      - Log: {text: evading, values: [self.Health]}
      - MoveTo: {target: vars.Lair, speed: 8}
      - ForgetGoals: Threat
      - ApplyEffect: {effect: [{ModifyStat: {stat: Health, op: Override, value: self.MaxHealth}}, ResetCooldowns]}

  - name: Hold
    requiredGoal: Foe
    failureCooldown: 0
    abortConditions: [goal.lost]
    task:
      - MoveTo: {target: target, speed: 4, tolerance: 1.5}
      - CastAbility: {ability: Strike, target: target}
      - Wait: 1
  - name: Volley
    requiredGoal: Foe
    abortConditions: [goal.lost]
    task:
      - MoveTo:
          speed: 4
          target: {BestPlace: {around: target, minRadius: 5, radius: 8, where: "visible(it, target)", score: "-distance(self, it)"}}
      - CastAbility: {ability: Shoot, target: target}
      - Wait: 1
  - name: Mend
    requiredGoal: {goalDef: Friend, selector: Best}
    preConditions: [target.Health < target.MaxHealth - 20, "canCast('Heal')"]
    score: target.MaxHealth - target.Health
    task:
      - MoveTo: {target: target, speed: 4, tolerance: 8}
      - CastAbility: {ability: Heal, target: target}
  - name: Hide
    requiredGoal: Foe
    interruptPriority: 1
    preConditions: ["hasTag(target, 'Casting.Nova')"]
    task:
      - MoveTo: {speed: 4, target: {BestPlace: {radius: 8, where: "not visible(it, target)"}}}
      - UntilFail: {Condition: "hasTag(target, 'Casting.Nova')"}

shared_ai_task:
  - name: Claw
    task:
      - Succeeder: {task: [{MoveTo: {target: target, speed: 3, tolerance: 2}}, {CastAbility: {ability: Claw, target: target}}]}
      - Wait: 1.5

scene:
  map:
    rows: |
      ................................
      ................................
      ................................
      .......##........##.............
      .......##........##.............
      ................................
      ................................
      ................................
      ................................
      ................................
      ................................
      ................................
      .......##........##.............
      .......##........##.............
      ................................
      ................................
  actors:
    - {name: boss, archetype: Boss, team: monsters, at: [12.5, 8.5]}
    - {name: tank, archetype: Tank, team: raid, at: [3.5, 8.5]}
    - {name: healer, archetype: Healer, team: raid, at: [2.5, 9.5]}
    - {name: robin, archetype: Archer, team: raid, at: [2.5, 5.5]}
    - {name: marian, archetype: Archer, team: raid, at: [2.5, 11.5]}

tests:
  - name: the archers hide from the nova, and the boss never has cause to reset
    ticks: 600
    expect:
      - {actor: boss, event: cast, name: Claw, target: tank}
      - {actor: robin, event: succeed, name: Hide}
      - {actor: boss, event: start, name: Reset, times: 0}
