# The game walks and turns the hero, and holds an Input tag for each button that is down. The rest is here.

ai_archetype:
  # He is solid, so that the crowd does not jostle him.
  - {name: Hero, tags: [Hero], radius: 0.45, solid: true, stats: {Health: 10, Speed: 6.5}, behaviors: [Dash, Fire]}
  - {name: Bolt, behaviors: [BoltFlies]}
  - {name: Heart, goalGenerators: [Touch], behaviors: [Heal], defaultBehavior: Fade}

ai_goal_definition: [{name: Taker, forgetAfter: 0.1}]
ai_goal_generator:
  - {name: Touch, generator: {SpatialScan: {generatedGoal: Taker, query: {SphereScan: {radius: 0.7, requiredTags: [Hero]}}}}}

ai_behavior:
  - name: Fire
    preConditions: ["hasTag(self, 'Input.Fire')"]
    cooldown: 0.13
    task:
      - PlayCue: Fire
      - ApplyEffect:
          effect:
            - Spawn: {archetype: Bolt, at: self, facing: "ahead(self, 10, random(-0.4, 0.4))"}
            - Conditional:
                condition: self.Bolts >= 3
                then:
                  - Spawn: {archetype: Bolt, at: self, facing: "ahead(self, 10, -1.8)"}
                  - Spawn: {archetype: Bolt, at: self, facing: "ahead(self, 10, 1.8)"}
            - Conditional:
                condition: self.Bolts >= 5
                then:
                  - Spawn: {archetype: Bolt, at: self, facing: "ahead(self, 10, -3.8)"}
                  - Spawn: {archetype: Bolt, at: self, facing: "ahead(self, 10, 3.8)"}

  - name: Dash
    description: Nothing hurts the hero meanwhile, and he throws aside all whom he passes.
    preConditions: ["hasTag(self, 'Input.Dash')"]
    interruptPriority: 1
    cooldown: 1.2
    task:
      - ApplyEffect: {effect: {ApplyStatus: Dashing}}
      - Loop:
          count: 8
          task:
            ApplyEffect:
              effect:
                WithTargets:
                  query: {SphereScan: {radius: 1.3, requiredTags: {requireAll: [Foe], exclude: [State.Stunned]}}}
                  effect: [{Push: 1.8}, {ApplyStatus: Stunned}, {ApplyStatus: Hit}, {ModifyStat: {stat: Health, value: -1}}]

  - name: BoltFlies
    task:
      - Succeeder:
          MoveStraight:
            speed: 26
            distance: 10
            hits: {requiredTags: [Foe]}
            onHit: [{ModifyStat: {stat: Health, value: -1}}, {ApplyStatus: Hit}]
      - ApplyEffect: {effect: Destroy}

  - name: Heal
    requiredGoal: Taker
    task:
      - ApplyEffect: {target: target, effect: {ModifyStat: {stat: Health, value: "min(1, 10 - target.Health)"}}}
      - PlayCue: Heal
      - ApplyEffect: {effect: Destroy}

  - {name: Fade, task: [{Wait: 10}, {ApplyEffect: {effect: Destroy}}]}
