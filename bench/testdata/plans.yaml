# Villagers who plan a house, build it and plan the next. A plan recurses, and backtracks from buying
# the wood while there is too little gold. Random waits keep them out of step.
htn_domain:
  - name: Village
    tasks:
      - name: House
        methods:
          - {when: vars.Wood >= 2, subtasks: [Build]}
          - {subtasks: [Order, Pay, Build]}
          - {subtasks: [Walk, Chop, House]}
      - {name: Order, task: {PlayCue: Order}, effects: {Wood: 2}}
      - {name: Pay, when: vars.Gold >= 5, task: {Wait: 0.5}, effects: {Gold: vars.Gold - 5}}
      - {name: Walk, task: {Wander: {radius: 3, speed: 3}}}
      - {name: Chop, task: {Wait: "random(0.5, 1.5)"}, effects: {Wood: vars.Wood + 1}}
      - name: Build
        when: vars.Wood >= 2
        task: [{Wait: "random(1, 2)"}, {PlayCue: Built}]
        effects: {Wood: vars.Wood - 2, Gold: vars.Gold + 3}

ai_archetype:
  - {name: Villager, defaultBehavior: Work, vars: {Wood: 0, Gold: 0}}

ai_behavior:
  - {name: Work, task: {Plan: {domain: Village, root: House}}}

scene:
  seed: 1
  map: {width: 256, height: 256}
  actors: [{archetype: Villager, count: 100000}]
