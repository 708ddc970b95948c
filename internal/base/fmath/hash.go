package fmath

// Mix scrambles x so that each bit of it affects every bit of the result. It is a bijection.
func Mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Fold adds v to the running hash h. The order of values matters.
func Fold(h, v uint64) uint64 { return Mix(h+0x9e3779b97f4a7c15) ^ Mix(v) + h<<1 }

// HashString hashes a name.
func HashString(s string) uint64 {
	h := uint64(0xcbf29ce484222325)
	for i := range len(s) {
		h = (h ^ uint64(s[i])) * 0x100000001b3
	}
	return Mix(h)
}

// Random is a number in [0, 1) that depends on nothing but its arguments. salt names the node
// that draws, and draw counts that node's draws within a tick.
func Random(seed, salt uint64, actor, tick, draw uint32) float32 {
	stream := Mix(Mix(seed+0x9e3779b97f4a7c15) ^ salt + uint64(draw)*0x9e3779b97f4a7c15)
	return float32(float32(Mix(stream^(uint64(actor)<<32|uint64(tick)))>>40) / (1 << 24))
}

// Between maps a share in [0, 1) onto [lo, hi].
func Between(lo, hi, share float32) float32 { return Add(lo, Mul(Sub(hi, lo), share)) }

// CandidateDraw adds a candidate to the draw of those around it, which is 0 if there are none. One with no actor
// goes by its place.
func CandidateDraw(outer, actor uint32, x, y float32) uint32 {
	if actor == 0 {
		actor = PlaceDraw(x, y)
	}
	return uint32(Mix(uint64(outer))) + actor
}
