package snapshot

import (
	"encoding/binary"
	"errors"
	"math/bits"
	"slices"

	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/save/wire"
)

var errLength = errors.New("its length is wrong")

// copyRows copies a piece at a time, so that each is still in cache when it is checked.
func copyRows[T any](rows []T, data []byte, finite func([]T) bool) error {
	if len(data) == 0 {
		return nil
	}
	if len(data) != 4*len(wire.Words(rows)) {
		return errLength
	}
	for piece := range slices.Chunk(rows, 1024) {
		wire.CopyWords(wire.Words(piece), data)
		data = data[4*len(wire.Words(piece)):]
		if finite != nil && !finite(piece) {
			return errNotFinite
		}
	}
	return nil
}

func (f *filler) fillFlags(id program.FlagID, data []byte) error {
	packed, rows := f.AddFlags(id).Words(), f.Len()
	if len(data) != 0 && len(data) != (rows+63)/64*8 {
		return errLength
	}
	for n := range len(data) / 8 {
		packed[n] = binary.LittleEndian.Uint64(data[8*n:]) & (^uint64(0) >> max(0, 64*(n+1)-rows))
	}
	return nil
}

// fillLists fills the rows that pass a test, or all if that is nil.
func (f *filler) fillLists(id program.WordID, data []byte, wanted func(row int) bool) error {
	f.AddWords(id)
	for n := 0; len(data) > 0; n++ {
		length, size := binary.Uvarint(data)
		if size <= 0 || n == f.Len() || length > uint64(len(data)-size)/4 {
			return errLength
		}
		data = data[size:]
		if length > 0 && (wanted == nil || wanted(n)) {
			list := f.row(n).EditList(id)
			*list = append((*list)[:0], make([]uint32, length)...)
			wire.CopyWords(*list, data)
		}
		data = data[4*length:]
	}
	return nil
}

// fillTags grants, by name, the tags in one word of the image's.
func (f *filler) fillTags(data []byte, word int) error {
	w, names := f.W, f.loader.im.tags
	names = names[min(32*word, len(names)):min(32*word+32, len(names))]
	if len(data) == 0 {
		return nil
	} else if len(data) != 4*f.Len() {
		return errLength
	}
	var tags [32]*program.Tag
	var columns [32][]uint32
	for bit, tag := range w.Program.TagList(names) {
		if tag != nil {
			tags[bit], columns[bit] = tag, f.AddWords(w.Program.TagWords[tag.Word].Own).Rows()
		}
	}
	for n := range f.Len() {
		for own := binary.LittleEndian.Uint32(data[4*n:]); own != 0; own &= own - 1 {
			if bit := bits.TrailingZeros32(own); tags[bit] != nil {
				columns[bit][n] |= tags[bit].Bit
			}
		}
	}
	return nil
}
