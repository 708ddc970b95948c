package trees

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/throng/throng/internal/config/source"
)

// writer writes YAML. Whatever came from the file goes through scalar, or into a comment.
type writer struct{ strings.Builder }

func (w *writer) line(text, comment string) {
	w.WriteString(text)
	if text != "" && comment != "" {
		w.WriteByte(' ')
	}
	if comment != "" {
		w.WriteString("# " + source.Printable(comment))
	}
	w.WriteByte('\n')
}

func (w *writer) comment(format string, args ...any) { w.line("", fmt.Sprintf(format, args...)) }

func (im *importer) write(file string) string {
	var w writer
	w.comment("Imported from %s. Each tree starts again on the tick after it ends.", filepath.Base(file))
	im.writeDifferences(&w)
	w.line("\nai_archetype:", "")
	for _, top := range im.tops {
		w.line("  - name: "+scalar(top.name), "")
		w.line("    defaultBehavior: "+scalar(top.name), "")
		if len(im.variables) > 0 {
			w.line("    vars: ["+strings.Join(scalars(im.variables), ", ")+"]", "")
		}
	}
	w.table("ai_behavior", im.tops)
	w.table("shared_ai_task", im.shared)
	im.writeStubs(&w)
	w.line("\nscene:\n  tickRate: 10\n  actors:", "")
	for _, top := range im.tops {
		w.line(fmt.Sprintf("    - {name: %s, archetype: %[1]s}", scalar(top.name)), "")
	}
	return w.String()
}

func scalars(texts []string) (out []string) {
	for _, text := range texts {
		out = append(out, scalar(text))
	}
	return out
}

// writeDifferences says each difference once, with the nodes that have it.
func (im *importer) writeDifferences(w *writer) {
	var order []string
	nodes := map[string][]string{}
	for _, d := range im.differences {
		if nodes[d.what] == nil {
			order = append(order, d.what)
		}
		nodes[d.what] = append(nodes[d.what], d.where)
	}
	if len(order) > 0 {
		w.line("#\n# Not carried over exactly:", "")
	}
	for _, what := range order {
		w.comment("- %s%s:", strings.ToUpper(what[:1]), what[1:])
		for _, where := range nodes[what] {
			w.comment("    %s", where)
		}
	}
}

func (im *importer) writeStubs(w *writer) {
	if len(im.leafOrder) == 0 {
		return
	}
	w.line("\n# The game registers these nodes in Go. Until then an action succeeds at once, and a condition holds.\nstubs:", "")
	for _, l := range im.leafOrder {
		kind, arguments := "action", ""
		if l.condition {
			kind = "condition"
		}
		var names []string
		for i := range l.inputs {
			names = append(names, fmt.Sprint("input ", i+1))
		}
		if names = append(names, l.parameters...); len(names) > 0 {
			arguments = "takes " + strings.Join(names, ", ")
		}
		w.line("  - {"+kind+": "+scalar(l.name)+"}", arguments)
	}
	if len(im.textOrder) > 0 {
		w.line("\n# The texts that arguments stand for:", "")
	}
	for i, text := range im.textOrder {
		w.comment("%3d = %s", i+1, text)
	}
}

func (w *writer) table(name string, records []named) {
	if len(records) > 0 {
		w.line("\n"+name+":", "")
	}
	for _, record := range records {
		if record.title == record.name {
			record.title = ""
		}
		w.line("  - name: "+scalar(record.name), record.title)
		if record.description != "" {
			w.line("    description: "+scalar(record.description), "")
		}
		w.line("    task:", "")
		w.task(record.task, "      ", "      ")
	}
}

// task writes its first line after start, and the others after indent.
func (w *writer) task(t *task, start, indent string) {
	switch {
	case t.value != "":
		w.line(start+t.kind+": "+t.value, t.comment)
	case t.isList && len(t.items) == 0:
		w.line(start+t.kind+": []", t.comment)
	case t.isList || t.fields != nil:
		w.line(start+t.kind+":", t.comment)
	default:
		w.line(start+t.kind, t.comment)
	}
	indent += "  "
	for _, item := range t.items {
		w.task(item, indent+"- ", indent+"  ")
	}
	for _, f := range t.fields {
		switch {
		case f.task == nil:
			w.line(indent+f.name+": "+f.value, "")
		case f.name == "":
			w.task(f.task, indent, indent)
		default:
			w.line(indent+f.name+":", "")
			w.task(f.task, indent+"  ", indent+"  ")
		}
	}
}
