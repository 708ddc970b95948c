# A key that is gone gets a message that says what to write.
#: error 5 randomPerCandidate gone leave
#: error 6 randomPerCandidate gone leave
ai_behavior:
  - {name: A, task: {Face: {RuntimeQuery: {SphereScan: {radius: 3, randomPerCandidate: true}}}}}
  - {name: B, task: {Face: {RuntimeQuery: {ConeScan: {shape: {angle: 30, range: 3, randomPerCandidate: false}}}}}}
