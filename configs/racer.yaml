# A racing car that boosts while it has nitro and the key is down, and collects nitro otherwise.
# Try: throng run racer
#
# A tree resumes at its running task and does not look back at the conditions that led there, unless it is
# told to. Here abortType tells it:
#
#   Self            the boost stops as soon as one of its conditions fails
#   LowerPriority   collecting stops as soon as both conditions come true
#   Both            does both
#
# Set it to None to see a car that never reacts. Around that choice, a Gate holds the car under a red flag,
# and an Interrupt spins it out when it hits oil.

stat_definition:
  - {name: Nitro, defaultValue: 20, hardMin: 0, hardMax: 100}

ai_archetype:
  - name: Car
    defaultBehavior: Race
    vars:
      - {name: KeyDown, default: 0} # the game writes 1 while the boost key is held
      - {name: Lap, type: Route, default: [[36.5, 3.5], [36.5, 16.5], [3.5, 16.5], [3.5, 3.5]]}

shared_ai_task:
  # Parameters: Speed, and Gain (nitro a second). It runs until it is interrupted.
  - name: Drive
    task:
      Parallel:
        - Loop:
            count: -1
            task: {Patrol: {points: vars.Lap, speed: vars.Speed, tolerance: 1}}
        - Loop:
            count: -1
            task: [{Wait: 0.2}, {ApplyEffect: {effect: {ModifyStat: {stat: Nitro, value: vars.Gain * 0.2}}}}]

ai_behavior:
  - name: Race
    task:
      Loop:
        count: -1 # for ever
        task:
          Succeeder: # a closed gate fails, and that must not end the loop
            Gate:
              closeEvent: RedFlag
              openEvent: GreenFlag
              task:
                Selector:
                  - Interrupt:
                      event: Oil
                      task:
                        Selector:
                          - Sequence:
                              abortType: Both
                              tasks:
                                - Condition: self.Nitro > 0
                                - Condition: vars.KeyDown
                                - PlayCue: SpeedBoost
                                - RunTask: {sharedTask: Drive, bindings: {Speed: 14, Gain: -25}}
                          - Sequence:
                              - PlayCue: CollectBooster
                              - RunTask: {sharedTask: Drive, bindings: {Speed: 6, Gain: 10}}
                  - Sequence: [{PlayCue: Spin}, {Wait: 1}]

scene:
  tickRate: 10
  map: {width: 40, height: 20}
  actors:
    - {name: car, archetype: Car, at: [3.5, 3.5]}
  # The script plays the driver and the marshals.
  script:
    - {tick: 30, actor: car, effect: {SetVar: {varKey: KeyDown, value: 1}}}
    - {tick: 40, actor: car, effect: {SetVar: {varKey: KeyDown, value: 0}}} # lets go with nitro to spare
    - {tick: 60, actor: car, effect: {SetVar: {varKey: KeyDown, value: 1}}}
    - {tick: 82, actor: car, effect: {SetVar: {varKey: KeyDown, value: 0}}} # too late: it has run dry
    - {tick: 100, actor: car, effect: {SendEvent: Oil}}
    - {tick: 130, actor: car, effect: {SendEvent: RedFlag}}
    - {tick: 150, actor: car, effect: {SendEvent: GreenFlag}}

tests:
  - name: the car boosts, and later spins
    ticks: 120
    expect:
      - {actor: car, event: cue, name: SpeedBoost, between: [25, 40]}
      - {actor: car, event: cue, name: Spin, between: [95, 110]}
