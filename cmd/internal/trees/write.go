package trees

import (
	"fmt"
	"path/filepath"
	"strings"

	"go.yaml.in/yaml/v4"
)

// write gives the config as YAML.
func (im *importer) write(file string) (string, error) {
	sections := []mappingEntry{section("ai_archetype", listOf(im.tops, im.archetypeNode))}
	if len(im.tops) > 0 {
		sections = append(sections, section("ai_behavior", listOf(im.tops, recordNode)))
	}
	if len(im.shared) > 0 {
		sections = append(sections, section("shared_ai_task", listOf(im.shared, recordNode)))
	}
	if len(im.leafOrder) > 0 {
		sections = append(sections, section("stubs", listOf(im.leafOrder, stubNode), im.stubComments()...))
	}
	sections = append(sections, section("scene", mappingNode(entry("tickRate", numberNode("10")), entry("actors", listOf(im.tops, actorNode)))))
	sections[0].key.HeadComment = "" // the document's own comment ends in a blank line

	document := &yaml.Node{Kind: yaml.DocumentNode, HeadComment: commentLines(im.headComments(file)...), Content: []*yaml.Node{mappingNode(sections...)}}
	text, err := yaml.Dump(document, yaml.WithCompactSeqIndent(false), yaml.WithLineWidth(-1), yaml.WithQuotePreference(yaml.QuoteDouble))
	return string(text), err
}

// section is a top-level entry, after a blank line and some comments.
func section(name string, value *yaml.Node, comments ...string) mappingEntry {
	e := entry(name, value)
	e.key.HeadComment = "\n" + commentLines(comments...)
	return e
}

// headComments name the file, and then each difference once, with the nodes that have it.
func (im *importer) headComments(file string) []string {
	lines := []string{fmt.Sprintf("Imported from %s. Each tree starts again on the tick after it ends.", filepath.Base(file))}
	var order []string
	nodes := map[string][]string{}
	for _, d := range im.differences {
		if nodes[d.what] == nil {
			order = append(order, d.what)
		}
		nodes[d.what] = append(nodes[d.what], "    "+d.where)
	}
	if len(order) > 0 {
		lines = append(lines, "Not carried over exactly:")
	}
	for _, what := range order {
		lines = append(lines, fmt.Sprintf("- %s%s:", strings.ToUpper(what[:1]), what[1:]))
		lines = append(lines, nodes[what]...)
	}
	return lines
}

func (im *importer) stubComments() []string {
	lines := []string{"The game registers these nodes in Go. Until then an action succeeds at once, and a condition holds."}
	if len(im.textOrder) > 0 {
		lines = append(lines, "The texts that arguments stand for:")
	}
	for i, text := range im.textOrder {
		lines = append(lines, fmt.Sprintf("%3d = %s", i+1, text))
	}
	return lines
}

func (im *importer) archetypeNode(top named) *yaml.Node {
	entries := []mappingEntry{entry("name", textNode(top.name)), entry("defaultBehavior", textNode(top.name))}
	if len(im.variables) > 0 {
		entries = append(entries, entry("vars", flow(listOf(im.variables, textNode))))
	}
	return mappingNode(entries...)
}

func actorNode(top named) *yaml.Node {
	return flow(mappingNode(entry("name", textNode(top.name)), entry("archetype", textNode(top.name))))
}

func stubNode(l *leaf) *yaml.Node {
	kind := "action"
	if l.condition {
		kind = "condition"
	}
	n := flow(mappingNode(entry(kind, textNode(l.name))))
	var names []string
	for i := range l.inputs {
		names = append(names, fmt.Sprint("input ", i+1))
	}
	if names = append(names, l.parameters...); len(names) > 0 {
		n.LineComment = commentLines("takes " + strings.Join(names, ", "))
	}
	return n
}

// recordNode is a behavior or a shared task.
func recordNode(record named) *yaml.Node {
	name := entry("name", textNode(record.name))
	if record.title != record.name {
		name = name.noting(record.title)
	}
	entries := []mappingEntry{name}
	if record.description != "" {
		entries = append(entries, entry("description", textNode(record.description)))
	}
	return mappingNode(append(entries, entry("task", taskNode(record.task)))...)
}

func taskNode(t *task) *yaml.Node {
	var body *yaml.Node
	switch {
	case t.value != nil:
		body = t.value
	case t.isList:
		if body = listOf(t.items, taskNode); len(t.items) == 0 {
			body = flow(body)
		}
	case t.fields != nil:
		body = fieldsNode(t.fields)
	default:
		n := textNode(t.kind)
		n.LineComment = commentLines(t.comment)
		return n
	}
	return mappingNode(entry(t.kind, body).noting(t.comment))
}

func fieldsNode(fields []field) *yaml.Node {
	var entries []mappingEntry
	for _, f := range fields {
		switch {
		case f.task == nil:
			entries = append(entries, entry(f.name, f.value))
		case f.name == "":
			return taskNode(f.task)
		default:
			entries = append(entries, entry(f.name, taskNode(f.task)))
		}
	}
	return mappingNode(entries...)
}
