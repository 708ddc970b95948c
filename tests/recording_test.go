package tests

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

func reopened(t testing.TB, r *throng.Recording, config *defs.Config, options throng.Options) *throng.Recording {
	t.Helper()
	data, err := r.Save(nil)
	succeed(t, err)
	opened, err := throng.OpenRecording(data, config, options)
	succeed(t, err)
	clear(data)
	return opened
}

func seek(t testing.TB, r *throng.Recording, tick uint32) *throng.Engine {
	t.Helper()
	e, err := r.Seek(tick)
	succeed(t, err)
	expect(t, "the tick sought", e.Tick(), tick)
	return e
}

func TestSeekStandsWhereTheEngineStood(t *testing.T) {
	for seed := range seedsOf(8) {
		config, random := anyConfig(seed), rand.New(rand.NewPCG(seed, 3))
		e := staged(t, config)
		r := e.Record(1 << 24)
		var hashes []uint64
		var events [][]throng.Event
		for tick := range uint32(140) {
			meddle(e, config, seed)
			if hashes = append(hashes, e.Hash()); tick%16 < 2 {
				present := seek(t, r, tick)
				expect(t, "the present", present.Hash(), e.Hash())
				present.Perceive()
				meddle(e, config, seed+1)
				hashes[tick] = e.Hash()
			}
			e.Perceive()
			meddle(e, config, ^seed)
			e.Think()
			e.Act()
			e.Commit()
			events = append(events, slices.Collect(e.Events()))
		}
		for _, r := range []*throng.Recording{r, reopened(t, r, config, throng.Options{})} {
			tick := uint32(0)
			for range 12 {
				if tick += random.Uint32N(3); random.IntN(3) == 0 || tick >= 140 {
					tick = random.Uint32N(140)
				}
				past := seek(t, r, tick)
				expect(t, fmt.Sprint("seed ", seed, ", hash at ", tick), past.Hash(), hashes[tick])
				if random.IntN(2) == 0 {
					past.Perceive()
					continue
				}
				past.Step()
				expect(t, fmt.Sprint("seed ", seed, ", events of ", tick), slices.Collect(past.Events()), events[tick])
			}
		}
	}
}

func TestRecordingStaysWithinItsBytes(t *testing.T) {
	const limit = 60_000
	e := zoneAt(t, 0)
	r := e.Record(limit)
	ann, held := e.Named("ann"), seek(t, r, 0)
	check := func() {
		data, err := r.Save(nil)
		succeed(t, err)
		if first, last := r.Range(); len(data) > limit || first == 0 || last != e.Tick() || seek(t, r, last).Hash() != e.Hash() || seek(t, r, first) != held {
			t.Errorf("%d bytes hold ticks %d to %d of %d", len(data), first, last, e.Tick())
		}
	}
	for range 2000 {
		e.Step()
	}
	check()
	_, err := r.Seek(0)
	refusedWith(t, err, "outside the recording")
	for n := range 50_000 {
		e.SetFacing(ann, float32(n))
	}
	check()
}

func TestRecordingRestartsAtAReloadAndARestoreAndStops(t *testing.T) {
	e := zoneAt(t, 3)
	data, r, second := snapshotOf(t, e), e.Record(1<<20), e.Record(1<<20)
	second.Stop()
	for want, change := range []func() error{
		3: func() error { return e.Restore(data) },
		5: func() error { return e.Reload(zone(t, "cooldown: 8", "cooldown: 9")) },
	} {
		if change == nil {
			continue
		}
		succeed(t, change())
		e.Step()
		e.Step()
		first, last := r.Range()
		expect(t, "the range", []uint32{first, last}, []uint32{uint32(want), uint32(want) + 2})
		expect(t, "the hash", seek(t, r, last).Hash(), e.Hash())
	}
	_, last := second.Range()
	expect(t, "the end of a stopped recording", last, 3)
	saved, _ := r.Save(nil)
	_, err := throng.OpenRecording(saved, zone(t), throng.Options{})
	refusedWith(t, err, "another config")
}

func TestSeekGivesAnEngineThatRefusesWrites(t *testing.T) {
	e := zoneAt(t, 3)
	past := seek(t, e.Record(1<<20), 3)
	ann := past.Named("ann")
	_, err := past.Spawn(throng.Spawn{})
	refusedWith(t, err, "plays a recording back")
	refusedWith(t, past.Restore(snapshotOf(t, e)), "plays a recording back")
	expect(t, "writes", []any{past.Despawn(ann), past.SetPositions([]throng.Actor{ann}, []throng.Point{{}}), past.Hash()}, []any{false, 1, e.Hash()})
}

func TestRecordingReplaysCallbacksAndNoticesDivergence(t *testing.T) {
	config := zone(t, "{name: Count, task: {Sequence: [", "{name: Count, task: {Sequence: [{Action: {name: Heal}}, ", "{Wait: 1}", `{Wait: "weather()"}`)
	var e *throng.Engine
	weather, replayed := float32(1), 0
	nodes := []throng.Node{
		throng.NewNumber("weather", func(throng.Agent) float32 { return weather }),
		throng.NewAction("Heal", throng.Action[struct{}]{Start: func(a throng.Agent, _ *struct{}) {
			if a.Replaying() {
				replayed++
			} else if id, err := e.StatID("Mana"); err == nil {
				e.SetStat(e.Named("crate"), id, float32(a.Tick()))
			}
		}}),
	}
	e, err := scene.New(config, throng.Options{Nodes: nodes})
	succeed(t, err)
	r := e.Record(1 << 20)
	for range 40 {
		e.Step()
	}
	expect(t, "the replay", []any{seek(t, r, 40).Hash(), replayed, statOf(t, e, "crate", "Mana")}, []any{e.Hash(), 4, float32(33)})
	weather = 2
	if _, err := r.Seek(30); !errors.Is(err, throng.ErrDiverged) {
		t.Errorf("a replay under other weather gave %v", err)
	}
	weather = 1
	seek(t, r, 30)
}
