package resolve

import (
	"maps"
	"reflect"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/source"
)

// Config checks a config and rewrites it into plain form. Its error is defs.Faults. It does not change cfg.
func Config(cfg *defs.Config, host Host) (*Resolved, error) {
	if cfg == nil {
		return nil, defs.Faults{{File: "config", Message: "the config is nil"}}
	}
	r := settle(cfg, &host)
	if r.faults.Len() > 0 {
		return nil, defs.Faults(source.Sorted[defs.Fault](&r.faults))
	}
	if r.usesTime {
		r.out.findTimed()
	}
	r.out.findMotion()
	return &r.out, nil
}

// resolver makes one pass over a config.
type resolver struct {
	in  *defs.Config
	out Resolved
	// host is nil while the game's nodes are not known: then any name may be one.
	host *Host
	// root is the site of the config, and table that of the table whose record was last asked for.
	root, table *site
	faults      source.Faults

	// names holds what can be referred to, by the word in a field's ref rule.
	names map[string]*names
	// later holds the references to gates and interrupts, which are declared wherever they stand.
	later        []reference
	tags, events map[string]bool
	vars         *variables
	// joined lists the teams that SetTeam effects name.
	joined []string
	// expanded marks the shared tasks that some RunTask has used. It is nil if they form a cycle.
	expanded map[string]bool
	// goalAims are those of the behaviors that have a goal.
	goalAims, domainAims map[string]*aims
	usesTime             bool
}

// settle makes as many passes as it takes to know the variables: one to find them, one more if
// expressions use names with dots, and one with their types. It gives the last.
func settle(cfg *defs.Config, host *Host) *resolver {
	first := newResolver(cfg, host, newVariables(nil))
	if first.faults.Full() {
		return first
	}
	bounded, acyclic := first.measure()
	if !bounded {
		return first
	}
	var cycles source.Faults
	cycles.Merge(&first.faults)
	r := first.pass(acyclic)
	if r.vars.dotted {
		r = newResolver(cfg, host, newVariables(r.vars.written)).pass(acyclic)
	}
	if r.vars.guessed {
		r = newResolver(cfg, host, r.vars.solve()).pass(acyclic)
	}
	r.faults.Merge(&cycles)
	return r
}

func newResolver(cfg *defs.Config, host *Host, vars *variables) *resolver {
	return newResolverWith(cfg, host, vars, &zeros{given: map[uint64]bool{}})
}

func newResolverWith(cfg *defs.Config, host *Host, vars *variables, written *zeros) *resolver {
	r := &resolver{in: cfg, host: host, root: rootOf(cfg), vars: vars, tags: map[string]bool{}, events: map[string]bool{}}
	r.root.zeros, r.out.findings = written, findings{vars.written, written}
	r.goalAims, r.domainAims = map[string]*aims{}, map[string]*aims{}
	r.out.places = places{source.OriginOf(cfg), map[string]map[string]int{}}
	r.index()
	return r
}

func (r *resolver) pass(expand bool) *resolver {
	if expand {
		r.expanded = map[string]bool{}
	}
	r.declareVariables()
	in, out := reflect.ValueOf(r.in).Elem(), reflect.ValueOf(&r.out.Config).Elem()
	for _, table := range kinds.Config.Fields {
		if table.GoName == "SharedTasks" || table.GoName == "Stubs" || table.GoName == "Tests" {
			continue
		}
		records := table.In(out)
		records.Set(table.In(in))
		if records.Kind() != reflect.Slice {
			r.field(out, kinds.Config, table, r.root)
			continue
		}
		detach(records)
		for i := range records.Len() {
			name := recordName(records.Index(i))
			records.Index(i).Field(0).SetString(name)
			r.structure(records.Index(i), r.record(table.Name(), i, name))
			// Unless variables were guessed at, another pass would find the same faults.
			if r.faults.Full() && !r.vars.dotted && !r.vars.guessed {
				return r
			}
		}
	}
	r.inherit()
	r.checkOffers()
	r.unusedSharedTasks()
	r.checkStubs(r.in.Stubs, r.root.field("stubs"))
	r.checkTests()
	r.checkLater()
	r.checkGroups()
	r.checkAims()
	r.finishDoors()
	r.checkBuildings()
	r.checkTerrains()
	r.findGaits()
	r.checkLinks()
	r.fillCapacities()
	r.includeDead()
	r.liftModifiers()
	r.collect()
	return r
}

// collect lists the names that are declared by use.
func (r *resolver) collect() {
	for _, tag := range r.out.Tags {
		addTag(r.tags, tag.Name)
	}
	for _, event := range r.out.Events {
		r.events[event.Name] = true
	}
	r.out.TagNames = slices.Sorted(maps.Keys(r.tags))
	r.out.EventNames = slices.Sorted(maps.Keys(r.events))
	r.out.Vars, r.out.computed = r.vars.list(r.out.VarKeys), r.vars.computed

	var teams names
	for _, team := range r.out.Teams {
		teams.add(team.Name)
	}
	if r.out.Scene != nil {
		for _, actor := range r.out.Scene.Actors {
			teams.add(actor.Team)
		}
	}
	for _, team := range r.joined {
		teams.add(team)
	}
	r.out.TeamNames = teams.list
}
