package zone_test

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/save/journal"
	"github.com/throng/throng/zone"
)

// startRelease starts a server on the store that the release of version 1 wrote.
func startRelease(t *testing.T) string { return startStored(t, "testdata/version1.zip") }

func startStored(t *testing.T, path string) string {
	archive := must(zip.OpenReader(path))
	defer archive.Close()
	return startServer(t, func(o *server.Options) {
		if err := os.CopyFS(o.StoreDir, archive); err != nil {
			t.Fatal(err)
		}
	})
}

func (w storedWorld) open(t *testing.T, url string, number int) *courierGame {
	t.Helper()
	g, options := newCourierGame(courierConfig()), w.options(number)
	options.CheckpointEvery = 25
	if err := g.join(deadline(t), connect(t, url), options, nil); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.zone.Close)
	return g
}

func (w storedWorld) openAll(t *testing.T, url string) (games []*courierGame) {
	t.Helper()
	for n := range w.checkpoints {
		games = append(games, w.open(t, url, n))
	}
	return games
}

// checkWhole demands that each stored input has been taken once, and that each actor has one zone, with the game's data.
func (w storedWorld) checkWhole(t *testing.T, games []*courierGame) {
	t.Helper()
	owners, want, born := map[throng.Actor]int{}, make([]uint32, actorsAtStart), []uint32(nil)
	for n, g := range games {
		var inputs []uint32
		for tick := range w.stopped {
			if hasInput(n, tick) {
				inputs = append(inputs, tick)
			}
		}
		if want = append(want, inputs...); !slices.Equal(g.saved.Inputs, inputs) {
			t.Errorf("zone %d has had the inputs of ticks %v, not %v", n, g.saved.Inputs, inputs)
		}
		if actors := slices.Sorted(g.engine.Actors()); !slices.Equal(actors, slices.Sorted(maps.Keys(g.saved.Born))) {
			t.Errorf("zone %d has the actors %v, and its game has %v", n, actors, g.saved.Born)
		}
		for actor := range g.engine.Actors() {
			if other, twice := owners[actor]; twice {
				t.Errorf("zones %d and %d both have actor %d", other, n, actor)
			}
			owners[actor], born = n, append(born, g.saved.Born[actor])
		}
	}
	slices.Sort(want)
	if slices.Sort(born); !slices.Equal(born, want) {
		t.Errorf("the actors are of ticks %v, not %v", born, want)
	}
}

func hashesOf(games []*courierGame) (hashes []uint64) {
	for _, g := range games {
		hashes = append(hashes, g.engine.Hash())
	}
	return hashes
}

// settled is a tick by which every courier has had the time for a round.
const settled = 110

func TestTheWorldsOfVersion1OpenWhole(t *testing.T) {
	expectWhole(t, startRelease(t), storedWorlds)
}

func TestTheWorldsOfVersion2OpenWhole(t *testing.T) {
	const path = "testdata/version2.zip"
	if *store {
		writeStore(t, path)
	}
	expectWhole(t, startStored(t, path), append(slices.Clone(storedWorlds), amendedWorld))
}

func expectWhole(t *testing.T, url string, worlds []storedWorld) {
	js := connect(t, url)
	for _, w := range worlds {
		t.Run(w.name, func(t *testing.T) {
			// Under the rules that it was founded with, a zone replays exactly and has nothing to catch up with.
			upgraded := w.name == amendedWorld.name || charterOf(t, js, w.name)["version of rules"] != fmt.Sprint(journal.Rules)
			games := w.openAll(t, url)
			for n, g := range games {
				if g.engine.Tick() != w.checkpoints[n] || g.zone.Replaying() != (w.checkpoints[n] < w.stopped) {
					t.Errorf("zone %d goes on from tick %d, and replays: %v", n, g.engine.Tick(), g.zone.Replaying())
				}
				if got := g.describeActors(); w.checkpoints[n] > 0 && !slices.Equal(got, g.saved.Actors) {
					t.Errorf("zone %d has\n%q\nand had\n%q", n, got, g.saved.Actors)
				}
			}
			runCouriers(t, games, w.stopped, nil)
			w.checkWhole(t, games)
			for n, g := range games {
				if behind := upgraded && w.checkpoints[n] < slices.Max(w.checkpoints); g.idle[true] > 0 || behind != (g.idle[false] > 0) {
					t.Errorf("zone %d has taken on %d whose behavior was aborted with its onEnd, and %d without", n, g.idle[false], g.idle[true])
				}
			}

			var woke []uint32
			runCouriers(t, games, settled, func(n int) error {
				for e := range games[n].engine.Events() {
					if e.Name == "Sleep" && e.Kind == throng.Succeeded {
						woke = append(woke, e.Tick)
					}
				}
				return nil
			})
			if w.checkWhole(t, games); !slices.Equal(woke, []uint32{70}) {
				t.Errorf("the sleeper wakes at ticks %v", woke)
			}
			for _, g := range games {
				for a := range g.engine.Actors() {
					if running, _ := g.engine.BehaviorInstance(a); running.Behavior() == "Carry" && g.engine.Stat(a, must(g.engine.StatID("Rounds"))) == 0 {
						t.Errorf("courier %d has never ended a round", a)
					}
				}
			}
		})
	}
}

// dying is a connection that is lost after some writes to the zones' streams.
type dying struct {
	jetstream.JetStream
	writes int
}

func (d *dying) wrote() {
	if d.writes--; d.writes == 0 {
		d.Conn().Close()
	}
}

func (d *dying) Publish(ctx context.Context, subject string, data []byte, options ...jetstream.PublishOpt) (*jetstream.PubAck, error) {
	defer d.wrote()
	return d.JetStream.Publish(ctx, subject, data, options...)
}

func (d *dying) PublishMsg(ctx context.Context, m *nats.Msg, options ...jetstream.PublishOpt) (*jetstream.PubAck, error) {
	defer d.wrote()
	return d.JetStream.PublishMsg(ctx, m, options...)
}

func TestAnUpgradeSurvivesCrashes(t *testing.T) {
	t.Parallel()
	// The writes are a fence for each zone, a list for each that must catch up, and then the zone's own fence.
	for n, writes := range map[int]int{1: 4, 3: 4, 4: 2} {
		w := storedWorlds[n]
		t.Run(w.name, func(t *testing.T) {
			t.Parallel()
			calm := w.openAll(t, startRelease(t))
			runCouriers(t, calm, settled, nil)

			url := startRelease(t)
			if err := newCourierGame(courierConfig()).join(deadline(t), &dying{connect(t, url), writes}, w.options(1), nil); !errors.Is(err, nats.ErrConnectionClosed) {
				t.Fatal(err)
			}
			games := w.openAll(t, url)
			for turn, tick := range []uint32{16, 23, 28, 33, 34, 43, 44, 45, 49, 53} {
				runCouriers(t, games, tick, nil)
				for n := range games {
					if turn%4 == n || turn%4 == 3 {
						games[n].zone.Close()
						games[n] = w.open(t, url, n)
					}
				}
			}
			runCouriers(t, games, settled, nil)
			if w.checkWhole(t, games); !slices.Equal(hashesOf(games), hashesOf(calm)) {
				t.Errorf("the hashes are %x, and undisturbed %x", hashesOf(games), hashesOf(calm))
			}
		})
	}
}

func TestZonesMayAllJoinAnOlderWorldAtOnce(t *testing.T) {
	url, w, ctx := startRelease(t), storedWorlds[3], deadline(t)
	games, faults := make([]*courierGame, 3), make([]error, 3)
	var joining sync.WaitGroup
	for n := range games {
		js := connect(t, url)
		games[n] = newCourierGame(courierConfig())
		joining.Go(func() { faults[n] = games[n].join(ctx, js, w.options(n), nil) })
	}
	joining.Wait()
	if err := errors.Join(faults...); err != nil {
		t.Fatal(err)
	}
	for _, g := range games {
		defer g.zone.Close()
	}
	runCouriers(t, games, 60, nil)
	if w.checkWhole(t, games); charterOf(t, connect(t, url), w.name)["epochs"] != "[44]" {
		t.Error(charterOf(t, connect(t, url), w.name))
	}
}

func charterOf(t *testing.T, js jetstream.JetStream, world string) (charter map[string]string) {
	entry := must(must(js.KeyValue(deadline(t), "throng_"+world)).Get(deadline(t), "charter"))
	if err := json.Unmarshal(entry.Value(), &charter); err != nil {
		t.Fatal(err)
	}
	return charter
}

// setRules makes a stopped world one of other rules than today's.
func setRules(t *testing.T, js jetstream.JetStream, world string, rules int) {
	charter := charterOf(t, js, world)
	charter["version of rules"] = fmt.Sprint(rules)
	must(must(js.KeyValue(deadline(t), "throng_"+world)).Put(deadline(t), "charter", must(json.Marshal(charter))))
}

func TestAnOlderWorldTakesNewTermsOnce(t *testing.T) {
	url, w, ctx := startRelease(t), storedWorlds[3], deadline(t)
	js, config := connect(t, url), courierConfig()
	config.Abilities[0].Cooldown++
	// The zones must keep their shares of the spawn numbers, though the scene now takes more.
	for range 5 {
		config.Scene.Actors = append(config.Scene.Actors, config.Scene.Actors[actorsAtStart-1])
	}
	var games []*courierGame
	for n := range 3 {
		g, options := newCourierGame(config), w.options(n)
		options.Version, options.Margin, options.Slack, options.Lease = "2", 9, 1, longLease+time.Duration(n)*time.Second
		if err := g.join(ctx, js, options, nil); err != nil {
			t.Fatal(err)
		}
		defer g.zone.Close()
		games = append(games, g)
	}
	runCouriers(t, games, 60, nil)
	if w.checkWhole(t, games); must(must(js.KeyValue(ctx, "throng_uneven_leases")).Status(ctx)).TTL() != longLease {
		t.Error("the world has not taken the lease of the first to join")
	}
	err := newCourierGame(courierConfig()).join(ctx, js, w.options(1), nil)
	wantError(t, err, "does not fit", "the config is", `the game's version is "" here and "2" there`, `the margin is "8" here and "9" there`)
}

func TestAnOlderWorldRefusesWhatItCannotTake(t *testing.T) {
	url, ctx := startRelease(t), deadline(t)
	js := connect(t, url)
	refused := func(w storedWorld, edit func(*defs.Config), parts ...string) {
		t.Helper()
		config, before := courierConfig(), charterOf(t, js, w.name)
		edit(config)
		g := newCourierGame(config)
		hash := g.engine.Hash()
		err := g.join(ctx, js, w.options(0), nil)
		if wantError(t, err, parts...); !errors.Is(err, zone.ErrMismatch) || g.engine.Hash() != hash || !maps.Equal(charterOf(t, js, w.name), before) {
			t.Errorf("%v, and the engine or the charter may have changed", err)
		}
	}
	clean, same := storedWorlds[0], func(*defs.Config) {}
	refused(storedWorld{name: "clean", columns: 2, rows: 1}, same, `the layout is "2x1" here and "3x1" there`)
	refused(clean, func(c *defs.Config) { c.Scene.Seed = 5 }, `the seed is "5" here`)
	refused(clean, func(c *defs.Config) { c.Scene.TickRate = 20 }, `the tick rate is "20" here and "10" there`)
	refused(clean, func(c *defs.Config) { c.Archetypes[3].Name, c.Scene.Actors[1].Archetype = "Napper", "Napper" }, `["Sleeper"], which the config lacks`)
	refused(storedWorlds[4], func(c *defs.Config) { c.Scene.Actors = c.Scene.Actors[1:] }, "zone 0 has no checkpoint", "the start is")

	// A zone of the release shows itself by writing its lease.
	leases := must(js.Stream(ctx, "KV_throng_clean_leases")).CachedInfo().Config
	leases.MaxAge = hang
	must(js.UpdateStream(ctx, leases))
	bucket := must(js.KeyValue(ctx, "throng_clean_leases"))
	must(bucket.PutString(ctx, "2", "process 1"))
	running, stop := context.WithCancel(ctx)
	var renewing sync.WaitGroup
	renewing.Go(func() {
		for ; running.Err() == nil; time.Sleep(20 * time.Millisecond) {
			_, _ = bucket.PutString(running, "2", "process 1")
		}
	})
	refused(clean, same, "while its zone 2 is running", fmt.Sprintf(`the version of rules is "%d" here and "2" there`, journal.Rules))
	stop()
	renewing.Wait()

	young := storedWorlds[2]
	young.open(t, url, 0).zone.Close()
	setRules(t, js, young.name, journal.Rules+1)
	refused(young, same, "the version of rules is")
}

// Each world is upgraded twice, the second time perhaps while it is catching up from the first.
func TestNobodyIsLostOrDoubledWhereverTheCheckpointsAre(t *testing.T) {
	url := startServer(t)
	js := connect(t, url)
	for seed := range uint64(4) {
		r := rand.New(rand.NewPCG(seed, 21))
		w := storedWorld{name: fmt.Sprint("w", seed), columns: 2 + r.IntN(3), rows: 1 + r.IntN(2), stopped: 30 + r.Uint32N(30)}
		for range w.columns * w.rows {
			w.checkpoints = append(w.checkpoints, r.Uint32N(w.stopped+1)*min(r.Uint32N(6), 1))
		}
		t.Run(fmt.Sprint(w), func(t *testing.T) {
			w.write(t, url)
			setRules(t, js, w.name, journal.Rules-1)
			games := w.openAll(t, url)
			runCouriers(t, games, r.Uint32N(w.stopped+20), nil)
			for _, g := range games {
				if r.IntN(2) == 0 {
					if err := g.zone.Checkpoint(deadline(t)); err != nil {
						t.Fatal(err)
					}
				}
				g.zone.Close()
			}
			setRules(t, js, w.name, journal.Rules-1)
			games = w.openAll(t, url)
			runCouriers(t, games, w.stopped+20, nil)
			w.checkWhole(t, games)
		})
	}
}
