package crowd

// temper is what a body remembers. It is 0 for one that is alone. Snapshots hold these bits.
//
//	0-11   its aim: 6 bits for how much it slows, and 6 with a sign for how much it bears right
//	12     eased
//	13-15  its rank: how far it is outnumbered by those who go other ways
//	16-21  its impatience
//	22-31  its wait: the looks since it, or anyone in the queue ahead of it, last got on
type temper uint32

const (
	aimBits temper = 1<<12 - 1
	// quarryBits are enough of an actor to rule out nearly all others.
	quarryBits = aimBits
	// atRest is more slowing than any aim has. It marks a walker that rests.
	atRest temper = 63
	// eased is set while a walker changes course gradually, as it does among others.
	eased temper = 1 << 12
	// shoved is the rank of one who stands, and so is not eased, if it has just been pushed out of others who stand.
	shoved temper = 1 << 13

	// aimUnits is the units of an aim in a step.
	aimUnits    = 31
	highestRank = 7
	// barred is the wait in a passage that a solid fills, and in the queue behind that.
	barred      = 1<<10 - 1
	longestWait = barred - 1
	// impatienceRate is the units of impatience in a second.
	impatienceRate = 16
)

// aim is the course that a walker has chosen, as shares of its step ahead and to its right.
func (t temper) aim() vec {
	slowing, bearing := float32(t&63), float32(int32(t)<<20>>26)
	return vec{1 - float32(slowing*(1.0/aimUnits)), float32(bearing * (1.0 / aimUnits))}
}

func (t temper) rank() int       { return int(t >> 13 & highestRank) }
func (t temper) impatience() int { return int(t >> 16 & 63) }
func (t temper) wait() int       { return int(t >> 22) }

// withAim needs an aim no longer than 1.
func (t temper) withAim(aim vec) temper {
	slowing, bearing := int32(float32((1-aim.x)*aimUnits)+0.5), int32(float32(aim.y*aimUnits)+32.5)-32
	return t&^aimBits | temper(slowing&63|bearing&63<<6)
}

func (t temper) withRank(n int) temper       { return t.with(13, highestRank, n) }
func (t temper) withImpatience(n int) temper { return t.with(16, 63, n) }
func (t temper) withWait(n int) temper       { return t.with(22, barred, n) }

func (t temper) with(shift, most, n int) temper {
	return t&^(temper(most)<<shift) | temper(min(max(n, 0), most))<<shift
}
