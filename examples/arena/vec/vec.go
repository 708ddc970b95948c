// Package vec is arithmetic on places and directions. Angles are in degrees, as Throng's are.
package vec

import (
	"math"

	"github.com/throng/throng"
)

// V is a place or a direction, in tiles.
type V = throng.Point

// Step is the place that is k times d away from p.
func Step(p, d V, k float32) V { return V{X: p.X + d.X*k, Y: p.Y + d.Y*k} }

// Between leads from a to b.
func Between(a, b V) V { return Step(b, a, -1) }

// Lerp is a share of the way from a to b.
func Lerp(a, b V, share float32) V { return Step(a, Between(a, b), share) }

// Len is the length of v.
func Len(v V) float32 { return float32(math.Hypot(float64(v.X), float64(v.Y))) }

// Dist is the distance from a to b.
func Dist(a, b V) float32 { return Len(Between(a, b)) }

// Dot is the dot product.
func Dot(a, b V) float32 { return a.X*b.X + a.Y*b.Y }

// Unit is v at a length of 1, or zero if v is.
func Unit(v V) V { return Step(V{}, v, 1/max(Len(v), 1e-9)) }

// Angle is the direction of v.
func Angle(v V) float32 { return float32(math.Atan2(float64(v.Y), float64(v.X)) * 180 / math.Pi) }

// Dir is the unit vector at an angle.
func Dir(degrees float32) V {
	sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
	return V{X: float32(cos), Y: float32(sin)}
}
