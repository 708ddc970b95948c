package resolve

import (
	"cmp"
	"fmt"

	"github.com/throng/throng/defs"
)

// maxDoorKeys bounds the different requiredTags of a config's doors.
const maxDoorKeys = 64

// finishDoors gives doors their defaults, once archetypes have all that they inherit.
func (r *resolver) finishDoors() {
	var keys names
	keys.add(fmt.Sprintf("%q", defs.TagQuery{}))
	for i := range r.out.Archetypes {
		a := &r.out.Archetypes[i]
		if a.Door == nil {
			continue
		}
		door := *a.Door
		door.CloseAfter = cmp.Or(door.CloseAfter, new(float32(1)))
		a.Door, a.Footprint = &door, cmp.Or(a.Footprint, &[2]int{1, 1})
		if keys.add(fmt.Sprintf("%q", door.RequiredTags)) && len(keys.list) == maxDoorKeys+2 {
			r.fault(r.record("ai_archetype", i, a.Name).field("door"), "the doors have more than the limit of %d different requiredTags", maxDoorKeys)
		}
	}
}
