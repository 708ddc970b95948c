package mapfile

import (
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
)

// vector is a place in pixels or in tiles. Products are converted before they are added, so that every
// machine finds the same walls.
type vector struct{ x, y float64 }

func (v vector) plus(w vector) vector  { return vector{v.x + w.x, v.y + w.y} }
func (v vector) minus(w vector) vector { return vector{v.x - w.x, v.y - w.y} }
func (v vector) times(w vector) vector { return vector{float64(v.x * w.x), float64(v.y * w.y)} }
func (v vector) over(w vector) vector  { return vector{v.x / w.x, v.y / w.y} }

// cell is the one that holds a place in tiles. A place far off any map gives a cell that is far off it too.
func (v vector) cell() image.Point {
	const farthest = 1 << 28
	whole := func(x float64) int { return int(min(max(math.Floor(x), -farthest), farthest)) }
	return image.Pt(whole(v.x), whole(v.y))
}

func vectorOf(p image.Point) vector { return vector{float64(p.X), float64(p.Y)} }

func (v vector) point() grid.Point { return grid.Point{X: float32(v.x), Y: float32(v.y)} }

// turned rotates clockwise on the screen, as Tiled does.
func (v vector) turned(degrees float64) vector {
	cos, sin := fmath.Direction(float32(degrees))
	return vector{
		float64(v.x*float64(cos)) - float64(v.y*float64(sin)),
		float64(v.x*float64(sin)) + float64(v.y*float64(cos)),
	}
}

type form uint8

const (
	dot form = iota // a point, a text, or a rectangle of no size
	rectangle
	rounded // an ellipse or a capsule
	polygon
	polyline
)

// shape is the outline of an object. That of a dot is empty.
type shape struct {
	form    form
	outline []vector
	centre  vector
}

// moved is the shape with a change made to each of its places.
func (s shape) moved(move func(vector) vector) shape {
	out := shape{s.form, make([]vector, len(s.outline)), move(s.centre)}
	for i, v := range s.outline {
		out.outline[i] = move(v)
	}
	return out
}

// readShape gives the shape of an object about its own origin, before it is turned.
func readShape(e *element, size vector) (shape, error) {
	is := func(kind string) bool { return e.child(kind) != nil || e.get(kind) == "true" }
	half := size.times(vector{0.5, 0.5})
	switch {
	case is("polygon"):
		return readCorners(e, "polygon", polygon)
	case is("polyline"):
		return readCorners(e, "polyline", polyline)
	case is("point"), is("text"), size == vector{}:
		return shape{centre: half}, nil
	case is("ellipse"):
		return roundedBox(size, half), nil
	case is("capsule"):
		radius := min(half.x, half.y)
		return roundedBox(size, vector{radius, radius}), nil
	}
	return box(size), nil
}

func box(size vector) shape {
	return shape{rectangle, []vector{{}, {size.x, 0}, size, {0, size.y}}, size.times(vector{0.5, 0.5})}
}

// roundedBox has a quarter of an ellipse at each corner.
func roundedBox(size, radius vector) shape {
	s, far := shape{form: rounded, centre: size.times(vector{0.5, 0.5})}, size.minus(radius)
	for quarter, centre := range []vector{far, {radius.x, far.y}, radius, {far.x, radius.y}} {
		for degrees := 90 * quarter; degrees <= 90*(quarter+1); degrees += 5 {
			s.outline = append(s.outline, vector{1, 0}.turned(float64(degrees)).times(radius).plus(centre))
		}
	}
	return s
}

// readCorners reads one element with a list of points, as TMX has it, or an element for each, as JSON does.
func readCorners(e *element, name string, f form) (shape, error) {
	s := shape{form: f}
	for c := range e.all(name) {
		if !c.has("points") {
			corner, err := c.vector("x", "y")
			if err != nil {
				return s, err
			}
			s.outline = append(s.outline, corner)
		}
		for pair := range strings.FieldsSeq(c.get("points")) {
			first, second, _ := strings.Cut(pair, ",")
			x, okX := coordinate(first)
			y, okY := coordinate(second)
			if !okX || !okY {
				return s, c.errorf("%s is not a point such as 16,-2.5", quote(pair))
			}
			s.outline = append(s.outline, vector{x, y})
		}
	}
	if len(s.outline) == 0 {
		return shape{}, nil
	}
	s.centre = s.outline[0]
	return s, nil
}

func coordinate(text string) (float64, bool) {
	const farthest = 1e9
	v, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return v, err == nil && math.Abs(v) <= farthest
}

// number reads an attribute that is 0 if it is absent.
func (e *element) number(name string) (float64, error) {
	v, ok := coordinate(e.get(name))
	if !ok && e.has(name) {
		return 0, e.errorf("the %s of this %s is %s, but must be a number such as 16 or -2.5", name, e.name, quote(e.get(name)))
	}
	return v, nil
}

func (e *element) vector(nameX, nameY string) (v vector, err error) {
	if v.x, err = e.number(nameX); err != nil {
		return v, err
	}
	v.y, err = e.number(nameY)
	return v, err
}
