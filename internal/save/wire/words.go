package wire

import (
	"encoding/binary"
	"unsafe"
)

var littleEndian = binary.NativeEndian.Uint16([]byte{1, 0}) == 1

// Words views values that are made of 32-bit fields as those fields.
func Words[T any](values []T) []uint32 {
	var value T
	return unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(value))/4)
}

func memory(words []uint32) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(words))), 4*len(words))
}

// AppendWords appends words in little-endian order.
func AppendWords(dst []byte, words []uint32) []byte {
	if littleEndian {
		return append(dst, memory(words)...)
	}
	for _, word := range words {
		dst = binary.LittleEndian.AppendUint32(dst, word)
	}
	return dst
}

// CopyWords fills words from the start of what AppendWords wrote, which must be long enough.
func CopyWords(words []uint32, src []byte) {
	if littleEndian {
		copy(memory(words), src)
		return
	}
	for n := range words {
		words[n] = binary.LittleEndian.Uint32(src[4*n:])
	}
}
