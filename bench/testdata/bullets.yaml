# Bullets to put among a battle. Each that hits, meets a wall or runs out is destroyed, and fires another in its place.
status: [{name: Grazed, duration: 0.03}]

ai_archetype: [{name: Bullet, defaultBehavior: Fly}]

ai_behavior:
  - name: Fly
    task:
      - Succeeder:
          MoveStraight:
            speed: 20
            distance: 30
            hits: {relation: Enemy}
            onHit: [{ModifyStat: {stat: Health, value: -self.Power}}, {ApplyStatus: Grazed}]
      - ApplyEffect:
          effect:
            - Spawn: {archetype: Bullet, at: "ahead(self, -0.25, 0)", facing: "self + [random(-1, 1), random(-1, 1)]", stats: {Power: 2}}
            - Destroy
