package throng

// Place is a point with its floor, for the lists and the links that span floors.
type Place struct {
	At    Point
	Floor int
}

// placeIn is the point of the plane for a place, unless the map lacks its floor.
func (e *Engine) placeIn(p Place) (Point, bool) {
	floors := e.sim.Program.Floors
	if !floors.Has(p.Floor) {
		return Point{}, false
	}
	return floors.Place(e.units().PlaceIn(p.At), p.Floor), true
}

func (e *Engine) placeOut(p Point) Place {
	at, floor := e.sim.Program.Floors.Local(p)
	return Place{e.units().PlaceOut(at), floor}
}
