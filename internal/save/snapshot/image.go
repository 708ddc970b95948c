package snapshot

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/wire"
)

// image is a world with names in place of its Program's indexes. The code methods define every
// version of the format.
type image struct {
	// version is that of the format.
	version uint32

	rate           float32
	seed           uint64
	now            uint32
	dropped        uint64
	cursor         ecs.Cursor
	deaths, census bool

	// config and graphs are fingerprints.
	config, graphs uint64
	tags           []string
	vars           []resolve.Var

	tiles   tiles
	ground  ground
	detail  sim.Detail
	loads   []ecs.Entity
	names   []sim.Named
	teams   []team
	transit transit
	tables  []table
	// covered is the ground under the buildings, whose tiles are walls.
	covered []move.Covered
	stances stances
	trees   []tree
	// source is the config, deflated.
	source []byte
}

func (im *image) code(c *wire.Coder) {
	im.version = c.Version
	c.Float(&im.rate)
	wire.Int(c, &im.seed)
	wire.Int(c, &im.now)
	wire.Int(c, &im.dropped)
	wire.Int(c, &im.cursor.Next)
	wire.Int(c, &im.cursor.Slots)
	c.Bool(&im.deaths)
	im.ground.codeEdited(c)
	c.Bool(&im.census)

	wire.Int(c, &im.config)
	wire.Int(c, &im.graphs)
	wire.List(c, &im.tags, c.String)
	wire.List(c, &im.vars, func(v *resolve.Var) {
		c.String(&v.Name)
		wire.Int(c, &v.Type)
	})

	im.tiles.code(c)
	im.ground.code(c, im.tiles, im.now)
	CodeDetail(c, &im.detail)
	wire.Ints(c, &im.loads)
	wire.List(c, &im.names, func(n *sim.Named) {
		wire.Int(c, &n.Actor)
		c.String(&n.Name)
	})
	wire.List(c, &im.teams, func(t *team) { t.code(c) })
	im.transit.code(c)
	wire.List(c, &im.tables, func(t *table) { t.code(c) })
	if c.Version >= 2 {
		wire.List(c, &im.covered, func(tile *move.Covered) {
			wire.Int(c, &tile.X)
			wire.Int(c, &tile.Y)
			wire.Int(c, &tile.Ground)
		})
		im.stances.code(c, len(im.teams))
	}
	if c.Version >= 3 {
		wire.List(c, &im.trees, func(t *tree) {
			c.String(&t.behavior)
			c.Bytes(&t.layout)
		})
		c.Bytes(&im.source)
	}
}

// CodeDetail codes a level of detail.
func CodeDetail(c *wire.Coder, d *sim.Detail) {
	wire.List(c, &d.Points, c.Point)
	wire.List(c, &d.Bands, func(b *sim.Band) {
		c.Float(&b.Beyond)
		wire.Int(c, &b.Every)
	})
}

// table is the living rows of a table.
type table struct {
	kind      state.Kind
	archetype string
	// pool is what the Running and Forced columns count into.
	pool      []behavior
	modifiers []string
	unsorted  int
	rows      int
	actors    column
	columns   []column
}

type behavior struct {
	name string
	// print is the fingerprint of its structure. Versions 1 and 2 have that of the whole behavior.
	print uint64
}

func (t *table) code(c *wire.Coder) {
	wire.Int(c, &t.kind)
	c.String(&t.archetype)
	wire.List(c, &t.pool, func(b *behavior) {
		c.String(&b.name)
		wire.Int(c, &b.print)
	})
	wire.List(c, &t.modifiers, c.String)
	wire.Int(c, &t.unsorted)
	wire.Int(c, &t.rows)
	c.Bulk(&t.actors.data, t.actors.emit)
	wire.List(c, &t.columns, func(col *column) {
		wire.Int(c, &col.storage)
		c.String(&col.name)
		c.Bulk(&col.data, col.emit)
	})
}

// column has data when it has been read, and emit when it is to be written. One that is all zero has
// no bytes, but is still listed, so that a restored table has the same columns.
type column struct {
	storage storage
	name    string
	data    []byte
	emit    func(dst []byte) []byte
	// room is about how many bytes emit appends.
	room int
}

type storage uint8

const (
	floats storage = iota
	words
	flags
	goals
	// lists holds, for each row, a length and that many words.
	lists
	// ownTags is the next 32 of the image's tags.
	ownTags
)

// room is about how many bytes the image takes.
func (im *image) room() int {
	room := 4096 + len(im.tiles.walls) + len(im.tiles.costs) + len(im.tiles.terrain) + 32*len(im.ground.laid) + 40*len(im.ground.links) + 32*len(im.names) + 6*len(im.covered) +
		32*(len(im.transit.pending)+len(im.transit.published)) + 64*len(im.transit.stimuli) + len(im.source)
	for _, t := range im.trees {
		room += len(t.behavior) + len(t.layout) + 8
	}
	for _, t := range im.tables {
		room += t.actors.room + 32*len(t.pool)
		for _, col := range t.columns {
			room += col.room + len(col.name) + 10
		}
	}
	return room
}
