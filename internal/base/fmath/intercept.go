package fmath

import "math"

// InterceptTime is the first time at which something that leaves the origin at a speed can meet a point that is at
// (x, y) and has a velocity. It is 0 if it never can.
func InterceptTime(x, y, velocityX, velocityY, speed float32) float32 {
	px, py, vx, vy, s := float64(x), float64(y), float64(velocityX), float64(velocityY), float64(Max(speed, 0))
	distance2, receding := float64(px*px)+float64(py*py), float64(px*vx)+float64(py*vy)
	advantage := float64(s*s) - float64(vx*vx) - float64(vy*vy)
	// This form of the root holds also where the two speeds are equal.
	discriminant := float64(receding*receding) + float64(advantage*distance2)
	if discriminant < 0 || math.Sqrt(discriminant) <= receding {
		return 0
	}
	return Saturate(float32(distance2 / (math.Sqrt(discriminant) - receding)))
}
