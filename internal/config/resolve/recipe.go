package resolve

import (
	"errors"
	"maps"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/source"
)

// Recipe is all that it takes to resolve the records of a config again, without its files, scene, stubs and tests.
// Snapshots store it by the names of its fields.
type Recipe struct {
	Config defs.Config
	Host   Host
	// These are what the whole config was found to have, in its scene too.
	Tags, Events []string
	Vars         []Var
	// Written are the variables that are written or declared, Computed those that are given a computed place, and
	// Timed those that are linked to `time`.
	Written, Computed, Timed []string
	// Zeros are the keys of the fields that a file gave, though their value is zero.
	Zeros []uint64
	// ReadsVelocity is set if the config does, if only in its scene.
	ReadsVelocity bool
}

// findings is what a pass has learnt that its result does not show.
type findings struct {
	written map[string]bool
	zeros   *zeros
}

// zeros notes the answers of site.has. A key is a salt, and so does not depend on the order of records.
type zeros struct {
	given map[uint64]bool
	// recalled is set if there are no files to ask.
	recalled bool
}

// Recipe shares memory with the config that was resolved.
func (r *Resolved) Recipe(cfg *defs.Config, host Host) Recipe {
	p := Recipe{Config: *cfg, Host: host, Tags: r.TagNames, Events: r.EventNames, Vars: r.Vars,
		Written: slices.Sorted(maps.Keys(r.findings.written)), Zeros: slices.Sorted(maps.Keys(r.findings.zeros.given)),
		Computed: slices.Sorted(maps.Keys(r.computed)), Timed: slices.Sorted(maps.Keys(r.timed)), ReadsVelocity: r.readsVelocity}
	p.Config.Scene, p.Config.Stubs, p.Config.Tests = nil, nil, nil
	return p
}

// Resolve checks the config as Config does.
func (p *Recipe) Resolve() (*Resolved, error) {
	vars := newVariables(setOf(p.Written))
	vars.solved, vars.computed = true, setOf(p.Computed)
	for _, v := range p.Vars {
		if v.Type > defs.TextVar {
			return nil, errors.New("a variable is of no known type")
		}
		vars.declare(v.Name, v.Type)
		vars.about(v.Name)
	}
	r := newResolverWith(&p.Config, &p.Host, vars, &zeros{given: setOf(p.Zeros), recalled: true})
	r.tags, r.events = setOf(p.Tags), setOf(p.Events)
	if bounded, acyclic := r.measure(); bounded {
		r.pass(acyclic)
	}
	if r.faults.Len() > 0 {
		return nil, defs.Faults(source.Sorted[defs.Fault](&r.faults))
	}
	if r.usesTime {
		r.out.findTimed()
	}
	if r.out.timed == nil && len(p.Timed) > 0 {
		r.out.timed = map[string]bool{}
	}
	maps.Copy(r.out.timed, setOf(p.Timed))
	r.out.findMotion()
	r.out.readsVelocity = r.out.readsVelocity || p.ReadsVelocity
	return &r.out, nil
}

func setOf[T comparable](list []T) map[T]bool {
	set := map[T]bool{}
	for _, item := range list {
		set[item] = true
	}
	return set
}
