package tiles

// The map is cut into square chunks, and the open tiles of a chunk into connected pieces. Regions
// are kept for pieces, not tiles, which makes them small and quick to repair. As no step cuts a
// corner, tiles connect exactly when they do through shared edges.
const (
	chunkBits  = 4
	ChunkSide  = 1 << chunkBits
	chunkTiles = ChunkSide * ChunkSide
)

type chunk struct {
	labels *[chunkTiles]uint8 // each open tile's piece; nil while there has been at most one
	pieces []piece
	costs  costRange
}

type piece struct {
	region uint32
	flood  uint8 // which flood has reached it; 0 between floods
}

// pieceID is the number of a chunk above 8 bits of label.
type pieceID uint32

func inChunk(x, y int) int { return y&(ChunkSide-1)<<chunkBits | x&(ChunkSide-1) }

func (r *regions) chunkOf(x, y int) int { return y>>chunkBits*r.across + x>>chunkBits }

func (r *regions) corner(chunk int) (x, y int) {
	return chunk % r.across << chunkBits, chunk / r.across << chunkBits
}

// idAt needs an open tile.
func (r *regions) idAt(x, y int) pieceID {
	i := r.chunkOf(x, y)
	if labels := r.chunks[i].labels; labels != nil {
		return pieceID(i<<8) | pieceID(labels[inChunk(x, y)])
	}
	return pieceID(i << 8)
}

// Piece names the piece of an open tile, in 24 bits. The lowest 8 tell the pieces of a chunk apart.
func (m *Map) Piece(t Tile) uint32 { return uint32(m.regions.idAt(t.XY())) }

func (r *regions) piece(id pieceID) *piece { return &r.chunks[id>>8].pieces[id&0xff] }

// cut finds the pieces of a chunk anew. Each takes the region that inherit gives its first tile.
func (m *Map) cut(index int, inherit func(x, y int) uint32) {
	var (
		labels [chunkTiles]uint8
		pieces [chunkTiles / 2]piece
		todo   [ChunkSide + 2]uint32 // open tiles with no label yet, inside an empty border
		stack  [chunkTiles][2]int8
		count  int
	)
	left, top := m.regions.corner(index)
	for y := range min(ChunkSide, m.h-top) {
		todo[y+1] = uint32(^uint16(m.planes[byRow].Window(left, top+y))) << 1
	}
	depth := 0
	take := func(x, y int) {
		if bit := uint32(1) << (x + 1); todo[y+1]&bit != 0 {
			todo[y+1] &^= bit
			labels[inChunk(x, y)], stack[depth] = uint8(count), [2]int8{int8(x), int8(y)}
			depth++
		}
	}
	for y := range ChunkSide {
		for x := 0; todo[y+1] != 0; x++ {
			take(x, y)
			if depth == 0 {
				continue
			}
			for depth > 0 {
				depth--
				at := stack[depth]
				for _, side := range Sides {
					take(int(at[0])+side[0], int(at[1])+side[1])
				}
			}
			pieces[count].region = inherit(left+x, top+y)
			count++
		}
	}
	c := &m.regions.chunks[index]
	c.pieces = append(c.pieces[:0], pieces[:count]...)
	if count > 1 && c.labels == nil {
		c.labels = new([chunkTiles]uint8)
	}
	if c.labels != nil {
		*c.labels = labels
	}
}
