# The game owns Health and Swing. The brain only reads the one, and asks for the other.
stat_definition: [{name: Health, defaultValue: 100}]
ability: [{name: Swing, external: true, range: 1.5, cooldown: 1}]

ai_goal_definition: [{name: Enemy}]
ai_goal_generator:
  - name: Eyes
    generator:
      SpatialScan:
        generatedGoal: Enemy
        query: {SphereScan: {shape: {radius: 30, relation: Enemy, sortBy: Nearest, maxResults: 1}}}

ai_archetype: [{name: Fighter, goalGenerators: [Eyes], behaviors: [Flee, Fight]}]
ai_behavior:
  - name: Flee
    requiredGoal: {goalDef: Enemy, selector: Nearest}
    preConditions: [self.Health < 30]
    interruptPriority: 1
    cooldown: 60
    task: [{Speak: Help}, {MoveAway: {from: BoundGoalActor, speed: 2, distance: 5}}]
  - name: Fight
    requiredGoal: {goalDef: Enemy, selector: Nearest}
    preConditions: [{CanActivateAbility: Swing}]
    task:
      - MoveTo: {target: BoundGoalActor, speed: 3, tolerance: 1, stopOnFinish: true}
      - CastAbility: {abilityId: Swing, target: BoundGoalActor}
