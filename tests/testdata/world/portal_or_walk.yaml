# A portal is taken where it is quicker, even over open ground. A slow lift is not, unless the walker is slower still.
link: [{name: Portal}, {name: Lift, duration: 12}]
ai_archetype: [{name: Man, speed: 4, behaviors: [Go]}, {name: Snail, extends: Man, speed: 0.1}, {name: Bird, extends: Man, flies: true}]
ai_behavior: [{name: Go, cooldown: 99, task: {MoveTo: {target: vars.To, tolerance: 0.1}}}]
scene:
  tickRate: 10
  map: {width: 80, height: 64}
  links:
    - {link: Portal, from: [2.5, 2.5], to: [70.5, 2.5]}
    - {link: Lift, from: [2.5, 60.5], to: [22.5, 60.5]}
  actors:
    - {name: far, archetype: Man, at: [0.5, 2.5], vars: {To: [72.5, 2.5]}}
    - {name: near, archetype: Man, at: [0.5, 2.5], vars: {To: [20.5, 2.5]}}
    - {name: quick, archetype: Man, at: [2.5, 60.5], vars: {To: [22.5, 60.5]}}
    - {name: slow, archetype: Snail, at: [2.5, 60.5], vars: {To: [22.5, 60.5]}}
    - {name: bird, archetype: Bird, at: [0.5, 2.5], vars: {To: [40.5, 2.5]}}
tests:
  - name: the best path
    ticks: 140
    expect:
      - {actor: far, holds: "4 <= pathDistance(self, [72.5, 2.5]) <= 4.2", between: [0, 0]}
      - {actor: far, event: succeed, between: [10, 15]}
      - {actor: near, event: link_enter, times: 0}
      - {actor: near, event: succeed, between: [49, 52]}
      - {actor: quick, event: link_enter, times: 0}
      - {actor: slow, event: link_cross, name: Lift, between: [120, 123]}
      - {actor: bird, event: succeed, between: [99, 101]}
