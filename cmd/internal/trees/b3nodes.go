package trees

import (
	"fmt"
	"strconv"

	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/syntax"
)

// composites gives the kind for each of behavior3's. Those with no Mem start from their first child on every tick.
var composites = map[string]string{
	"Sequence": "RevalSequence", "Priority": "RevalSelector", "MemSequence": "Sequence", "MemPriority": "Selector",
}

func (p *project) convert(n *node, depth int) *task {
	if depth > source.MaxDepth {
		p.faults.Add(n.at, "with its subtrees the tree is deeper than the limit of %d levels", source.MaxDepth)
		return word("Fail")
	}
	below := func(child *node) *task { return p.convert(child, depth+1) }
	if p.categories[n] == "tree" || p.trees[n.name] != nil {
		return p.finish(n, p.childless(n, p.subtree(n, depth)))
	}
	var t *task
	if !p.isOwn(n) {
		t = p.builtIn(n, below)
	}
	switch {
	case t != nil && p.custom[n.name] != nil && n.name != "Log":
		p.differs(n, "the project defines a node of this name, but it is imported as the built-in one")
	case t != nil:
	case n.name == "Parallel" && len(n.children) > 0:
		p.differs(n, "it is the game's own, so a Parallel that waits for all its tasks stands in for it")
		t = list("Parallel", convertAll(n.children, below))
	case len(n.children) > 0:
		t = p.standIn(n, nil, convertAll(n.children, below))
	default:
		t = p.goNode(n, p.categories[n] == "condition", nil)
	}
	return p.finish(n, t)
}

// setting is the one property that a built-in node reads. behavior3js has no default for some.
type setting struct{ key, otherwise string }

var settings = map[string]setting{
	"Wait": {"milliseconds", "0"}, "MaxTime": {"maxTime", ""}, "Limiter": {"maxLoop", ""},
	"Repeater": {"maxLoop", "-1"}, "RepeatUntilFailure": {"maxLoop", "-1"}, "RepeatUntilSuccess": {"maxLoop", "-1"},
}

// isOwn is true of a node that has a built-in's name, but cannot be that one. It fills in a setting that is left out.
func (p *project) isOwn(n *node) bool {
	s, ok := settings[n.name]
	if !ok {
		return false
	}
	if p.lacksSetting(n, s.key) {
		return true
	}
	if textOf(n.value(s.key)) == "" && s.otherwise != "" {
		scalar := func(text string) *syntax.Node { return &syntax.Node{Pos: n.at, Form: syntax.Scalar, Text: text} }
		n.properties = append([]syntax.Entry{{Key: scalar(s.key), Value: scalar(s.otherwise)}}, n.properties...)
	}
	return false
}

// builtIn is nil for a node of the game's own.
func (p *project) builtIn(n *node, below func(*node) *task) *task {
	switch n.name {
	case "Sequence", "Priority", "MemSequence", "MemPriority":
		return list(composites[n.name], convertAll(n.children, below))
	case "Succeeder":
		return p.childless(n, word("Succeed"))
	case "Failer":
		return p.childless(n, word("Fail"))
	case "Error":
		p.differs(n, "a task cannot end in an error, which ends every node above it, so it fails")
		return p.childless(n, word("Fail"))
	case "Runner":
		return p.childless(n, idleLoop(-1))
	case "Log":
		return p.log(n, "info")
	case "Wait":
		return p.childless(n, inline("Wait", numberNode(p.seconds(n, "milliseconds"))))
	case "Inverter":
		return around("Inverter", p.onlyChild(n, below))
	case "MaxTime":
		p.differs(n, "when its time is up it aborts its child and fails, where the original ticks the child once more, and may resume it")
		return decorated("Timeout", "duration", p.seconds(n, "maxTime"), p.onlyChild(n, below))
	case "Limiter":
		return p.limiter(n, p.onlyChild(n, below))
	case "Repeater":
		return p.repeater(n, p.onlyChild(n, below))
	case "RepeatUntilFailure":
		return p.repeat(n, "Sequence", "Loop", p.onlyChild(n, below), p.count(n, "maxLoop"))
	case "RepeatUntilSuccess":
		return p.repeat(n, "Selector", "Retry", p.onlyChild(n, below), p.count(n, "maxLoop"))
	}
	return nil
}

// seconds converts milliseconds. behavior3 waits until more than the time has passed, so even 0 outlasts its tick.
func (p *project) seconds(n *node, key string) string {
	milliseconds := p.number(n, key)
	if milliseconds < 0 {
		return "0"
	}
	if milliseconds > 0 {
		p.differs(n, "a time that ends exactly on a tick is over on that tick, where the original may wait for the next")
	}
	return numeral(max(milliseconds, 1) / 1000)
}

// limiter counts how often its child has ended, over the agent's whole life.
func (p *project) limiter(n *node, child *task) *task {
	p.differs(n, "it counts over the agent's whole life, as behavior3go does, where behavior3js counts afresh each time that it opens")
	runs := p.variable("Runs")
	counted := setVar(runs, "vars."+runs+" + 1")
	return sequence(
		check(fmt.Sprintf("vars.%s < %d", runs, p.count(n, "maxLoop"))),
		selector(sequence(child, counted), sequence(counted, word("Fail"))),
	)
}

// repeater goes on after a failure, and ends as its child last did.
func (p *project) repeater(n *node, child *task) *task {
	times := p.count(n, "maxLoop")
	if copies := p.repeated(n, child, times); copies != nil {
		for i := range times - 1 {
			copies[i] = around("Succeeder", copies[i])
		}
		return sequence(copies...)
	}
	if times != 0 {
		p.differs(n, oncePerTick)
	}
	if times < 2 {
		return decorated("Loop", "count", strconv.Itoa(times), around("Succeeder", child))
	}
	last := p.share(n, child)
	return sequence(decorated("Loop", "count", strconv.Itoa(times-1), around("Succeeder", last)), last)
}

func (p *project) subtree(n *node, depth int) *task {
	t := p.trees[n.name]
	switch {
	case t == nil:
		p.differs(n, "it runs a tree that is not in this file, so a Go action stands in for it; import the whole project")
		return p.goNode(n, false, nil)
	case t.converting:
		p.differs(n, "it runs a tree that is already running it, which a shared task cannot, so it fails")
		return word("Fail")
	}
	if n.label == t.title {
		n.label = ""
	}
	t.uses++
	if t.uses > 1 {
		p.differs(n, "each use of a subtree keeps its own place in it, where in the original they share one")
	}
	p.convertTree(t, depth+1)
	return runTask(t.name, t.task)
}
