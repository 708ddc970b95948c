#: error 13 cycle A B
#: error 15 offered requiredGoal
#: error 17 keepTask retarget
#: error 18 radius limit spacing
#: error 19 actor place
#: error 20 text number
#: error 21 WithTargets limit maxResults
#: error 22 no primitive
#: error 23 Log limit
#: error 24 compound cost
stat_definition: [Health]
ai_archetype:
  - {name: A, extends: B}
  - {name: B, extends: A}
  - {name: C, offers: [Keep], vars: [{name: Mood, type: Text}]}
ai_behavior:
  - {name: Keep, keepTask: true}
  - {name: Far, task: {Face: {BestPlace: {radius: 33}}}}
  - {name: Tile, task: {Face: {BestPlace: {radius: 3, score: it.Health}}}}
  - {name: Mixed, preConditions: [vars.Mood == 3]}
  - {name: Many, task: {ApplyEffect: {WithTargets: {query: {SphereScan: {radius: 3, maxResults: 2000}}, effect: {WithTargets: {SphereScan: 3}}}}}}
  - {name: Empty, task: {Achieve: {domain: D, goal: true}}}
  - {name: Chatty, task: {Log: {text: hello, values: [1, 2, 3, 4, 5, 6, 7, 8, 9]}}}
htn_domain: [{name: D, tasks: [{name: T, cost: 2, methods: [{subtasks: []}]}]}]
