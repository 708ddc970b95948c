# A key that an earlier release had gets a message that says what to do.
#: error 3 dropOnTeamChange gone leave
ai_goal_definition: [{name: Foe, dropOnTeamChange: true}]
