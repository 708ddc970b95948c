package zone

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/journal"
	"github.com/throng/throng/internal/save/snapshot"
	"github.com/throng/throng/zone/internal/border"
	"github.com/throng/throng/zone/internal/link"
)

// worldVersion is that of what a world keeps on the server: its charter, its subjects and their headers.
const worldVersion = 2

// charter is what the processes of a world agree on.
type charter struct {
	// identity is what the world is, and never changes. terms are what it runs under, and hold for one epoch.
	identity, terms facts

	// digest marks the world's messages and checkpoints, in all its epochs.
	digest uint64
	// unspawned is the first number that no actor had when the world began.
	unspawned ecs.Entity
	epochs    link.Epochs
}

// facts are values by the names that errors call them. Servers store these names.
type facts map[string]string

const (
	formatName, rulesName     = "format version", "version of rules"
	mapName, sizeName         = "map", "map's size"
	startName, startForm      = "start", "tick %d, %d actors, %016x"
	digestName, digestForm    = "digest", "%016x"
	unspawnedName, epochsName = "first spawn number", "epochs"
)

// charterOf is the charter of a world that this process would found.
func charterOf(s *sim.Sim, plan *border.Plan, o *Options) *charter {
	c := &charter{unspawned: plan.Unspawned}
	c.identity = facts{
		"layout":    fmt.Sprintf("%dx%d", plan.Columns, plan.Rows),
		sizeName:    fmt.Sprintf("%dx%d", plan.Width, plan.Height),
		"seed":      fmt.Sprint(s.World.Seed),
		"tick rate": fmt.Sprint(s.Program.Rate),
	}
	if floors := s.World.Floors; floors != nil {
		c.identity[sizeName] = fmt.Sprintf("%d floors of %v", floors.Count(), floors.Sizes())
	}
	c.terms = facts{
		formatName:       fmt.Sprint(worldVersion),
		rulesName:        fmt.Sprint(journal.Rules),
		"game's version": o.Version,
		"config":         fmt.Sprintf(digestForm, snapshot.FingerprintWhole(s)),
		mapName:          fmt.Sprintf(digestForm, s.Move.MapDigest()),
		startName:        fmt.Sprintf(startForm, s.World.Now, s.World.ECS.Len(), digestActors(s)),
		"margin":         fmt.Sprint(plan.Margin),
		"slack":          fmt.Sprint(plan.Slack),
		"engine's set-up": fmt.Sprintf("HostMoves %v, Avoidance %v, Sight %v, Path %v, PathBudget %d, Script %v",
			s.World.Host.Moves, s.World.Host.Avoids, s.World.Host.Sight != nil, s.World.Host.Path != nil, s.Settings.PathBudget, s.Settings.Script),
	}
	c.digest = c.identity.digest() + c.terms.digest()
	return c
}

// stored is one flat object of strings, so that every release can read it and say what differs.
func (c *charter) stored() link.Charter {
	epochs, _ := json.Marshal(append([]uint32{}, c.epochs...)) // numbers always have a form
	flat := link.Charter{digestName: fmt.Sprintf(digestForm, c.digest), unspawnedName: fmt.Sprint(c.unspawned), epochsName: string(epochs)}
	maps.Copy(flat, c.identity)
	maps.Copy(flat, c.terms)
	return flat
}

// readCharter takes for terms all that this process does not know as something else.
func readCharter(flat link.Charter, own *charter) (*charter, error) {
	c := &charter{identity: facts{}, terms: facts(flat)}
	if c.terms[formatName] == "1" {
		if err := migrateCharter(c.terms, own); err != nil {
			return nil, err
		}
	}
	take := func(name string) string {
		defer delete(c.terms, name)
		return c.terms[name]
	}
	for name := range own.identity {
		c.identity[name] = take(name)
	}
	_, badDigest := fmt.Sscanf(take(digestName), digestForm, &c.digest)
	_, badNumber := fmt.Sscan(take(unspawnedName), &c.unspawned)
	return c, errors.Join(badDigest, badNumber, json.Unmarshal([]byte(take(epochsName)), &c.epochs))
}

// migrateCharter gives a charter of version 1 the names of today.
func migrateCharter(old facts, own *charter) error {
	old[digestName], old[epochsName] = fmt.Sprintf(digestForm, old.digest()), "[]"
	delete(old, "lease")
	delete(old, "number of replicas")
	var size, tiles string
	_, badMap := fmt.Sscan(old[mapName], &size, &tiles)
	old[sizeName], old[mapName] = size, tiles

	// It says how many actors the world began with, and not how many more the game had despawned by then.
	then, badStart := actorsAtStart(old)
	now, _ := actorsAtStart(own.terms)
	old[unspawnedName] = fmt.Sprint(own.unspawned - now + then)
	return errors.Join(badMap, badStart)
}

func actorsAtStart(terms facts) (actors ecs.Entity, err error) {
	_, err = fmt.Sscanf(terms[startName], startForm, new(uint32), &actors, new(uint64))
	return actors, err
}

// supersedes reports whether a charter is that of a later release of the engine than another.
func (c *charter) supersedes(other *charter) (later bool) {
	for _, name := range []string{formatName, rulesName} {
		own, _ := strconv.Atoi(c.terms[name])
		theirs, err := strconv.Atoi(other.terms[name])
		if err != nil || own < theirs {
			return false
		}
		later = later || own > theirs
	}
	return later
}

// differences compares some of this process's facts with the world's, or all if none is named.
func (f facts) differences(worlds facts, names ...string) (list []string) {
	if len(names) == 0 {
		all := maps.Clone(f)
		maps.Copy(all, worlds)
		names = slices.Sorted(maps.Keys(all))
	}
	for _, name := range names {
		if f[name] != worlds[name] {
			list = append(list, fmt.Sprintf("the %s is %q here and %q there", name, f[name], worlds[name]))
		}
	}
	return list
}

func (f facts) digest() (sum uint64) {
	for name, value := range f {
		if value != "" {
			sum += fmath.Fold(fmath.HashString(name), fmath.HashString(value))
		}
	}
	return sum
}

// digestActors reads only what a game can see, so that it outlasts a change to what Hash covers.
func digestActors(s *sim.Sim) (sum uint64) {
	for _, t := range s.World.Tables {
		archetype := fmath.HashString(t.Archetype)
		for r := range t.Living() {
			h := fmath.Fold(archetype+uint64(r.ID()), fmath.HashString(r.Team().Name)+fmath.HashString(s.Names.Of(r.ID()))<<1)
			for _, stat := range s.Program.Stats.All {
				h = fmath.Fold(h, uint64(math.Float32bits(r.Float(stat.Base))))
			}
			sum += state.FoldPoints(h, r.Position())
		}
	}
	return sum
}
