# The event of a transition is a reference like any other.
#: error 9 Alram Alarm
event_definition: [{name: Alarm}]
ai_behavior:
  - name: Watch
    task:
      StateMachine:
        states: [{name: Calm}, {name: Alert}]
        transitions: [{from: Calm, to: Alert, event: Alram}]
