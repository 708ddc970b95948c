package snapshot

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
)

// Doctor changes a few cells of a sound snapshot, which stays well formed.
func Doctor(data []byte, random *rand.Rand) []byte {
	var im image
	if err := format.Read(data, im.code); err != nil {
		panic(err)
	}
	for edits := 1 + random.IntN(3); edits > 0; {
		if t := &im.tables[random.IntN(len(im.tables))]; t.rows > 0 {
			doctorCell(&t.columns[random.IntN(len(t.columns))], t.rows, random)
			edits--
		}
	}
	return im.rewrite()
}

// DoctorConfig changes one byte of the config that a snapshot carries.
func DoctorConfig(data []byte, random *rand.Rand) []byte {
	f, _ := Open(data)
	config, _ := f.Config()
	config.Source[random.IntN(len(config.Source))] ^= 1 << random.IntN(8)
	f.im.source = deflate(config.Source)
	return f.im.rewrite()
}

// ConfigPrints gives the fingerprint of the config that a snapshot carries, or 0, and that of the one it was saved under.
func ConfigPrints(data []byte) (carried, saved uint64) {
	f, _ := Open(data)
	if config, ok := f.Config(); ok {
		carried = newPrints(config.Resolved, config.Shapes).whole
	}
	return carried, f.im.config
}

func (im *image) rewrite() []byte {
	for n := range im.tables {
		t := &im.tables[n]
		t.actors.emit = t.actors.echo
		for k := range t.columns {
			t.columns[k].emit = t.columns[k].echo
		}
	}
	return format.Write(nil, im.code)
}

func (c *column) echo(dst []byte) []byte { return append(dst, c.data...) }

func doctorCell(c *column, rows int, random *rand.Rand) {
	size := map[storage]int{flags: (rows + 63) / 64 * 8, goals: 24 * rows}[c.storage]
	if size == 0 {
		size = 4 * rows
	}
	value := []uint32{0, 1, 2, 3, random.Uint32N(20), 1 << 30, math.MaxUint32, math.Float32bits(3e38), math.Float32bits(-3e38)}[random.IntN(9)]
	cells := make([]byte, size)
	copy(cells, c.data)
	switch row := random.IntN(rows); c.storage {
	case flags:
		cells[row/8] ^= 1 << (row % 8)
	case lists:
		cells = nil
		for range rows {
			length := random.IntN(5)
			cells = append(cells, byte(length))
			for range length {
				cells = binary.LittleEndian.AppendUint32(cells, value)
			}
		}
	default:
		binary.LittleEndian.PutUint32(cells[4*random.IntN(size/4):], value)
	}
	c.data = cells
}
