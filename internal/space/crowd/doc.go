// Package crowd moves bodies so that they keep apart. It avoids collisions by sampling velocities, as
// Detour does, and resolves the contacts that remain with pushes.
//
// # A tick
//
// The caller fills [Crowd.Parts] and builds the index, with [Crowd.AssignSlots], [Crowd.CopyBodies] and
// [Crowd.SortOverfull]. Then [Solver.Update] runs a list of passes over each part. Start there, in update.go.
//
// # Where to look
//
//	Who is near              index*.go, neighbours*.go
//	Where a walker steers    steer.go picks the velocity sample (steer_samples.go) that has the least
//	                         penalty (steer_penalty.go) against the obstacles ahead (steer_obstacles.go)
//	Where it moves           walk.go
//	Where it is pushed       push.go, by its contacts (contact.go) and within their limits (limit.go)
//	Where it is held up      impatience.go, by its blockers (blockers.go), until it squeezes past
//	Where it rests           rest.go, deep in a queue
//	Where it arrives         arrive.go
//	What it cannot pass      solids.go, which also shows them to a search for a path; walls.go
//	Where a body stands      stand.go, which also steps it aside for walkers
//	What a body remembers    steer_state.go
//
// # Words
//
// A velocity is in tiles per tick, so it is also a displacement.
//
//	walker       a body that has a step on this tick; any other body stands
//	step         the preferred velocity, which the caller takes from the walker's path
//	speed        the length of the step
//	heading      the direction of the step
//	sample       a candidate velocity, in shares of the step: x is ahead and y is to the right
//	velocity     what a walker is about to try: its last move, smoothed toward its chosen sample
//	move         the displacement after pushes, limits and walls
//	destination  the place where the walk ends
//	target       the actor at which the walk ends, if there is one
//	neighbour    a body that a search has found
//	contact      a neighbour near enough to affect this tick's move
//	obstacle     a neighbour that a walker steers round
//	blocker      a neighbour just ahead of a walker that is held up
//	priority     right of way, which multiplies a body's mass
//	slot         a body's place in the index
//	lane         one of the eight elements of a vector
//
// # The same bits everywhere
//
// A body reads the others only from the index, as they were before the tick. It combines them only by
// sums of integers, minimum and maximum, so their order never matters. The assembly gives the same bits
// as the Go code (simd.go). A product that feeds a sum is wrapped in float32(), so that no target fuses the two.
package crowd
