package tiles

// Stack makes one map whose floors are those of some others, in order.
func Stack(maps []*Map) (*Map, error) {
	var parts []part
	var sizes []Size
	for _, m := range maps {
		for n := range m.floors.Count() {
			parts, sizes = append(parts, part{m, m.FloorBox(n)}), append(sizes, m.FloorBox(n).Size())
		}
	}
	f, err := LayOut(sizes)
	if err != nil {
		return nil, err
	}
	if f == nil {
		return maps[0].Clone(), nil
	}
	plane := assemble(f.size, parts, f.Box)
	plane.floors = f
	return plane, nil
}

// Floor is a copy of one floor, as a map of its own.
func (m *Map) Floor(floor int) *Map {
	if m.floors == nil {
		return m.Clone()
	}
	size := m.FloorBox(floor).Size()
	return assemble(size, []part{{m, m.FloorBox(floor)}}, func(int) Box { return Box{0, 0, size.Width - 1, size.Height - 1} })
}

// part is some tiles of a map.
type part struct {
	of  *Map
	box Box
}

// assemble makes a map of walls, with a copy of each part in a box of the same size.
func assemble(size Size, parts []part, boxOf func(part int) Box) *Map {
	costs := make([]uint8, size.Width*size.Height)
	for n, p := range parts {
		to := boxOf(n)
		for y := to.Top; y <= to.Bottom; y++ {
			for x := to.Left; x <= to.Right; x++ {
				costs[y*size.Width+x] = p.of.At(x-to.Left+p.box.Left, y-to.Top+p.box.Top)
			}
		}
	}
	m, _ := New(size.Width, size.Height, func(x, y int) uint8 { return costs[y*size.Width+x] }) // the size has been checked
	for n, p := range parts {
		m.copyTerrain(boxOf(n), p)
	}
	return m
}

// copyTerrain leaves out the names that the map has no room for, which are far more than a config can have.
func (m *Map) copyTerrain(to Box, from part) {
	if !from.of.HasTerrain() {
		return
	}
	ids := []TerrainID{NoTerrain}
	for _, name := range from.of.TerrainNames() {
		id, _ := m.TerrainNamed(name)
		ids = append(ids, id)
	}
	for y := to.Top; y <= to.Bottom; y++ {
		for x := to.Left; x <= to.Right; x++ {
			m.SetTerrain(x, y, ids[from.of.Terrain(x-to.Left+from.box.Left, y-to.Top+from.box.Top)])
		}
	}
}

// Floors is nil for a map with one floor.
func (m *Map) Floors() *Floors { return m.floors }

// FloorBox is the tiles of a floor.
func (m *Map) FloorBox(floor int) Box {
	if m.floors == nil {
		return Box{0, 0, m.w - 1, m.h - 1}
	}
	return m.floors.Box(floor)
}

// BoxAt is the tiles of the floor that a point belongs to. Its edges are what users know as the edges of the map.
func (m *Map) BoxAt(p Point) Box { return m.FloorBox(m.floors.Of(p)) }

// HasTile is Has for the tiles of the floors alone, and not the walls between them.
func (m *Map) HasTile(x, y int) bool { return m.Has(x, y) && !m.floors.between(x, y) }

// OnOneFloor reports whether two points are on the tiles of one floor.
func (m *Map) OnOneFloor(a, b Point) bool { return m.OnFloor(a) && m.OnFloor(b) && m.floors.Same(a, b) }

// OnFloor is Contains for the tiles of the floors alone. It is what users know as being on the map.
func (m *Map) OnFloor(p Point) bool { return m.Contains(p) && !m.floors.between(int(p.X), int(p.Y)) }
