package tests

import (
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/throng/throng"
)

func exportOf(t testing.TB, e *throng.Engine, name string) []byte {
	t.Helper()
	data, err := e.Export(e.Named(name))
	succeed(t, err)
	return data
}

func TestImportBringsTheBodyAndNoReferences(t *testing.T) {
	from, to := zoneAt(t, 8), vacant(t, zone(t), 10)
	ann := from.Named("ann")
	succeed(t, from.SetModifier(ann, "Panicking", true))
	before := from.Hash()
	a, err := to.Import(exportOf(t, from, "ann"), throng.Point{X: 5, Y: 6})
	succeed(t, err)
	expect(t, "the exporter's hash", from.Hash(), before)
	expect(t, "who it is", []any{to.Name(a), to.Archetype(a), to.Team(a), to.Position(a), to.Facing(a)},
		[]any{"ann", "Guard", "red", throng.Point{X: 5, Y: 6}, from.Facing(ann)})
	expect(t, "mana", statOf(t, to, "ann", "Mana"), 49)
	expect(t, "variables", []throng.Value{varOf(t, to, "ann", "Post"), varOf(t, to, "ann", "Round"), varOf(t, to, "ann", "Foe")},
		[]throng.Value{throng.PlaceValue(throng.Point{X: 2.5, Y: 2.5}), throng.NumberValue(2), {}})
	expect(t, "tags", []bool{wearsTag(t, to, "ann", "Unit.Guard"), wearsTag(t, from, "ann", "Role"), wearsTag(t, to, "ann", "Role")}, []bool{true, true, false})
	for kind := range to.Goals(a) {
		t.Errorf("it has brought a goal of type %s", kind)
	}
	if lines := nextTick(to, throng.Started); !slices.Contains(lines, "ann start Panic") {
		t.Errorf("its held modifier has no effect: %v", lines)
	}
}

func TestImportKeepsTheTimeLeftAtAnyTickRate(t *testing.T) {
	from := zoneAt(t, 0)
	succeed(t, from.SetStatus(from.Named("crate"), "Burning", true))
	for range 7 {
		from.Step()
	}
	for _, rate := range []float32{10, 30} {
		to := vacant(t, zone(t), rate)
		for range 100 {
			to.Step()
		}
		a, err := to.Import(exportOf(t, from, "crate"), throng.Point{})
		succeed(t, err)
		expect(t, "speed", statOf(t, to, "crate", "Speed"), 4.5)
		expect(t, "events", nextTick(to, throng.StatusOn, throng.CueOn), []string{"crate status_on Burning", "crate cue_on Flames"})
		for to.HasStatus(a, "Burning") {
			to.Step()
		}
		expect(t, "the tick on which it ended", to.Tick()-1, 100+uint32(rate)*8/10)
		expect(t, "health after three pulses", statOf(t, to, "crate", "Health"), 97)
	}
}

func TestImportRefusesAndChangesNothing(t *testing.T) {
	e := zoneAt(t, 8)
	if _, err := e.Export(0); !errors.Is(err, throng.ErrNoActor) {
		t.Errorf("exporting nobody gave %v", err)
	}
	_, err := e.Export(e.Named("red"))
	refusedWith(t, err, "belongs to its config")
	ann, other := exportOf(t, e, "ann"), vacant(t, zone(t, "Guard", "Sentry"), 10)
	for want, try := range map[string]struct {
		e    *throng.Engine
		data []byte
		x    float64
	}{
		`named "ann"`:        {e, ann, 0},
		`"Guard"`:            {other, ann, 0},
		"cannot spawn at":    {other, ann, math.NaN()},
		"truncated":          {other, ann[:40], 0},
		"not a Throng agent": {other, snapshotOf(t, e), 0},
	} {
		before := try.e.Hash()
		_, err := try.e.Import(try.data, throng.Point{X: float32(try.x)})
		refusedWith(t, err, want)
		expect(t, "the hash after a refusal", try.e.Hash(), before)
	}
}

func TestAnAgentIsWrittenInTodaysVersion(t *testing.T) {
	e, err := throng.New(zone(t), throng.Options{})
	succeed(t, err)
	defer e.Close()
	a, err := e.Import(stored(t, "v1.agent"), throng.Point{})
	succeed(t, err)
	data, err := e.Export(a)
	succeed(t, err)
	expect(t, "the magic and the version", string(data[:12]), "THRONGag\x03\x00\x00\x00")
}
