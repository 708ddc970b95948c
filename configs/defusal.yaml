# One round of five against five. The attackers carry a bomb to site A or B and guard it until it goes
# off; the defenders hold the sites, rotate on what they see, and retake.
#
# Three layers make the decisions:
#   the referee    ends the round;
#   each team      has a brain that reads shared intel and writes orders to team.*;
#   each bot       picks the objective with the highest score that its role and the orders allow.

x-places:
  - &siteA [5.5, 4.5]
  - &siteB [35.5, 4.5]
  - &rallyA [3.5, 18.5]
  - &rallyB [37.5, 18.5]
  - &longA [3.5, 11.5]
  - &longB [37.5, 11.5]
  - &mid [20.5, 12.5]
  - &upperMid [20.5, 6.5]

x-conditions:
  - &threatened hasGoal('Enemy')
  - &planted hasTag(team.Bomb, 'Bomb.Planted')
  - &unplanted not hasTag(team.Bomb, 'Bomb.Planted')

stat_definition:
  - {name: Health, defaultValue: 100, hardMin: 0, onDepletedGrantTag: State.Dead}
  - {name: Ammo, defaultValue: 6, hardMin: 0}
  - {name: Aim, defaultValue: 0.55}   # the chance to hit at close range

global_ai_settings:
  abortConditions:
    - hasTag(self, 'State.Out')
    - hasTag(team.Bomb, 'Round.Over')

ability:
  - name: Shoot
    castTime: 0.2
    cooldown: 0.35
    costs: {Ammo: 1}
    effect:
      - ModifyStat:
          stat: Health
          op: Add
          # A sniper's aim does not fall off with distance.
          value: "random(0, 1) < self.Aim - (hasTag(self, 'Role.Sniper') ? 0 : 0.02 * distance(self, target)) ? -34 : 0"
      - SetVar: {varKey: Shooter, value: self}
  - {name: Reload, castTime: 1.2, effect: {ModifyStat: {stat: Ammo, op: Override, value: 6}}}
  - {name: Flash, castTime: 0.3, range: 12, effect: {SendEvent: {event: Flash, radius: 3, relation: Enemy}}}
  - {name: Plant, castTime: 3, effect: [Detach, {GrantTag: Bomb.Planted}]}
  - {name: Defuse, castTime: 4, range: 1.5, effect: {GrantTag: Bomb.Defused}}

# What a bot knows.

ai_goal_definition:
  - name: Enemy
    description: An enemy in the bot's own sight.
    reactionTime: 0.2
    forgetAfter: 0.5
    capacity: 3
    validConditions: [HasLineOfSight]
  - name: Intel
    description: Where anyone on the team last saw or heard an enemy.
    shareWith: Team
    forgetAfter: 5
    capacity: 5
    validationInterval: 0.4
  - {name: Killer}
  - {name: Dazzle}
  - {name: LooseBomb, shareWith: Team, forgetAfter: 4, capacity: 1}

ai_goal_generator:
  - name: Eyes
    generator:
      SpatialScan:
        generatedGoal: Enemy
        interval: 0.2
        query: {SphereScan: {radius: 14, relation: Enemy, requireLineOfSight: true}}
  - name: Callouts
    description: Enemies in sight, and those near enough to hear through a wall.
    generator:
      SpatialScan:
        generatedGoal: Intel
        interval: 0.4
        query: {SphereScan: {radius: 14, relation: Enemy, where: "distance(self, it) < 7 or visible(self, it)"}}
  - name: SpotBomb
    generator:
      SpatialScan:
        generatedGoal: LooseBomb
        interval: 0.4
        when: *unplanted
        query: {SphereScan: {radius: 14, requiredTags: [Bomb], where: not exists(carrier(it)), requireLineOfSight: true}}
  - {name: HearFall, generator: {OnEvent: {event: AllyDown, generatedGoal: Killer, duration: 3}}}
  - {name: SeeFlash, generator: {OnEvent: {event: Flash, generatedGoal: Dazzle, duration: 0.2}}}

# Teams and roles. Roles are dealt in order, so the last go unfilled as a team loses members.

ai_team:
  - name: attackers
    archetype: AttackPlan
    vars:
      - {name: Bomb, type: Actor}
      - {name: Tactic, type: Number, default: 0}   # 0 picks at random; 1 to 5 force a tactic
      - {name: Site, type: Place}                  # where the bomb is to go
      - {name: Stage, type: Place}                 # where the main group is to be now
      - {name: Flank, type: Place}                 # where the lurker waits
      - {name: Go, type: Number}                   # 1 once the attack on Site is on
      - {name: Flashed, type: Number}
    roles:
      - {tag: Role.Objective, score: "carrier(team.Bomb) == self ? 100 : -distance(self, team.Bomb)", inertia: 3}
      - &entry {tag: Role.Entry, score: self.Health, inertia: 50}
      - &support {tag: Role.Support, inertia: 1}
      - &sniper {tag: Role.Sniper, score: self.Aim, inertia: 1}
      - &lurker {tag: Role.Lurker}
  - name: defenders
    archetype: DefencePlan
    vars:
      - {name: Bomb, type: Actor}
      - {name: Stage, type: Place}   # the site to rotate to; unset while the team is spread out
    roles:
      - {tag: Role.Defuser, count: 1, when: *planted, score: "-distance(self, team.Bomb)", inertia: 4}
      - {tag: Role.Objective, score: "-distance(self, [5.5, 4.5])", inertia: 20}
      - *entry
      - *support
      - *sniper
      - *lurker

ai_archetype:
  - {name: Referee, behaviors: [AttackersWin, DefendersWin], defaultBehavior: KeepTime, thinkInterval: 0.2}
  - {name: AttackPlan, behaviors: [Default, RushA, RushB, FakeRotate, EcoPick, SwitchSite], defaultBehavior: Scan, thinkInterval: 0.4}
  - {name: DefencePlan, behaviors: [CallRetake, StackA, StackB, Spread], defaultBehavior: Scan, thinkInterval: 0.4}
  - {name: Bot, radius: 0.3, thinkInterval: 0.2, goalGenerators: [Eyes, Callouts, HearFall], behaviorGroups: [Fighting], defaultBehavior: Scan}
  - name: Attacker
    extends: Bot
    tags: [Side.Attack]
    behaviors: [PlantBomb, RecoverBomb, DefendBomb, ThrowFlash]
    behaviorGroups: [Advancing]
  - name: Defender
    extends: Bot
    tags: [Side.Defence]
    stats: {Aim: 0.6}   # they are waiting for it
    goalGenerators: [SeeFlash, SpotBomb]
    behaviors: [Dazzled, DefuseBomb, Retake]
    behaviorGroups: [Holding]

ai_behavior_group:
  - {name: Fighting, behaviors: [Fall, Trade, Engage, TakeCover, Reload, SearchLastKnown]}
  - {name: Advancing, sharedConditions: [exists(team.Stage), *unplanted], behaviors: [TradeEntry, Lurk, HoldAngle, TakeSpace]}
  - {name: Holding, sharedConditions: [*unplanted], behaviors: [GuardLooseBomb, Rotate, AnchorA, AnchorB, WatchMid]}

shared_ai_task:
  - name: Order
    description: Sends the main group to Where.
    task:
      - SetVar: {varKey: team.Stage, value: vars.Where}
      - &announce {ApplyEffect: {effect: {SendEvent: {event: Orders, radius: 100, relation: Ally}}}}
  - name: Execute
    description: Starts the attack on the site Where.
    task:
      - SetVar: {varKey: team.Site, value: vars.Where}
      - SetVar: {varKey: team.Go, value: 1}
      - RunTask: Order
  - name: Gather
    description: Sends the main group to Where, and waits for it for a while.
    task:
      - RunTask: Order
      - Succeeder: {Timeout: {duration: 9, task: {UntilFail: {Condition: "distance(team.centroid, vars.Where) > 5"}}}}
  - name: Travel
    task: {MoveTo: {target: vars.Where, via: routes, speed: 4, tolerance: 1.5, stuckAfter: 1}}
  - name: Hold
    description: Takes a free piece of cover near Where, or else stands there, until the orders change.
    task:
      Interrupt:
        event: Orders
        result: Success
        task:
          - Conditional: {condition: "distance(self, vars.Where) > 7", then: {RunTask: Travel}}
          - Selector:
              - WithLocalVar:
                  bindings:
                    Spot: {RuntimeQuery: {SphereScan: {center: vars.Where, radius: 6, requiredTags: [Cover], unclaimed: true, score: "-distance(self, it)"}}}
                  body: {Claim: {target: vars.Spot, task: [{MoveTo: {target: vars.Spot, speed: 4, tolerance: 0.4, stuckAfter: 1}}, {Face: vars.Where}, {Wait: 4}]}}
              - [{RunTask: Travel}, {Wait: 1}]
  - name: Duel
    description: Fires at the goal's actor for as long as it can.
    task:
      UntilFail:
        - Condition: "self.Ammo > 0 and visible(self, target) and not dead(target)"
        - Face: target
        - Conditional: {condition: canCast('Shoot'), then: {CastAbility: {ability: Shoot, target: target}}}

ai_behavior:
  # The referee. The clock runs for 45 s, and a planted bomb replaces it with a 15 s fuse.
  - name: KeepTime
    task:
      - Succeeder: {Timeout: {duration: 45, task: {UntilFail: {Condition: "not hasTag(vars.Bomb, 'Bomb.Planted')"}}}}
      - Conditional:
          condition: hasTag(vars.Bomb, 'Bomb.Planted')
          then: [{PlayCue: BombPlanted}, {Wait: 15}, {ApplyEffect: {target: vars.Bomb, effect: {GrantTag: Bomb.Exploded}}}]
          else: {ApplyEffect: {effect: {GrantTag: Round.TimeUp}}}
  - name: AttackersWin
    preConditions:
      - Or:
          - hasTag(vars.Bomb, 'Bomb.Exploded')
          - Not: {TargetIsValid: {RuntimeQuery: {SphereScan: {radius: 100, requiredTags: {requireAll: [Side.Defence]}}}}}
    task: &endRound
      - ApplyEffect: {target: vars.Bomb, effect: {GrantTag: Round.Over}}
      - ApplyEffect: {effect: {GrantTag: State.Out}}
  - name: DefendersWin
    score: 1
    preConditions:
      - Or:
          - hasTag(vars.Bomb, 'Bomb.Defused') or hasTag(self, 'Round.TimeUp')
          - And:
              - not hasTag(vars.Bomb, 'Bomb.Planted')
              - Not: {TargetIsValid: {RuntimeQuery: {SphereScan: {radius: 100, requiredTags: {requireAll: [Side.Attack]}}}}}
    task: *endRound

  # The attackers' round tactics. One runs at the start, and ends by calling the attack.
  - name: Default
    description: Takes the middle, then hits the site where fewer defenders have been noticed.
    preConditions: &opening [not team.Go]
    score: "random(0, 1) + (team.Tactic == 1)"
    task:
      - SetVar: {varKey: team.Flank, value: *rallyB}
      - RunTask: {sharedTask: Gather, bindings: {Where: *mid}}
      - Wait: 3
      - &hitWeakerSite
        Conditional:
          condition: "count('Intel', distance(goal, [5.5, 4.5]) < 13) + random(-0.5, 0.5) < count('Intel', distance(goal, [35.5, 4.5]) < 13)"
          then: &hitA {RunTask: {sharedTask: Execute, bindings: {Where: *siteA}}}
          else: &hitB {RunTask: {sharedTask: Execute, bindings: {Where: *siteB}}}
  - name: RushA
    preConditions: *opening
    score: "random(0, 1) + (team.Tactic == 2)"
    task: [{SetVar: {varKey: team.Flank, value: *mid}}, {RunTask: {sharedTask: Gather, bindings: {Where: *rallyA}}}, *hitA]
  - name: RushB
    preConditions: *opening
    score: "random(0, 1) + (team.Tactic == 3)"
    task: [{SetVar: {varKey: team.Flank, value: *mid}}, {RunTask: {sharedTask: Gather, bindings: {Where: *rallyB}}}, *hitB]
  - name: FakeRotate
    description: Shows itself outside A to draw the defenders there, and then goes to B.
    preConditions: *opening
    score: "random(0, 1) + (team.Tactic == 4)"
    task:
      - SetVar: {varKey: team.Flank, value: *rallyB}
      - RunTask: {sharedTask: Gather, bindings: {Where: *longA}}
      - Wait: 1.5
      - RunTask: {sharedTask: Gather, bindings: {Where: *rallyB}}
      - *hitB
  - name: EcoPick
    description: Hangs back while the lurker looks for a lone defender, and commits late.
    preConditions: *opening
    score: "random(0, 1) + (team.Tactic == 5)"
    task:
      - SetVar: {varKey: team.Flank, value: *longB}
      - RunTask: {sharedTask: Order, bindings: {Where: [20.5, 17.5]}}
      - Wait: 14
      - *hitWeakerSite
  - name: SwitchSite
    description: Turns to the other site, once, if two defenders wait at this one.
    preConditions: [team.Go, *unplanted, "distance(team.centroid, team.Site) > 10", "count('Intel', distance(goal, team.Site) < 8) >= 2"]
    cooldown: 3600
    task: {Conditional: {condition: "distance(team.Site, [5.5, 4.5]) < 1", then: *hitB, else: *hitA}}

  # The defenders' plans. A site's pressure is the number of attackers known to be near it.
  - name: CallRetake
    interruptPriority: 1
    preConditions: [*planted]
    task: [{RunTask: {sharedTask: Order, bindings: {Where: position(team.Bomb)}}}, {Wait: 60}]
  - name: StackA
    isInterruptible: true
    minCommitmentTime: 3
    score: "count('Intel', distance(goal, [5.5, 4.5]) < 12)"
    task: [{RunTask: {sharedTask: Order, bindings: {Where: *siteA}}}, {Wait: 60}]
  - name: StackB
    isInterruptible: true
    minCommitmentTime: 3
    score: "count('Intel', distance(goal, [35.5, 4.5]) < 12)"
    task: [{RunTask: {sharedTask: Order, bindings: {Where: *siteB}}}, {Wait: 60}]
  - name: Spread
    isInterruptible: true
    score: 1.5   # so it takes two attackers to draw a rotation
    task: [{ClearVar: team.Stage}, *announce, {Wait: 60}]

  # What happens to a bot, whatever it wants.
  - name: Fall
    description: Tells the allies nearby who did it. A dead carrier drops the bomb by itself.
    interruptPriority: 3
    preConditions: [dead(self)]
    task:
      ApplyEffect:
        effect:
          - SendEvent: {event: AllyDown, radius: 9, relation: Ally, about: vars.Shooter}
          - GrantTag: State.Out
  - {name: Dazzled, interruptPriority: 2, requiredGoal: Dazzle, task: {Wait: 1.2}}

  # A bot's objectives, by falling score. minCommitmentTime locks one against flicker. Those that
  # outrank Engage give way to a fight through their abort conditions.
  - name: DefuseBomb
    score: 120
    preConditions: ["hasTag(self, 'Role.Defuser')", "distance(self, team.Bomb) < 6"]
    abortConditions: ["not hasTag(self, 'Role.Defuser')", "hasGoal('Enemy') and elapsed < 3"]
    task:
      - MoveTo: {target: team.Bomb, speed: 4, tolerance: 1, stuckAfter: 1}
      - CastAbility: {ability: Defuse, target: team.Bomb}
  - name: PlantBomb
    score: 110
    preConditions: [carrier(team.Bomb) == self, team.Go, "distance(self, team.Site) < 7"]
    abortConditions: ["hasGoal('Enemy') and elapsed < 3"]
    task:
      - MoveTo: {target: team.Site, speed: 4, tolerance: 1.5, stuckAfter: 1}
      - CastAbility: {ability: Plant, target: team.Bomb}
  - name: RecoverBomb
    score: 105
    preConditions: ["hasTag(self, 'Role.Objective')", not exists(carrier(team.Bomb)), *unplanted]
    abortConditions: [*threatened, "not hasTag(self, 'Role.Objective')"]
    task:
      - MoveTo: {target: team.Bomb, speed: 4, tolerance: 0.8, stuckAfter: 1}
      - ApplyEffect: {target: team.Bomb, effect: Attach}
  - name: DefendBomb
    score: 95
    preConditions: [*planted, self.Ammo > 0]
    abortConditions: [*threatened, "count('Intel', distance(goal, team.Bomb) < 2) > 0"]
    task: {RunTask: {sharedTask: Hold, bindings: {Where: position(team.Bomb)}}}
  - name: ThrowFlash
    score: 90
    requiredGoal: Intel
    preConditions: ["hasTag(self, 'Role.Support')", team.Go, not team.Flashed, "distance(self, target) < 10"]
    task:
      - CastAbility: {ability: Flash, target: target}
      - SetVar: {varKey: team.Flashed, value: 1}
  - name: Trade
    description: Goes for whoever has just killed an ally nearby.
    score: 88
    requiredGoal: {goalDef: Killer, selector: MostRecent}
    preConditions: [self.Ammo > 0]
    abortConditions: [BoundGoalLost, "hasGoal('Enemy') and not visible(self, target)"]
    cooldown: 0.5
    task:
      - Parallel:
          policy: WaitAny
          tasks:
            - UntilFail: {Condition: "not visible(self, target)"}
            - MoveTo: {target: goal, speed: 4, tolerance: 1, stuckAfter: 1}
      - RunTask: Duel
  - name: Engage
    score: 82 + 0.01 * (100 - target.Health)   # the weakest first
    requiredGoal: {goalDef: Enemy, selector: Best}
    preConditions: [self.Ammo > 0]
    isInterruptible: true
    minCommitmentTime: 0.6
    retarget: true
    scoreInertia: 0.4
    task: {RunTask: Duel}
  - name: TakeCover
    description: With an empty gun, gets out of the enemy's sight to reload.
    score: 80
    requiredGoal: Enemy
    preConditions: [self.Ammo < 1]
    task:
      - MoveTo: {target: {BestPlace: {radius: 5, where: "not visible(it, goal)", score: "-pathDistance(self, it)"}}, speed: 4, tolerance: 0.4, stuckAfter: 1}
      - CastAbility: Reload
  - name: Reload
    score: 75
    preConditions: ["self.Ammo < 1 or self.Ammo < 3 and not hasGoal('Enemy')"]
    task: {CastAbility: Reload}
  - name: Retake
    score: 70
    isInterruptible: true
    preConditions: [*planted]
    task: {RunTask: {sharedTask: Hold, bindings: {Where: position(team.Bomb)}}}
  - name: GuardLooseBomb
    score: 65
    isInterruptible: true
    requiredGoal: LooseBomb
    abortConditions: [*planted]
    task: {RunTask: {sharedTask: Hold, bindings: {Where: goal}}}
  - name: SearchLastKnown
    description: The entry and the lurker chase a fresh lead, and anyone checks on one at a planted bomb.
    score: 60
    isInterruptible: true
    requiredGoal: {goalDef: Intel, selector: Best}
    preConditions:
      - Or:
          - "(hasTag(self, 'Role.Entry') or hasTag(self, 'Role.Lurker')) and goal.unsensedFor > 0.8 and distance(self, goal) < 6"
          - "hasTag(team.Bomb, 'Bomb.Planted') and distance(goal, team.Bomb) < 2"
    cooldown: 1
    task: [{MoveTo: {target: goal, speed: 3, tolerance: 1, stuckAfter: 1}}, ForgetGoal]
  - name: Rotate
    description: Everyone but the anchor of A goes where the pressure is.
    score: 55
    isInterruptible: true
    minCommitmentTime: 0.4
    preConditions: [exists(team.Stage), "not hasTag(self, 'Role.Objective')"]
    task: &holdStage {RunTask: {sharedTask: Hold, bindings: {Where: team.Stage}}}
  - name: TradeEntry
    description: The support stays on the entry's heels.
    score: 50
    isInterruptible: true
    preConditions:
      - hasTag(self, 'Role.Support') and exists(holder('Role.Entry'))
      - distance(self, holder('Role.Entry')) > 3 and distance(holder('Role.Entry'), team.Stage) > 7
    task: {MoveTo: {target: holder('Role.Entry'), speed: 4.4, tolerance: 1.5, stuckAfter: 1}}
  - name: Lurk
    description: The lurker waits on the flank, and comes in from there once the attack is on.
    score: 48
    isInterruptible: true
    preConditions: ["hasTag(self, 'Role.Lurker')", not team.Go]
    task: {RunTask: {sharedTask: Hold, bindings: {Where: team.Flank}}}
  - name: HoldAngle
    description: The sniper stops wherever it has a long line to the site under attack.
    score: 47
    isInterruptible: true
    preConditions: ["hasTag(self, 'Role.Sniper')", team.Go, "visible(self, team.Site)", "distance(self, team.Site) < 11"]
    task: [{Face: team.Site}, {Wait: 1}]
  - {name: TakeSpace, score: 45, isInterruptible: true, minCommitmentTime: 0.4, task: *holdStage}
  - name: AnchorA
    score: 45
    isInterruptible: true
    preConditions: ["hasTag(self, 'Role.Objective') or hasTag(self, 'Role.Lurker')"]
    task: {RunTask: {sharedTask: Hold, bindings: {Where: *siteA}}}
  - name: AnchorB
    score: 45
    isInterruptible: true
    preConditions: ["hasTag(self, 'Role.Entry') or hasTag(self, 'Role.Support')"]
    task: {RunTask: {sharedTask: Hold, bindings: {Where: *siteB}}}
  - {name: WatchMid, score: 44, isInterruptible: true, task: {RunTask: {sharedTask: Hold, bindings: {Where: *upperMid}}}}
  - {name: Scan, task: {Wait: 1}}

nav_graph:
  - name: routes
    nodes:
      - {name: AttackSpawn, at: [20.5, 19.5], links: [RallyA, RallyB, LowerMid]}
      - {name: RallyA, at: *rallyA, links: [LongA]}
      - {name: RallyB, at: *rallyB, links: [LongB]}
      - {name: LongA, at: *longA, links: [A]}
      - {name: LongB, at: *longB, links: [B]}
      - {name: LowerMid, at: [20.5, 16.5], links: [Mid]}
      - {name: Mid, at: *mid, links: [ShortA, ShortB, UpperMid]}
      - {name: ShortA, at: [9, 11.5], links: [A]}
      - {name: ShortB, at: [32, 11.5], links: [B]}
      - {name: UpperMid, at: *upperMid, links: [DoorA, DoorB]}
      - {name: DefenceSpawn, at: [20.5, 1.5], links: [DoorA, DoorB]}
      - {name: DoorA, at: [14.5, 5], links: [A]}
      - {name: DoorB, at: [26.5, 5], links: [B]}
      - {name: A, at: *siteA, tags: [Site.A]}
      - {name: B, at: *siteB, tags: [Site.B]}
  - name: cover   # unlinked: these are found by their tag
    nodes:
      - {name: A1, at: [2.5, 1.5], tags: [Cover]}
      - {name: A2, at: [2.5, 6.5], tags: [Cover]}
      - {name: A3, at: [8.5, 3.5], tags: [Cover]}
      - {name: A4, at: [5.5, 1.5], tags: [Cover]}
      - {name: A5, at: [6.5, 8.5], tags: [Cover]}
      - {name: B1, at: [38.5, 1.5], tags: [Cover]}
      - {name: B2, at: [38.5, 6.5], tags: [Cover]}
      - {name: B3, at: [32.5, 3.5], tags: [Cover]}
      - {name: B4, at: [35.5, 1.5], tags: [Cover]}
      - {name: B5, at: [34.5, 8.5], tags: [Cover]}
      - {name: Mid1, at: [18.5, 7.5], tags: [Cover]}
      - {name: Mid2, at: [22.5, 7.5], tags: [Cover]}
      - {name: Mid3, at: [17.5, 13.5], tags: [Cover]}
      - {name: Mid4, at: [23.5, 13.5], tags: [Cover]}
      - {name: Mid5, at: [20.5, 16.5], tags: [Cover]}
      - {name: LongA1, at: [4.5, 15.5], tags: [Cover]}
      - {name: LongB1, at: [36.5, 15.5], tags: [Cover]}

scene:
  tickRate: 15
  seed: 1
  map:
    rows: |
      #########################################
      #..........####...........####..........#
      #..#.......####...........####.......#..#
      #..........####...#####...####..........#
      #.......#.........##.##.........#.......#
      #.................#####.................#
      #..........####...........####..........#
      #..#.......####...........####.......#..#
      #..........########...########..........#
      ##...###..#########...#########..###...##
      ##...###..#########...#########..###...##
      ##...###.........................###...##
      ##...###.......#.........#.......###...##
      ##...############.......############...##
      ##..#############.......#############..##
      ##...############..###..############...##
      ##...############.......############...##
      #.......###########...###########.......#
      #.......###########...###########.......#
      #.......................................#
      #.............#...........#.............#
      ###############...........###############
      ###############...........###############
      #########################################
  actors:
    - {name: bomb, at: [20.5, 21.5], tags: [Bomb]}
    - {name: referee, archetype: Referee, at: [20.5, 4.5], vars: {Bomb: bomb}}   # in a sealed cell
    - {name: attacker, archetype: Attacker, team: attackers, count: 5, area: [16, 21, 25, 23], vars: {team.Bomb: bomb}}
    - {name: defender, archetype: Defender, team: defenders, count: 5, area: [16, 1, 25, 3], vars: {team.Bomb: bomb}}

tests:
  - name: the teams meet and fight
    ticks: 450
    seeds: [1, 2, 3]
    expect:
      - {actor: attacker, event: start, name: Engage}
      - {actor: defender, event: start, name: Engage}
      - {actor: referee, holds: "distance(self, [20.5, 4.5]) == 0"}
