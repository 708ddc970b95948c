package edit

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/syntax"
)

// tables patches the root, whose tables may each be written in many files.
func (p *patcher) tables(old, want *Value) bool {
	for _, table := range kinds.Config.Fields {
		was, is := old.Get(table.Name()), want.Get(table.Name())
		parts := p.doc.partsOf(table)
		ok := true
		switch {
		case Equal(was, is):
		case is == nil:
			ok = !slices.ContainsFunc(parts, func(part *Value) bool { return !p.removePart(part.node) })
		case was == nil:
			ok = p.addPart(table, is)
		case table.Type.Kind() == reflect.Slice:
			ok = p.records(table, parts, is)
		default:
			ok = p.value(was, is)
		}
		if !ok {
			return false
		}
	}
	return true
}

// partsOf gives what each file adds to a table, as a list of its own.
func (d *Document) partsOf(table *kinds.Field) (parts []*Value) {
	records := d.Tree.Get(table.Name()).Items()
	for _, part := range slices.Backward(d.trace.Parts) {
		if part.Table == table {
			first := min(part.First, len(records))
			v := &Value{form: listForm, slot: slotOf(table.Type, table), items: records[first:], node: part.Node}
			v.from, records = v, records[:first]
			parts = append(parts, v)
		}
	}
	slices.Reverse(parts)
	return parts
}

// isRecordFile reports whether a part of a table is a whole file that holds one record.
func isRecordFile(part *Value) bool {
	return part.node.Layout.Parent == nil && len(part.items) == 1 && part.items[0].node == part.node
}

// records shares the records of a table out among its parts. One that is new or has moved goes to its neighbour's.
func (p *patcher) records(table *kinds.Field, parts []*Value, want *Value) bool {
	homes := map[*Value]int{}
	for n, part := range parts {
		for _, item := range part.items {
			homes[item] = n
		}
	}
	shares := make([][]*Value, len(parts))
	home := max(slices.IndexFunc(parts, func(part *Value) bool { return len(part.items) > 0 }), 0)
	for _, item := range want.items {
		n, stays := homes[item.from]
		if stays = stays && item != p.moved; stays {
			home = n
		}
		switch inFile := func(part *Value) bool { return part.node.Layout.File == p.file.syntax }; {
		case stays:
		case p.file != nil && !inFile(parts[home]):
			p.floating = true
			if n = slices.IndexFunc(parts, inFile); n < 0 {
				if !p.addPart(table, want.withItems([]*Value{item})) {
					return false
				}
			} else {
				shares[n] = append(shares[n], item)
			}
			continue
		case isRecordFile(parts[home]):
			if item.from != nil {
				return false
			}
			p.addRecordFile(parts[home].node, item)
			continue
		}
		shares[home] = append(shares[home], item)
	}
	for n, part := range parts {
		ok := true
		switch {
		case len(shares[n]) == 0 && len(part.items) > 0:
			ok = p.removePart(part.node)
		case isRecordFile(part):
			ok = len(shares[n]) == 1 && p.value(part.items[0], shares[n][0])
		default:
			ok = p.value(part, part.withItems(shares[n]))
		}
		if !ok {
			return false
		}
	}
	return true
}

// removePart takes a file along that holds nothing else. One with a list stays for its comments, as they may be about more.
func (p *patcher) removePart(n *syntax.Node) bool {
	switch file := n.Layout.File; {
	case !slices.Equal(file.Documents, []*syntax.Node{n}):
	case n.Form == syntax.List && len(file.Comments) > 0:
		for _, child := range n.Layout.Children {
			p.remove(child)
		}
		return true
	default:
		p.removed = append(p.removed, file.Name)
		return true
	}
	if n = p.seat(n); n != nil {
		p.remove(n)
	}
	return n != nil
}

// addPart writes a table in the file that was asked for, or else in the first that has tables.
func (p *patcher) addPart(table *kinds.Field, v *Value) bool {
	fresh := *v
	fresh.from, fresh.node = nil, nil
	key, value := textPiece(table.Name()), p.shape.value(&fresh)
	inFile := func(n *syntax.Node) bool { return p.file == nil || n.Layout.File == p.file.syntax }
	for _, part := range p.doc.partsOf(table) {
		if len(part.items) == 0 && inFile(part.node) {
			return p.replaceNode(part.node, value)
		}
	}
	if i := slices.IndexFunc(p.doc.trace.Documents, inFile); i >= 0 {
		document := p.open(p.doc.trace.Documents[i])
		if document == nil || document.Form != syntax.Mapping {
			return false
		}
		p.insert(document, lastChild(document), key, value)
		return true
	}
	path := p.doc.root
	if i := slices.IndexFunc(p.doc.Files, func(f *File) bool { return len(f.syntax.Documents) == 0 }); p.file != nil || i >= 0 {
		path = cmp.Or(p.file, p.doc.Files[max(i, 0)]).path
	} else if p.doc.isFolder {
		path = p.freePath(p.doc.root, "config", ".yaml")
	}
	p.added[path] = cmp.Or(p.added[path], &piece{form: syntax.Mapping})
	p.added[path].put(key, value)
	return true
}

var unsafeInFileName = regexp.MustCompile(`[^\pL\pN_-]+`)

// addRecordFile writes a record in a file of its own, beside another and like it.
func (p *patcher) addRecordFile(beside *syntax.Node, record *Value) {
	whole := &piece{form: syntax.Mapping, tall: true}
	if name := typeEntry(beside); name != nil {
		whole.put(textPiece("$type"), textPiece(name.Text))
	}
	whole.join(p.shape.fields(record))
	name := cmp.Or(record.Get("id").Text(), record.Get("name").Text())
	name = cmp.Or(strings.Trim(unsafeInFileName.ReplaceAllString(name, "_"), "_"), "record")
	p.added[p.freePath(filepath.Dir(beside.File), name, filepath.Ext(beside.File))], p.floating = whole, true
}

func (p *patcher) freePath(folder, name, extension string) string {
	path := filepath.Join(folder, name+extension)
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil && p.added[path] == nil && p.doc.contents[path] == nil {
			return path
		}
		path = filepath.Join(folder, fmt.Sprint(name, "_", n, extension))
	}
}
