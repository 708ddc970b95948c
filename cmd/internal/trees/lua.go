package trees

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/syntax"
)

// luaTree is a tree of behavior3lua, whose nodes also read and write named variables.
type luaTree struct {
	*importer
	title           string
	inputs, outputs map[*node][]string
	// paths has the file that a node stands for, and names the variable for each of the tree's.
	paths map[*node]string
	names map[string]string
	// inputTaken marks the built-in nodes whose first input has been carried over.
	inputTaken map[*node]bool
}

func (im *importer) behavior3lua(file *syntax.Node) {
	t := &luaTree{
		importer: im, title: cmp.Or(textOf(file.Get("name")), "Tree"),
		inputs: map[*node][]string{}, outputs: map[*node][]string{}, paths: map[*node]string{}, names: map[string]string{},
		inputTaken: map[*node]bool{},
	}
	top := named{name: im.records.unique(identifier(t.title, "Tree")), title: t.title, description: textOf(file.Get("desc"))}
	root := t.read(file.Get("root"))
	if textOf(file.Get("root").Get("disabled")) == "true" {
		t.differs(root, "it is disabled, but a root runs all the same")
	}
	if im.faults.Len() > 0 {
		return
	}
	top.task = t.convert(root)
	im.tops = append(im.tops, top)
}

func (t *luaTree) read(written *syntax.Node) *node {
	n := &node{
		at: written.Pos, id: textOf(written.Get("id")), name: textOf(written.Get("name")), tree: t.title,
		label: textOf(written.Get("desc")), properties: t.entriesOf(written, "args"), used: map[string]bool{},
	}
	if n.name == "" {
		t.faults.Add(n.at, "this node has no name")
	}
	for _, name := range t.itemsOf(written, "input") {
		t.inputs[n] = append(t.inputs[n], name.Text)
	}
	for _, name := range t.itemsOf(written, "output") {
		if name.Text != "" {
			t.outputs[n] = append(t.outputs[n], name.Text)
		}
	}
	if len(t.inputs[n]) > mostParameters {
		t.faults.Add(n.at, "%v has more than the limit of %d inputs", n, mostParameters)
	}
	t.paths[n] = textOf(written.Get("path"))
	t.expect(n.name, false, len(t.inputs[n]), n.properties)
	for _, child := range t.itemsOf(written, "children") {
		if textOf(child.Get("disabled")) == "true" {
			t.differs(&node{at: child.Pos, id: textOf(child.Get("id")), name: textOf(child.Get("name")), tree: t.title}, "it is disabled, so it is left out")
		} else {
			n.children = append(n.children, t.read(child))
		}
	}
	return n
}

// nameOf is the variable that stands for one of the tree's.
func (t *luaTree) nameOf(n *node, name string) string {
	if t.names[name] == "" {
		t.names[name] = t.variable(name)
		if t.names[name] != name {
			t.differs(n, "the variable %s is named %s", source.Quote(name), t.names[name])
		}
	}
	return t.names[name]
}

// input is the expression for a node's first input, or "" if that was left blank.
func (t *luaTree) input(n *node) string {
	if len(t.inputs[n]) == 0 || t.inputs[n][0] == "" {
		return ""
	}
	t.inputTaken[n] = true
	return "vars." + t.nameOf(n, t.inputs[n][0])
}

func (t *luaTree) convert(n *node) *task {
	if path := t.paths[n]; path != "" && len(n.children) == 0 {
		t.differs(n, "it stands for the tree in %s, so a Go action stands in for it; import that file, and use RunTask", source.Quote(path))
		n.name = strings.TrimSuffix(path, ".json")
		return t.finish(n, t.goNode(n, false, nil))
	}
	if key, ok := luaSettings[n.name]; ok && (len(t.inputs[n]) == 0 || t.inputs[n][0] == "") && t.lacksSetting(n, key) {
		return t.finish(n, t.custom(n))
	}
	converted := t.builtIn(n)
	if converted == nil {
		return t.finish(n, t.custom(n))
	}
	t.listUnusedVariables(n)
	return t.finish(n, converted)
}

// luaSettings has the number that a built-in node reads, unless it is given an input.
var luaSettings = map[string]string{
	"Wait": "time", "WaitForCount": "tick", "Repeat": "count", "RepeatUntilSuccess": "maxLoop", "RepeatUntilFailure": "maxLoop",
}

// listUnusedVariables is for a built-in node, to which a game may have added inputs or outputs.
func (t *luaTree) listUnusedVariables(n *node) {
	for i, name := range t.inputs[n] {
		if name != "" && (i > 0 || !t.inputTaken[n]) {
			t.differs(n, "the input %s has no counterpart, and is left out", source.Quote(name))
		}
	}
	if n.name == "Clear" {
		return
	}
	for _, name := range t.outputs[n] {
		t.differs(n, "the output %s has no counterpart, so nothing is written to it", source.Quote(name))
	}
}

func (t *luaTree) custom(n *node) *task {
	var inputs, outputs []string
	for _, name := range t.inputs[n] {
		input := "0"
		if name != "" {
			input = "vars." + t.nameOf(n, name)
		}
		inputs = append(inputs, input)
	}
	for _, name := range t.outputs[n] {
		outputs = append(outputs, t.nameOf(n, name))
	}
	if len(outputs) > 0 {
		t.differs(n, "its Go node must write %s with Agent.SetVar; a variable is a number unless the archetype gives it another type", strings.Join(outputs, " and "))
	}
	if len(n.children) > 0 {
		return t.standIn(n, inputs, convertAll(n.children, t.convert))
	}
	return t.goNode(n, false, inputs)
}

// builtIn is nil for a node that has no counterpart. Sequence and Selector resume at their running child.
func (t *luaTree) builtIn(n *node) *task {
	child := func() *task { return t.onlyChild(n, t.convert) }
	switch n.name {
	case "Sequence", "Selector":
		return list(n.name, convertAll(n.children, t.convert))
	case "Parallel":
		return list("Parallel", convertAll(n.children, func(n *node) *task { return around("Succeeder", t.convert(n)) }))
	case "IfElse":
		return t.ifElse(n)
	case "Invert", "Inverter", "Not":
		return around("Inverter", child())
	case "AlwaysSuccess":
		return around("Succeeder", child())
	case "AlwaysFail", "AlwaysFailure":
		return sequence(around("Succeeder", child()), word("Fail"))
	case "Once":
		done := t.variable("Done")
		return sequence(check("not vars."+done), around("Succeeder", child()), setVar(done, "1"))
	case "Repeat":
		if input := t.input(n); input != "" {
			t.differs(n, oncePerTick)
			return decorated("Loop", "count", input, child())
		}
		return t.repeat(n, "Sequence", "Loop", child(), max(t.count(n, "count"), 0))
	case "RepeatUntilSuccess":
		return decorated("Retry", "count", t.attempts(n), child())
	case "RepeatUntilFailure":
		return around("Inverter", decorated("Loop", "count", t.attempts(n), child()))
	case "Wait":
		t.differs(n, "its time is on the game's own clock, and is taken as seconds")
		return t.childless(n, inline("Wait", numberNode(t.wait(n))))
	case "WaitForCount":
		return t.childless(n, idleLoop(max(t.count(n, "tick"), 1)+1))
	case "Log":
		return t.log(n, "message")
	case "Clear":
		return t.clear(n)
	}
	if condition := t.condition(n); condition != "" {
		return t.childless(n, check(condition))
	}
	return nil
}

// wait is the time of a Wait. Even 0 outlasts its tick.
func (t *luaTree) wait(n *node) string {
	if input := t.input(n); input != "" {
		return input
	}
	return numeral(max(t.number(n, "time"), 0.001))
}

func (t *luaTree) attempts(n *node) string {
	t.differs(n, "it ends on the tick that its last attempt does, where the original may take a tick more, and it tries again "+
		"as soon as an attempt that took time has ended")
	if input := t.input(n); input != "" {
		return input
	}
	if textOf(n.take("maxLoop")) == "" {
		return "-1"
	}
	return strconv.Itoa(max(t.count(n, "maxLoop"), 1))
}

func (t *luaTree) clear(n *node) *task {
	var tasks []*task
	for _, name := range t.outputs[n] {
		tasks = append(tasks, inline("ClearVar", textNode(t.nameOf(n, name))))
	}
	return t.childless(n, sequence(tasks...))
}

// ifElse keeps the result of its first child in a variable, unless that child is a condition.
func (t *luaTree) ifElse(n *node) *task {
	if len(n.children) < 2 || len(n.children) > 3 {
		t.faults.Add(n.at, "%v has %d children, but needs 2 or 3", n, len(n.children))
		return word("Fail")
	}
	tasks := append(convertAll(n.children, t.convert), word("Fail"))
	branch := func(condition string) *task {
		return withFields("Conditional", field{name: "condition", value: textNode(condition)}, field{name: "then", task: tasks[1]}, field{name: "else", task: tasks[2]})
	}
	if tasks[0].kind == "Condition" {
		return branch(tasks[0].value.Value).noting(tasks[0].comment)
	}
	passed := t.variable("Passed")
	return sequence(selector(sequence(tasks[0], setVar(passed, "1")), setVar(passed, "0")), branch("vars."+passed))
}
