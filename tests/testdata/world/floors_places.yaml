# Places are written, computed and read within their floor.
ai_archetype:
  - {name: Maid, speed: 5, behaviors: [Tidy], vars: {Home: [2, 3, 2], Step: [-1, 0]}}
  - {name: Runner, speed: 50, behaviors: [Dash]}
  - {name: Guard, speed: 5, behaviors: [Round], vars: {Beat: [[1.5, 1.5, 2], [8.5, 1.5, 2]]}}
  - {name: Owl, behaviors: [Look]}
ai_behavior:
  - name: Tidy
    cooldown: 99
    task:
      - SetVar: {varKey: Gap, value: "position(vars.Other) - self"}
      - ApplyEffect: {effect: {SetTile: {at: "self + [44, 0]", cost: 0}}}
  - {name: Dash, cooldown: 99, task: {MoveTo: "self + [500, 0]"}}
  - {name: Round, cooldown: 99, task: {Patrol: {points: vars.Beat}}}
  - {name: Look, cooldown: 99, task: [{Face: "self + [400, 300]"}, {SetVar: {varKey: Nest, value: team.centroid}}]}
nav_graph: [{name: Posts, nodes: [{name: A, at: [7.5, 7.5, 1], tags: [Post]}]}]
scene:
  tickRate: 10
  map: {floors: [{width: 10, height: 10}, {width: 10, height: 10}, {width: 10, height: 10}, {width: 10, height: 10}]}
  actors:
    - {name: maid, archetype: Maid, at: [4, 6, 1], vars: {Other: cat}}
    - {name: cat, at: [2, 2], floor: 1}
    - {name: runner, archetype: Runner, at: [4.5, 6.5, 1]}
    - {name: guard, archetype: Guard, at: [0.5, 1.5, 2]}
    - {name: owl, archetype: Owl, at: [5, 5, 3]}
    - {name: ghost, archetype: Owl, at: [5, 5]}
    - {name: rat, count: 3, floor: 3, team: rats}
    - {name: stray, archetype: Owl, at: [1, 1], team: rats}
  script: [{tick: 3, actor: ghost, effect: {Teleport: {destination: "[x(self), 50, floorOf(self) + 2]"}}}]
tests:
  - name: expressions
    expect:
      - {actor: maid, holds: "x(self) == 4 and y(self) == 6 and floorOf(self) == 1", between: [0, 1]}
      - {actor: maid, holds: "x(vars.Home) == 2 and floorOf(vars.Home) == 2 and floorOf([1, 1]) == 0 and floorOf([1, 1, 3]) == 3", between: [0, 1]}
      - {actor: maid, holds: "x(self + [500, 0]) == 504 and floorOf(self + [500, 0]) == 1 and floorOf([0, -500] + self) == 1", between: [0, 1]}
      - {actor: maid, holds: "distance(self, self + [300, 400]) == 500", between: [0, 1]}
      - {actor: maid, holds: "floorOf((self + vars.Other) / 2) == 1 and x((self + vars.Other) / 2) == 3", between: [0, 1]}
      - {actor: maid, holds: "floorOf(self * 2 - vars.Home) == 1 and floorOf(self + (self - vars.Home)) == 1 and floorOf(self - vars.Step) == 1", between: [0, 1]}
      - {actor: maid, holds: "x(vars.Gap) == -2 and y(vars.Gap) == -4 and distance(self + vars.Gap, vars.Other) == 0", between: [1, 2]}
      - {actor: maid, holds: "floorOf(toward(self, [4, 9, 2], 200)) == 1 and y(toward(self, [4, 9, 2], 200)) == 206", between: [0, 1]}
      - {actor: maid, holds: "floorOf(ahead(self, 60, 0)) == 1 and x(ahead(self, 60, 0)) == 64", between: [0, 1]}
      - {actor: maid, holds: "floorOf([x(self) + 1, 0]) == 1 and floorOf([x(self) - x(vars.Other), 0]) == 0 and floorOf([x(self), y(self), 0]) == 0", between: [0, 1]}
      - {actor: maid, holds: "exists([1, 1, floorOf(self) + 2]) and not exists([1, 1, floorOf(self) + 3]) and not exists([1, 1, floorOf(self) / 2])", between: [0, 1]}
      - {actor: stray, holds: "floorOf(team.centroid) == 3 and team.alive == 4", between: [1, 2]}
  - name: off the map is off that floor
    expect:
      - {actor: runner, event: succeed, name: Dash, times: 1}
      - {actor: runner, holds: "floorOf(self) == 1 and x(self) > 9.4 and y(self) == 6.5", between: [5, 6]}
      - {actor: ghost, holds: "floorOf(self) == 2 and x(self) == 5 and y(self) > 9.9 and y(self) < 10", between: [4, 5]}
      - {actor: guard, holds: "pathDistance([0.5, 5.5, 2], [0.5, 7.5, 2]) == 2", between: [4, 5]}
      - {actor: guard, event: succeed, name: Round, times: 1}
      - {actor: owl, holds: "distance(ahead(self, 5, 0), [9, 8, 3]) < 0.01", between: [1, 2]}
