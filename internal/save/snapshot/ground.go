package snapshot

import (
	"math"

	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/save/wire"
	"github.com/throng/throng/internal/space/nav"
)

// ground is what a world keeps about its map and paths, apart from its tiles and the paths of its walkers.
type ground struct {
	debt       int
	edits      []nav.Edit
	lastEdit   uint32
	frame      float32
	links      []nav.Link
	linkOpened uint32
	laid       []move.Laid
	// edited is set in version 1 if the map had changed, somewhere, since the last tick began.
	edited bool
}

func (g *ground) codeEdited(c *wire.Coder) {
	if c.Version == 1 {
		c.Bool(&g.edited)
	}
}

func (g *ground) code(c *wire.Coder, of tiles, now uint32) {
	if c.Version == 1 {
		// Version 1 has the path queue here. Those who waited in it ask again on their next tick.
		var queue []byte
		c.Bytes(&queue)
		if g.edited {
			g.edits, g.lastEdit = []nav.Edit{{Tick: now}}, now+1
			g.edits[0].Right, g.edits[0].Bottom = of.width-1, of.height-1
		}
		return
	}
	wire.Int(c, &g.debt)
	wire.Int(c, &g.lastEdit)
	c.Float(&g.frame)
	c.Require(g.debt <= math.MaxInt32 && (g.frame >= 0 || g.frame == move.MidFrame), "the state of its paths is out of range")
	wire.List(c, &g.edits, func(e *nav.Edit) {
		for _, side := range [...]*int{&e.Left, &e.Top, &e.Right, &e.Bottom} {
			wire.Int(c, side)
		}
		wire.Int(c, &e.Tick)
		c.Bool(&e.Cheaper)
		c.Bool(&e.Minor)
		if c.Version >= 3 {
			wire.Int(c, &e.From)
			wire.Int(c, &e.To)
			wire.Int(c, &e.Door)
		}
		c.Require(e.Left <= e.Right && e.Right < of.width && e.Top <= e.Bottom && e.Bottom < of.height, "an edit is off the map")
	})
	if c.Version >= 3 {
		wire.List(c, &g.laid, func(tile *move.Laid) { codeLaid(c, tile, of, now) })
		g.codeLinks(c, of)
	}
}

func (g *ground) codeLinks(c *wire.Coder, of tiles) {
	wire.Int(c, &g.linkOpened)
	var last uint32
	wire.List(c, &g.links, func(link *nav.Link) {
		wire.Int(c, &link.ID)
		c.Require(link.ID > last && link.ID&1 != 0 && link.ID <= math.MaxInt32, "a link's id is out of turn")
		last = link.ID
		c.String(&link.Name)
		for n := range link.Ends {
			at := &link.Ends[n]
			c.Point(at)
			c.Require(at.X >= 0 && at.Y >= 0 && at.X < float32(of.width) && at.Y < float32(of.height), "a link ends off the map")
		}
		c.Bool(&link.Shut)
	})
	c.Require(len(g.links) <= nav.MaxLinks, "it has too many links")
}

func codeLaid(c *wire.Coder, tile *move.Laid, of tiles, now uint32) {
	wire.Int(c, &tile.X)
	wire.Int(c, &tile.Y)
	c.String(&tile.Ground)
	beneath := uint32(math.MaxUint32)
	wire.List(c, &tile.Layers, func(layer *move.Layer) {
		c.String(&layer.Terrain)
		wire.Int(c, &layer.Until)
		c.Require(layer.Until >= now && layer.Until < beneath, "a terrain ends out of turn")
		beneath = layer.Until
	})
	c.Require(tile.X < of.width && tile.Y < of.height && len(tile.Layers) > 0, "a terrain is laid on no tile")
}
