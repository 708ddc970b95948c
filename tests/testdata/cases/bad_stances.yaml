#: error 4 own ally
#: error 4 mutual reds blues
ai_team:
  - {name: reds, stances: {reds: Enemy, blues: Ally}}
  - {name: blues, stances: {reds: Neutral}}
