package state

// ForceState is a command whose Index is the label of a state, and Word that of its machine.
const ForceState = FindPath + 1
