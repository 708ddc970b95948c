# Two ways cost the same, and the one that starts with the earlier primitive wins. When a shortcut opens, the
# walker drops what he is doing for it. The dreamer's goal is out of reach, and the mime plans over a text.
#: ticks 8
#: walker cue = Left@0 Shortcut@3
#: dreamer plan_too_long = Ways@0
#: mime cue = Smile@0 Bow@0
htn_domain:
  - name: Ways
    tasks:
      - {name: FromRight, when: vars.At == 2, task: {PlayCue: FromRight}, effects: {At: 3}}
      - {name: Left, cost: 2, when: vars.At == 0, task: [{PlayCue: Left}, {Wait: 9}], effects: {At: 1}}
      - {name: Right, cost: 2, when: vars.At == 0, task: {PlayCue: Right}, effects: {At: 2}}
      - {name: FromLeft, when: vars.At == 1, task: {PlayCue: FromLeft}, effects: {At: 3}}
      - {name: Shortcut, when: vars.Open, task: {PlayCue: Shortcut}, effects: {At: 3}}
      - {name: Count, effects: {Sheep: vars.Sheep + 1}}
      - {name: Bow, when: "vars.Mood == 'glad'", task: {PlayCue: Bow}, effects: {Bowed: self}}
      - {name: Smile, task: {PlayCue: Smile}, effects: [{varKey: Mood, value: {Text: glad}}]}
ai_archetype: [{name: Walker, behaviors: [Walk]}, {name: Dreamer, behaviors: [Dream]}, {name: Mime, behaviors: [Act]}]
ai_behavior:
  - {name: Walk, cooldown: 99, task: {Achieve: {domain: Ways, goal: vars.At == 3}}}
  - {name: Dream, cooldown: 99, task: {Achieve: {domain: Ways, goal: vars.Sheep < 0, maxSteps: 50}}}
  - {name: Act, cooldown: 99, task: {Achieve: {domain: Ways, goal: vars.Bowed}}}
scene:
  tickRate: 10
  actors: [{name: walker, archetype: Walker}, {name: dreamer, archetype: Dreamer}, {name: mime, archetype: Mime}]
  script: [{tick: 3, actor: walker, effect: {SetVar: {varKey: Open, value: 1}}}]
