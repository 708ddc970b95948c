// Package expression turns expression text into nodes, and nodes back into text.
//
// It checks syntax and types. The names in the nodes that it makes are for the caller to check.
package expression

import (
	"fmt"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/source"
)

// Scope is what the words of an expression mean in the place where it stands.
type Scope interface {
	// InEffect reports whether `target` is the target of an effect.
	InEffect() bool
	// IsActor reports whether a name is that of a scene's actor, and may be used here.
	IsActor(name string) bool
	// IsVar reports whether a key with dots in its name is one variable, and not a stat of another.
	IsVar(key string) bool
	// TypeOf is the type of a variable, if that is known yet.
	TypeOf(key string) (t defs.VarType, known bool)
	// Alike notes that two variables are compared.
	Alike(a, b string)
	// Registered reports whether the game has registered a condition or a number of a name. It wins over a built-in one.
	Registered(name string) bool
	// Host is the call of a condition or number that the game registered, or nil.
	Host(name string, args []defs.Value) Term
	// Unknown reports a name that is neither among the built-in ones nor in the scope.
	Unknown(what, name string, builtIn []string)
	// Fault reports anything else.
	Fault(message string)
}

// Term is a defs.Number, a defs.Condition, a defs.Target or a defs.Route. After a fault it is nil.
type Term any

// Number compiles a number. After a fault, which the scope is told of, parts of the result are nil.
func Number(text defs.Expr, scope Scope) defs.Number {
	l, root := parse(text, scope)
	return l.number(root)
}

// Condition is Number for a condition.
func Condition(text defs.Expr, scope Scope) defs.Condition {
	l, root := parse(text, scope)
	return l.condition(root)
}

// Target is Number for a target.
func Target(text defs.Expr, scope Scope) defs.Target {
	l, root := parse(text, scope)
	return l.target(root)
}

// Value is Number for whatever the text gives.
func Value(text defs.Expr, scope Scope) defs.Value {
	l, root := parse(text, scope)
	return l.value(root)
}

// lowering makes the nodes of one expression.
type lowering struct {
	Scope
	text string
	// steps is what is left of a budget: a chain such as a < b < c repeats b, and chains can nest.
	steps, depth int
	// failed is set after a fault, which leaves gaps in the nodes around it.
	failed bool
}

func parse(expr defs.Expr, scope Scope) (*lowering, node) {
	text := strings.TrimSpace(string(expr))
	l := &lowering{Scope: scope, text: text, steps: 2*len(text) + 16}
	switch {
	case text == "":
		l.Fault("the expression is empty")
		return l, nil
	case len(text) > source.MaxExpressionBytes:
		l.fail("it is longer than the limit of %d bytes", source.MaxExpressionBytes)
		return l, nil
	case scope.IsActor(text):
		return l, word(text)
	}
	root, err := parseText(text)
	if err != nil {
		l.fail("%v", err)
		return l, nil
	}
	return l, root
}

func (l *lowering) fail(format string, args ...any) Term {
	l.failed = true
	l.Fault("in " + source.Quote(l.text) + ": " + fmt.Sprintf(format, args...))
	return nil
}

func (l *lowering) unknown(what, name string, builtIn []string) {
	l.failed = true
	l.Unknown(what, name, builtIn)
}
