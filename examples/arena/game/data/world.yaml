# The level, and what the hero and the horde have in common.

scene:
  map: {file: level.tmx}
  actors:
    # Each melee attack claims the hero, so no more than four are under way at once.
    - {object: Hero, name: hero, archetype: Hero, team: hero, claimSlots: 4}
    - {object: Door, archetype: Door}
    - {object: Den, tags: [Den]}

terrain:
  - {name: Water, cost: 0}
  - {name: Mud, speed: 0.5}
  - {name: Reeds, speed: 0.8, blocksSight: true}

ai_archetype:
  - {name: Door, tags: [Door], footprint: [1, 3], door: {openTime: 0.4, closeAfter: 0.8}}

stat_definition:
  - {name: Health, defaultValue: 1, hardMin: 0, onDepletedGrantTag: State.Dead}
  - {name: Speed, description: How fast the game walks the hero.}
  - {name: Bolts, description: How many the hero fires at once., defaultValue: 1}

status:
  - {name: Hit, duration: 0.1}
  - {name: Stunned, duration: 0.7, grantedTags: [State.Stunned]}
  - {name: Dazed, duration: 2, grantedTags: [State.Stunned]}
  - {name: Hurt, duration: 0.8, grantedTags: [State.Safe]}
  - name: Dashing
    duration: 0.25
    grantedTags: [State.Safe, State.Dashing]
    behaviors: [{StatModifier: {stat: Speed, op: Mul, value: 3}}]

global_ai_settings:
  abortConditions: ["hasTag(self, 'State.Stunned') and not dead(self)"]
