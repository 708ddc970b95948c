# What BenchmarkGround adds to battle. Each army and the carts meet mud in their own way.
terrain: [{name: Mud, symbol: m, speed: 0.5}]
link:
  - {name: Ladder, duration: 1, slots: 1}
  - {name: Jump, duration: 1, oneWay: true}
ai_archetype:
  - {name: Door, door: {opensFor: Ally, openTime: 0.5, closeAfter: 1}}
