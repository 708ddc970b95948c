package border

import (
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/wire"
)

// group is some actors of one archetype, column by column. A column that is all zero is left out. Each is a fact
// by name: none is worked out from others, or counts into a Program.
type group struct {
	archetype string
	// actors ascend.
	actors []ecs.Entity
	// team counts into teams.
	teams   []string
	team    cells
	names   []name
	columns []column
	// owner is the zone that has each on the tick to come. extras has an entry for each arrival.
	owner  cells
	extras []extra

	// rows is where the actors are in the zone that reads the group. A row has no table while its actor is new.
	rows []state.Row
}

type name struct {
	row  int
	name string
}

// extra is what an arrival brings that is in no column.
type extra struct {
	// formerTeam is the team that it had when goals were last checked.
	formerTeam string
	// roles are the tags of the roles that it has left behind.
	roles []string
	// cargo is the game's.
	cargo []byte
}

type column struct {
	storage storage
	name    string
	// For lists and goals, cells holds the number of words that each row has in rest.
	cells cells
	rest  []uint32
	// id is the number of what has that name, in the zone that reads it.
	id int32
}

type storage uint8

const (
	floats storage = iota
	words
	flags
	// These mark the rows that have the tag of their name, or that run or are forced into the behavior.
	tagged
	running
	forced
	lists
	// goals is named for a goal type, and bound is the running behavior's copy of its goal.
	heldGoals
	bound
)

// cells is a word for each row, or one word for all.
type cells []uint32

func (c cells) at(row int) uint32 { return c[min(row, len(c)-1)] }

// shortened is one word if all are the same.
func (c cells) shortened() cells {
	if slices.ContainsFunc(c, func(word uint32) bool { return word != c[0] }) {
		return c
	}
	return c[:1]
}

// code takes one byte for each cell if they all fit in that. The length tells the three forms apart.
func (c *cells) code(coder *wire.Coder, rows int) {
	var data []byte
	coder.Bulk(&data, func(dst []byte) []byte {
		if len(*c) <= 4 || slices.ContainsFunc(*c, func(word uint32) bool { return word > 0xff }) {
			return wire.AppendWords(dst, *c)
		}
		for _, word := range *c {
			dst = append(dst, byte(word))
		}
		return dst
	})
	switch {
	case !coder.Reading:
	case len(data) == 4 || len(data) == 4*rows && rows > 0:
		*c = make(cells, len(data)/4)
		wire.CopyWords(*c, data)
	case len(data) == rows && rows > 4:
		*c = make(cells, rows)
		for n, b := range data {
			(*c)[n] = uint32(b)
		}
	default:
		*c = cells{0}
		coder.Require(false, "a column has the wrong length")
	}
}

func codeWords[T ~uint32](c *wire.Coder, list *[]T) {
	var data []byte
	c.Bulk(&data, func(dst []byte) []byte { return wire.AppendWords(dst, wire.Words(*list)) })
	if c.Reading {
		c.Require(len(data)%4 == 0, "a list has the wrong length")
		*list = make([]T, len(data)/4)
		wire.CopyWords(wire.Words(*list), data)
	}
}

func (g *group) code(c *wire.Coder) {
	c.String(&g.archetype)
	codeWords(c, &g.actors)
	rows := len(g.actors)
	wire.List(c, &g.teams, c.String)
	g.team.code(c, rows)
	g.owner.code(c, rows)
	wire.List(c, &g.names, func(n *name) {
		wire.Int(c, &n.row)
		c.String(&n.name)
		c.Require(n.row < rows && n.name != "", "a name is no actor's")
	})
	wire.List(c, &g.extras, func(p *extra) {
		c.String(&p.formerTeam)
		wire.List(c, &p.roles, c.String)
		c.Bytes(&p.cargo)
	})
	wire.List(c, &g.columns, func(col *column) {
		wire.Int(c, &col.storage)
		c.String(&col.name)
		col.cells.code(c, rows)
		if col.storage >= lists {
			codeWords(c, &col.rest)
		}
	})
}

// addsUp reports whether the lengths in a column of lists or goals are those of its words.
func (col *column) addsUp(rows int) bool {
	var total uint64
	for row := range rows {
		total += uint64(col.cells.at(row))
	}
	return total == uint64(len(col.rest))
}

// each visits the words that each row has in a column of lists or goals.
func (col *column) each(rows int, visit func(row int, words []uint32)) {
	rest := col.rest
	for row := range rows {
		length := col.cells.at(row)
		visit(row, rest[:length])
		rest = rest[length:]
	}
}
