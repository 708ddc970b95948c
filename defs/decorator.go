package defs

import "github.com/throng/throng/internal/config/kinds"

// Loop repeats its task, starting at most one iteration a tick, and fails when the task does.
type Loop struct {
	// Count is rounded down. Below 0 there is no limit.
	Count Number `cfg:"also=times"`
	Task  Task
}

// UntilFail repeats its task, and succeeds when the task fails.
type UntilFail struct{ Task Task }

// Retry repeats its task until it succeeds.
type Retry struct {
	// Count is the most attempts. Below 0 there is no limit.
	Count Number
	Task  Task
}

// Inverter swaps success and failure.
type Inverter struct{ Task Task }

// Succeeder turns failure into success.
type Succeeder struct{ Task Task }

// Cooldown fails for a while after its task has ended. It is kept across restarts.
type Cooldown struct {
	// Duration is in seconds.
	Duration Number `cfg:"min=0"`
	Task     Task
}

// Timeout aborts its task and fails when its duration is over.
type Timeout struct {
	// Duration is in seconds.
	Duration Number `cfg:"min=0"`
	Task     Task
}

// Finally runs an instant task however its task ends.
type Finally struct {
	Task  Task
	OnEnd Task `cfg:"instant"`
}

// Claim reserves an actor while its task runs, and fails if it cannot.
type Claim struct {
	Target Target `cfg:"actor"`
	Task   Task
}

// Gate aborts its task and fails while it is closed. Gates of one name share their state.
type Gate struct {
	Name string
	// Open is the state at spawn. Default true.
	Open                  *bool
	OpenEvent, CloseEvent string `cfg:"ref=event"`
	Task                  Task
}

// CtrlGate opens or closes a gate.
type CtrlGate struct {
	Gate string `cfg:"need,ref=gate"`
	Open bool
}

// Interrupt aborts its task on an event or a request.
type Interrupt struct {
	Name  string
	Event string `cfg:"ref=event"`
	// Result is how the node then ends. Default Failed.
	Result Outcome
	Task   Task
}

// RequestInterrupt interrupts the running Interrupt nodes of a name.
type RequestInterrupt struct {
	Interrupt string `cfg:"need,ref=interrupt"`
}

// Outcome is how a task ended. The zero value is "not given".
type Outcome uint8

// The outcomes.
const (
	Success Outcome = iota + 1
	Failed
)

func decoratorKinds() []*kinds.Kind {
	return []*kinds.Kind{
		kinds.Node[Loop]("Loop", "Repeater").Lasting(),
		kinds.Node[UntilFail]().Lasting(),
		kinds.Node[Retry]().Lasting(),
		kinds.Node[Inverter]().Instant(),
		kinds.Node[Succeeder]().Instant(),
		kinds.Node[Cooldown]().Instant(),
		kinds.Node[Timeout]().Instant(),
		kinds.Node[Finally]().Instant(),
		kinds.Node[Claim]().Lasting(),
		kinds.Node[Gate]().Instant(),
		kinds.Node[CtrlGate]().Instant(),
		kinds.Node[Interrupt]().Instant(),
		kinds.Node[RequestInterrupt]().Instant(),
	}
}

func (Loop) task()             {}
func (UntilFail) task()        {}
func (Retry) task()            {}
func (Inverter) task()         {}
func (Succeeder) task()        {}
func (Cooldown) task()         {}
func (Timeout) task()          {}
func (Finally) task()          {}
func (Claim) task()            {}
func (Gate) task()             {}
func (CtrlGate) task()         {}
func (Interrupt) task()        {}
func (RequestInterrupt) task() {}
