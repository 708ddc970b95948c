// Package throng gives a game's characters their decisions, a hundred thousand at a time.
//
// Designers write behavior as data (see package defs). A game makes an [Engine] from that, spawns
// actors, and on each frame writes what it owns, calls [Engine.Step] and reads back positions or
// velocities and a buffer of [Event]s. The same inputs give the same bits on every machine and for
// any number of workers.
//
// An actor is anything in the world, and an agent is an actor that has a brain.
//
// Places, distances and velocities are in the game's units, which [Options] Origin and TileSize relate to
// the map. By default they are tiles. A config's own numbers are always in tiles. For a map with several
// floors, see [Floor].
//
// An Engine is used from one goroutine at a time. A write made during a tick, from a callback or
// between [Engine.Perceive] and [Engine.Commit], takes effect in order once the tick has ended.
// A stale or null [Actor] is harmless: reads give zero values, and writes do nothing and report false.
package throng
