# Once a second each agent looks within 6 tiles for the nearest place that a threat 8 tiles off cannot see, and goes there.
ai_archetype: [{name: Soldier, behaviors: [Hide]}]
ai_behavior:
  - name: Hide
    task:
      - Wait: "random(0, 1)"
      - Loop:
          count: -1
          task:
            Parallel:
              - Wait: 1
              - Succeeder:
                  Timeout:
                    duration: 0.9
                    task:
                      - SetVar: {varKey: Threat, value: "toward(self, self + [random(-1, 1), random(-1, 1)], 8)"}
                      - MoveTo: {speed: 3, target: {BestPlace: {radius: 6, where: "not visible(it, vars.Threat)", score: "-distance(self, it)"}}}
scene:
  map: {width: 320, height: 320, walls: 0.05}
  actors: [{archetype: Soldier, count: 10000}]
