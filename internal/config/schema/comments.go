package schema

import (
	_ "embed"
	"encoding/json"
	"regexp"
	"strings"

	"github.com/throng/throng/internal/config/kinds"
)

//go:generate go run ./generate ../../..

//go:embed comments.json
var embeddedComments []byte

// Comments holds the doc comments of package defs, under "Type" and "Type.Field".
type Comments map[string]string

// Docs gives the comments as they were when the schema was last generated.
func Docs() (docs Comments) {
	if err := json.Unmarshal(embeddedComments, &docs); err != nil {
		panic("schema: comments.json: " + err.Error())
	}
	return docs
}

var goOnly = regexp.MustCompile(` Files call it \w+\.`)

// about drops the Go name that a comment starts with, which is not always the name in files.
func about(name, comment string) string {
	rest, ok := strings.CutPrefix(goOnly.ReplaceAllString(comment, ""), name+" ")
	if !ok || strings.HasPrefix(rest, "and ") || strings.HasPrefix(rest, "of ") {
		return comment
	}
	rest = strings.TrimPrefix(strings.TrimPrefix(rest, "is "), "are ")
	return strings.ToUpper(rest[:1]) + rest[1:]
}

// OfType describes a type.
func (c Comments) OfType(name string) string { return about(name, c[name]) }

// OfKind describes a kind.
func (c Comments) OfKind(k *kinds.Kind) string {
	if k.Type == nil {
		return "The same as leaving it out."
	}
	return c.OfType(k.Type.Name())
}

// OfField describes a field.
func (c Comments) OfField(f *kinds.Field) string { return about(f.GoName, c[f.Owner+"."+f.GoName]) }
