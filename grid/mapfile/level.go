package mapfile

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strconv"

	"github.com/throng/throng/grid"
)

// Level is a map with what a game needs beside its tiles.
type Level struct {
	Grid *grid.Grid
	// Warnings tell of what was read but is unlikely to be meant, such as a Tiled map with no walls.
	// Each begins with its place, as an error does.
	Warnings []string
	// Walls tells which layers of a Tiled map or an LDtk project gave walls.
	Walls []WallCount
	// TileSize is that of a tile in the editor's pixels, and Origin is where the grid's corner lies in the editor,
	// in tiles. So a place p of the grid is at (p + Origin) * TileSize there. Both are zero for a text map.
	TileSize, Origin grid.Point

	objects []Object
	// unread is a fault in the objects that the grid did not depend on.
	unread    error
	linkNames []string
}

// WallCount is how many walls one layer gave. A tile counts for each layer that makes it a wall.
type WallCount struct {
	// Layer is the layer's name in File. In LDtk that of a value follows it, as in Collisions.stone.
	File, Layer string
	Walls       int
	// LeftOut has the names or classes of the layer's other shapes, where only some are named as walls.
	LeftOut []string
}

// Object is an object of a Tiled map, with what it inherits from its template, its tile and its class, or an entity
// of an LDtk project. Places are in the tiles of the level's grid.
type Object struct {
	// ID is Tiled's. Entities are numbered from 1, and have LDtk's own id as their IID.
	ID  int
	IID string
	// Class is what older versions of Tiled call the type. A property named class or type stands in for it.
	// An entity's class is its identifier, and its name is its field called name.
	Name, Class string
	// File, Layer and Floor say where the object is. An ID is that of one object in its file, and its places are on its floor.
	File, Layer string
	Floor       int
	// At is the centre of the object, or the first of its Points.
	At grid.Point
	// Facing is the object's rotation in degrees: 0 along +x, and 90 along +y.
	Facing float32
	// Points are the corners of a polyline or a polygon, and nil for any other shape.
	Points     []grid.Point
	Properties []Property
}

// Property is a custom property of an object, or a field of an entity.
type Property struct {
	// Name has dots between its parts for a member of a class, as in stats.health.
	Name string
	// Type is as Tiled has it, such as bool, int, object or list, and "" where the file does not say. LDtk adds point.
	Type string
	// Value is as it was written. That of an object is its ID, and that of a list has a line for each item.
	Value string
	// Items are those of a list, or the members of an item that is of a class.
	Items []Property
	// At is the place of a point.
	At grid.Point
}

// LoadLevel is [Load] for a caller that wants the map's warnings or objects too.
func LoadLevel(path string, o Options) (*Level, error) { return disk().load(path, o) }

// LoadLevelFS is LoadLevel for a file in fsys, which must hold the files that it refers to as well.
func LoadLevelFS(fsys fs.FS, name string, o Options) (*Level, error) {
	return within(fsys).load(name, o)
}

// Objects lists the objects of a Tiled map or the entities of an LDtk project, in the order of the file. Other
// formats have none.
func (l *Level) Objects() ([]Object, error) { return slices.Clone(l.objects), l.unread }

// String describes an object for a message.
func (o Object) String() string {
	id := strconv.Itoa(o.ID)
	if o.IID != "" {
		id = quote(o.IID)
	}
	return fmt.Sprintf("object %s (%s) of the layer %s", id, quote(cmp.Or(o.Name, o.Class)), quote(o.Layer))
}

func (o *object) public(file, layer string) Object {
	out := Object{ID: o.id, Name: o.name, Class: o.class, File: file, Layer: layer, At: o.centre.point(), Facing: float32(o.rotation), Properties: public(o.properties)}
	if o.form == polygon || o.form == polyline {
		for _, v := range o.outline {
			out.Points = append(out.Points, v.point())
		}
		out.At = out.Points[0]
	}
	return out
}
