# The enemies. The game only spawns them.

x-hero: &hero {requiredTags: [Hero], requireLineOfSight: true}
x-open-to-blows: &open {requiredTags: {requireAll: [Hero], exclude: [State.Safe]}}
x-wound: &wound [{ModifyStat: {stat: Health, value: -1}}, {ApplyStatus: Hurt}]

ai_team:
  - name: horde
    archetype: Warlord
    vars: [{name: Prey, type: Actor}]
    roles:
      # Archers take turns too.
      - tag: Role.Shooter
        count: 2
        when: hasTag(self, 'Foe.Archer') and hasGoal('Hero') and not onCooldown('Shoot') and distance(self, team.Prey) > 3
        score: -abs(distance(self, team.Prey) - 9)
        inertia: 99

ai_archetype:
  - {name: Warlord, thinkInterval: 0.25, goalGenerators: [Scouts], behaviors: [NamePrey]}
  - {name: Foe, tags: [Foe], radius: 0.36, speed: 3.6, perceiveInterval: 0.2, thinkInterval: 0.1, behaviors: [Die], defaultBehavior: Hunt}
  - {name: Grunt, extends: Foe, stats: {Health: 2}, goalGenerators: [Eyes], behaviors: [Lunge, Surround]}
  - name: Stalker
    extends: Foe
    radius: 0.33
    speed: 6.5
    stats: {Health: 4}
    terrain: {Water: {speed: 1}, Mud: {speed: 1}}
    goalGenerators: [Eyes]
    behaviors: [Backstab, Flank]
  - {name: Archer, extends: Foe, tags: [Foe.Archer], stats: {Health: 3}, goalGenerators: [FarEyes], behaviors: [Shoot, KeepRange]}
  - {name: Brute, extends: Foe, tags: [Foe.Brute], radius: 0.85, mass: 8, speed: 2.6, stats: {Health: 30}, goalGenerators: [Eyes], behaviors: [Charge]}
  - {name: Arrow, behaviors: [ArrowFlies]}

ai_goal_definition: [{name: Hero, forgetAfter: 0.8}]
ai_goal_generator:
  - {name: Scouts, generator: {SpatialScan: {generatedGoal: Hero, query: {SphereScan: {radius: 64, requiredTags: [Hero]}}}}}
  - {name: Eyes, generator: {SpatialScan: {generatedGoal: Hero, query: {SphereScan: {<<: *hero, radius: 8}}}}}
  - {name: FarEyes, generator: {SpatialScan: {generatedGoal: Hero, query: {ConeScan: {<<: *hero, angle: 70, range: 14}}}}}

shared_ai_task:
  - name: Telegraph
    description: Stands still for Time, while the game draws the Reach of what is coming.
    task:
      - SetAnimParam: {name: Reach, value: vars.Reach}
      - SetAnimParam: {name: Windup, value: vars.Time}
      - Wait: vars.Time

  - name: Strike
    description: Closes in, shows where the blow will fall, and leaps.
    task:
      - Timeout: {duration: 1, task: {MoveTo: {target: target, tolerance: 1.8, speed: 7}}}
      - Face: "intercept(target, 12)"
      - RunTask: {sharedTask: Telegraph, bindings: {Time: 0.4, Reach: 4}}
      - Succeeder: {MoveStraight: {speed: 15, distance: 4, hits: *open, onHit: *wound}}
      - Wait: 0.3

ai_behavior:
  - {name: NamePrey, requiredGoal: Hero, cooldown: 1, task: {SetVar: {varKey: team.Prey, value: target}}}

  - name: Hunt
    description: The path leads through doors, and round water and mud.
    task: [{Succeeder: {MoveTo: {target: team.Prey, tolerance: 1}}}, {Wait: 0.2}]

  - name: Lunge
    requiredGoal: {goalDef: Hero, claim: true}
    preConditions: [distance(target) < 3.5]
    interruptPriority: 1
    score: -distance(target)
    scoreInertia: 99
    cooldown: 2.5
    task: {RunTask: Strike}

  - name: Surround
    description: Those who wait for their turn keep a ring round the hero, and sidle along it.
    requiredGoal: Hero
    abortConditions: [goal.lost]
    task:
      Succeeder:
        Timeout:
          duration: random(0.6, 1)
          task:
            - Succeeder: {MoveTo: {target: "toward(target, ahead(self, 0, 0.7), 3.4)", tolerance: 0.3}}
            - Face: {target: target, hold: true}

  - name: Flank
    description: Goes wide of the hero's aim by the nearer side, and then behind him.
    requiredGoal: Hero
    abortConditions: [goal.lost]
    task:
      WithLocalVar:
        bindings:
          Side: "distance(self, ahead(target, 0, 1)) < distance(self, ahead(target, 0, -1)) ? 1 : -1"
          InFront: "distance(self, ahead(target, 1, 0)) < distance(self, ahead(target, -1, 0)) ? 1 : 0"
        body:
          Succeeder:
            Timeout:
              duration: 0.4
              task:
                - Selector:
                    - MoveTo: {target: "ahead(target, vars.InFront ? -1.5 : -3, vars.Side * (vars.InFront ? 6 : 1))", tolerance: 1}
                    - MoveTo: {target: target, tolerance: 3} # that place is in a wall
                - Face: {target: target, hold: true}

  - name: Backstab
    requiredGoal: {goalDef: Hero, claim: true}
    preConditions: [distance(target) < 3.5, "distance(self, ahead(target, -1, 0)) + 1 < distance(self, ahead(target, 1, 0))"]
    interruptPriority: 1
    score: 10 # wins a turn that a grunt wants too
    cooldown: 2
    task: {RunTask: Strike}

  - name: Shoot
    description: Aims at where the hero will be, so he must stop or turn.
    requiredGoal: Hero
    preConditions: ["hasTag(self, 'Role.Shooter')", "visible(self, target)"]
    abortConditions: ["not hasTag(self, 'Role.Shooter')"]
    interruptPriority: 1
    cooldown: 2.5
    task:
      - Parallel:
          policy: WaitAny
          tasks:
            - Face: {target: "intercept(target, 14)", hold: true}
            - RunTask: {sharedTask: Telegraph, bindings: {Time: 0.8, Reach: 16}}
      - ApplyEffect: {effect: {Spawn: {archetype: Arrow, at: self, facing: "intercept(target, 14)"}}}
      - Face: target
      - Wait: 0.5

  - name: KeepRange
    requiredGoal: Hero
    abortConditions: [goal.lost]
    task:
      Succeeder:
        Timeout:
          duration: 1
          task:
            Parallel:
              - Face: {target: target, hold: true}
              - Succeeder: {MoveTo: {target: "toward(target, self, 9.5)", tolerance: 1.5}}

  - name: ArrowFlies
    task:
      - Succeeder: {MoveStraight: {speed: 14, distance: 18, hits: *open, onHit: *wound}}
      - ApplyEffect: {effect: Destroy}

  - name: Charge
    description: Waits for no turn, tramples its own side too, and is dazed by a wall.
    requiredGoal: Hero
    preConditions: ["visible(self, target)"]
    cooldown: 2.5
    task:
      - Face: target
      - RunTask: {sharedTask: Telegraph, bindings: {Time: 0.9, Reach: 13}}
      - Selector:
          - MoveStraight:
              speed: 15
              distance: 13
              maxHits: -1
              hits: {requiredTags: {requireAny: [Hero, Foe], exclude: [State.Safe, Foe.Brute]}}
              onHit:
                - ModifyStat: {stat: Health, value: -2}
                - Push: 2
                - Conditional: {condition: "hasTag(target, 'Hero')", then: {ApplyStatus: Hurt}}
          - Condition: distance(target) < 2.5 # it was the hero who stopped it
          - [{PlayCue: Crash}, {ApplyEffect: {effect: {ApplyStatus: Dazed}}}]

  - name: Die
    preConditions: [dead(self)]
    task:
      - PlayCue: Death
      - ApplyEffect:
          effect:
            - Conditional: {condition: "hasTag(self, 'Foe.Brute') or random(0, 1) < 0.015", then: {Spawn: {archetype: Heart, team: hero}}}
            - Destroy
