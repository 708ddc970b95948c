# A BestPlace in the score of another is searched for each of its places. Only the second pair is too many.
#: error 13 BestPlace limit places
ai_behavior:
  - name: Near
    task: {Face: {BestPlace: {radius: 6, score: {Distance: {from: it, to: {BestPlace: {radius: 32}}}}}}}
  - name: Far
    task:
      Face:
        BestPlace:
          radius: 32
          score:
            Distance:
              to: {BestPlace: {radius: vars.Range}}
