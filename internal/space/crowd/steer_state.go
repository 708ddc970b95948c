package crowd

// steering is what a body remembers from tick to tick. It is 0 for one that is alone. Snapshots hold
// these bits, so a change of layout needs a migration.
//
//	0-11   the chosen sample: 6 bits for how much it slows, and 6 with a sign for how much it bears right
//	12     smoothed
//	13-15  priority
//	16-21  impatience
//	22-31  stall: the steering turns since it, or anyone in the queue ahead of it, last made progress
type steering uint32

const (
	// sampleBits are 0 for the step itself.
	sampleBits steering = 1<<12 - 1
	// targetBits are the low bits of an actor's id, which are enough to rule out nearly all other actors.
	targetBits = sampleBits
	// restMark stands in place of the sample of a walker that rests. No sample slows so much.
	restMark steering = 63
	// smoothed is set while a walker changes its velocity gradually, as it does among others.
	smoothed steering = 1 << 12
	// coasting is set for a standing body that was just pushed out of others who stand. It shares a bit with
	// a walker's priority, so it counts only while smoothed is clear.
	coasting steering = 1 << 13

	// sampleUnits is the units in a step, so that 6 bits reach from a step ahead to a step back.
	sampleUnits = 31
	maxPriority = 7
	// blockedBySolid is the stall in a passage that a solid fills, and in the queue behind that.
	blockedBySolid = 1<<10 - 1
	maxStall       = blockedBySolid - 1
	// impatienceRate is the units of impatience in a second, so that 6 bits hold nearly four seconds.
	impatienceRate = 16
)

// sample is the velocity sample that a walker chose on its last turn to steer.
func (st steering) sample() vec {
	slowing, right := float32(st&63), float32(int32(st)<<20>>26)
	return vec{1 - float32(slowing*(1.0/sampleUnits)), float32(right * (1.0 / sampleUnits))}
}

func (st steering) priority() int   { return int(st >> 13 & maxPriority) }
func (st steering) impatience() int { return int(st >> 16 & 63) }
func (st steering) stall() int      { return int(st >> 22) }

// withSample needs a sample no longer than 1.
func (st steering) withSample(sample vec) steering {
	slowing, right := int32(float32((1-sample.x)*sampleUnits)+0.5), int32(float32(sample.y*sampleUnits)+32.5)-32
	return st&^sampleBits | steering(slowing&63|right&63<<6)
}

func (st steering) withPriority(n int) steering   { return st.withField(13, maxPriority, n) }
func (st steering) withImpatience(n int) steering { return st.withField(16, 63, n) }
func (st steering) withStall(n int) steering      { return st.withField(22, blockedBySolid, n) }

// withField clamps n to a field's mask, and stores it at the field's shift.
func (st steering) withField(shift, mask, n int) steering {
	return st&^(steering(mask)<<shift) | steering(min(max(n, 0), mask))<<shift
}
