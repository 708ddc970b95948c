package sense

import (
	"sync"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/spatial"
	"github.com/throng/throng/internal/space/tiles"
)

const (
	// cellShift makes the cells of an index 8 tiles wide.
	cellShift = 3
	// cellLimit is how many actors of one cell and team a query examines.
	cellLimit = 256
	// maxBuckets bounds the parts of an index that is split by team. Further teams share parts.
	maxBuckets = 8
)

// Index is the spatial index of a tag filter.
type Index struct {
	key     *program.IndexKey
	buckets []bucket
	// mixed is set when a bucket holds more than one team.
	mixed bool
	// merged is set when the one bucket holds every team, each actor with its team as a mark. That is the
	// quicker form for over two teams. It gives the same results, provided that no cell is crowded.
	merged bool
	// all is the memory of buckets.
	all     []bucket
	changes uint64
	// tables are those that may have members.
	tables []*state.Table
	inWall inWall
	// floors stands in for the buckets on a map with several, and floor is the number of one of those.
	floors []Index
	floor  int
}

// inWall is whether any member is in a wall, on some version of the map. The first worker that asks works it out.
type inWall struct {
	version uint32
	once    sync.Once
	any     bool
}

func (ix *Index) hasOneInAWall(ground *tiles.Map) bool {
	ix.inWall.once.Do(func() {
		for n := range ix.buckets {
			xs, ys := ix.buckets[n].Places()
			for k := 0; k < len(xs) && !ix.inWall.any; k++ {
				ix.inWall.any = !ground.Free(grid.Point{X: xs[k], Y: ys[k]})
			}
		}
	})
	return ix.inWall.any
}

// bucket is the part of an index for one team.
type bucket struct {
	spatial.Index
	// buildings holds the centres of the actors with a footprint, and Index those of all others. No
	// part of a building is as far as overhang from its centre.
	buildings spatial.Index
	overhang  float32
	// sizes bounds the radii of those in Index.
	sizes sizes
	parts []spatial.Part
}

// sizes is the least and the greatest of some radii.
type sizes struct{ least, most float32 }

var noSizes = sizes{least: state.MaxRadius}

func (s sizes) with(o sizes) sizes { return sizes{min(s.least, o.least), max(s.most, o.most)} }

// sizesOf bounds the radii of some rows.
func sizesOf(b state.Batch, sel batch.Mask) sizes {
	all, resized := noSizes, sel.And(b.ReadFlags(program.Resized))
	if resized != sel {
		all = sizes{b.Table.Radius, b.Table.Radius}
	}
	if resized.Any() {
		var list batch.List
		for _, i := range resized.Rows(&list) {
			radius := b.Row(i).Radius()
			all = all.with(sizes{radius, radius})
		}
	}
	return all
}

// bucketOf is the bucket of a team.
func bucketOf(team uint32) uint32 {
	if team == 0 {
		return 0
	}
	return 1 + (team-1)%(maxBuckets-1)
}

// Index returns the index of a tag filter, built if it is out of date. Workers must find it current.
func (w *World) Index(key *program.IndexKey) *Index {
	ix, parts := w.PrepareIndex(key)
	for part := range parts {
		w.BuildIndex(ix, part)
	}
	return ix
}

// PrepareIndex returns the index of a tag filter, and how many parts of it the caller must build.
func (w *World) PrepareIndex(key *program.IndexKey) (ix *Index, parts int) {
	for len(w.indexes) <= key.Number {
		w.indexes = append(w.indexes, nil)
	}
	if w.indexes[key.Number] == nil {
		w.indexes[key.Number] = &Index{key: key}
	}
	ix = w.indexes[key.Number]
	if version := w.state.Grid.Version(); ix.changes != w.state.Changes || ix.inWall.version != version {
		ix.inWall = inWall{version: version}
		for n := range ix.floors {
			ix.floors[n].inWall = inWall{version: version}
		}
	}
	if ix.changes == w.state.Changes {
		return ix, 0
	}
	ix.changes, ix.tables = w.state.Changes, w.tablesFor(ix.tables[:0], &key.Filter)
	if w.state.Floors != nil {
		return ix, w.prepareFloors(ix)
	}
	w.chooseBuckets(ix)
	return ix, len(ix.buckets)
}

func (w *World) chooseBuckets(ix *Index) {
	w.split(ix)
	if len(ix.buckets) > 3 {
		ix.buckets, ix.mixed, ix.merged = ix.all[:1], true, true
	}
}

// split gives an index a bucket for each team, as far as they go.
func (w *World) split(ix *Index) {
	buckets := 1
	if ix.key.ByTeam {
		buckets = min(len(w.state.Teams), maxBuckets)
	}
	for len(ix.all) < buckets {
		ix.all = append(ix.all, bucket{})
	}
	ix.buckets, ix.mixed, ix.merged = ix.all[:buckets], ix.key.ByTeam && len(w.state.Teams) > maxBuckets, false
}

// BuildIndex builds one part of an index. Different parts can be built in parallel.
func (w *World) BuildIndex(ix *Index, part int) {
	if ix.floors != nil {
		for n := range ix.floors[part].buckets {
			w.BuildIndex(&ix.floors[part], n)
		}
		return
	}
	w.buildBucket(ix, part)
	if b := &ix.buckets[part]; ix.merged && (b.Crowded() || b.buildings.Crowded()) {
		w.split(ix)
		for n := range ix.buckets {
			w.buildBucket(ix, n)
		}
	}
}

func (w *World) buildBucket(ix *Index, n int) {
	b := &ix.buckets[n]
	b.sizes = noSizes
	w.selectParts(ix, n, false)
	b.Build(cellShift, cellLimit, b.parts)
	w.selectParts(ix, n, true)
	b.buildings.Build(cellShift, cellLimit, b.parts)
}

// selectParts lists the members of a bucket that are buildings, or else those that are not.
func (w *World) selectParts(ix *Index, n int, buildings bool) {
	b := &ix.buckets[n]
	b.parts, b.overhang = b.parts[:0], 0
	for _, t := range ix.tables {
		if t.Kind == state.Bodiless || (t.Kind == state.Markers || t.Shot) && !ix.key.Markers || t.IsBuilding() != buildings {
			continue
		}
		if w.state.Floors == nil {
			for rows := range t.Batches() {
				ix.addPart(n, rows, ix.members(rows, uint32(n)))
			}
			continue
		}
		for _, rows := range *w.occupants.of(t, ix.floor) {
			ix.addPart(n, rows.Batch, rows.sel.And(ix.members(rows.Batch, uint32(n))))
		}
	}
}

// addPart gives a bucket those of some rows that have the tags.
func (ix *Index) addPart(n int, rows state.Batch, sel batch.Mask) {
	if sel = rows.Matching(sel, &ix.key.Filter); sel.Empty() {
		return
	}
	b := &ix.buckets[n]
	x, y := rows.XY()
	part := spatial.Part{Sel: sel, X: x, Y: y, ID: rows.IDs()}
	if ix.merged {
		part.Mark = rows.Words(program.Team)
	}
	b.parts = append(b.parts, part)
	if !rows.Table.IsBuilding() {
		b.sizes = b.sizes.with(sizesOf(rows, sel))
	}
	b.overhang = max(b.overhang, rows.Table.Footprint.Overhang())
}

func (ix *Index) members(b state.Batch, n uint32) batch.Mask {
	if !ix.key.ByTeam {
		return b.Live()
	}
	if ix.merged {
		return b.NonZero(b.Live(), program.Team)
	}
	teams := b.ReadWords(program.Team)
	if !ix.mixed {
		return batch.Is(b.Live(), teams, n)
	}
	var sel batch.Mask
	var list batch.List
	for _, i := range b.Live().Rows(&list) {
		if bucketOf(teams[i]) == n {
			sel.Set(i)
		}
	}
	return sel
}

func (ix *Index) crowded() bool {
	for n := range ix.buckets {
		if ix.buckets[n].Crowded() {
			return true
		}
	}
	return false
}
