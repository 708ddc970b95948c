# Run these with `throng test game/data`. The hero stands still in them, and faces along +x.

x-hero: &hero {name: hero, archetype: Hero, team: hero, at: [20, 20], claimSlots: 1, stats: {Health: 99}}

tests:
  - name: a grunt waits while another has the turn
    scene:
      actors:
        - *hero
        - {name: first, archetype: Grunt, team: horde, at: [22, 20]}
        - {name: second, archetype: Grunt, team: horde, at: [20, 23]}
    expect:
      - {actor: first, event: start, name: Lunge, between: [0, 5]}
      - {actor: second, event: start, name: Lunge, between: [0, 20], times: 0}
      - {actor: second, event: start, name: Lunge, between: [21, 60]}
      - {actor: hero, event: status_on, name: Hurt}

  - name: a stalker goes round the hero before it strikes
    ticks: 120
    scene: {actors: [*hero, {name: stalker, archetype: Stalker, team: horde, at: [28, 20]}]}
    expect:
      - {actor: stalker, holds: "x(self) < x(hero) or distance(self, hero) > 2", between: [0, 50]}
      - {actor: stalker, event: start, name: Backstab, between: [0, 35], times: 0}
      - {actor: stalker, event: start, name: Backstab}

  - name: an archer backs off and shoots
    ticks: 150
    scene: {actors: [*hero, {name: archer, archetype: Archer, team: horde, at: [25, 20], facing: 180}]}
    expect:
      - {actor: hero, event: status_on, name: Hurt}
      - {actor: archer, holds: "distance(self, hero) > 6.5", between: [100, 149]}

  - name: a brute tramples a grunt on its way to the hero
    ticks: 90
    scene:
      actors:
        - *hero
        - {name: brute, archetype: Brute, team: horde, at: [13, 20]}
        - {name: grunt, archetype: Grunt, team: horde, at: [17, 20], statuses: [Dazed]}
    expect:
      - {actor: grunt, event: cue, name: Death}
      - {actor: brute, event: status_on, name: Dazed, times: 0}
      - {actor: hero, holds: self.Health == 97, between: [60, 89]}

  - name: a brute that misses is dazed by the wall
    ticks: 90
    scene:
      map: {width: 24, height: 40}
      actors: [*hero, {name: brute, archetype: Brute, team: horde, at: [13, 20]}]
      script: [{tick: 20, actor: hero, effect: {Teleport: [19, 24]}}]
    expect:
      - {actor: brute, event: status_on, name: Dazed}
      - {actor: hero, holds: self.Health == 99}

  - name: a grunt opens a door to get at the hero
    scene:
      map: {rows: [".....#....", ".....#....", ".....#....", ".....#....", ".....#...."]}
      actors:
        - {<<: *hero, at: [8.5, 2.5]}
        - {name: door, archetype: Door, at: [5.5, 2.5]}
        - {name: grunt, archetype: Grunt, team: horde, at: [1.5, 2.5]}
    expect:
      - {actor: door, event: door_opening, target: grunt}
      - {actor: hero, event: status_on, name: Hurt}

  - name: a dash throws a grunt back and stuns it
    ticks: 10
    scene: {actors: [{<<: *hero, tags: [Input.Dash]}, {name: grunt, archetype: Grunt, team: horde, at: [21.5, 20]}]}
    expect:
      - {actor: grunt, holds: "x(self) > 23 and hasTag(self, 'State.Stunned') and self.Health == 1", between: [2, 9]}
