package crowd

// The AVX2 kernels work on eight lanes at once. Each repeats a Go function operation for operation, and
// leaves the rare cases to it, so no result depends on which of them runs. A change to either must be made
// to both: simd_amd64.go pairs them, and the tests compare their bits.
//
// The fields that only the assembly uses are exported, so that linters do not report them as unused.

type (
	floats8 = [8]float32
	words8  = [8]uint32
)

// body8 is eight bodies, field by field.
type body8 struct {
	X, Y, VelocityX, VelocityY, Radius, Mass floats8
	Step, ID, Ref, Steering                  words8
}

// constants has each number that the kernels need, repeated in all lanes.
type constants struct {
	One, Half, MaxLength, Coincident, ToFixed, FromFixed, MaxGroupPush floats8

	Slop, MinusPileOverlap, MinGapShare, LimitTolerance, SqueezeSlope floats8

	ClosingShare, PartingShare, SeparationGap                floats8
	MinusSeparationSpeed, SidestepSpeed, MinusSidestepBias   floats8
	MaxSeparationShares, MaxCollisionShares, MinDeflectionSq floats8

	PassingMargin, MinTangentShare, MinRadiusSq              floats8
	DepthPenalty, DepthFalloff, ReturnShare, PriorityRangeSq floats8

	Sign, UpperHalf, TargetBits, PriorityBits  words8
	ImpatienceBits, MaxImpatience, SqueezeSpan words8
}

//lint:ignore U1000 Only the assembly reads it.
var simdConstants = constants{
	One:          splat[float32](1),
	Half:         splat[float32](0.5),
	MaxLength:    splat[float32](maxLength),
	Coincident:   splat[float32](coincident),
	ToFixed:      splat[float32](fixedScale),
	FromFixed:    splat[float32](1.0 / fixedScale),
	MaxGroupPush: splat[float32](maxGroupPush),

	Slop:             splat[float32](slop),
	MinusPileOverlap: splat[float32](-pileOverlap),
	MinGapShare:      splat[float32](minGapShare),
	LimitTolerance:   splat[float32](limitTolerance),
	SqueezeSlope:     splat[float32](1.0 / (maxImpatience - squeezeImpatience)),

	ClosingShare:         splat[float32](closingShare),
	PartingShare:         splat[float32](partingShare),
	SeparationGap:        splat[float32](separationGap),
	MinusSeparationSpeed: splat[float32](-separationSpeed),
	SidestepSpeed:        splat[float32](sidestepSpeed),
	MinusSidestepBias:    splat[float32](-sidestepBias),
	MaxSeparationShares:  splat[float32](maxSeparationShares),
	MaxCollisionShares:   splat[float32](maxCollisionShares),
	MinDeflectionSq:      splat[float32](minDeflection * minDeflection),

	PassingMargin:   splat[float32](passingMargin),
	MinTangentShare: splat[float32](minTangentShare),
	MinRadiusSq:     splat[float32](minRadius * minRadius),
	DepthPenalty:    splat[float32](depthPenalty * penaltyUnits),
	DepthFalloff:    splat[float32](depthFalloff),
	ReturnShare:     splat[float32](returnShare),
	PriorityRangeSq: splat[float32](priorityRangeSq),

	Sign:           splat[uint32](1 << 31),
	UpperHalf:      splat[uint32](0xffff << 16),
	TargetBits:     splat(uint32(targetBits)),
	PriorityBits:   splat[uint32](maxPriority << 23), // where a float32 has its exponent
	ImpatienceBits: splat[uint32](63),
	MaxImpatience:  splat[uint32](maxImpatience),
	SqueezeSpan:    splat[uint32](maxImpatience - squeezeImpatience),
}

func splat[T float32 | uint32](v T) [8]T { return [8]T{v, v, v, v, v, v, v, v} }
