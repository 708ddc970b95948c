# 100,000 walkers cross three long walls, through their gates, to one survivor who keeps moving.
#
# Nothing here asks for sharing: walkers that are bound for one place share a search by themselves.
# They have bodies, so they queue at the gates, and a gate lets through only so many a second.

ai_archetype:
  - name: Walker
    radius: 0.2
    defaultBehavior: Hunt
    vars: [{name: Prey, type: Actor}]
  - name: Survivor
    defaultBehavior: Run

ai_behavior:
  - name: Hunt
    task:
      - WithLocalVar:
          bindings: {Pace: "random(4, 7)"}   # so that the horde strings out
          body: {MoveTo: {target: vars.Prey, speed: vars.Pace, tolerance: 2}}
      - Wait: "random(1, 3)"
  - name: Run
    task: {Patrol: {points: [[270.5, 30.5], [305.5, 30.5], [305.5, 160.5], [270.5, 160.5]], speed: 3}}

scene:
  tickRate: 30
  seed: 1
  map: {file: maps/horde.txt}
  actors:
    - {name: survivor, archetype: Survivor, at: [270.5, 96.5]}
    - {archetype: Walker, count: 100000, area: [1, 1, 127, 191], vars: {Prey: survivor}}

tests:
  - name: a walker closes in on the survivor
    ticks: 60
    scene:
      actors:
        - {name: survivor, at: [30, 5]}
        - {name: walker, archetype: Walker, at: [5, 5], vars: {Prey: survivor}}
    expect:
      - {actor: walker, holds: "distance(self, survivor) < 24.5", between: [59, 59]}
