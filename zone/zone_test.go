package zone_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/throng/throng"
	"github.com/throng/throng/scene"
	"github.com/throng/throng/zone"
)

func pair(world string) zone.Options {
	return zone.Options{World: world, Columns: 2, Rows: 1, CheckpointEvery: 20, Lease: longLease}
}

func withZone(options zone.Options, number int) zone.Options {
	options.Zone = number
	return options
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("want an error with %q, got %v", part, err)
		}
	}
}

func TestAZoneKnowsItsPlaceAndItsGhosts(t *testing.T) {
	games := joinAll(t, startServer(t), pair("w"), scripted)
	runAll(t, games, 3)
	z, e := games[1].zone, games[1].engine
	if z.Bounds() != image.Rect(28, 0, 56, 56) || z.At(throng.Point{X: 27.9}) != 0 || z.At(throng.Point{X: 1e9, Y: -5}) != 1 {
		t.Errorf("zone 1 is %v", z.Bounds())
	}
	ghosts := slices.Collect(z.Ghosts())
	for _, ghost := range ghosts {
		if owner, known := z.Owner(ghost); !known || owner != 0 || e.Position(ghost).X < 13 || e.Team(ghost) != games[0].engine.Team(ghost) {
			t.Errorf("ghost %d is of zone %d, at %v", ghost, owner, e.Position(ghost))
		}
	}
	if stats := z.Stats(); len(ghosts) < 50 || stats.Ghosts != len(ghosts) || stats.Messages != 3 {
		t.Errorf("there are %d ghosts, and the counts are %+v", len(ghosts), stats)
	}
}

// The input here is drawn afresh by each process, so only the stored one gives the same run again.
func TestAReplayTakesTheStoredInputAndTheGamesState(t *testing.T) {
	url, given := startServer(t), [2]map[uint32][]byte{{}, {}}
	drawn := func(number int) func(uint32) []byte {
		return func(tick uint32) []byte {
			if _, again := given[number][tick]; again {
				t.Errorf("zone %d asks twice for the input of tick %d", number, tick)
			}
			given[number][tick] = []byte{byte(rand.Uint32()), byte(rand.Uint32())}[:rand.IntN(3)]
			return given[number][tick]
		}
	}
	games := joinAll(t, url, pair("troubled"), drawn)
	for n, tick := range []uint32{7, 33, 40, 58} {
		runAll(t, games, tick)
		number := n % 2
		if tick == 40 {
			if err := games[number].zone.Checkpoint(deadline(t)); err != nil {
				t.Fatal(err)
			}
		}
		games[number].zone.Close()
		games[number] = joined(t, url, withZone(pair("troubled"), number), drawn(number))
		if g := games[number]; g.engine.Tick()%20 != 0 || g.zone.Replaying() != (tick != 40) {
			t.Errorf("closed at tick %d, the zone goes on from %d, and replays: %v", tick, g.engine.Tick(), g.zone.Replaying())
		}
	}
	got := runAll(t, games, 90)
	again := func(number int) func(uint32) []byte { return func(tick uint32) []byte { return given[number][tick] } }
	sameOutcomes(t, got, runAll(t, joinAll(t, url, pair("calm"), again), 90))
}

func TestAReplayThatGoesAnotherWayIsAnError(t *testing.T) {
	url := startServer(t)
	games := joinAll(t, url, pair("w"), scripted)
	runAll(t, games, 10)
	games[0].zone.Close()
	g := joined(t, url, pair("w"), nil)
	must(g.engine.Spawn(throng.Spawn{At: throng.Point{X: 27, Y: 5}}))
	if err := g.runTo(deadline(t), 10); !errors.Is(err, zone.ErrDiverged) {
		t.Error(err)
	}
}

func TestRecordsLargerThanTheServersLimitWorkAndAreTrimmed(t *testing.T) {
	const limit = 2048
	small := startServer(t, func(o *server.Options) { o.MaxPayload = limit })
	games := joinAll(t, small, pair("w"), scripted)
	runAll(t, games, 65)
	games[1].zone.Close()
	games[1] = joined(t, small, withZone(pair("w"), 1), scripted(1))
	sameOutcomes(t, runAll(t, games, 85), runAll(t, joinAll(t, startServer(t), pair("w"), scripted), 85))
	if stats := games[0].zone.Stats(); stats.Bytes/stats.Messages < limit {
		t.Errorf("a message has only %d bytes", stats.Bytes/stats.Messages)
	}

	for _, g := range games {
		if err := g.zone.Checkpoint(deadline(t)); err != nil {
			t.Fatal(err)
		}
	}
	stream := must(connect(t, small).Stream(deadline(t), "throng_w_1"))
	for subject, want := range map[string]string{"to.0": "tick 84 ", "checkpoint": "tick 85 ", "input": ""} {
		first, err := stream.GetMsg(deadline(t), 1, jetstream.WithGetMsgSubject("throng.w.1."+subject))
		if want == "" && !errors.Is(err, jetstream.ErrMsgNotFound) || want != "" && (err != nil || !strings.HasPrefix(first.Header.Get("Throng-Record"), want)) {
			t.Errorf("%s begins with %+v, %v; want %q", subject, first, err, want)
		}
	}
}

func TestAZoneSaysForWhomItWaits(t *testing.T) {
	t.Parallel()
	url, options := startServer(t), zone.Options{Columns: 2, Rows: 2, Lease: hang}
	ctx, stop := context.WithCancel(deadline(t))
	defer stop()
	var said string
	waiting := withZone(options, 1)
	waiting.Waiting = func(w zone.Wait) {
		if len(w.Neighbours) == 2 {
			w.For = 3 * time.Second
			said = w.String()
			stop()
		}
	}
	g, other, done := joined(t, url, waiting, nil), joined(t, url, withZone(options, 2), nil), make(chan error)
	go func() { done <- other.zone.Step(ctx) }()
	if err := g.zone.Step(ctx); !errors.Is(err, context.Canceled) || !errors.Is(<-done, context.Canceled) || said != "zone 1 has waited 3s for zones [0 3] at tick 0" {
		t.Errorf("%v, after %q", err, said)
	}
	if err := g.zone.Step(deadline(t)); !errors.Is(err, context.Canceled) {
		t.Errorf("the zone has gone on after an error: %v", err)
	}
}

// The old holder's lease is taken from under it, and it is not due to renew it, so the fence must stop it.
func TestTheServerRefusesAZoneThatHasBeenTakenOver(t *testing.T) {
	url, ctx := startServer(t), deadline(t)
	js := connect(t, url)
	games := joinAll(t, url, pair("w"), scripted)
	runAll(t, games, 10)
	if err := must(js.KeyValue(ctx, "throng_w_leases")).Delete(ctx, "0"); err != nil {
		t.Fatal(err)
	}
	old, stream := games[0], must(js.Stream(ctx, "throng_w_0"))
	games[0] = joined(t, url, pair("w"), scripted(0))
	before := must(stream.Info(ctx)).State.LastSeq
	if err := old.zone.Step(ctx); !errors.Is(err, zone.ErrLeaseLost) || must(stream.Info(ctx)).State.LastSeq != before || old.engine.Tick() != 10 {
		t.Errorf("the old holder has gone on: %v", err)
	}
	old.zone.Close()
	if _, err := must(js.KeyValue(ctx, "throng_w_leases")).Get(ctx, "0"); err != nil {
		t.Errorf("the old holder has given up the new one's lease: %v", err)
	}
	sameOutcomes(t, runAll(t, games, 50), runAll(t, joinAll(t, url, pair("calm"), scripted), 50))
}

func TestAProcessThatDoesNotFitIsRefusedAndChangesNothing(t *testing.T) {
	url, ctx := startServer(t), deadline(t)
	js := connect(t, url)
	joined(t, url, pair("w"), nil)
	stream := must(js.Stream(ctx, "throng_w_1"))
	for want, edit := range map[string]func(*zone.Options) *throng.Engine{
		`the layout is "1x2" here and "2x1" there`: func(o *zone.Options) *throng.Engine { o.Columns, o.Rows = 1, 2; return nil },
		`the game's version is "2" here`:           func(o *zone.Options) *throng.Engine { o.Version = "2"; return nil },
		`the margin is "13" here and "12" there`:   func(o *zone.Options) *throng.Engine { o.Margin = 13; return nil },
		"the config is": func(*zone.Options) *throng.Engine {
			config := skirmish(soldiers)
			config.Abilities[0].Cooldown++
			return must(scene.New(config, throng.Options{}))
		},
		"the start is": func(*zone.Options) *throng.Engine {
			e := newGame(nil).engine
			e.SetPosition(7, throng.Point{})
			return e
		},
		"the map is": func(*zone.Options) *throng.Engine {
			e := newGame(nil).engine
			e.SetTile(3, 3, 9)
			return e
		},
	} {
		options := withZone(pair("w"), 1)
		engine := edit(&options)
		if engine == nil {
			engine = newGame(nil).engine
		}
		before := engine.Hash()
		_, err := zone.Join(ctx, js, engine, options)
		if wantError(t, err, want); !errors.Is(err, zone.ErrMismatch) || engine.Hash() != before || must(stream.Info(ctx)).State.LastSeq != 0 {
			t.Errorf("%v, and the engine or the stream may have changed", err)
		}
	}
}

func TestBadOptionsAndMisuseAreErrors(t *testing.T) {
	url, ctx := startServer(t), deadline(t)
	js, engine := connect(t, url), newGame(nil).engine
	for want, options := range map[string]zone.Options{
		"cannot be cut into 0 x 0":   {},
		"letters, digits and":        {Columns: 1, Rows: 1, World: "a.>"},
		"must be at least the 12 of": {Columns: 2, Rows: 1, Margin: 8},
		"must be at least 200ms":     {Columns: 1, Rows: 1, Lease: time.Millisecond},
		"both Save and Restore":      {Columns: 1, Rows: 1, Game: zone.Game{Restore: func([]byte) error { return nil }}},
	} {
		_, err := zone.Join(ctx, js, engine, options)
		wantError(t, err, want)
	}
	_, err := zone.Join(ctx, connect(t, startServer(t, func(o *server.Options) { o.JetStream = false })), engine, zone.Options{Columns: 1, Rows: 1})
	wantError(t, err, "jetstream not enabled")

	for n, misuse := range []func(*throng.Engine){(*throng.Engine).Step, func(e *throng.Engine) { _ = e.Reload(skirmish(soldiers)) }} {
		options := zone.Options{World: fmt.Sprint(n), Columns: 1, Rows: 1}
		g := joined(t, url, options, nil)
		_, err := zone.Join(ctx, js, g.engine, options)
		wantError(t, err, "a zone already")
		misuse(g.engine)
		wantError(t, g.zone.Step(ctx), "the engine has been")
	}
}

func TestACheckpointWithinAStepIsRefusedAndNotStored(t *testing.T) {
	js, ctx, g := connect(t, startServer(t)), deadline(t), newGame(nil)
	options := zone.Options{Columns: 1, Rows: 1}
	options.Game.Update = func([]byte) error {
		if g.engine.Tick() == 1 {
			wantError(t, g.zone.Checkpoint(ctx), "before the last has returned")
		}
		return nil
	}
	g.zone = must(zone.Join(ctx, js, g.engine, options))
	wantError(t, errors.Join(g.zone.Step(ctx), g.zone.Step(ctx)), "tick 1: a call of Step or Checkpoint")
	g.zone.Close()

	next := newGame(nil).engine
	defer must(zone.Join(ctx, js, next, zone.Options{Columns: 1, Rows: 1})).Close()
	if next.Tick() != 0 {
		t.Errorf("the next process starts at tick %d", next.Tick())
	}
}

func TestADamagedMessageStopsTheZoneUntilItIsRemoved(t *testing.T) {
	url, ctx := startServer(t), deadline(t)
	js := connect(t, url)
	want := runAll(t, joinAll(t, url, pair("calm"), scripted), 50)
	for n, c := range []struct{ header, fault string }{
		{"tick 5 sum 0 part 1 of 1", "is not a Throng zone message"},
		{"tick 6 sum 0 part 1 of 1", "the message for tick 5 is missing"},
		{"", "is damaged, or is not a zone's"},
	} {
		options := pair(fmt.Sprint("w", n))
		games := joinAll(t, url, options, scripted)
		runAll(t, games, 5)
		ack := must(js.PublishMsg(ctx, &nats.Msg{Subject: "throng." + options.World + ".1.to.0", Data: []byte("junk"), Header: nats.Header{"Throng-Record": {c.header}}}))
		before := games[0].outcome().Hash
		wantError(t, games[0].zone.Step(ctx), "zone 0, tick 5", fmt.Sprint("message ", ack.Sequence), c.fault)
		if games[0].outcome().Hash != before {
			t.Error("the zone has changed")
		}
		games[0].zone.Close()
		if err := must(js.Stream(ctx, ack.Stream)).DeleteMsg(ctx, ack.Sequence); err != nil {
			t.Fatal(err)
		}
		games[0] = joined(t, url, options, scripted(0))
		sameOutcomes(t, runAll(t, games, 50), want)
	}
}
