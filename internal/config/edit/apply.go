package edit

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/throng/throng/internal/base/plaintext"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/syntax"
)

// Result is what came of some ops.
type Result struct {
	*Document
	// Path is where the subject of the last op is. Also are the other values that changed, through an anchor or a rename.
	Path Path
	Also []Path
}

// approach is one way to write an edit.
type approach struct {
	// long rules out short forms, and inline has aliases written out where their anchors move or go.
	long, inline bool
	// through changes an anchor for the sake of one of its uses.
	through bool
	// rewrites is how many levels around a change are written again.
	rewrites int
}

// approaches are tried in order, until the text reads as it should. Each disturbs more than the one before.
var approaches = []approach{{}, {inline: true}, {long: true}, {long: true, inline: true, rewrites: 1}, {long: true, inline: true, rewrites: 2}}

// Apply makes ops in order, in memory. If one cannot be made, none is.
func (d *Document) Apply(ops ...Op) (Result, error) {
	result := Result{Document: d}
	for _, op := range ops {
		next, err := result.apply(&op)
		if err != nil {
			return Result{}, err
		}
		next.Also = append(result.Also, next.Also...)
		result = next
	}
	return result, nil
}

func (d *Document) apply(op *Op) (Result, error) {
	var file *File
	var err error
	if op.File != "" || op.Op == "text" {
		if file, err = d.File(op.File); err != nil {
			return Result{}, err
		}
	}
	if op.Op == "text" {
		next, err := d.withText(file, op.Text)
		return Result{Document: next}, err
	}
	if i := slices.IndexFunc(d.Files, func(f *File) bool { return f.Broken }); i >= 0 {
		return Result{}, fmt.Errorf("%s does not parse; mend its text first", source.Quote(d.Files[i].Name))
	}
	in, err := op.intent(d.Tree)
	if err != nil {
		return Result{}, err
	}
	if Equal(in.tree, d.Tree) {
		return Result{Document: d, Path: in.path}, nil
	}
	if result, ok := d.realize(in, file, op.Shared || in.complete); ok {
		return result, nil
	}
	if in.moved != nil && len(op.Path) == 2 && len(d.Files) > 1 {
		return Result{}, errors.New("records that each have a file are in the order of those files' names")
	}
	return Result{}, errors.New("this edit cannot be written so that the file means what was asked; make it in the text")
}

// realize writes an intent by the first approach that works.
func (d *Document) realize(in intent, file *File, through bool) (Result, bool) {
	prefixes := typePrefixes(d.Tree)
	for _, how := range approaches {
		how.through = through
		p := &patcher{doc: d, intent: in, approach: how, file: file, shape: shaper{how.long, prefixes}, added: map[string]*piece{}}
		if result, ok := p.attempt(); ok {
			return result, true
		}
	}
	return Result{}, false
}

func (p *patcher) attempt() (Result, bool) {
	if !p.tables(p.doc.Tree, p.tree) {
		return Result{}, false
	}
	next := p.doc.changed(p.changes, p.added, p.removed, func(f *syntax.File) *writer { return newWriter(f, p.inline) })
	if next == nil {
		return Result{}, false
	}
	result, ok := p.verify(next)
	if ok {
		result.Document = next.unfolded(p.grown())
	}
	return result, ok
}

// changed is the document after some changes, or nil if they cannot be made or do not parse.
func (d *Document) changed(changes []change, added map[string]*piece, removed []string, writerOf func(*syntax.File) *writer) *Document {
	byPath := map[string][]change{}
	for _, c := range changes {
		byPath[c.node.Layout.File.Name] = append(byPath[c.node.Layout.File.Name], c)
	}
	paths := slices.Concat(slices.Collect(maps.Keys(byPath)), slices.Collect(maps.Keys(added)))
	slices.Sort(paths)
	var splicers []*splicer
	for _, path := range slices.Compact(paths) {
		s := &splicer{writer: writerOf(d.parsed(path, d.contents[path]).syntax)}
		s.apply(byPath[path])
		if p := added[path]; p != nil {
			end := len(s.file.Text)
			if end > 0 && s.file.Text[end-1] != '\n' {
				end++
			}
			s.splices = append(s.splices, splice{Span: syntax.Span{Start: end, End: end}, text: s.document(p)})
		}
		if s.inline {
			s.inlineAliases()
		}
		splicers = append(splicers, s)
	}
	contents := map[string][]byte{}
	var gone []*splicer
	for _, path := range removed {
		f := d.fileAt(path).syntax
		contents[path], gone = nil, append(gone, &splicer{writer: writerOf(f), splices: []splice{{Span: syntax.Span{End: len(f.Text)}}}})
	}
	keepComments(slices.Concat(splicers, gone))
	for _, s := range splicers {
		if !s.finish() {
			return nil
		}
		data, err := spliced(d.contents[s.file.Name], s.splices)
		if err != nil {
			return nil
		}
		contents[s.file.Name] = data
	}
	next, err := d.with(contents)
	if err != nil || slices.ContainsFunc(next.Files, func(f *File) bool {
		old := d.fileAt(f.path)
		return f.Broken || f.faults.Len() > 0 && (old == nil || f.faults.Len() > old.faults.Len())
	}) {
		return nil
	}
	return next
}

// grown lists the files of YAML in which an edit has put more between some brackets, as they were before.
func (p *patcher) grown() (files []*syntax.File) {
	for _, c := range p.changes {
		l := c.node.Layout
		if !l.File.JSON && (c.action == insertNode && l.Style == syntax.Flow || c.action == replaceNode && c.piece.isCollection() && isInFlow(c.node)) {
			files = append(files, l.File)
		}
	}
	return files
}

// unfolded breaks up the lines that have grown too long, if that changes no meaning.
func (d *Document) unfolded(before []*syntax.File) *Document {
	var changes []change
	for _, old := range slices.Compact(before) {
		f := d.fileAt(old.Name).syntax
		eachNode(f.Documents, func(n *syntax.Node) bool {
			if n.Layout.Style == syntax.Flow && n.Layout.Parent != nil && !isMultiline(n) && holdsMapping(n) &&
				n.Layout.End-lineStart(f, n.Layout.Start) > width && !strings.Contains(old.Text, textOf(n)) {
				changes = append(changes, change{action: replaceNode, node: n, piece: sourcePiece(n)})
			}
			return n.Layout.Style == syntax.Block
		})
	}
	if len(changes) == 0 {
		return d
	}
	next := d.changed(changes, nil, nil, func(f *syntax.File) *writer {
		w := newWriter(f, false)
		w.unfold = true
		return w
	})
	if next == nil || !Equal(next.Tree, d.Tree) {
		return d
	}
	return next
}

// withText replaces the text of a file. Its encoding stays, and so do the ends of the lines before and after the change.
func (d *Document) withText(f *File, text string) (*Document, error) {
	text, err := plaintext.Decode([]byte(text))
	if err != nil {
		return nil, err
	}
	old, err := plaintext.Decode(f.data)
	if err != nil {
		return d.with(map[string][]byte{f.path: append([]byte{}, text...)})
	}
	if old != "" && !strings.HasSuffix(old, "\n") {
		old, text = old+"\n", text+"\n"
	}
	start, tail := 0, 0
	for start < min(len(old), len(text)) && old[start] == text[start] {
		start++
	}
	for start+tail < min(len(old), len(text)) && old[len(old)-1-tail] == text[len(text)-1-tail] {
		tail++
	}
	data, err := spliced(f.data, []splice{{Span: syntax.Span{Start: start, End: len(old) - tail}, text: text[start : len(text)-tail]}})
	if err != nil {
		return nil, err
	}
	return d.with(map[string][]byte{f.path: data})
}
