package resolve

import (
	"cmp"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

func (r *resolver) task(task defs.Task, at *site) defs.Task {
	switch t := concrete(task).(type) {
	case defs.WithLocalVar:
		body := at.field("body")
		t.Bindings, body.locals = r.bind(t.Bindings, at.field("bindings"))
		t.Body = r.task(t.Body, body)
		return t
	case defs.Named:
		// Naming a task leaves its random streams as they were.
		body := at.field("body")
		body.salt = at.salt
		return defs.WithLocalVar{Name: t.Name, Description: t.Description, Body: r.task(t.Body, body)}
	case defs.RunTask:
		return r.runTask(t, at)
	case defs.Patrol:
		points := t.Points
		t.Points = nil
		t = resolved(r, t, t, at)
		t.Points = r.route(points, at.field("points"))
		return placedOnEntry(t)
	}
	return placedOnEntry(resolved(r, task, defs.Task(defs.Succeed{}), at))
}

func (r *resolver) runTask(run defs.RunTask, at *site) defs.Task {
	bindings, locals := r.bind(run.Bindings, at.field("bindings"))
	expansion := defs.WithLocalVar{Bindings: bindings, Body: defs.Succeed{}}
	if run.SharedTask == "" {
		r.missing("RunTask", "sharedTask", at)
		return expansion
	}
	expansion.Label = r.refer("task", run.SharedTask, at.field("sharedTask"))
	if i, ok := r.names["task"].indexOf[expansion.Label]; ok && r.expanded != nil {
		r.expanded[expansion.Label] = true
		body := r.record("shared_ai_task", i, expansion.Label).field("task")
		body.salt, body.locals = at.field("task").salt, locals
		body.instant, body.aims = at.instant, at.aims
		expansion.Body = r.task(r.in.SharedTasks[i].Task, body)
	}
	return expansion
}

// unusedSharedTasks checks the shared tasks that nothing runs. Any variable in one may be a parameter,
// so nothing is learnt or checked about those.
func (r *resolver) unusedSharedTasks() {
	vars := r.vars
	r.vars = newVariables(nil)
	r.vars.loose = true
	for _, name := range r.names["task"].list {
		if i := r.names["task"].indexOf[name]; !r.expanded[name] {
			r.task(r.in.SharedTasks[i].Task, r.record("shared_ai_task", i, name).field("task"))
		}
	}
	r.vars = vars
}

func (r *resolver) machine(m *defs.StateMachine, at *site) {
	if len(m.States) == 0 {
		r.missing("StateMachine", "states", at)
		return
	}
	states := names{what: "state"}
	for i, state := range m.States {
		here := at.field("states").item(i)
		r.declare(&states, state.Name, i, here)
		if state.Name == defs.AnyState {
			r.fault(here.field("name"), "a state cannot be named %s: in a transition that means every state", defs.AnyState)
		}
		m.States[i].OnEnter = r.instant(state.OnEnter, "onEnter", here)
		m.States[i].OnExit = r.instant(state.OnExit, "onExit", here)
	}
	m.Initial = cmp.Or(m.Initial, m.States[0].Name)
	if m.Initial != "" {
		r.among(&states, m.Initial, at.field("initial"))
	}
	for i := range m.Transitions {
		t, here := &m.Transitions[i], at.field("transitions").item(i)
		if !states.has(t.From) && (t.From == "" || t.From == "*" || strings.EqualFold(t.From, defs.AnyState)) {
			t.From = defs.AnyState
		} else {
			r.among(&states, t.From, here.field("from"))
		}
		if t.To != "" {
			r.among(&states, t.To, here.field("to"))
		}
	}
}

// instant refuses a task that can outlast its tick. Whether a Go action will cannot be known, so a task
// with one is raced against a Fail, which aborts it if it is still running.
func (r *resolver) instant(task defs.Task, field string, at *site) defs.Task {
	if slow := firstTask(task, func(t defs.Task) bool { return lasts(t, r.ability) && !isAction(t) }); slow != nil {
		r.fault(at.field(field), "%s must be an instant task, but %s can take more than one tick", field, quote(Format(slow)))
	}
	if firstTask(task, isAction) == nil {
		return task
	}
	return defs.Parallel{Policy: defs.WaitAny, Tasks: []defs.Task{task, defs.Fail{}}}
}

func isAction(task defs.Task) bool {
	_, is := task.(defs.Action)
	return is
}

func (r *resolver) ability(name string) defs.Ability {
	if i, ok := r.names["ability"].indexOf[name]; ok {
		return r.in.Abilities[i]
	}
	return defs.Ability{}
}

// Lasting is the first node of a resolved task that may outlast the tick it starts on, or nil if the task is instant.
func Lasting(task defs.Task, ability func(name string) defs.Ability) defs.Task {
	return firstTask(task, func(t defs.Task) bool { return lasts(t, ability) })
}

// firstTask is the first node of a tree that passes a test, or nil.
func firstTask(task defs.Task, passes func(defs.Task) bool) defs.Task {
	if passes(task) {
		return task
	}
	for _, child := range children(task) {
		if found := firstTask(child, passes); found != nil {
			return found
		}
	}
	return nil
}

// children lists the tasks in a task's own fields.
func children(task defs.Task) (all []defs.Task) {
	for field := range kinds.FieldsOf(task) {
		switch held := field.Interface().(type) {
		case defs.Task:
			all = append(all, held)
		case []defs.Task:
			all = append(all, held...)
		}
	}
	return all
}
