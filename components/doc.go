// Package components holds what an agent is made of, as opaque values that a game can read. The Engine
// of package throng returns them, and that package has them under the same names.
//
// An agent is a row of its archetype's table. A [Goal] is stored there as it is; the others are copies,
// put together from several columns when they are asked for:
//
//   - [Goal]: a column of goals for each slot of each goal type, and a column that counts those in use.
//   - [BehaviorInstance]: the words "running" and "started", the goal "bound", and the flags "has goal",
//     "lost" and "fallback".
//   - [Cooldown]: a word that holds a deadline. That is "cooldown/NAME" for a behavior, "ability/NAME"
//     for an ability, and "kept/N/BEHAVIOR" for a Cooldown node. Those per goal are in the list "ignored".
//   - [Task]: a flag "node/N" for each node that can outlast a tick. What a node keeps while it runs is
//     in columns such as "word/N" and "float/N". One behavior runs at a time, so all share these.
//   - [Value]: for each variable, a flag that says it is set, and a word for an actor or floats for a number or a place.
//
// A table has only the columns that something writes.
package components
