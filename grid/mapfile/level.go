package mapfile

import (
	"io/fs"

	"github.com/throng/throng/grid"
)

// Level is a map with what a game needs beside its tiles.
type Level struct {
	Grid *grid.Grid
	// Warnings tell of what was read but is unlikely to be meant, such as a Tiled map with no walls.
	// Each begins with its place, as an error does.
	Warnings []string

	tiled *tiledMap
	// floors are the levels that Stack was given.
	floors []*Level
}

// Object is an object of a Tiled map, with what it inherits from its template and its tile. Places are
// in the tiles of the level's grid.
type Object struct {
	ID int
	// Class is what older versions of Tiled call the type. A property named class or type stands in for it.
	Name, Class string
	// Layer is the name of the layer that holds the object.
	Layer string
	// At is the centre of the object, or the first of its Points.
	At grid.Point
	// Floor is the one that At and Points are on.
	Floor int
	// Facing is the object's rotation in degrees: 0 along +x, and 90 along +y.
	Facing float32
	// Points are the corners of a polyline or a polygon, and nil for any other shape.
	Points     []grid.Point
	Properties []Property
}

// Property is a custom property of an object.
type Property struct {
	// Name has dots between its parts for a member of a class, as in stats.health.
	Name string
	// Type is as Tiled has it, such as bool, int or object, and "" where the file does not say.
	Type string
	// Value is as it was written. That of an object is its ID.
	Value string
}

// LoadLevel is [Load] for a caller that wants the map's warnings or objects too.
func LoadLevel(path string, o Options) (*Level, error) { return disk().load(path, o) }

// LoadLevelFS is LoadLevel for a file in fsys, which must hold its tilesets and templates too.
func LoadLevelFS(fsys fs.FS, name string, o Options) (*Level, error) {
	return within(fsys).load(name, o)
}

// Objects lists the objects of a Tiled map in the order of the file. Other formats have none. It may read
// template files, and must not be called by two goroutines at once.
func (l *Level) Objects() ([]Object, error) {
	if l.tiled == nil {
		return l.stackedObjects()
	}
	l.tiled.work = 0
	var all []Object
	err := l.tiled.eachLayer(func(layer *element, around []*element) error {
		for e := range layer.all("object") {
			o, err := l.tiled.objectIn(e, around)
			if err != nil {
				return err
			}
			all = append(all, o.public(layer.get("name")))
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return all, nil
}

func (o *object) public(layer string) Object {
	point := func(v vector) grid.Point { return grid.Point{X: float32(v.x), Y: float32(v.y)} }
	out := Object{ID: o.id, Name: o.name, Class: o.class, Layer: layer, At: point(o.centre), Facing: float32(o.rotation)}
	if o.form == polygon || o.form == polyline {
		for _, v := range o.outline {
			out.Points = append(out.Points, point(v))
		}
		out.At = out.Points[0]
	}
	for _, p := range o.properties {
		out.Properties = append(out.Properties, p.Property)
	}
	return out
}
