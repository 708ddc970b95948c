package move

import "github.com/throng/throng/internal/base/fmath"

const (
	// maxQueuedChecks is how many checks in a row a body may spend in a queue that moves, while it does not itself.
	maxQueuedChecks = 60
	// maxFailedChecks is how many checks it may fail without getting back to the furthest that it has been.
	maxFailedChecks = 8
	// failurePenalty is the distance, in tiles, that each failed check adds to what it must make up.
	failurePenalty = 0.25
	// behindUnits is the units of setbacks.behind in a tile.
	behindUnits = 16
)

// setbacks is what a body remembers of its checks of progress. Others can push it back after each gain, so
// that no two checks in a row fail, and it still gets nowhere.
type setbacks struct {
	queued, failed uint8
	// behind is how far it is behind the furthest that it has been.
	behind uint16
}

func setbacksOf(word uint32) setbacks {
	return setbacks{uint8(word), uint8(word >> 8), uint16(word >> 16)}
}

func (s setbacks) word() uint32 { return uint32(s.queued) | uint32(s.failed)<<8 | uint32(s.behind)<<16 }

// check notes the distance that a body has gained, and whether that is progress. It reports true if there was
// none, but the body is in a queue that moves, and so the check does not count.
func (s *setbacks) check(progress, queued bool, gain float32) (queueing bool) {
	if !progress && queued && s.queued < maxQueuedChecks {
		s.queued++
		return true
	}
	if !progress {
		gain -= failurePenalty
	}
	s.behind = uint16(fmath.Clamp(float32(s.behind)-fmath.Mul(gain, behindUnits), 0, 1<<16-1))
	switch {
	case !progress:
		s.failed = min(s.failed, maxFailedChecks-1) + 1
	case s.behind == 0:
		*s = setbacks{}
	}
	return false
}
