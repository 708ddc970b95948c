package outline

import (
	"slices"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
)

// Words is a resolved task as its author wrote it: its name or else its kind, and the rest.
func Words(def defs.Task) (title, detail string) {
	scope, _ := def.(defs.WithLocalVar)
	switch {
	case isName(def) && scope.Name == "":
		return Words(scope.Body)
	case isName(def):
		title, detail = Words(scope.Body)
		return scope.Name, strings.TrimSpace(title + " " + detail)
	case resolve.BindsPlaces(scope):
		title, detail = Words(scope.Body)
		// The later names go first, as that of the first place begins that of the tenth.
		for _, place := range slices.Backward(scope.Bindings) {
			detail = strings.ReplaceAll(detail, resolve.Format(defs.Var{VarKey: place.VarKey}), resolve.Format(place.Value))
		}
		return title, detail
	}
	title, detail, _ = strings.Cut(resolve.Format(def), " ")
	return title, detail
}

// isName reports whether a resolved task only names or describes another.
func isName(def defs.Task) bool {
	scope, _ := def.(defs.WithLocalVar)
	return scope.Name+scope.Description != "" && len(scope.Bindings) == 0
}
