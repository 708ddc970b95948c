package fmath

import "math"

// MaxTicks bounds both the clock and any duration, so that their sum fits in 32 bits.
const MaxTicks = 1<<31 - 2

// Ticks is the number of ticks after which a duration is over. A duration within rounding error
// of a whole number of ticks takes that number: 0.2 s at 30 Hz is 6 ticks, not 7.
func Ticks(seconds, rate float32) uint32 {
	exact := float64(float64(seconds) * float64(rate))
	switch {
	case !(exact > 0):
		return 0
	case exact >= MaxTicks:
		return MaxTicks
	}
	if whole := math.Floor(exact + 0.5); math.Abs(exact-whole) <= float64(exact*3e-7) {
		return uint32(whole)
	}
	return uint32(math.Ceil(exact))
}

// Period is the number of ticks between two runs of something with the given interval.
func Period(seconds, rate float32) uint32 { return max(1, Ticks(seconds, rate)) }

// Seconds is the length of a number of ticks.
func Seconds(ticks uint32, rate float32) float32 { return float32(float64(ticks) / float64(rate)) }

// Phase staggers an actor: its work of this period is due when tick%period equals its phase.
func Phase(actor, period uint32) uint32 { return uint32(Mix(uint64(actor))>>32) % period }
