package task

import "github.com/throng/throng/internal/base/fmath"

const (
	// maxGraces is how many checks in a row a body may spend in a queue that moves, while it does not itself.
	maxGraces = 30
	// maxSetbacks is how many checks it may fail without getting back to its best.
	maxSetbacks = 8
	// beyond is how far past its best, in tiles, a body must get for each of those checks.
	beyond = 0.25
	// lostUnits is the units of lost ground in a tile.
	lostUnits = 16
)

// patience is what a body remembers of its checks of progress. Others can push it back after each gain, so
// that no two checks in a row fail.
type patience struct {
	graces, setbacks uint8
	// lost is how far it is behind the best that it has reached.
	lost uint16
}

func patienceOf(word uint32) patience {
	return patience{uint8(word), uint8(word >> 8), uint16(word >> 16)}
}

func (p patience) word() uint32 { return uint32(p.graces) | uint32(p.setbacks)<<8 | uint32(p.lost)<<16 }

// check notes the distance that a body has gained, and whether that is progress. It reports whether a queue
// excuses the want of any.
func (p *patience) check(progress, queued bool, gain float32) (excused bool) {
	if !progress && queued && p.graces < maxGraces {
		p.graces++
		return true
	}
	if !progress {
		gain -= beyond
	}
	p.lost = uint16(fmath.Clamp(float32(p.lost)-fmath.Mul(gain, lostUnits), 0, 1<<16-1))
	switch {
	case !progress:
		p.setbacks = min(p.setbacks, maxSetbacks-1) + 1
	case p.lost == 0:
		*p = patience{}
	}
	return false
}
