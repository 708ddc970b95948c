package main

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"reflect"
	"strings"

	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/schema"
)

const preface = `# Tables, kinds and fields

<!-- Generated from package defs by "go generate ./internal/config/schema". Edit the doc comments there. -->

[The config format](config.md) says how to write these. A scalar or a list under a kind's name fills its first field.
Times are in seconds, distances in tiles and angles in degrees. Other accepted spellings are in parentheses.
`

// page writes the reference page.
type page struct {
	bytes.Buffer
	docs schema.Comments
	// parts are the plain records that fields have mentioned so far.
	parts  []*kinds.Kind
	titles map[*kinds.Kind]string
}

func writePage(docs schema.Comments) []byte {
	p := page{docs: docs, titles: map[*kinds.Kind]string{}}
	p.WriteString(preface)
	var sections []string
	for _, family := range kinds.Families {
		sections = append(sections, link(family.Name))
	}
	fmt.Fprintf(&p, "\n%s · %s · %s\n\n## tables\n", link("tables"), strings.Join(sections, " · "), link("parts"))
	for _, table := range kinds.Config.Fields {
		record := table.Type
		if record.Kind() != reflect.Struct {
			record = record.Elem()
		}
		if k := kinds.Of(record); p.titles[k] != "" {
			fmt.Fprintf(&p, "\n### %s\n\nAs %s.\n", table.Name(), link(p.titles[k]))
		} else {
			p.kind([]string{table.Name()}, k)
		}
	}
	for _, family := range kinds.Families {
		p.family(family)
	}
	p.WriteString("\n## parts\n")
	for i := 0; i < len(p.parts); i++ {
		if p.titles[p.parts[i]] == "" {
			p.kind(p.parts[i].Names, p.parts[i])
		}
	}
	return p.Bytes()
}

func link(title string) string {
	return "[" + title + "](#" + strings.ToLower(strings.ReplaceAll(title, " ", "-")) + ")"
}

func spellings(names []string, quote string) string {
	text := quote + names[0] + quote
	if len(names) > 1 {
		text += " (" + quote + strings.Join(names[1:], quote+", "+quote) + quote + ")"
	}
	return text
}

func (p *page) family(family *kinds.Family) {
	fmt.Fprintf(p, "\n## %s\n", family.Name)
	if text := p.docs.OfType(family.Type.Name()); text != "" {
		fmt.Fprintf(p, "\n%s\n", text)
	}
	for _, k := range family.Kinds {
		if p.titles[k] == "" {
			p.kind(k.Names, k)
		} else if family.Name != "value" {
			fmt.Fprintf(p, "\n### %s\n\nAs %s above.\n", spellings(k.Names, ""), p.titles[k])
		}
	}
}

func (p *page) kind(names []string, k *kinds.Kind) {
	p.titles[k] = names[0]
	fmt.Fprintf(p, "\n### %s\n\n%s\n", spellings(names, ""), p.docs.OfKind(k))
	if len(k.Fields) > 0 {
		p.WriteString("\n| Field | Takes | |\n|---|---|---|\n")
	}
	for _, f := range k.Fields {
		fmt.Fprintf(p, "| %s | %s | %s |\n", spellings(f.Names, "`"), p.takes(f.Type, f)+bounds(f), notes(f, p.docs.OfField(f)))
	}
}

func (p *page) takes(t reflect.Type, f *kinds.Field) string {
	if family := kinds.FamilyOf(t); family != nil {
		return link(family.Name)
	}
	if enum := kinds.EnumOf(t); enum != nil {
		return "`" + strings.Join(enum.Names(), "`, `") + "`"
	}
	switch t.Kind() {
	case reflect.Pointer:
		return p.takes(t.Elem(), f)
	case reflect.Slice:
		return "list of " + p.takes(t.Elem(), f)
	case reflect.Array:
		return fmt.Sprintf("%d numbers", t.Len())
	case reflect.Map:
		return "mapping of " + p.takes(t.Key(), f) + " to " + p.takes(t.Elem(), f)
	case reflect.Struct:
		p.parts = append(p.parts, kinds.Of(t))
		return link(cmp.Or(p.titles[kinds.Of(t)], t.Name()))
	case reflect.Bool:
		return "flag"
	case reflect.Float32:
		return "plain number"
	case reflect.String:
		if f.Ref != "" {
			return f.Ref + " name"
		}
		return "text"
	}
	return "whole number"
}

func bounds(f *kinds.Field) string {
	switch {
	case !math.IsInf(f.Max, 0):
		return fmt.Sprintf(", %.0f to %.0f", f.Min, f.Max)
	case !math.IsInf(f.Min, 0):
		return fmt.Sprintf(", %.0f or more", f.Min)
	}
	return ""
}

func notes(f *kinds.Field, description string) string {
	all := strings.Fields(description)
	for _, note := range []struct {
		applies bool
		text    string
	}{{f.Need, "Required."}, {f.Actor, "An actor, not a place."}, {f.Spread, "Its fields may stand in its place."}} {
		if note.applies {
			all = append(all, note.text)
		}
	}
	return strings.Join(all, " ")
}
