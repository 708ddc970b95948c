package defs

import "github.com/throng/throng/internal/config/kinds"

// Plan is a task that plans in a domain and carries the plan out.
type Plan struct {
	Domain string `cfg:"need,ref=domain"`
	// Root is the task to plan. Default: the domain's first.
	Root string
	// MaxSteps bounds one search. Default 1024.
	MaxSteps int `cfg:"min=0,max=1048576"`
}

// Achieve is a task that finds the cheapest run of a domain's primitives after which a goal holds, and carries it out.
type Achieve struct {
	Domain string    `cfg:"need,ref=domain"`
	Goal   Condition `cfg:"need"`
	// MaxSteps bounds the states that one search goes on from. Default 1024.
	MaxSteps int `cfg:"min=0,max=65536"`
}

// Domain is a hierarchical task network.
type Domain struct {
	Name        string
	ID          int
	Description string
	Tasks       []DomainTask
}

// DomainTask is compound if it has methods, and primitive otherwise.
type DomainTask struct {
	Name string `cfg:"need"`
	// Methods are tried in order.
	Methods []Method
	// When must hold for the task to be planned, and to start.
	When Condition
	Task Task
	// Effects are assumed while planning, and applied when the task succeeds.
	Effects []Binding
	// Cost is what Achieve counts for a primitive. It is worked out as a search starts. Default 1.
	Cost Number `cfg:"optional,min=0"`
}

// Method is one way to do a compound task.
type Method struct {
	// Name is for explanations.
	Name     string
	When     Condition
	Subtasks []string
}

func plannerKinds() []*kinds.Kind {
	return []*kinds.Kind{
		kinds.Node[Plan]().Lasting(),
		kinds.Node[Achieve]().Lasting(),
	}
}

func (Plan) task()    {}
func (Achieve) task() {}
