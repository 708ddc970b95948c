# A rope is cut under one who is on it, and he takes the long bridge. A shut gate lets him who is on it finish, and a new plank is taken at once.
link: [{name: Rope, duration: 3, task: {Finally: {task: {Wait: 3}, onEnd: {PlayCue: LetGo}}}}, {name: Bridge, duration: 1}]
ai_archetype: [{name: Man, speed: 3, behaviors: [Go]}, {name: Quitter, extends: Man, behaviors: [Quit]}]
ai_behavior:
  - {name: Go, cooldown: 99, isInterruptible: true, task: {MoveTo: {target: vars.To, tolerance: 0.1}}}
  - {name: Quit, interruptPriority: 1, preConditions: [time >= 2], task: {Wait: 99}}
scene:
  tickRate: 10
  map: {rows: ["..........#..", "..........#..", "#############", "..#..........", "#############", "..#..........", "..#..........", "..#..........", "..#..........", "..#..........", "..#..........", "..#..........", "..#..........", "............."]}
  links:
    - {link: Rope, from: [9.5, 0.5], to: [11.5, 0.5]}
    - {link: Bridge, from: [0.5, 1.5], to: [11.5, 1.5]}
    - {link: Rope, from: [1.5, 3.5], to: [3.5, 3.5]}
  actors:
    - {name: cut, archetype: Man, at: [9.5, 0.5], vars: {To: [12.5, 0.5]}}
    - {name: lucky, archetype: Man, at: [1.5, 3.5], vars: {To: [4.5, 3.5]}}
    - {name: quitter, archetype: Quitter, at: [1.5, 3.5], vars: {To: [4.5, 3.5]}}
    - {name: late, archetype: Man, at: [12.5, 3.5], vars: {To: [0.5, 3.5]}}
    - {name: rounder, archetype: Man, at: [0.5, 5.5], vars: {To: [3.5, 5.5]}}
  script:
    - {tick: 10, actor: cut, effect: {RemoveLink: {link: Rope}}}
    - {tick: 10, actor: lucky, effect: ShutLink}
    - {tick: 2, actor: rounder, effect: {AddLink: {link: Bridge, from: [1.5, 5.5], to: [3.5, 5.5]}}}
tests:
  - name: edits
    expect:
      - {actor: cut, event: cue, name: LetGo, times: 1, between: [10, 11]}
      - {actor: cut, holds: x(self) < 10, between: [0, 45]}
      - {actor: cut, event: link_cross, name: Bridge}
      - {actor: cut, event: succeed, between: [52, 62]}
      - {actor: lucky, event: succeed, between: [33, 39]}
      - {actor: quitter, event: cue, name: LetGo, times: 1, between: [20, 20]}
      - {actor: quitter, holds: x(self) == 1.5}
      - {actor: late, event: fail, between: [10, 13]}
      - {actor: rounder, event: succeed, between: [14, 25]}
