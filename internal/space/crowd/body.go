package crowd

// body is the copy of a row that its neighbours read. It takes 28 bytes, beside 8 for its position, and
// holds all that they often need, because a read of the row itself would miss the cache.
// gatherAVX2 relies on the order of the fields.
type body struct {
	// velocity is the displacement that it is about to try.
	velocity vec
	step     packedVec
	radius   float32
	id       uint32
	// ref has 6 bits of flags, 18 for the number of its part, and 8 for its row there.
	ref uint32
	// steering has the targetBits of its target in place of its sample, which neighbours do not need.
	steering steering
}

// The flags in a body's ref. simd_amd64.h relies on their order.
const (
	walks = 1 << (26 + iota)
	// fixed is set if nothing moves the body on this tick: it is Fixed, it rests, or it is solid.
	fixed
	// solid is set for a Solid body only while it stands.
	solid
	arrived
	hasTarget
	// hasMass is set if its part gives a mass.
	hasMass
)

// is reports whether the body has any of the flags.
func (b *body) is(flags uint32) bool { return b.ref&flags != 0 }

func (b *body) part() uint32 { return b.ref % walks >> 8 }

// sameWayCos is the cosine of the widest angle, about 73 degrees, between two walkers that go the same
// way. They queue behind each other. Walkers at a wider angle cross, and must get past each other.
const sameWayCos = 0.3

// goesSameWay reports whether a walker's step is within that angle of a heading.
func (b *body) goesSameWay(heading vec) bool {
	step := b.step.vec()
	return step.dot(heading) > float32(step.length()*sameWayCos)
}

// mass is a body's weight in a push. Each level of priority doubles it, which is what lets a few walkers
// through a crowd.
func (c *Crowd) mass(b *body) float32 {
	mass := float32(b.radius * b.radius)
	if b.is(hasMass) {
		mass = c.masses[b.part()]
	}
	return float32(mass * float32(int32(1)<<b.steering.priority()))
}

// rowOf finds the row that a body is a copy of. Another goroutine may be updating that part, so read
// only the columns that Update does not write.
func (c *Crowd) rowOf(b *body) (*Part, uint8) { return &c.Parts[b.part()], uint8(b.ref) }
