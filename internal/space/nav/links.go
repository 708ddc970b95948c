package nav

import (
	"cmp"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/tiles"
)

// The limits of a world's links. A Pass has a bit for each kind.
const (
	MaxLinkKinds = 64
	MaxLinks     = 1 << 16
)

// End names one end of a link, and 0 none.
type End = search.End

// LinkKind is what the links of one kind have alike.
type LinkKind struct {
	Name string
	// Cost is what a crossing weighs, in tiles of plain ground. If it is negative, that is as much as walking for Seconds.
	Cost, Seconds float32
	OneWay        bool
}

// Link joins two places. A one-way link leads from the first to the second.
type Link struct {
	// ID follows from the kind and the tiles of the ends, so it is the same in every engine that has the link.
	ID   uint32
	Name string
	Ends [2]grid.Point
	Shut bool
	// kind indexes the kinds, and is -1 if they lack the name. Nobody can then use the link.
	kind int
}

// Kind is the place of the link's kind among those of the world, or -1.
func (l *Link) Kind() int { return l.kind }

// At is the place of one of the link's ends.
func (l *Link) At(e End) grid.Point { return l.Ends[e&1] }

// Links is the links of a ground. The world that has the ground keeps them, and only its goroutine may change them.
type Links struct {
	ground *Ground
	kinds  []LinkKind
	// all is in the order of ids, and so is each list of byChunk, which has the ends that lie in each chunk.
	all     []*Link
	byChunk [][]linkEnd
	across  int
	version uint32
}

// linkEnd is one end of a link.
type linkEnd struct {
	*Link
	End
}

func (e linkEnd) at() grid.Point  { return e.At(e.End) }
func (e linkEnd) far() grid.Point { return e.At(e.Other()) }

// All lists the links in the order of their ids. The caller must change neither the list nor a link.
func (l *Links) All() []*Link { return l.all }

// Kinds lists the kinds of link that the world has.
func (l *Links) Kinds() []LinkKind { return l.kinds }

// Version changes whenever a link does.
func (l *Links) Version() uint32 { return l.version }

// Of is the link that has an end, or nil.
func (l *Links) Of(e End) *Link {
	if n, found := l.find(uint32(e >> 1)); found {
		return l.all[n]
	}
	return nil
}

func (l *Links) find(id uint32) (int, bool) {
	return slices.BinarySearchFunc(l.all, id, func(link *Link, id uint32) int { return cmp.Compare(link.ID, id) })
}

// AppendAt appends the links that have an end on the tile of a place on the map, each once.
func (l *Links) AppendAt(dst []*Link, at grid.Point) []*Link {
	if l.byChunk == nil {
		return dst
	}
	for _, e := range l.byChunk[l.chunkOf(at)] {
		if tiles.TileOf(e.at()) == tiles.TileOf(at) && !slices.Contains(dst, e.Link) {
			dst = append(dst, e.Link)
		}
	}
	return dst
}

// Joins reports whether a link leads between the tiles of two places: from the first, unless it goes both ways.
func (l *Links) Joins(link *Link, from, to grid.Point) bool {
	ends, a, b := [2]tiles.Tile{tiles.TileOf(link.Ends[0]), tiles.TileOf(link.Ends[1])}, tiles.TileOf(from), tiles.TileOf(to)
	return ends == [2]tiles.Tile{a, b} || ends == [2]tiles.Tile{b, a} && (link.kind < 0 || !l.kinds[link.kind].OneWay)
}

// Add makes a link between two places on the map, and reports whether it did. It does not if one of that kind joins
// their tiles already, or there are MaxLinks.
func (l *Links) Add(kind string, from, to grid.Point, shut bool) bool {
	var room [8]*Link
	if len(l.all) == MaxLinks || slices.ContainsFunc(l.AppendAt(room[:0], from), func(link *Link) bool { return link.Name == kind && l.Joins(link, from, to) }) {
		return false
	}
	link := &Link{Name: kind, Ends: [2]grid.Point{from, to}, Shut: shut}
	hash := fmath.Fold(fmath.HashString(kind), uint64(tiles.TileOf(from))<<32|uint64(tiles.TileOf(to)))
	for taken := true; taken; hash = fmath.Mix(hash + 1) {
		link.ID = uint32(hash>>33) | 1
		_, taken = l.find(link.ID)
	}
	l.insert(link)
	return true
}

func (l *Links) insert(link *Link) {
	if l.byChunk == nil {
		w, h := l.ground.base().Size()
		l.across = (w + tiles.ChunkSide - 1) / tiles.ChunkSide
		l.byChunk = make([][]linkEnd, l.across*((h+tiles.ChunkSide-1)/tiles.ChunkSide))
	}
	link.kind = l.kindNamed(link.Name)
	n, _ := l.find(link.ID)
	l.all = slices.Insert(l.all, n, link)
	for side, at := range link.Ends {
		e, list := linkEnd{link, End(link.ID<<1) | End(side)}, &l.byChunk[l.chunkOf(at)]
		n, _ := slices.BinarySearchFunc(*list, e, func(a, b linkEnd) int { return cmp.Compare(a.End, b.End) })
		*list = slices.Insert(*list, n, e)
	}
	l.moved(link)
}

// Remove takes a link away.
func (l *Links) Remove(link *Link) {
	n, _ := l.find(link.ID)
	l.all = slices.Delete(l.all, n, n+1)
	for _, at := range link.Ends {
		list := &l.byChunk[l.chunkOf(at)]
		*list = slices.DeleteFunc(*list, func(e linkEnd) bool { return e.Link == link })
	}
	l.moved(link)
}

// SetShut shuts a link, or opens it.
func (l *Links) SetShut(link *Link, shut bool) {
	link.Shut = shut
	l.version++
}

// Reset gives the ground the kinds and the links of another world. The links must be in the order of their ids, and on
// the map. What has been worked out for those that it has already is kept.
func (l *Links) Reset(kinds []LinkKind, links []Link) {
	l.kinds = kinds
	for _, old := range slices.Clone(l.all) {
		n, kept := slices.BinarySearchFunc(links, old.ID, func(link Link, id uint32) int { return cmp.Compare(link.ID, id) })
		if !kept || links[n].Ends != old.Ends {
			l.Remove(old)
		}
	}
	for _, link := range links {
		if n, kept := l.find(link.ID); kept {
			link.kind = l.kindNamed(link.Name)
			*l.all[n] = link
		} else {
			l.insert(new(link))
		}
	}
	l.version++
}

func (l *Links) kindNamed(name string) int {
	return slices.IndexFunc(l.kinds, func(k LinkKind) bool { return k.Name == name })
}

func (l *Links) chunkOf(p grid.Point) int {
	return int(p.Y)/tiles.ChunkSide*l.across + int(p.X)/tiles.ChunkSide
}

// moved tells the portals that a link has come or gone.
func (l *Links) moved(link *Link) {
	l.version++
	for m := range l.ground.allMaps {
		for _, at := range link.Ends {
			m.forgetLandings(tiles.TileOf(at).XY())
		}
	}
}

// within yields the ends that lie in the chunks which a box touches.
func (l *Links) within(b tiles.Box) func(yield func(linkEnd) bool) {
	return func(yield func(linkEnd) bool) {
		if l.byChunk == nil {
			return
		}
		right, bottom := min(b.Right/tiles.ChunkSide, l.across-1), min(b.Bottom/tiles.ChunkSide, len(l.byChunk)/l.across-1)
		for y := max(b.Top, 0) / tiles.ChunkSide; y <= bottom; y++ {
			for x := max(b.Left, 0) / tiles.ChunkSide; x <= right; x++ {
				for _, e := range l.byChunk[y*l.across+x] {
					if !yield(e) {
						return
					}
				}
			}
		}
	}
}
