# One reactive tree per agent, with no perception and no walls. The benchmark spawns the guards, writes
# their variables and moves the players.
stat_definition:
  - {name: Health, defaultValue: 100}
  - {name: Sight, defaultValue: 12}

ai_archetype:
  - name: Guard
    defaultBehavior: Watch
    vars:
      - {name: Player, type: Actor}
      - {name: Home, type: Place}
      - {name: Post, type: Place}

ai_behavior:
  - name: Watch
    task:
      Loop:
        count: -1
        task:
          RevalSelector:
            - RevalSequence:
                - Condition: self.Health < 20 and distance(self, vars.Player) <= self.Sight
                - MoveAway: {from: vars.Player, speed: 6, distance: 1000}
            - RevalSequence:
                - Condition: distance(self, vars.Player) <= 2
                - Succeeder: {task: {Cooldown: {duration: 1, task: {PlayCue: Hit}}}}
            - RevalSequence:
                - Condition: distance(self, vars.Player) <= self.Sight
                - MoveTo: {target: vars.Player, speed: 5}
            - Patrol: {points: [vars.Post, vars.Home], speed: 2}
