package trees

import (
	"slices"
	"strconv"

	"go.yaml.in/yaml/v4"

	"github.com/throng/throng/internal/config/source"
)

// task is a task as it will be written. It has a value on its own line, a list of tasks, or fields.
type task struct {
	kind, comment string
	value         *yaml.Node
	isList        bool
	items         []*task
	fields        []field
	// size counts its nodes, with shared tasks expanded.
	size int
}

// field holds a value or a task. One with no name is a task that stands right under its parent's kind.
type field struct {
	name  string
	value *yaml.Node
	task  *task
}

func word(kind string) *task                     { return &task{kind: kind, size: 1} }
func inline(kind string, value *yaml.Node) *task { return &task{kind: kind, value: value, size: 1} }
func check(condition string) *task               { return inline("Condition", textNode(condition)) }
func sequence(items ...*task) *task              { return list("Sequence", items) }
func selector(items ...*task) *task              { return list("Selector", items) }

func setVar(name, value string) *task {
	return inline("SetVar", flow(mappingNode(entry("varKey", textNode(name)), entry("value", numberNode(value)))))
}

// idleLoop is a Loop with no child, which lasts a number of ticks, or for ever if that is -1.
func idleLoop(count int) *task {
	return inline("Loop", flow(mappingNode(entry("count", numberNode(strconv.Itoa(count))))))
}

func list(kind string, items []*task) *task {
	t := &task{kind: kind, isList: true, items: items, size: 1}
	for _, item := range items {
		t.size = min(t.size+item.size, source.MaxNodes)
	}
	return t
}

func withFields(kind string, fields ...field) *task {
	t := &task{kind: kind, fields: fields, size: 1}
	for _, f := range fields {
		if f.task != nil {
			t.size = min(t.size+f.task.size, source.MaxNodes)
		}
	}
	return t
}

func around(kind string, child *task) *task { return withFields(kind, field{task: child}) }

// decorated is a decorator with one setting, which is a number or an expression for one.
func decorated(kind, setting, value string, child *task) *task {
	return withFields(kind, field{name: setting, value: numberNode(value)}, field{name: "task", task: child})
}

// noting is a copy of the task with more in its comment.
func (t *task) noting(comment string) *task {
	out := *t
	out.comment = joinComments(comment, t.comment)
	return &out
}

// Other engines repeat a task within a tick, and a Loop starts it once a tick. So up to these bounds it is written out instead.
const mostRepeats, mostRepeatedNodes = 10, 2000

const oncePerTick = "it starts its child at most once a tick, where the original repeats it within the tick"

// repeated gives a task some number of times. It is nil if that is too many.
func (im *importer) repeated(n *node, child *task, times int) []*task {
	if times < 1 || times > mostRepeats || times > 1 && times*child.size > mostRepeatedNodes {
		return nil
	}
	if times > 1 {
		child = im.share(n, child)
	}
	return slices.Repeat([]*task{child}, times)
}

// share makes a shared task of one that takes more than a line, to use it more than once.
func (im *importer) share(n *node, t *task) *task {
	if !t.isList && t.fields == nil {
		return t
	}
	name := im.records.unique(identifier(n.tree+"_repeated", "Repeated"))
	im.shared = append(im.shared, named{name: name, task: t})
	return runTask(name, t)
}

// repeat is a composite of copies of a task if it can be, and otherwise a loop.
func (im *importer) repeat(n *node, composite, loop string, child *task, times int) *task {
	if copies := im.repeated(n, child, times); copies != nil {
		return list(composite, copies)
	}
	if times != 0 {
		im.differs(n, oncePerTick)
	}
	return decorated(loop, "count", strconv.Itoa(times), child)
}

func runTask(name string, body *task) *task {
	return &task{kind: "RunTask", value: textNode(name), size: body.size + 1}
}
