package fmath

import "math"

// Direction is the unit vector of an angle in degrees: 0 is +x and 90 is +y. Right angles are exact.
func Direction(degrees float32) (x, y float32) {
	d := float64(Clamp(Saturate(degrees), -1e9, 1e9))
	quarters := math.Floor(float64(d/90) + 0.5)
	r := float64((d - float64(quarters*90)) * (math.Pi / 180))
	r2 := float64(r * r)
	sin, cos := 1.0, 1.0
	for n := 12.0; n > 0; n -= 2 {
		sin = 1 - float64(float64(sin*r2)/float64(n*(n+1)))
		cos = 1 - float64(float64(cos*r2)/float64(n*(n-1)))
	}
	x, y = float32(cos), float32(sin*r)
	for range int64(quarters) & 3 {
		x, y = 0-y, x
	}
	return x, y
}

// Degrees is the angle of (x, y), in [0, 360). The zero vector has angle 0.
func Degrees(x, y float32) float32 {
	ax, ay := float64(Abs(x)), float64(Abs(y))
	if ax == 0 && ay == 0 {
		return 0
	}
	d := float64(atan(float64(min(ax, ay)/max(ax, ay))) * (180 / math.Pi))
	if ay > ax {
		d = 90 - d
	}
	if x < 0 {
		d = 180 - d
	}
	if y < 0 {
		d = 360 - d
	}
	if float32(d) >= 360 {
		return 0
	}
	return float32(d)
}

// atan halves the angle once, so that a short series is enough for t in [0, 1].
func atan(t float64) float64 {
	t = float64(t / (1 + math.Sqrt(1+float64(t*t))))
	t2, sum := float64(t*t), 0.0
	for n := 25.0; n > 0; n -= 2 {
		sum = float64(1/n) - float64(sum*t2)
	}
	return float64(2 * float64(t*sum))
}

// ConeLimit prepares a half angle in degrees for InCone. Its slack keeps the edge inside.
func ConeLimit(halfAngle float32) float32 {
	cos, _ := Direction(Clamp(halfAngle, 0, 180))
	return cos - 1e-6
}

// InCone reports whether the offset (dx, dy) is within a cone about a facing of any length. A zero
// facing is +x, and a zero offset is inside.
func InCone(faceX, faceY, dx, dy, limit float32) bool {
	if faceX == 0 && faceY == 0 {
		faceX = 1
	}
	lengths := float32(Sqrt(Length2(faceX, faceY)) * Sqrt(Length2(dx, dy)))
	return float32(faceX*dx)+float32(faceY*dy) >= float32(limit*lengths)
}
