package lint

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

// ground warns of terrains and links that nothing places, and of links that nobody may use.
func (l *linter) ground() {
	if len(l.Terrains)+len(l.Links) == 0 {
		return
	}
	laid, placed := map[string]bool{}, map[string]bool{}
	var granted []string
	for table, f := range kinds.FieldsOf(l.Resolved.Config) {
		l.visit(table, f.Name(), func(node any, _ string) {
			switch n := node.(type) {
			case defs.SetTile:
				laid[n.Terrain] = true
			case defs.AddLink:
				placed[n.Link] = true
			case defs.SceneLink:
				placed[n.Link] = true
			case defs.TagQuery:
			default:
				granted = appendTags(granted, node)
			}
		})
	}
	picture, drawn := l.picture()
	for i, t := range l.Terrains {
		if drawn && !laid[t.Name] && (t.Symbol == "" || !strings.Contains(picture, t.Symbol)) {
			l.warn(fmt.Sprintf("terrain[%d]", i), "the map has no tile of the terrain %s, and no effect lays it; only the game can", quote(t.Name))
		}
	}
	lacking := func(tag string) bool { return !holds(granted, tag) }
	for i, link := range l.Links {
		path, q := fmt.Sprintf("link[%d]", i), link.RequiredTags
		missing := slices.IndexFunc(q.RequireAll, lacking)
		switch {
		case slices.ContainsFunc(q.Exclude, func(tag string) bool { return holds(q.RequireAll, tag) }):
			l.warn(path+".requiredTags", "nobody may use the link %s: it excludes a tag that it requires", quote(link.Name))
		case !drawn:
		case !placed[link.Name]:
			l.warn(path, "the scene has no link %s, and no effect adds one; only the game can", quote(link.Name))
		case missing >= 0:
			l.warn(path+".requiredTags", "nobody may use the link %s: nothing in the config grants the tag %s; only the game can", quote(link.Name), quote(q.RequireAll[missing]))
		case len(q.RequireAny) > 0 && !slices.ContainsFunc(q.RequireAny, func(tag string) bool { return !lacking(tag) }):
			l.warn(path+".requiredTags", "nobody may use the link %s: nothing in the config grants any of its tags; only the game can", quote(link.Name))
		}
	}
}

// picture is all the rows of the scene's map. It reports false if there is no scene, or a map file may add to it.
func (l *linter) picture() (rows string, drawn bool) {
	if l.Scene == nil {
		return "", false
	}
	drawn = true
	l.visit(reflect.ValueOf(l.Scene), "scene", func(node any, _ string) {
		if m, isMap := node.(defs.Map); isMap {
			rows, drawn = rows+strings.Join(m.Rows, ""), drawn && m.File == ""
		}
	})
	return rows, drawn
}

// appendTags appends those that the fields of a node name. Most such fields grant them.
func appendTags(tags []string, node any) []string {
	for field, f := range kinds.FieldsOf(node) {
		if f.Ref != "tag" {
			continue
		}
		switch named := field.Interface().(type) {
		case string:
			tags = append(tags, named)
		case []string:
			tags = append(tags, named...)
		}
	}
	return tags
}

// holds reports whether a tag, or one beneath it, is among some.
func holds(tags []string, tag string) bool {
	return slices.ContainsFunc(tags, func(held string) bool { return held == tag || strings.HasPrefix(held, tag+".") })
}
