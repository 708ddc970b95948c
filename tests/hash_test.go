package tests

import (
	"testing"

	"github.com/throng/throng"
)

// pausedWalk waits for as long as Pause says, walks to (5, 5), and then idles under a cooldown of a second.
func pausedWalk(t *testing.T, pause float32, from throng.Point) *scenario {
	s := newScenario(t, `
stat_definition: [{name: Pause}]
ai_archetype: [{name: A, behaviors: [Go]}]
ai_behavior:
  - name: Go
    preConditions: [self.Pause > 0]
    cooldown: 1
    task: {Sequence: [{Wait: self.Pause}, {MoveTo: {target: [5, 5], speed: 10, tolerance: 0}}, {ApplyEffect: {effect: {ModifyStat: {stat: Pause, op: Override, value: 0}}}}]}
scene: {actors: [{name: a, archetype: A}]}`)
	s.SetStat(s.Named("a"), hostMust(s.StatID("Pause")), pause)
	s.put("a", from.X, from.Y)
	return s
}

func TestHashLeavesOutWhatNoLongerMeansAnything(t *testing.T) {
	early, late := pausedWalk(t, 0.2, throng.Point{X: 1, Y: 5}), pausedWalk(t, 0.7, throng.Point{X: 2, Y: 5})
	sameAfter := func(tick uint32) bool {
		for _, s := range []*scenario{early, late} {
			s.through(tick).SetFacing(s.Named("a"), 0)
		}
		return early.Hash() == late.Hash()
	}
	hostEqual(t, "the same while one still cools", sameAfter(17), false)
	hostEqual(t, "the same once both have cooled", sameAfter(30), true)
}

func TestHashReadsWhatARunningNodeKeeps(t *testing.T) {
	early, late := pausedWalk(t, 1, throng.Point{}).through(0), pausedWalk(t, 2, throng.Point{}).through(0)
	late.SetStat(late.Named("a"), hostMust(late.StatID("Pause")), 1)
	hostEqual(t, "the same with another deadline", early.Hash() == late.Hash(), false)
}
