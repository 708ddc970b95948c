# Whoever walks takes the ladder: solid bodies in a queue, a vehicle, and a cast that looks for sight. One who is
# picked up on it, or carried to it, does not.
link: [{name: Ladder, duration: 0.5, slots: 1}]
ability: [{name: Zap, range: 20}]
ai_archetype:
  - {name: Man, speed: 4, behaviors: [Go]}
  - {name: Knight, extends: Man, radius: 0.4, solid: true}
  - {name: Cart, extends: Man, radius: 0.4, turnRate: 120, acceleration: 3}
  - {name: Mage, speed: 4, behaviors: [Cast]}
  - {name: Ogre, behaviors: [Grab]}
ai_behavior:
  - {name: Go, cooldown: 99, failureCooldown: 99, task: {MoveTo: {target: [13.5, 2.5], tolerance: 2.5}}}
  - {name: Cast, cooldown: 99, task: {CastAbility: {ability: Zap, target: {RuntimeQuery: {SphereScan: {radius: 20, requiredTags: [Dummy]}}}}}}
  - {name: Grab, cooldown: 99, task: [{Wait: 0.3}, {ApplyEffect: {target: {RuntimeQuery: {SphereScan: {radius: 1, requiredTags: [Small]}}}, effect: Attach}}]}
scene:
  tickRate: 10
  map: {rows: ["......#.........", "......#.........", "......#.........", "......#.........", "......#........."]}
  links: [{link: Ladder, from: [5.5, 2.5], to: [7.5, 2.5]}]
  actors:
    - {name: child, archetype: Man, tags: [Small], at: [5.5, 2.5]}
    - {archetype: Ogre, at: [5.5, 2.5]}
    - {name: first, archetype: Knight, at: [1.5, 1.5]}
    - {name: second, archetype: Knight, at: [1.5, 2.5]}
    - {name: third, archetype: Knight, at: [1.5, 3.5]}
    - {name: cart, archetype: Cart, at: [0.5, 0.5], facing: 180}
    - {name: mage, archetype: Mage, at: [0.5, 4.5]}
    - {tags: [Dummy], at: [15.5, 4.5]}
tests:
  - name: all get over but the child
    ticks: 140
    expect:
      - {actor: child, event: link_cross, times: 0}
      - {actor: first, event: succeed}
      - {actor: second, event: succeed}
      - {actor: third, event: succeed}
      - {actor: cart, event: succeed}
      - {actor: mage, event: succeed}
