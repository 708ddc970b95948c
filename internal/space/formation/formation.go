// Package formation gives each member of a group a place of its own at a destination.
//
// It lays a shape out as on open ground and matches the members to its slots. Those whose slot is no
// use to them then take the nearest free place by walking, and last, walks that cross are swapped.
package formation

import (
	"cmp"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

// Member is one of a group.
type Member struct {
	At      grid.Point
	Radius  float32
	Terrain nav.Travel
}

// Order is where a group is to stand, and how.
type Order struct {
	Shape Shape
	// At is on the map.
	At grid.Point
	// Front is the direction that the shape faces. If it is zero, that is the direction that the group travels.
	Front grid.Point
	// Spacing is the distance between neighbours, unless the widest member needs more. 0 is one tile.
	Spacing float32
}

// elbowRoom is the least spacing, in radii of the widest member.
const elbowRoom = 2.2

// arriving has those who are on another floor than a destination set out from it, as they will come by a link.
func arriving(g *tiles.Map, members []Member, destination grid.Point) []Member {
	members = slices.Clone(members)
	for n, m := range members {
		if !sameFloor(g, m.At, destination) {
			members[n].At = destination
		}
	}
	return members
}

func sameFloor(g *tiles.Map, a, b grid.Point) bool { return g.Floors().Same(a, b) }

// Places gives the place of each member, of whom there is at least one.
func Places(g *tiles.Map, members []Member, order Order) []grid.Point {
	gap := cmp.Or(order.Spacing, 1)
	members = arriving(g, members, order.At)
	starts := make([]grid.Point, len(members))
	for n, m := range members {
		starts[n], gap = m.At, max(gap, float32(elbowRoom*m.Radius))
	}
	parties, partyOf := formParties(g, members, order.At)
	centre := largest(parties).anchor
	front := cmp.Or(order.Front, offset(centroid(starts), centre), grid.Point{X: 1})
	frame, places := layOut(order.Shape, len(members), centre, unit(front), gap)

	sequence := match(starts, places)
	room := newRoom(frame)
	for n, place := range places {
		// A party that cannot get to the shape's centre gathers round its own anchor.
		if party := partyOf[n]; tiles.Distance(party.anchor, centre) <= gap+party.terrain.Clearance() && party.admits(place) {
			room.take(place)
		} else {
			party.unplaced = append(party.unplaced, n)
		}
	}
	for _, party := range parties {
		party.settle(room, starts, places)
	}
	uncross(sequence, starts, places, func(a, b int) bool {
		return partyOf[a] == partyOf[b] || partyOf[a].admits(places[b]) && partyOf[b].admits(places[a])
	})
	return places
}
