package tests

import (
	"slices"
	"sync/atomic"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

const askingConfig = `
ai_archetype: [{name: A, behaviors: [Work, Walk], vars: {Made: 0, Last: 0}}]
ai_behavior:
  - {name: Work, preConditions: [isOpen(), "visible(self, [1, 1])"], score: mood(), task: [{Action: Craft}, {Check: isOpen()}]}
  - {name: Walk, score: 2, task: {Timeout: {duration: 1, task: {Wander: {radius: 4, speed: 3}}}}}
scene: {tickRate: 10, map: {width: 20, height: 20, walls: 0.1}, actors: [{name: a, archetype: A, count: 6}]}
`

func TestRecordedAnswersStandInForAGameThatHasMovedOn(t *testing.T) {
	config, err := defs.Parse("asking.yaml", []byte(askingConfig))
	succeed(t, err)
	// Every answer depends on how often the game has been called, so no call can be made again.
	calls := 0
	next := func(n int) int { calls++; return calls * 7919 % 1009 % n }
	options := throng.Options{
		Sight: func(_, _ throng.Point) bool { return next(4) > 0 },
		Path: func(_ throng.Actor, from, to throng.Point) ([]throng.Point, bool) {
			if next(3) == 0 {
				return throng.BuiltInPath()
			}
			return []throng.Point{{X: from.X, Y: to.Y}, to}, next(5) > 0
		},
		Nodes: []throng.Node{
			throng.NewCondition("isOpen", func(throng.Agent) bool { return next(3) > 0 }),
			throng.NewNumber("mood", func(throng.Agent) float32 { return float32(next(6)) }),
			throng.NewAction("Craft", throng.Action[int32]{
				Start: func(_ throng.Agent, left *int32) { *left = int32(next(9)) },
				Tick: func(a throng.Agent, left *int32) throng.Outcome {
					a.SetVar("Made", throng.NumberValue(float32(next(100))))
					*left--
					if *left > 0 {
						return throng.Ongoing
					}
					return throng.Success + throng.Outcome(next(2))
				},
				End: func(a throng.Agent, _ *int32, _ throng.Outcome) {
					a.SetVar("Last", throng.NumberValue(float32(next(100))))
				},
			}),
		},
	}
	e, err := scene.New(config, options)
	succeed(t, err)
	kept, plain := e.RecordAnswers(1<<20), e.Record(1<<20)
	var hashes []uint64
	for tick := range 150 {
		if tick%3 == 0 {
			e.ResetBrain(slices.Collect(e.Actors())[tick/3%6])
		}
		hashes = append(hashes, e.Hash())
		_, err := e.Explain(e.Named("a#1"))
		succeed(t, err)
		e.Step()
	}
	before := calls
	for _, r := range []*throng.Recording{kept, reopened(t, kept, config, options)} {
		for _, tick := range []uint32{149, 3, 63, 64, 65, 127} {
			expect(t, "the hash", seek(t, r, tick).Hash(), hashes[tick])
		}
	}
	expect(t, "the calls of the game", calls, before)
	_, err = plain.Seek(60)
	refusedWith(t, err, "diverged")
}

func TestSeekFromACallbackIsAnError(t *testing.T) {
	var r *throng.Recording
	var faults []error
	config, err := defs.Parse("seek.yaml", []byte("{ai_archetype: [{name: A, behaviors: [B]}], ai_behavior: [{name: B, task: {Action: Peek}}], scene: {actors: [{archetype: A}]}}"))
	succeed(t, err)
	e, err := scene.New(config, throng.Options{Nodes: []throng.Node{throng.NewAction("Peek", throng.Action[struct{}]{Start: func(throng.Agent, *struct{}) {
		_, err := r.Seek(0)
		faults = append(faults, err)
	}})}})
	succeed(t, err)
	r = e.Record(1 << 20)
	e.Step()
	seek(t, r, 1)
	seek(t, r, 0).Step()
	expect(t, "the calls", len(faults), 3)
	for _, err := range faults {
		refusedWith(t, err, "from a callback")
	}
}

func TestAnswersOfParallelNodesReplayWithAnyWorkers(t *testing.T) {
	config, err := defs.Parse("crowd.yaml", []byte(`
ai_archetype: [{name: A, behaviors: [B]}]
ai_behavior: [{name: B, preConditions: [isOpen()], task: {Wander: {radius: 3, speed: pace()}}}]
scene: {tickRate: 10, actors: [{archetype: A, count: 3000}]}`))
	succeed(t, err)
	var calls atomic.Int64
	nodes := []throng.Node{
		throng.NewCondition("isOpen", func(throng.Agent) bool { return calls.Add(1)%3 > 0 }).Parallel(),
		throng.NewNumber("pace", func(throng.Agent) float32 { return float32(calls.Add(1) % 7) }).Parallel(),
	}
	e, err := scene.New(config, throng.Options{Nodes: nodes, Workers: 4})
	succeed(t, err)
	r := e.RecordAnswers(16 << 20)
	for range 20 {
		e.Step()
	}
	for _, workers := range []int{1, 3} {
		expect(t, "the hash", seek(t, reopened(t, r, config, throng.Options{Nodes: nodes, Workers: workers}), 20).Hash(), e.Hash())
	}
}
