// Package wire is the binary form of snapshots, exported agents and recordings: a checksummed frame,
// and a coder with which one function both writes and reads a structure.
package wire

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"strings"
)

// Format is a kind of file. Its frame is the magic, a 32-bit version, the body's 64-bit length, the
// body, and a CRC-32C of all that, with numbers in little-endian order.
type Format struct {
	// Magic takes 8 bytes.
	Magic string
	// Version is the one that is written. All from 1 up to it are read.
	Version uint32
	// Name is what messages call it.
	Name string
}

const (
	versionAt = 8
	lengthAt  = 12
	bodyAt    = 20
	sumSize   = 4
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// Write appends a frame to dst, around what code writes.
func (f Format) Write(dst []byte, code func(*Coder)) []byte {
	start := len(dst)
	dst = binary.LittleEndian.AppendUint32(append(dst, f.Magic...), f.Version)
	c := Coder{Data: binary.LittleEndian.AppendUint64(dst, 0), Version: f.Version}
	code(&c)
	dst = append(c.Data, make([]byte, sumSize)...)
	Seal(dst[start:])
	return dst
}

// Seal writes the length and the checksum of a frame.
func Seal(frame []byte) {
	if end := len(frame) - sumSize; end >= bodyAt {
		binary.LittleEndian.PutUint64(frame[lengthAt:], uint64(end-bodyAt))
		binary.LittleEndian.PutUint32(frame[end:], crc32.Checksum(frame[:end], castagnoli))
	}
}

// Read checks a frame, and has code read all of its body. What code reads may alias data.
func (f Format) Read(data []byte, code func(*Coder)) error {
	end := len(data) - sumSize
	if !strings.HasPrefix(f.Magic, string(data[:min(len(data), versionAt)])) {
		return fmt.Errorf("the data is not a Throng %s", f.Name)
	}
	if end < bodyAt {
		return fmt.Errorf("the %s is truncated: it has only %d bytes", f.Name, len(data))
	}
	version, length := binary.LittleEndian.Uint32(data[versionAt:]), binary.LittleEndian.Uint64(data[lengthAt:])
	switch have := uint64(end - bodyAt); {
	case version > f.Version:
		return fmt.Errorf("the %s is of version %d, newer than the version %d that this build reads", f.Name, version, f.Version)
	case length > have:
		return fmt.Errorf("the %s is truncated: %d bytes are missing", f.Name, length-have)
	case length < have:
		return f.Corrupt(fmt.Errorf("%d bytes follow its end", have-length))
	case version == 0 || crc32.Checksum(data[:end], castagnoli) != binary.LittleEndian.Uint32(data[end:]):
		return fmt.Errorf("the %s is corrupt: its checksum does not match", f.Name)
	}
	c := Reader(data[bodyAt:end], version)
	code(c)
	c.Require(len(c.Data) == 0, "it has bytes to spare")
	return f.Corrupt(c.Err)
}

// Corrupt says that a fault, if there is one, lies in the content of a frame.
func (f Format) Corrupt(fault error) error {
	if fault == nil {
		return nil
	}
	return fmt.Errorf("the %s is corrupt: %w", f.Name, fault)
}
