package program

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/throng/throng/defs"
)

// Tag is one bit of an actor's tag words.
type Tag struct {
	Index    int32
	Word     int
	Bit      uint32
	Parent   *Tag
	Children []*Tag
	// Until is when a timed grant ends; 0 if there is none.
	Until WordID
}

// TagWord is the pair of columns for 32 tags.
type TagWord struct {
	// Own holds the tags granted for good, without their ancestors.
	Own WordID
	// Held holds every tag that the actor has from any source, with their ancestors.
	Held WordID
}

// TagQuery is a compiled query, one term for each word that it tests. With no terms it always passes.
type TagQuery struct {
	Terms   []TagTerm
	NeedAny bool
}

// TagTerm is the part of a query that falls in one word.
type TagTerm struct {
	Word          int
	Held          WordID
	All, Any, Not uint32
}

// Within reports whether t is ancestor or one of its descendants.
func (t *Tag) Within(ancestor *Tag) bool {
	for t != nil && t != ancestor {
		t = t.Parent
	}
	return t != nil
}

// compileTags relies on the names being sorted, which puts a parent before its children.
func (p *Program) compileTags() {
	for i, name := range p.Config.TagNames {
		if i%32 == 0 {
			n := strconv.Itoa(i / 32)
			p.TagWords = append(p.TagWords, TagWord{
				Own:  p.Columns.Words.Declare(Column{Name: "own tags/" + n, Role: Indexed}),
				Held: p.Columns.Words.Declare(Column{Name: "tags/" + n, Role: Derived}),
			})
		}
		tag := &Tag{Index: int32(i), Word: i / 32, Bit: 1 << (i % 32), Until: p.Columns.Words.Declare(Column{Name: "timed tag/" + name})}
		if dot := strings.LastIndexByte(name, '.'); dot > 0 {
			tag.Parent = p.Tags.Get(name[:dot])
			if tag.Parent != nil {
				tag.Parent.Children = append(tag.Parent.Children, tag)
			}
		}
		p.Tags.Put(name, tag)
	}
}

// TagList looks up tags that the config is known to have.
func (p *Program) TagList(names []string) []*Tag {
	tags := make([]*Tag, len(names))
	for i, name := range names {
		tags[i] = p.Tags.Get(name)
	}
	return tags
}

// TagSet returns the index of a list of tags in TagSets, adding it if it is new.
func (p *Program) TagSet(names []string) int32 {
	key := fmt.Sprintf("%q", names)
	if p.TagSets.Get(key) == nil {
		p.TagSets.Put(key, new(p.TagList(names)))
	}
	return p.TagSets.Find(key)
}

// TagQuery compiles a query.
func (p *Program) TagQuery(q defs.TagQuery) TagQuery {
	out := TagQuery{NeedAny: len(q.RequireAny) > 0}
	term := func(t *Tag) *TagTerm {
		held := p.TagWords[t.Word].Held
		i := slices.IndexFunc(out.Terms, func(term TagTerm) bool { return term.Held == held })
		if i < 0 {
			i, out.Terms = len(out.Terms), append(out.Terms, TagTerm{Word: t.Word, Held: held})
		}
		return &out.Terms[i]
	}
	for _, t := range p.TagList(q.RequireAll) {
		term(t).All |= t.Bit
	}
	for _, t := range p.TagList(q.RequireAny) {
		term(t).Any |= t.Bit
	}
	for _, t := range p.TagList(q.Exclude) {
		term(t).Not |= t.Bit
	}
	return out
}

// IndexKey is the set of actors that pass one tag filter. Each has a spatial index of its own, so a
// scan for barrels never looks at a soldier.
type IndexKey struct {
	Number int
	Filter TagQuery
	// ByTeam splits the index, for queries that ask for enemies or allies.
	ByTeam bool
	// Markers lets navigation nodes and shots in. Only a filter that asks for a tag finds them.
	Markers bool
}

// IndexFor returns the key of the index for a filter, adding it if it is new.
func (p *Program) IndexFor(q defs.TagQuery, byTeam bool) *IndexKey {
	filter := p.TagQuery(q)
	key := fmt.Sprint(filter, byTeam)
	if p.Indexes.Get(key) == nil {
		p.Indexes.Put(key, &IndexKey{len(p.Indexes.All), filter, byTeam, len(q.RequireAll)+len(q.RequireAny) > 0})
	}
	return p.Indexes.Get(key)
}
