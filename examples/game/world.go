package main

import (
	"fmt"
	"slices"

	"github.com/throng/throng"
)

const (
	frameRate   = 30
	swingFrames = 6
)

// world is the game's own entity store: a column for each component, and a row for each fighter.
// A fighter's handle is its name.
type world struct {
	frame                 int
	names                 []string
	actors                []throng.Actor
	positions, velocities []throng.Point
	health, damage        []float32

	swings []swing
	// onRemove is called before an entity goes, and onLanded when a swing is over.
	onRemove func(name string)
	onLanded func(ticket throng.Ticket, hit bool)
}

type swing struct {
	ticket  throng.Ticket
	by, at  string
	landsOn int
}

func (w *world) add(name string, actor throng.Actor, at throng.Point, damage float32) {
	w.names, w.actors = append(w.names, name), append(w.actors, actor)
	w.positions, w.velocities = append(w.positions, at), append(w.velocities, throng.Point{})
	w.health, w.damage = append(w.health, 100), append(w.damage, damage)
}

func (w *world) remove(row int) {
	w.onRemove(w.names[row])
	w.names, w.actors = slices.Delete(w.names, row, row+1), slices.Delete(w.actors, row, row+1)
	w.positions, w.velocities = slices.Delete(w.positions, row, row+1), slices.Delete(w.velocities, row, row+1)
	w.health, w.damage = slices.Delete(w.health, row, row+1), slices.Delete(w.damage, row, row+1)
}

func (w *world) startSwing(ticket throng.Ticket, by, at string) {
	w.swings = append(w.swings, swing{ticket, by, at, w.frame + swingFrames})
}

func (w *world) cancelSwing(ticket throng.Ticket) {
	w.swings = slices.DeleteFunc(w.swings, func(s swing) bool { return s.ticket == ticket })
}

// update is the game's physics and combat.
func (w *world) update() {
	for row, v := range w.velocities {
		w.positions[row].X += float32(v.X / frameRate)
		w.positions[row].Y += float32(v.Y / frameRate)
	}
	for len(w.swings) > 0 && w.swings[0].landsOn <= w.frame {
		w.onLanded(w.swings[0].ticket, w.land(w.swings[0]))
		w.swings = w.swings[1:]
	}
	w.frame++
}

func (w *world) land(s swing) (hit bool) {
	by, at := slices.Index(w.names, s.by), slices.Index(w.names, s.at)
	if by < 0 || at < 0 {
		return false
	}
	w.health[at] -= w.damage[by]
	if w.health[at] <= 0 {
		fmt.Println(s.by, "fells", s.at)
		w.remove(at)
	}
	return true
}
