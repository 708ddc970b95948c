# Three actions on three numbers from 0 to 100, and a plan of 12 steps. Each agent plans on every tick, and gives the plan up at once.
# With a Spread above 0, no two plans start from the same state.
ai_archetype: [{name: Planner, behaviors: [Stock], vars: {Spread: 0}}]
ai_behavior:
  - name: Stock
    failureCooldown: 0
    task:
      - SetVar: {varKey: Tired, value: "random(0, vars.Spread)"}
      - Achieve: {domain: Larder, goal: vars.Food > 80}
htn_domain:
  - name: Larder
    tasks:
      - {name: Eat, when: vars.Food > 0, task: Fail, effects: {Hunger: "clamp(vars.Hunger - 50, 0, 100)", Food: "clamp(vars.Food - 5, 0, 100)"}}
      - name: Forage
        when: vars.Tired < 50
        task: Fail
        effects: {Tired: "clamp(vars.Tired + 20, 0, 100)", Food: "clamp(vars.Food + 10, 0, 100)", Hunger: "clamp(vars.Hunger + 5, 0, 100)"}
      - {name: Sleep, when: vars.Tired > 30, task: Fail, effects: {Tired: "clamp(vars.Tired - 50, 0, 100)"}}
scene: {actors: [{archetype: Planner, count: 1000}]}
