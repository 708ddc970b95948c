package main

import (
	"cmp"
	"fmt"

	"github.com/throng/throng/internal/config/source"
)

// applyStatChanges gives the living the stats that a reload has changed, and says what a game has to do for that.
func (l *live) applyStatChanges() {
	changes := l.engine.StatChanges()
	if len(changes) == 0 {
		return
	}
	for _, c := range changes {
		l.note(source.Printable(fmt.Sprintf("%s of %s has changed from %v to %v.", c.Stat, cmp.Or(c.Archetype, "actors with no archetype"), c.Old, c.New)))
	}
	l.note(fmt.Sprintf("Stats of living actors that had the old value and now have the new: %d. Any other keeps its value. "+
		"In a game all do, unless it calls ApplyStatChanges after Reload.", l.engine.ApplyStatChanges()))
}
