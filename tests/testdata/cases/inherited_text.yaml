# A child gives its parent's Text variable another value with a bare word, and quotes show a new one to be a text.
#: ticks 1
#: brute cue = Roar@0
ai_archetype:
  - {name: Brute, extends: Person, vars: {Mood: angry, Trade: "'smith'"}}
  - {name: Person, behaviors: [Shout], vars: [{name: Mood, type: Text, default: calm}]}
ai_behavior: [{name: Shout, preConditions: ["vars.Mood == 'angry'", "vars.Trade == 'smith'"], task: {PlayCue: Roar}}]
scene: {actors: [{name: brute, archetype: Brute}]}
