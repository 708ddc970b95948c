# A guard walks his round while a thief knocks something over in the store room. The guard goes to
# look, grows suspicious of what he glimpses, searches where he last saw it, calls the others, and
# in the end returns to his post.
#
# Suspicion is the magnitude of the Intruder goal: it rises while the thief is in view, and fades after.

ai_goal_definition:
  - name: Noise
  - name: Alarm
  - name: Intruder
    gain: "0.6 + 1.4 * linear(distance(self, target), 9, 2)"   # faster at close range
    decay: 0.03
    reactionTime: 0.3
    forgetAfter: 20
  - {name: Watcher, forgetAfter: 1}

ai_goal_generator:
  - name: Eyes
    generator:
      SpatialScan:
        generatedGoal: Intruder
        interval: 0.1
        query: {ConeScan: {angle: 50, range: 9, relation: Enemy}}
  - name: Ears
    generator: {OnEvent: {event: Noise, generatedGoal: Noise, duration: 15}}
  - name: Shouts
    generator: {OnEvent: {event: Alarm, generatedGoal: Alarm, duration: 15, when: source != self}}
  - name: Glance
    generator:
      SpatialScan:
        generatedGoal: Watcher
        interval: 0.1
        query: {SphereScan: {radius: 9, relation: Enemy, requireLineOfSight: true}}

ai_archetype:
  - name: Guard
    radius: 0.3
    thinkInterval: 0.1
    goalGenerators: [Eyes, Ears, Shouts]
    behaviors: [Stare, Search, AnswerCall, Investigate, ReturnToPost, Patrol]
    defaultBehavior: StandWatch
    vars:
      - {name: Post, type: Place}
      - {name: Round, type: Route}   # a guard without one stands at his post
      - {name: Away, type: Number}   # 1 from leaving his duty until he is back
  - name: Thief
    radius: 0.3
    goalGenerators: [Glance]
    behaviors: [Escape, Rummage]

shared_ai_task:
  - name: LookAround
    task: {Loop: {count: 2, task: [{Wander: {radius: 2, speed: 1.5}}, {Wait: 0.7}]}}
  - name: GoAndLook
    description: Walks at Pace to where the goal was last sensed. Going there is what forgets it.
    task:
      - SetVar: {varKey: Away, value: 1}
      - Succeeder: {MoveTo: {target: goal, speed: vars.Pace, tolerance: 0.8}}
      - Succeeder: {RunTask: LookAround}
      - ForgetGoal

ai_behavior:
  # A guard's behaviors, most urgent first.
  - name: Stare
    description: Stops and stares while something is in view.
    requiredGoal: {goalDef: Intruder, selector: Strongest}
    preConditions: [goal.unsensedFor < 0.3]
    interruptPriority: 4
    task:
      - SetVar: {varKey: Away, value: 1}
      - Speak: WhoGoesThere
      - Parallel:
          policy: WaitAny
          tasks:
            - Face: {target: goal, hold: true}
            - UntilFail: {Condition: goal.unsensedFor < 0.5}
  - name: Search
    description: Runs to the last known position. Finding nobody there, he calls the others to it.
    requiredGoal: {goalDef: Intruder, selector: Strongest}
    preConditions: [goal.magnitude >= 0.5]
    interruptPriority: 3
    task:
      - Succeeder: {MoveTo: {target: goal, speed: 3, tolerance: 0.5}}
      - Speak: OverHere
      - ApplyEffect: {effect: {SendEvent: {event: Alarm, radius: 30, relation: Ally, about: goal}}}
      - Succeeder: {RunTask: LookAround}
      - ForgetGoal
  - name: AnswerCall
    requiredGoal: Alarm
    interruptPriority: 2
    task: {RunTask: {sharedTask: GoAndLook, bindings: {Pace: 4}}}
  - name: Investigate
    requiredGoal: Noise
    interruptPriority: 1
    task:
      - Face: goal
      - Speak: WhatWasThat
      - Wait: 0.5
      - Finally:   # whatever he finds on the way settles the noise
          task: {RunTask: {sharedTask: GoAndLook, bindings: {Pace: 2}}}
          onEnd: ForgetGoal
  - name: ReturnToPost
    preConditions: [vars.Away]
    score: 2
    task:
      - MoveTo: {target: vars.Post, speed: 2, tolerance: 0.2}
      - SetVar: {varKey: Away, value: 0}
  - name: Patrol
    preConditions: [exists(vars.Round)]
    score: 1
    task: {Patrol: {points: vars.Round, speed: 1.5, tolerance: 0.2}}
  - name: StandWatch
    task: {Wait: 5}

  # The thief's.
  - name: Rummage
    cooldown: 3600
    task:
      - Wait: 6
      - ApplyEffect: {effect: {SendEvent: {event: Noise, radius: 14}}}
  - name: Escape
    requiredGoal: Watcher
    interruptPriority: 1
    task:
      - Wait: 0.8   # he freezes first
      - MoveTo: {target: [26.5, 12.5], speed: 5, tolerance: 0.3}
      - ApplyEffect: {effect: Destroy}

scene:
  tickRate: 30
  seed: 1
  map:
    rows: |
      ############################
      #............#.............#
      #............#..##.....##..#
      #...####.....#.............#
      #...####.................#.#
      #...####.....#...........#.#
      #............#..##.......#.#
      #............#...........#.#
      ######.###################.#
      #............#############.#
      #............#############.#
      #............#############.#
      #............###########...#
      ############################
  actors:
    - name: guard
      archetype: Guard
      team: watch
      at: [2.5, 1.5]
      vars: {Post: [2.5, 1.5], Round: [[10.5, 1.5], [10.5, 7.0], [2.5, 7.0], [2.5, 1.5]]}
    - {name: sergeant, archetype: Guard, team: watch, at: [2.5, 11.5], vars: {Post: [2.5, 11.5]}}
    - {name: recruit, archetype: Guard, team: watch, at: [10.5, 11.5], facing: 180, vars: {Post: [10.5, 11.5]}}
    - {name: thief, archetype: Thief, team: thieves, at: [19.5, 4.5]}

tests:
  - name: a noise draws the guard, who then calls for help
    ticks: 450
    expect:
      - {actor: guard, event: start, name: Investigate, between: [180, 190]}
      - {actor: sergeant, event: start, name: AnswerCall}
