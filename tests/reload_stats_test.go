package tests

import (
	"fmt"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

const tunedConfig = `
stat_definition: [{name: Health, defaultValue: 10, onDepletedGrantTag: State.Dead}, {name: Speed, defaultValue: 1, hardMax: 9}, {name: Luck, defaultValue: 1}]
status: [{name: Slow, behaviors: [{StatModifier: {stat: Speed, op: Mul, value: 0.5}}]}]
ai_archetype:
  - {name: A, stats: {Health: 100, Speed: 3}}
  - {name: Heir, extends: A}
  - {name: Absent, extends: A}
  - {name: Other, stats: {Speed: 3}}
`

func tunedWith(t *testing.T, edits ...string) *defs.Config {
	config, err := defs.Parse("tuned.yaml", []byte(strings.NewReplacer(edits...).Replace(tunedConfig)))
	succeed(t, err)
	return config
}

func TestTheGameMayAskForReloadedStats(t *testing.T) {
	g := newHostGame(t, tunedConfig, throng.Options{})
	health, speed := hostMust(g.StatID("Health")), hostMust(g.StatID("Speed"))
	spawn := func(archetype string, stats map[string]float32) throng.Actor {
		return hostMust(g.Spawn(throng.Spawn{Archetype: archetype, Stats: stats}))
	}
	plain, wounded, elite, dead := spawn("A", nil), spawn("A", nil), spawn("A", map[string]float32{"Speed": 8}), spawn("A", nil)
	actors := []throng.Actor{plain, wounded, elite, dead, spawn("Heir", nil), spawn("Other", nil)}
	g.SetStat(wounded, health, 30)
	g.SetStat(dead, health, 0)
	g.ok(g.SetStatus(wounded, "Slow", true))
	stats := func(e *throng.Engine) (all []string) {
		for _, a := range actors {
			all = append(all, fmt.Sprint(e.Stat(a, health), "/", e.Stat(a, speed)))
		}
		return all
	}
	recording := g.Record(1 << 20)
	g.ok(g.Reload(tunedWith(t, "Health: 100, Speed: 3", "Health: 150, Speed: 5")))
	hostEqual(t, "changes", fmt.Sprint(g.StatChanges()), "[{A Health 100 150} {A Speed 3 5} {Heir Health 100 150} {Heir Speed 3 5}]")
	hostEqual(t, "unasked", fmt.Sprint(stats(g.Engine)), "[100/3 30/1.5 100/8 0/3 100/3 10/3]")
	g.Step()
	hostEqual(t, "set", g.ApplyStatChanges(), 6)
	hostEqual(t, "asked", fmt.Sprint(stats(g.Engine)), "[150/5 30/2.5 150/8 0/3 150/5 10/3]")
	hostEqual(t, "set again", g.ApplyStatChanges(), 0)
	g.Step()
	played := hostMust(recording.Seek(g.Tick()))
	hostEqual(t, "played back", fmt.Sprint(stats(played)), fmt.Sprint(stats(g.Engine)))
	hostEqual(t, "hash played back", played.Hash(), g.Hash())
}

func TestWhatCountsAsAChangedStat(t *testing.T) {
	for _, c := range []struct {
		name    string
		edits   []string
		changes string
		set     int
	}{
		{"nothing", nil, "[]", 0},
		{"a default", []string{"Luck, defaultValue: 1", "Luck, defaultValue: 2"}, "[{ Luck 1 2} {A Luck 1 2}]", 2},
		{"an entry that is dropped", []string{"Health: 100, ", ""}, "[{A Health 100 10}]", 1},
		{"a new stat", []string{"Luck", "Fate"}, "[]", 0},
		{"a bound below the old value", []string{"hardMax: 9", "hardMax: 2", "Speed: 3", "Speed: 1.5"}, "[{A Speed 3 1.5}]", 1},
		{"an archetype that is gone", []string{"name: A,", "name: B,", "extends: A", "extends: B"}, "[]", 0},
	} {
		g := newHostGame(t, tunedConfig, throng.Options{})
		g.agent(1, 1)
		hostMust(g.Spawn(throng.Spawn{}))
		before := hostMust(g.Save(nil))
		g.ok(g.Reload(tunedWith(t, c.edits...)))
		hostEqual(t, c.name, fmt.Sprint(g.StatChanges()), c.changes)
		hostEqual(t, c.name+", set", g.ApplyStatChanges(), c.set)
		g.ok(g.Restore(hostMust(g.Save(nil))))
		hostEqual(t, c.name+", after a restore of its own", len(g.StatChanges()), 0)
		g.ok(g.Restore(before))
		hostEqual(t, c.name+", after a restore of the old config", fmt.Sprint(g.StatChanges()), c.changes)
	}
}
