package state

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/space/spatial"
)

const (
	// CellShift makes the cells of a layer 8 tiles wide.
	CellShift = 3
	// Crowd is how many actors of one cell and team a query examines.
	Crowd = 256
	// MaxBuckets bounds the parts of an index that is split by team. Further teams share parts.
	MaxBuckets = 8
)

// Index is the spatial index of a layer.
type Index struct {
	Layer   *program.IndexKey
	Buckets []Bucket
	// Mixed is set when a bucket holds more than one team.
	Mixed bool
	// Merged is set when the one bucket holds every team, each actor with its team as a mark. That is the
	// quicker form for over two teams. It gives the same results, provided that no cell is crowded.
	Merged bool
	// all is the memory of Buckets.
	all   []Bucket
	epoch uint64
	// tables are those that may have members.
	tables []*Table
}

// Bucket is the part of an index for one team.
type Bucket struct {
	spatial.Index
	// Buildings holds the centres of the actors with a footprint, and Index those of all others. No
	// part of a building is as far as Overhang from its centre.
	Buildings spatial.Index
	Overhang  float32
	parts     []spatial.Part
}

// BucketOf is the bucket of a team.
func BucketOf(team uint32) uint32 {
	if team == 0 {
		return 0
	}
	return 1 + (team-1)%(MaxBuckets-1)
}

// Changed notes that an actor has come, gone, moved or changed its tags or team.
func (w *World) Changed() { w.epoch++ }

// Index returns the index of a layer, built if it is out of date. Workers must find it current.
func (w *World) Index(layer *program.IndexKey) *Index {
	ix, parts := w.PrepareIndex(layer)
	for part := range parts {
		w.BuildIndex(ix, part)
	}
	return ix
}

// PrepareIndex returns the index of a layer, and how many parts of it the caller must build.
func (w *World) PrepareIndex(layer *program.IndexKey) (ix *Index, parts int) {
	ix = find(w.layers, int32(layer.Number))
	if ix == nil {
		ix = put(&w.layers, int32(layer.Number), &Index{Layer: layer})
	}
	if ix.epoch == w.epoch {
		return ix, 0
	}
	ix.epoch, ix.tables = w.epoch, w.tablesFor(ix.tables[:0], &layer.Filter)
	w.split(ix)
	if len(ix.Buckets) > 3 {
		ix.Buckets, ix.Mixed, ix.Merged = ix.all[:1], true, true
	}
	return ix, len(ix.Buckets)
}

// split gives an index a bucket for each team, as far as they go.
func (w *World) split(ix *Index) {
	buckets := 1
	if ix.Layer.ByTeam {
		buckets = min(len(w.Teams), MaxBuckets)
	}
	for len(ix.all) < buckets {
		ix.all = append(ix.all, Bucket{})
	}
	ix.Buckets, ix.Mixed, ix.Merged = ix.all[:buckets], ix.Layer.ByTeam && len(w.Teams) > MaxBuckets, false
}

// BuildIndex builds one part of an index. Different parts can be built in parallel.
func (w *World) BuildIndex(ix *Index, part int) {
	w.buildBucket(ix, part)
	if b := &ix.Buckets[part]; ix.Merged && (b.Crowded() || b.Buildings.Crowded()) {
		w.split(ix)
		for bucket := range ix.Buckets {
			w.buildBucket(ix, bucket)
		}
	}
}

func (w *World) buildBucket(ix *Index, bucket int) {
	b := &ix.Buckets[bucket]
	w.selectParts(ix, bucket, false)
	b.Build(CellShift, Crowd, b.parts)
	w.selectParts(ix, bucket, true)
	b.Buildings.Build(CellShift, Crowd, b.parts)
}

// selectParts lists the members of a bucket that are buildings, or else those that are not.
func (w *World) selectParts(ix *Index, bucket int, buildings bool) {
	b := &ix.Buckets[bucket]
	b.parts, b.Overhang = b.parts[:0], 0
	for _, t := range ix.tables {
		if t.Kind == Bodiless || t.Kind == Markers && !ix.Layer.Markers || t.IsBuilding() != buildings {
			continue
		}
		for rows := range t.Batches() {
			if sel := rows.Matching(ix.members(rows, uint32(bucket)), &ix.Layer.Filter); sel.Any() {
				x, y := rows.XY()
				part := spatial.Part{Sel: sel, X: x, Y: y, ID: rows.IDs()}
				if ix.Merged {
					part.Mark = rows.Words(program.Team)
				}
				b.parts = append(b.parts, part)
				b.Overhang = max(b.Overhang, t.Footprint.overhang())
			}
		}
	}
}

func (ix *Index) members(b Batch, bucket uint32) batch.Mask {
	if !ix.Layer.ByTeam {
		return b.Live()
	}
	if ix.Merged {
		return b.NonZero(b.Live(), program.Team)
	}
	teams := b.ReadWords(program.Team)
	if !ix.Mixed {
		return batch.Is(b.Live(), teams, bucket)
	}
	var sel batch.Mask
	var list batch.List
	for _, i := range b.Live().Rows(&list) {
		if BucketOf(teams[i]) == bucket {
			sel.Set(i)
		}
	}
	return sel
}
