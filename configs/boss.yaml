# A boss who changes phase. Try: throng run boss
#
# Changing phase is something the boss chooses to do, not something that happens to him. At 30% health a
# high-priority behavior plays a roar that cannot be stunned, and then applies the Enrage status. From
# there the status is the one source of truth: it doubles his power, takes the plain attack away and
# gives him a shockwave. Remove the status and all of that goes with it.

stat_definition:
  - {name: Health, defaultValue: 100, hardMin: 0, onDepletedGrantTag: State.Dead}
  - {name: MaxHealth, defaultValue: 100}
  - {name: Power, defaultValue: 10}

# While one of these holds, a brain is switched off and its behavior is cut short.
global_ai_settings:
  abortConditions:
    - SelfHasAnyTags: {requireAny: [State.Control]}

status:
  - {name: Stun, duration: 1, grantedTags: [State.Control.Stun]}
  # blockTags refuses any status that would grant State.Control or a tag below it, so a stun bounces off.
  - {name: SuperArmor, duration: 1.6, blockTags: [State.Control]}
  # No duration: it lasts until it is removed.
  - name: Enrage
    grantedTags: [State.Phase.Enrage]
    cuesWhileActive: [RedGlow]
    behaviors:
      - StatModifier: {stat: Power, op: Mul, value: 2}
      - AIModifierInline:
          disableBehaviorsQuery: [Attack.Basic]
          injectedBehaviors: [{targetGroup: Combat, behaviors: [Shockwave]}]

# In an effect, self is who casts it and target is who it lands on.
ability:
  - {name: Swing, range: 2, castTime: 0.4, cooldown: 1.5, effect: &hurt {ModifyStat: {stat: Health, value: -self.Power}}}
  - name: Shockwave # hits every enemy near the one that it is aimed at
    castTime: 1
    cooldown: 3
    effect: {WithTargets: {query: {SphereScan: {radius: 3, relation: Enemy}}, effect: *hurt}}
  - {name: Slash, range: 2, castTime: 0.2, cooldown: 1, effect: *hurt}

ai_goal_definition:
  - {name: Enemy, forgetAfter: 10}

ai_goal_generator:
  - name: Eyes
    generator:
      SpatialScan:
        generatedGoal: Enemy
        interval: 0.2
        query: {SphereScan: {radius: 20, relation: Enemy}}

ai_archetype:
  - name: Boss
    stats: {Health: 1000, MaxHealth: 1000}
    goalGenerators: [Eyes]
    behaviors: [EnterPhase2]
    behaviorGroups: [Combat]
    defaultBehavior: Idle
  # The hero stands in for the player.
  - name: Hero
    stats: {Health: 300, MaxHealth: 300, Power: 70}
    goalGenerators: [Eyes]
    behaviors: [Slash, Approach]
    defaultBehavior: Idle

ai_behavior_group:
  - name: Combat
    sharedConditions: [{GoalTypeExists: Enemy}]
    behaviors: [Swing, Approach]

ai_behavior:
  - name: EnterPhase2
    interruptPriority: 100 # above 0, so it takes over from whatever he is doing
    preConditions:
      - self.Health <= 0.3 * self.MaxHealth
      - not hasTag(self, 'State.Phase.Enrage') # only once
    task:
      Sequence:
        - ApplyEffect: {effect: {ApplyStatus: SuperArmor}}
        - PlayAnimation: {animName: Roar, waitForCompletion: true, duration: 1.5}
        - ApplyEffect: {effect: {ApplyStatus: Enrage}}

  - name: Swing
    behaviorTags: [Attack.Basic] # what Enrage disables
    requiredGoal: Enemy
    preConditions: ["distance(self, target) <= 2", {CanActivateAbility: Swing}]
    score: 50
    task: {CastAbility: {abilityId: Swing, target: BoundGoalActor}}

  # In no archetype or group: only Enrage brings it into play.
  - name: Shockwave
    requiredGoal: Enemy
    preConditions: [{CanActivateAbility: Shockwave}]
    score: 80
    task: {CastAbility: {abilityId: Shockwave, target: BoundGoalActor}}

  - name: Slash
    requiredGoal: Enemy
    preConditions: ["distance(self, target) <= 2", {CanActivateAbility: Slash}]
    score: 50
    task: {CastAbility: {abilityId: Slash, target: BoundGoalActor}}

  - name: Approach
    isInterruptible: true
    requiredGoal: Enemy
    preConditions: ["distance(self, target) > 2"]
    score: 10
    task: {MoveTo: {target: BoundGoalActor, speed: 3, tolerance: 1.5}}

  - name: Idle
    task: {Wait: 5}

scene:
  tickRate: 10
  map: {width: 20, height: 12}
  actors:
    - {name: boss, archetype: Boss, team: monsters, at: [14.5, 6.5], facing: 180}
    - {name: hero, archetype: Hero, team: heroes, at: [2.5, 6.5]}
  script:
    - {tick: 50, actor: boss, source: hero, effect: {ApplyStatus: Stun}} # lands
    - {tick: 118, actor: boss, source: hero, effect: {ApplyStatus: Stun}} # during the roar: refused

tests:
  - name: the boss changes phase once, and only then has the shockwave
    ticks: 250
    expect:
      - {actor: boss, event: succeed, name: EnterPhase2, times: 1}
      - {actor: boss, event: cast, name: Shockwave, between: [0, 125], times: 0}
      - {actor: boss, event: cast, name: Shockwave, target: hero}
