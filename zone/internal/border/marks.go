package border

import (
	"math/bits"
	"slices"

	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// The engine numbers tags and behaviors. In a message each has a column of its name, which marks some rows.

// packTags packs the tags in a column that holds the nth word of them.
func (p *packer) packTags(n int, id program.WordID) {
	if !p.table.HasWords(id) {
		return
	}
	values, present := p.table.AddWords(id).Rows(), uint32(0)
	for _, key := range p.keys {
		present |= values[uint32(key)]
	}
	for ; present != 0; present &= present - 1 {
		c, bit := p.newCells(), bits.TrailingZeros32(present)
		for row, key := range p.keys {
			c[row] = values[uint32(key)] >> bit & 1
		}
		p.add(tagged, int32(32*n+bit), p.table.W.Program.Tags.List[32*n+bit], c, nil)
	}
}

// tagWord is the nth word of the tags of each of a group's actors.
func (g *group) tagWord(p *program.Program, n int) cells {
	word := make(cells, len(g.actors))
	for _, col := range g.columns {
		if col.storage == tagged && p.Tags.All[col.id].Word == n {
			for row := range word {
				word[row] |= min(col.cells.at(row), 1) * p.Tags.All[col.id].Bit
			}
		}
	}
	return word
}

// packBehaviors packs a column of places in a pool.
func (p *packer) packBehaviors(kind storage, id program.WordID, a *brain.Archetype) {
	for _, e := range a.Pool {
		c := p.newCells()
		clear(c)
		for n := range c {
			if p.row(n).Word(id) == e.Number {
				c[n] = 1
			}
		}
		p.add(kind, int32(e.Number), e.Def.Name, c, nil)
	}
}

// findBehavior is the place in a pool of a behavior, or None. The brain may be nil.
func findBehavior(a *brain.Archetype, name string) int32 {
	if a != nil {
		if n := slices.IndexFunc(a.Pool, func(e *brain.Entry) bool { return e.Def.Name == name }); n >= 0 {
			return int32(a.Pool[n].Number)
		}
	}
	return program.None
}

func putBehavior(rows []state.Row, id program.WordID, col *column) {
	for n, r := range rows {
		if col.cells.at(n) != 0 {
			r.SetWord(id, uint32(col.id))
		}
	}
}
