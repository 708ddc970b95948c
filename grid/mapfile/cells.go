package mapfile

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/throng/throng/grid"
)

// format is how a layer writes its cells.
type format struct{ encoding, compression string }

// cellReader streams the cells of blocks, so that no more is decompressed than a block can hold. It
// keeps its decompressors, because a map may have thousands of chunks.
type cellReader struct {
	gzip   gzip.Reader
	zlib   io.ReadCloser
	zstd   *zstd.Decoder
	buffer [4096]byte
}

func (r *cellReader) close() {
	if r.zstd != nil {
		r.zstd.Close()
	}
}

// each gives visit the place and the number, with its flips, of each tile in a block.
func (r *cellReader) each(f format, b block, visit func(p image.Point, gid uint32) error) error {
	next := b.area.Min
	return r.read(f, b, func(gid uint32) error {
		p := next
		next.X++
		if next.X == b.area.Max.X {
			next = image.Pt(b.area.Min.X, p.Y+1)
		}
		if gid&^flipFlags == 0 {
			return nil
		}
		return visit(p, gid)
	})
}

// read gives visit the tile id of each cell of a block, row by row.
func (r *cellReader) read(f format, b block, visit func(id uint32) error) error {
	want, got := b.area.Dx()*b.area.Dy(), 0
	counted := func(id uint32) error {
		got++
		if got > want {
			return b.data.errorf("the data holds more than the %d x %d tiles stated", b.area.Dx(), b.area.Dy())
		}
		return visit(id)
	}
	var err error
	switch {
	case f.encoding == "base64":
		err = r.readBinary(b.data, f.compression, counted)
	case f.encoding == "" && b.data.child("tile") != nil:
		err = readElements(b.data, counted)
	case f.encoding == "" || f.encoding == "csv":
		err = readCSV(b.data, counted)
	default:
		err = b.data.errorf("the encoding is %s, but must be csv or base64", quote(f.encoding))
	}
	if err == nil && got < want {
		return b.data.errorf("the data holds %d tiles, but %d x %d are stated", got, b.area.Dx(), b.area.Dy())
	}
	return err
}

func visitText(src *source, offset int, text string, visit func(id uint32) error) error {
	id, err := strconv.ParseUint(text, 10, 32)
	if err != nil {
		return src.errorf(offset, "%s is not a tile number", quote(text))
	}
	return visit(uint32(id))
}

func readElements(data *element, visit func(id uint32) error) error {
	for tile := range data.all("tile") {
		if err := visitText(tile.src, tile.offset, cmp.Or(tile.get("gid"), "0"), visit); err != nil {
			return err
		}
	}
	return nil
}

func readCSV(data *element, visit func(id uint32) error) error {
	text, start := data.text, 0
	for i := 0; i <= len(text); i++ {
		if i < len(text) && text[i] != ',' && text[i] > ' ' {
			continue
		}
		if i > start {
			if err := visitText(data.src, data.textOffset+start, text[start:i], visit); err != nil {
				return err
			}
		}
		start = i + 1
	}
	return nil
}

// blanks turns white space into line ends, which a base64 decoder skips.
var blanks = strings.NewReplacer(" ", "\n", "\t", "\n")

func (r *cellReader) readBinary(data *element, compression string, visit func(id uint32) error) error {
	raw, err := base64.StdEncoding.DecodeString(blanks.Replace(data.text))
	if err != nil {
		return data.errorf("the data is not base64: %w", err)
	}
	in, err := r.decompress(compression, bytes.NewReader(raw))
	held := 0
	for err == nil {
		var n int
		n, err = in.Read(r.buffer[held:])
		rest := r.buffer[:held+n]
		for ; len(rest) >= 4; rest = rest[4:] {
			if err := visit(binary.LittleEndian.Uint32(rest)); err != nil {
				return err
			}
		}
		held = copy(r.buffer[:], rest)
	}
	if err == io.EOF && held > 0 {
		err = errors.New("it ends in the middle of a tile")
	}
	if err != io.EOF {
		return data.errorf("the data cannot be unpacked: %w", err)
	}
	return nil
}

func (r *cellReader) decompress(compression string, in *bytes.Reader) (_ io.Reader, err error) {
	switch compression {
	case "":
		return in, nil
	case "gzip":
		return &r.gzip, r.gzip.Reset(in)
	case "zlib":
		if r.zlib != nil {
			return r.zlib, r.zlib.(zlib.Resetter).Reset(in, nil)
		}
		r.zlib, err = zlib.NewReader(in)
		return r.zlib, err
	case "zstd":
		if r.zstd != nil {
			return r.zstd, r.zstd.Reset(in)
		}
		const largestLayer = 4 * grid.MaxSide * grid.MaxSide
		r.zstd, err = zstd.NewReader(in, zstd.WithDecoderConcurrency(1), zstd.WithDecoderLowmem(true), zstd.WithDecoderMaxMemory(largestLayer))
		return r.zstd, err
	}
	return nil, fmt.Errorf("the compression is %s, but must be gzip, zlib or zstd", quote(compression))
}
