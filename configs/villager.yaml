# A villager who plans her way to a meal, with a hierarchical task network. Try: throng run villager
#
# Nobody wrote "fetch the axe, chop wood, buy flour, bake, eat". Each task says what it needs and what it
# changes, and the planner tries the methods in order on a copy of the blackboard until it finds a chain
# that works. When the world changes under her, she plans again, and switches if a better way has opened.

ai_archetype:
  - name: Villager
    behaviors: [Dine]
    defaultBehavior: Rest
    vars: {Hungry: 1, Bread: 0, Flour: 0, Wood: 0, Axe: 0, Coins: 1}

ai_behavior:
  - name: Dine
    preConditions: [vars.Hungry]
    cooldown: 2 # with no plan it fails, and she tries again after this long
    task: {Plan: {domain: Village, root: HaveMeal}}
  - name: Rest
    task: {Wait: 30}

shared_ai_task:
  # Parameters: Where, and Time (how long the job takes there).
  - name: WorkAt
    task: [{MoveTo: {target: vars.Where, speed: 5, tolerance: 0.5}}, {Wait: vars.Time}]

htn_domain:
  - name: Village
    tasks:
      # Compound tasks: ways to get something done, the best first.
      - name: HaveMeal
        methods: [{subtasks: [GetBread, Eat]}]
      - name: GetBread
        methods:
          - {name: FromThePantry, when: vars.Bread > 0}
          # Tried first, but BuyBread needs 3 coins. With fewer, the planner backs up and takes the next.
          - {name: FromTheBaker, subtasks: [BuyBread]}
          - {name: HomeMade, subtasks: [GetWood, GetFlour, Bake]}
      - name: GetWood
        methods:
          - {when: vars.Wood > 0}
          - {when: vars.Axe, subtasks: [Chop]}
          - {subtasks: [FetchAxe, Chop]}
      - name: GetFlour
        methods:
          - {when: vars.Flour > 0}
          - {subtasks: [BuyFlour]}

      # Primitive tasks: when is what one needs, task is what she does, and effects is what that changes.
      - name: FetchAxe
        task: [{RunTask: {sharedTask: WorkAt, bindings: {Where: [2.5, 9.5], Time: 0.3}}}, {PlayCue: FetchAxe}]
        effects: {Axe: 1}
      - name: Chop
        when: vars.Axe
        task: [{RunTask: {sharedTask: WorkAt, bindings: {Where: [12.5, 10.5], Time: 1}}}, {PlayCue: Chop}]
        effects: {Wood: vars.Wood + 1}
      - name: BuyFlour
        when: vars.Coins >= 1
        task: [{RunTask: {sharedTask: WorkAt, bindings: {Where: [17.5, 4.5], Time: 0.3}}}, {PlayCue: BuyFlour}]
        effects: {Flour: vars.Flour + 1, Coins: vars.Coins - 1}
      - name: BuyBread
        when: vars.Coins >= 3
        task: [{RunTask: {sharedTask: WorkAt, bindings: {Where: [11.5, 1.5], Time: 0.3}}}, {PlayCue: BuyBread}]
        effects: {Bread: vars.Bread + 1, Coins: vars.Coins - 3}
      - name: Bake
        when: vars.Wood > 0 and vars.Flour > 0
        task: [{RunTask: {sharedTask: WorkAt, bindings: {Where: [3.5, 3.5], Time: 1}}}, {PlayCue: Bake}]
        effects: {Bread: vars.Bread + 1, Wood: vars.Wood - 1, Flour: vars.Flour - 1}
      - name: Eat
        when: vars.Bread > 0
        task: [{RunTask: {sharedTask: WorkAt, bindings: {Where: [3.5, 3.5], Time: 0.5}}}, {PlayCue: Eat}]
        effects: {Bread: vars.Bread - 1, Hungry: 0}

scene:
  tickRate: 10
  map: {width: 20, height: 12}
  actors:
    - {name: villager, archetype: Villager, at: [3.5, 3.5]}
    # Landmarks, for the picture.
    - {name: shed, at: [2.5, 9.5]}
    - {name: forest, at: [12.5, 10.5]}
    - {name: mill, at: [17.5, 4.5]}
    - {name: baker, at: [11.5, 1.5]}
  script:
    # Hungry again, with one coin: she sets off to chop wood...
    - {tick: 130, actor: villager, effect: [{SetVar: {varKey: Hungry, value: 1}}, {AddVar: {varKey: Coins, value: 1}}]}
    # ...finds a purse on the way, and turns round for the baker's.
    - {tick: 140, actor: villager, effect: {AddVar: {varKey: Coins, value: 5}}}

tests:
  - name: the villager bakes the first meal and buys the second
    ticks: 200
    expect:
      - {actor: villager, event: cue, name: Bake, between: [0, 110], times: 1}
      - {actor: villager, event: cue, name: BuyBread, between: [111, 199]}
      - {actor: villager, event: fail, times: 0}
