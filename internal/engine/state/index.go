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
	Layer   *program.Layer
	Buckets []Bucket
	// Mixed is set when a bucket holds more than one team.
	Mixed bool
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
func (w *World) Index(layer *program.Layer) *Index {
	ix, stale := w.PrepareIndex(layer)
	for bucket := 0; stale && bucket < len(ix.Buckets); bucket++ {
		w.BuildBucket(ix, bucket)
	}
	return ix
}

// PrepareIndex returns the index of a layer. If it is stale, the caller must build each bucket.
func (w *World) PrepareIndex(layer *program.Layer) (ix *Index, stale bool) {
	ix = find(w.layers, int32(layer.Index))
	if ix == nil {
		ix = put(&w.layers, int32(layer.Index), &Index{Layer: layer, Buckets: make([]Bucket, 1)})
	}
	if ix.epoch == w.epoch {
		return ix, false
	}
	for layer.ByTeam && len(ix.Buckets) < min(len(w.Teams), MaxBuckets) {
		ix.Buckets = append(ix.Buckets, Bucket{})
	}
	ix.epoch, ix.Mixed = w.epoch, layer.ByTeam && len(w.Teams) > MaxBuckets
	ix.tables = w.tablesFor(ix.tables[:0], &layer.Filter)
	return ix, true
}

// BuildBucket builds one bucket. Different buckets can be built in parallel.
func (w *World) BuildBucket(ix *Index, bucket int) {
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
				b.parts = append(b.parts, spatial.Part{Sel: sel, X: x, Y: y, ID: rows.IDs()})
				b.Overhang = max(b.Overhang, t.Footprint.overhang())
			}
		}
	}
}

func (ix *Index) members(b Batch, bucket uint32) batch.Mask {
	if !ix.Layer.ByTeam {
		return b.Live()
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
