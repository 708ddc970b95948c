package fmath

import "math"

// Wide is a number of 48 bits: the sum of the nearest float32 and of what that leaves out. It is for times, of which a
// float32 tells no two ticks apart after a few days. Any float32 is a Wide with no Low.
type Wide struct{ High, Low float32 }

// Widen is the Wide nearest to a finite number. It saturates.
func Widen(x float64) Wide {
	x = min(max(x, -Largest), Largest)
	high := float32(x)
	return Wide{high, float32(x-float64(high)) + 0}
}

// Float64 is the whole number.
func (w Wide) Float64() float64 { return float64(w.High) + float64(w.Low) }

// Abs clears the sign.
func (w Wide) Abs() Wide { return Widen(math.Abs(w.Float64())) }

// Clock is a tick rate, and does arithmetic on times. A time within rounding error of a whole number of ticks is
// taken for that number, so errors do not add up, and a timer ends on the same tick on any day.
type Clock float32

const (
	// instant is the seconds within which two times are the same.
	instant = 1e-6
	// narrowError and wideError bound the relative rounding errors of a float32 and of a Wide.
	narrowError, wideError = 0x1p-23, 0x1p-46
	// narrowTimes is the seconds up to which a float32 tells all ticks apart.
	narrowTimes = 4096
)

// At is the time of a tick.
func (c Clock) At(tick uint32) Wide { return Widen(float64(tick) / float64(c)) }

// snap is the time of the nearest tick if that is within a tolerance of x, and otherwise x.
func (c Clock) snap(x, tolerance float64) float64 {
	if tick := math.Floor(float64(x*float64(c))+0.5) / float64(c); math.Abs(x-tick) <= tolerance {
		return tick
	}
	return x
}

// meant undoes the rounding of a time: 0.1 at 10 Hz is one tick, though a float32 makes it a little more.
func (c Clock) meant(w Wide) float64 {
	x, share := w.Float64(), wideError
	if x == math.Floor(x) {
		return x
	}
	if w.Low == 0 && Abs(w.High) < narrowTimes {
		share = narrowError
	}
	return c.snap(x, float64(math.Abs(x)*share))
}

// slack is how far a result may be off that was worked out from x.
func slack(x float64) float64 { return instant + float64(math.Abs(x)*wideError) }

// Add is a sum.
func (c Clock) Add(a, b Wide) Wide { return Widen(c.snap(c.meant(a)+c.meant(b), instant)) }

// Sub is a difference.
func (c Clock) Sub(a, b Wide) Wide { return Widen(c.snap(c.meant(a)-c.meant(b), instant)) }

// Mul is a product.
func (c Clock) Mul(a, b Wide) Wide { return Widen(float64(c.meant(a) * c.meant(b))) }

// Div is a quotient. Division by zero gives 0.
func (c Clock) Div(a, b Wide) Wide {
	if b.High == 0 {
		return Wide{}
	}
	return Widen(c.meant(a) / c.meant(b))
}

// Min is the lesser.
func (c Clock) Min(a, b Wide) Wide {
	if a.Float64() < b.Float64() {
		return a
	}
	return b
}

// Max is the greater.
func (c Clock) Max(a, b Wide) Wide {
	if a.Float64() > b.Float64() {
		return a
	}
	return b
}

// Floor rounds down.
func (c Clock) Floor(a Wide) Wide {
	x := c.meant(a)
	if above := math.Ceil(x); above-x <= slack(x) {
		return Widen(above)
	}
	return Widen(math.Floor(x))
}

// Remainder lies from 0 up to b, and is 0 if b is.
func (c Clock) Remainder(a, b Wide) Wide {
	if b.High == 0 {
		return Wide{}
	}
	x, y := c.meant(a), c.meant(b)
	rest := x - float64(math.Floor(x/y)*y)
	if math.Abs(rest) >= math.Abs(y)-slack(x) || (rest < 0) != (y < 0) {
		return Wide{}
	}
	return Widen(c.snap(rest, slack(x)))
}

// Between maps a share in [0, 1) onto [lo, hi].
func (c Clock) Between(lo, hi Wide, share float32) Wide {
	return c.Add(lo, c.Mul(c.Sub(hi, lo), Wide{High: share}))
}

// Compare is a number with the sign of a - b, and is 0 for times that are the same.
func (c Clock) Compare(a, b Wide) float32 {
	if gap := c.meant(a) - c.meant(b); math.Abs(gap) > instant {
		return Widen(gap).High
	}
	return 0
}
