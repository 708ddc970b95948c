package trees

import (
	"regexp"
	"strings"
)

// condition is the expression for one of behavior3lua's conditions, or "" if it has none.
func (t *luaTree) condition(n *node) string {
	switch {
	case n.name == "IsNull" && t.input(n) != "":
		return "not exists(" + t.input(n) + ")"
	case n.name == "NotNull" && t.input(n) != "":
		return "exists(" + t.input(n) + ")"
	case n.name == "Check":
		return t.translate(n, luaTest)
	case n.name == "Cmp":
		return t.comparison(n)
	}
	return ""
}

// comparison takes the first bound that is given, as the original does.
func (t *luaTree) comparison(n *node) string {
	value := t.input(n)
	if value == "" {
		value = t.translate(n, luaNumber)
	}
	if value == "" {
		return ""
	}
	for _, bound := range [][2]string{{"gt", ">"}, {"ge", ">="}, {"eq", "=="}, {"lt", "<"}, {"le", "<="}} {
		if textOf(n.take(bound[0])) != "" {
			if t.lacksSetting(n, bound[0]) {
				return ""
			}
			return value + " " + bound[1] + " " + numeral(t.number(n, bound[0]))
		}
	}
	t.faults.Add(n.at, "%v needs one of gt, ge, eq, lt and le", n)
	return value
}

// The Lua that means the same in an expression: comparisons of sums and products, joined by and and or. A bare
// value is left out, since in Lua 0 is true.
const (
	luaOperand    = `\s*-?(?:[A-Za-z_]\w{0,60}|\d{1,9}(?:\.\d+)?)\s*`
	luaArithmetic = luaOperand + `(?:[-+*/]` + luaOperand + `)*`
	luaComparison = luaArithmetic + `(?:[<>]=?|[=~!]=)` + luaArithmetic
)

var (
	luaNumber = regexp.MustCompile(`^` + luaArithmetic + `$`)
	luaTest   = regexp.MustCompile(`^` + luaComparison + `(?:(?:&&|\|\||\band\b|\bor\b)` + luaComparison + `)*$`)
	luaOnly   = regexp.MustCompile(`\b(?:nil|true|false|not)\b|--`)
	luaWord   = regexp.MustCompile(`[A-Za-z_]\w*`)
)

// translate gives the expression for a node's code, or "" if that is not of a form that carries over.
func (t *luaTree) translate(n *node, form *regexp.Regexp) string {
	code := textOf(n.take("value"))
	if !form.MatchString(code) || luaOnly.MatchString(code) {
		t.differs(n, "its Lua code has no counterpart, so a Go action stands in for it")
		return ""
	}
	return luaWord.ReplaceAllStringFunc(strings.ReplaceAll(strings.TrimSpace(code), "~=", "!="), func(word string) string {
		if word == "and" || word == "or" {
			return word
		}
		return "vars." + t.nameOf(n, word)
	})
}
