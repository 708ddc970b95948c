// Package components holds what an agent is made of, as opaque values that a game can read. The Engine
// of package throng returns them, and that package has them under the same names.
//
// An agent is a row of its archetype's table. These values are copies, and all but a [Goal] are put
// together from several columns when they are asked for:
//
//   - [Goal]: for each goal type a word "held/TYPE", which counts the agent's goals and leads to a record
//     outside the table, where they lie side by side.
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
