package expression

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/throng/throng/defs"
)

// level is how tightly a piece of text binds.
type level int

const (
	choice level = iota
	disjunction
	conjunction
	negation
	comparison
	sum
	product
	atom
)

// Format writes a number, a condition, a target or a value as expression text. A RuntimeQuery and a BestPlace
// have no such form, and are described instead.
func Format(t Term) string { return within(choice, t) }

// within writes a term, in parentheses if it binds less tightly than its place needs.
func within(need level, t Term) string {
	text, binds := write(t)
	if binds < need {
		return "(" + text + ")"
	}
	return text
}

func write(t Term) (string, level) {
	switch t := t.(type) {
	case defs.Float:
		return write(t.Value)
	case defs.ActorOrLocation:
		return write(t.Selector)
	case defs.Expr:
		return string(t), choice
	case defs.Math:
		return writeMath(t)
	case defs.Remainder:
		return within(product, t.A) + " % " + within(atom, t.B), product
	case defs.PlaceSum:
		return writePlaceMath(t.A, map[bool]defs.MathOp{false: defs.Add, true: defs.Sub}[t.Subtract], t.B)
	case defs.ScaledPlace:
		return writePlaceMath(t.Of, map[bool]defs.MathOp{false: defs.Mul, true: defs.Div}[t.Divide], t.By)
	case defs.SameText:
		return Format(t.A) + " == " + Format(t.B), comparison
	case defs.Choose:
		return within(disjunction, t.Condition) + " ? " + within(disjunction, t.Then) + " : " + Format(t.Else), choice
	case defs.Compare:
		return within(sum, t.A) + " " + comparisons[t.Op] + " " + within(sum, t.B), comparison
	case defs.SameActor:
		return Format(t.A) + " == " + Format(t.B), comparison
	case defs.And:
		return join(t.Conditions, " and ", conjunction, "true")
	case defs.Or:
		return join(t.Conditions, " or ", disjunction, "false")
	case defs.Not:
		if same, ok := t.Condition.(defs.SameActor); ok {
			return Format(same.A) + " != " + Format(same.B), comparison
		}
		return "not " + within(atom, t.Condition), negation
	case defs.TargetHasTags:
		return writeTags(t)
	}
	return writeAtom(t), atom
}

func writeMath(m defs.Math) (string, level) {
	binds := sum
	switch m.Op {
	case defs.Max:
		return call("max", m.A, m.B), atom
	case defs.Min:
		return call("min", m.A, m.B), atom
	case defs.Mul, defs.Div:
		binds = product
	case defs.Sub:
		_, constant := m.B.(defs.Const)
		if zero, ok := m.A.(defs.Const); ok && zero == 0 && !constant {
			return "-" + within(atom, m.B), product
		}
	}
	return within(binds, m.A) + " " + arithmetic[m.Op] + " " + within(binds+1, m.B), binds
}

func join(conditions []defs.Condition, operator string, binds level, empty string) (string, level) {
	switch len(conditions) {
	case 0:
		return empty, atom
	case 1:
		return write(conditions[0])
	}
	parts := make([]string, len(conditions))
	for i, c := range conditions {
		parts[i] = within(binds+1, c)
	}
	return strings.Join(parts, operator), binds
}

func writeTags(t defs.TargetHasTags) (string, level) {
	query := t.TagQuery
	if len(query.RequireAll) == 1 && len(query.RequireAny)+len(query.Exclude) == 0 {
		return call("hasTag", t.Target, query.RequireAll[0]), atom
	}
	has := func(tags []string) (tests []defs.Condition) {
		for _, tag := range tags {
			tests = append(tests, defs.TargetHasTags{Target: t.Target, TagQuery: defs.TagQuery{RequireAll: []string{tag}}})
		}
		return tests
	}
	all := has(query.RequireAll)
	if len(query.RequireAny) > 0 {
		all = append(all, defs.Or{Conditions: has(query.RequireAny)})
	}
	if len(all) == 0 && t.Target != defs.Target(defs.Self{}) {
		all = append(all, defs.TargetIsValid{Target: t.Target})
	}
	for _, test := range has(query.Exclude) {
		all = append(all, defs.Not{Condition: test})
	}
	return write(defs.And{Conditions: all})
}

func call(name string, args ...Term) string { return name + "(" + list(args) + ")" }

func list[T any](items []T) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = Format(item)
	}
	return strings.Join(parts, ", ")
}

var identifier = regexp.MustCompile(`^[\pL_][\pL\d_]*$`)

// member is owner.name, or owner['name'] if the name is not one word.
func member(owner, name string) string {
	if identifier.MatchString(name) {
		return owner + "." + name
	}
	return owner + "[" + Format(name) + "]"
}

func writeAtom(t Term) string {
	switch t := t.(type) {
	case nil:
		return "?"
	case string:
		quoted := strconv.Quote(t)
		return "'" + strings.NewReplacer(`\"`, `"`, `\\`, `\\`, `'`, `\'`).Replace(quoted[1:len(quoted)-1]) + "'"
	case defs.Const:
		if t > -1e9 && t < 1e9 {
			return strconv.FormatFloat(float64(t), 'f', -1, 32)
		}
		return strconv.FormatFloat(float64(t), 'e', -1, 32)
	case defs.Point:
		if t.Floor != 0 {
			return "[" + list([]defs.Const{defs.Const(t.X), defs.Const(t.Y), defs.Const(t.Floor)}) + "]"
		}
		return "[" + list([]defs.Const{defs.Const(t.X), defs.Const(t.Y)}) + "]"
	case defs.Coordinates:
		if t.Floor != nil {
			return "[" + list([]defs.Number{t.X, t.Y, t.Floor}) + "]"
		}
		return "[" + Format(t.X) + ", " + Format(t.Y) + "]"
	case defs.BestPlace:
		return describeBestPlace(t)
	case defs.Text:
		return Format(string(t))
	case defs.Route:
		return "[" + list(t) + "]"
	case defs.ActorName:
		return string(t)
	case defs.Var:
		if name, ok := strings.CutPrefix(t.VarKey, "team."); ok {
			return member("team", name)
		}
		return member("vars", t.VarKey)
	case defs.StatValue:
		return member(Format(t.Target), t.StatTag)
	case defs.RuntimeQuery:
		return describeQuery(t.Query)
	case defs.Bool:
		return strconv.FormatBool(bool(t))
	case defs.HostCondition:
		return call(t.Name, terms(t.Args)...)
	case defs.HostNumber:
		return call(t.Name, terms(t.Args)...)
	}
	return writeKind(t)
}
