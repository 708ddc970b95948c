package components

// Task is one node of the task tree of a running behavior. The tree is the one that the engine runs:
// a StateMachine has onEnter, task and onExit for each state, and a Plan each primitive task of its domain.
type Task struct {
	kind          string
	index, parent int
	running       bool
}

// NewTask makes a task node. parent is -1 for the root.
func NewTask(kind string, index, parent int, running bool) Task {
	return Task{kind, index, parent, running}
}

// Kind is the name of the node's type in package defs, such as "Sequence" or "MoveTo".
func (t Task) Kind() string { return t.kind }

// Index is the node's place in the tree. The root is 0, and a node comes before its children.
func (t Task) Index() int { return t.index }

// Parent returns the index of the node's parent, or false for the root.
func (t Task) Parent() (int, bool) { return t.parent, t.parent >= 0 }

// Running reports whether the node has started and not yet ended.
func (t Task) Running() bool { return t.running }
