# A crow hovers over a thick wall. It and the archer see each other, by a scan, a validator, a condition and an ability.
# A second wall still hides the spy from it, and the mole, which is in the far side of the wall and does not fly, is hidden from the archer.
# The hawk arrives over the wall although its move needs sight.
#: ticks 30
#: archer cast = Shoot>crow@0
#: crow cast = Shoot>archer@0
#: spy cast =
#: mole cast =
#: hawk succeed = Perch@5-15
ability: [{name: Shoot, range: 30, requireLineOfSight: true}]
ai_goal_definition: [{name: Foe, validConditions: [HasLineOfSight]}]
ai_goal_generator:
  - name: Eyes
    generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: 30, relation: Enemy, requireLineOfSight: true}}}}
ai_archetype:
  - {name: Walker, goalGenerators: [Eyes], behaviors: [Attack]}
  - {name: Crow, flies: true, goalGenerators: [Eyes], behaviors: [Attack]}
  - {name: Hawk, flies: true, behaviors: [Perch]}
ai_behavior:
  - {name: Attack, requiredGoal: Foe, cooldown: 99, preConditions: ["visible(self, target)", "visible(goal, self)"], task: {CastAbility: {ability: Shoot, target: target}}}
  - {name: Perch, cooldown: 99, task: {MoveTo: {target: [7.5, 0.5], speed: 3, requireLineOfSight: true}}}
scene:
  tickRate: 10
  map: {rows: ["......###.#..", "......###.#..", "......###.#.."]}
  actors:
    - {name: archer, archetype: Walker, team: a, at: [0.5, 0.5]}
    - {name: spy, archetype: Walker, team: a, at: [11.5, 1.5]}
    - {name: crow, archetype: Crow, team: b, at: [8.5, 1.5]}
    - {name: mole, archetype: Walker, team: b, at: [8.5, 2.5]}
    - {name: hawk, archetype: Hawk, at: [4.5, 0.5]}
