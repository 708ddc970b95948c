package tiles

import "slices"

// Scale says what the byte that a map keeps for a tile's cost stands for. A greater byte always weighs more, so costs
// can be compared as they are, and only sums need their weights.
type Scale struct {
	weights [256]int32
	// ordinary is the byte of a cost of 1.
	ordinary uint8
}

// Whole is the scale on which each byte stands for itself.
var Whole = func() *Scale {
	s := &Scale{ordinary: 1}
	for cost := range s.weights {
		s.weights[cost] = int32(cost)
	}
	return s
}()

// Fine is the scale for costs that are not whole. It runs from a sixteenth to 256, in steps of 3.4%.
var Fine = func() *Scale {
	const step, least, ordinary = 1.0335577830070277, 16, 85 // 21 steps double a cost
	s, weight := &Scale{ordinary: ordinary}, float64(least)
	for cost := 1; cost <= Dearest; cost++ {
		s.weights[cost], weight = int32(float64(weight)+0.5), float64(weight*step)
	}
	return s
}()

// CostOf is the byte that comes nearest to a cost above 0.
func (s *Scale) CostOf(cost float32) uint8 {
	weight := int32(float32(min(cost, Dearest)*float32(s.weights[s.ordinary])) + 0.5)
	n, _ := slices.BinarySearch(s.weights[1:Dearest], weight)
	if n > 0 && weight-s.weights[n] < s.weights[n+1]-weight {
		return uint8(n)
	}
	return uint8(n + 1)
}

// Weight is what crossing a tile of some cost adds to a path, in the map's own unit.
func (m *Map) Weight(cost uint8) int32 { return m.scale.weights[cost] }

// WeightAt is the Weight of an open tile.
func (m *Map) WeightAt(x, y int) int32 {
	if m.costs == nil {
		return m.scale.weights[1]
	}
	return m.scale.weights[m.costs[y*m.w+x]]
}

// LeastWeight is the Weight of the cheapest open tile, and UnitWeight that of one whose cost is 1.
func (m *Map) LeastWeight() float32 { return float32(m.Weight(m.cheapest)) }
func (m *Map) UnitWeight() float32  { return float32(m.Weight(m.scale.ordinary)) }
