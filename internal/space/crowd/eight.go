package crowd

// The kernels work on eight bodies at once. Each does what its plain twin does, operation for operation, and
// hands the rare cases back to it. No result depends on them.

type (
	floats8 = [8]float32
	words8  = [8]uint32
)

// eight is that many bodies, field by field. Only the assembly uses the fields.
type eight struct {
	X, Y, CourseX, CourseY, Radius, Mass floats8
	Wish, ID, Ref, Temper                words8
}

// constants has each number that a kernel needs, eight times over.
type constants struct {
	One, Half, Longest, Coincident, Scale, Unscale, GreatestShove           floats8
	Give, Heaped, LeastShare, Rounding, Squeezing                           floats8
	ClosingShare, PartingShare, Cushion, Repulsion, Sidling, SidleBias      floats8
	MostNudges, MostShoves, Noticeable                                      floats8
	Comfort, LeastClearing, LeastApart, Heed, Fading, Intent, RankReach     floats8
	Sign, UpperHalf, QuarryBits, RankBits, Impatience, Ghostly, SqueezeSpan words8
}

//lint:ignore U1000 Only the assembly reads it.
var numbers = constants{
	One: all[float32](1), Half: all[float32](0.5), Longest: all[float32](longest), Coincident: all[float32](coincident),
	Scale: all[float32](totalScale), Unscale: all[float32](1.0 / totalScale), GreatestShove: all[float32](greatestShove),

	Give: all[float32](give), Heaped: all[float32](-heaped), LeastShare: all[float32](leastShare),
	Rounding: all[float32](rounding), Squeezing: all[float32](1.0 / (ghostly - pressing)),

	ClosingShare: all[float32](closingShare), PartingShare: all[float32](partingShare), Cushion: all[float32](cushion),
	Repulsion: all[float32](-repulsion), Sidling: all[float32](sidling), SidleBias: all[float32](-sidleBias),
	MostNudges: all[float32](mostNudges), MostShoves: all[float32](mostShoves), Noticeable: all[float32](noticeable * noticeable),

	Comfort: all[float32](comfort), LeastClearing: all[float32](leastClearing), LeastApart: all[float32](leastRadius * leastRadius),
	Heed: all[float32](heed * priceUnits), Fading: all[float32](fading), Intent: all[float32](intent), RankReach: all[float32](rankReach),

	Sign: all[uint32](1 << 31), UpperHalf: all[uint32](0xffff << 16), QuarryBits: all(uint32(quarryBits)), RankBits: all[uint32](highestRank << 23),
	Impatience: all[uint32](63), Ghostly: all[uint32](ghostly), SqueezeSpan: all[uint32](ghostly - pressing),
}

func all[T float32 | uint32](v T) [8]T { return [8]T{v, v, v, v, v, v, v, v} }
