package resolve

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

const (
	defaultCapacity = 4
	maxCapacity     = 64
	maxNavNodes     = 2048
)

// finishRecord fills the defaults of a record, and checks what no rule of a single field can.
func (r *resolver) finishRecord(record any, at *site) {
	switch p := record.(type) {
	case *defs.Settings:
		p.FailureCooldown = cmp.Or(p.FailureCooldown, new(float32(0.5)))
		p.DeadTag = cmp.Or(p.DeadTag, "State.Dead")
		addTag(r.tags, p.DeadTag)
	case *defs.Behavior:
		if p.KeepTask && (!p.Retarget || p.RequiredGoal == nil) {
			r.fault(at.field("keepTask"), "keepTask says what a change of goal does, so it needs retarget and a requiredGoal")
		}
	case *defs.Stat:
		if p.HardMin != nil && p.HardMax != nil && *p.HardMin > *p.HardMax {
			r.fault(at.field("hardMin"), "hardMin is above hardMax")
		}
	case *defs.Ability:
		fillAbility(p)
	case *defs.Team:
		var roles names
		for i, role := range p.Roles {
			if role.Tag != "" && !roles.add(role.Tag) {
				r.fault(at.field("roles").item(i), "duplicate role %s", quote(role.Tag))
			}
		}
	case *defs.Role:
		countOrOne(&p.Count, at)
	case *defs.Terrain:
		r.terrain(p, at)
	case *defs.NavGraph:
		r.navGraph(p, at.field("nodes"))
	case *defs.Domain:
		r.domain(p, at.field("tasks"))
	case *defs.Scene:
		r.scene(p, at)
	}
}

// countOrOne makes an omitted count 1. A file that says 0 means it.
func countOrOne(count *int, at *site) {
	if *count == 0 && !at.has("count") {
		*count = 1
	}
}

func (r *resolver) navGraph(graph *defs.NavGraph, at *site) {
	if len(graph.Nodes) > maxNavNodes {
		r.fault(at, "the graph has %d nodes, more than the limit of %d", len(graph.Nodes), maxNavNodes)
	}
	nodes := names{what: "navigation node"}
	for i, node := range graph.Nodes {
		r.declare(&nodes, node.Name, i, at.item(i))
	}
	for i, node := range graph.Nodes {
		for j, link := range node.Links {
			r.among(&nodes, link, at.item(i).field("links").item(j))
		}
	}
}

func (r *resolver) domain(domain *defs.Domain, at *site) {
	if len(domain.Tasks) == 0 {
		r.fault(at, "the domain %s has no tasks", quote(domain.Name))
	}
	tasks := names{what: "domain task"}
	for i, task := range domain.Tasks {
		r.declare(&tasks, task.Name, i, at.item(i))
	}
	for i, task := range domain.Tasks {
		if _, empty := task.Task.(defs.Succeed); len(task.Methods) > 0 && (!empty || len(task.Effects) > 0) {
			r.fault(at.item(i), "%s has methods, so it is compound and cannot have a task or effects", quote(task.Name))
		}
		if len(task.Methods) > 0 && task.Cost != nil {
			r.fault(at.item(i).field("cost"), "%s has methods, so it is compound and cannot have a cost", quote(task.Name))
		}
		for j, method := range task.Methods {
			for k, name := range method.Subtasks {
				r.among(&tasks, name, at.item(i).field("methods").item(j).field("subtasks").item(k))
			}
		}
	}
}

func (r *resolver) plan(plan *defs.Plan, at *site) {
	plan.MaxSteps = cmp.Or(plan.MaxSteps, 1024)
	i, ok := r.names["domain"].indexOf[plan.Domain]
	if !ok || len(r.in.Domains[i].Tasks) == 0 {
		return
	}
	tasks := names{what: "domain task"}
	for _, task := range r.in.Domains[i].Tasks {
		tasks.add(task.Name)
	}
	plan.Root = cmp.Or(plan.Root, r.in.Domains[i].Tasks[0].Name)
	if plan.Root != "" {
		r.among(&tasks, plan.Root, at.field("root"))
	}
}

// fillCapacities makes room for the largest scan of each goal that gives no capacity, and all the room there is for one
// that events combine into. So it does for one that Best picks from, if a scan for it has no maxResults: the best may be
// any of those that the scan finds.
func (r *resolver) fillCapacities() {
	most, unlimited := map[string]int{}, map[string]int{}
	for _, b := range r.out.Behaviors {
		if b.RequiredGoal != nil && b.RequiredGoal.Selector == defs.BestGoal {
			unlimited[b.RequiredGoal.GoalDef] = maxCapacity
		}
	}
	for _, generator := range r.out.Generators {
		if on, ok := generator.Generator.(defs.OnEvent); ok && on.Combine != defs.CombineReplace {
			most[on.GeneratedGoal] = maxCapacity
		}
		scan, _ := generator.Generator.(defs.SpatialScan)
		switch query := scan.Query.(type) {
		case defs.SphereScan:
			most[scan.GeneratedGoal] = max(most[scan.GeneratedGoal], cmp.Or(query.Shape.MaxResults, unlimited[scan.GeneratedGoal]))
		case defs.ConeScan:
			most[scan.GeneratedGoal] = max(most[scan.GeneratedGoal], cmp.Or(query.Shape.MaxResults, unlimited[scan.GeneratedGoal]))
		default:
			kinds.Unhandled("resolving", query)
		}
	}
	for i := range r.out.Goals {
		goal := &r.out.Goals[i]
		goal.Capacity = cmp.Or(goal.Capacity, min(max(defaultCapacity, most[goal.Name]), maxCapacity))
	}
}

// liftModifiers makes a record of each modifier that a status has inline, named after the status.
func (r *resolver) liftModifiers() {
	for _, status := range r.out.Statuses {
		for i, behavior := range status.Behaviors {
			inline, ok := behavior.(defs.AIModifierInline)
			if !ok {
				continue
			}
			name := status.Name
			for n := i + 1; name == "" || !r.names["modifier"].add(name); n++ {
				name = status.Name + "#" + strconv.Itoa(n)
			}
			r.out.Modifiers = append(r.out.Modifiers, defs.Modifier{Name: name, Data: inline})
			status.Behaviors[i] = defs.AIModifier{ModifierID: name}
		}
	}
}

// registered checks the name of one of the game's own nodes.
func (r *resolver) registered(what, name string, at *site) {
	if r.host == nil || name == "" {
		return
	}
	known := map[string][]string{"action": r.host.Actions, "condition": r.host.Conditions, "number": r.host.Numbers}[what]
	if !slices.Contains(known, name) {
		r.unknown(at.field("name"), "registered Go "+what, name, slices.Sorted(slices.Values(known)))
	}
}
