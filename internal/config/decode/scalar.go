package decode

import (
	"math"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/syntax"
)

var commaNumber = regexp.MustCompile(`^\s*[-+]?[\d.]+(,[\d.]+)+\s*$`)

const commaAdvice = "%s has a comma, which could mark decimals or thousands; write a number as 1.5 or 1500"

func (r *Reader) scalar(v reflect.Value, f *kinds.Field, n *syntax.Node, place *source.Place) {
	r.trace.value(place, n)
	defer r.trace.scalar(place, v)
	n = unwrapConst(n)
	enum := kinds.EnumOf(v.Type())
	switch {
	case f.Joined && n.Form == syntax.List:
		names := make([]string, len(n.Items))
		for i, item := range n.Items {
			if item.Form != syntax.Scalar {
				r.fault(item.Pos, place, "%s takes names, not %s", f.Name(), describe(item))
			}
			names[i] = item.Text
		}
		v.SetString(strings.Join(names, "\n"))
	case n.Form != syntax.Scalar:
		r.fault(n.Pos, place, "%s takes %s, not %s", f.Name(), wanted(v), describe(n))
	case enum != nil:
		if value, ok := enum.Value(n.Text); ok {
			v.SetUint(value)
		} else {
			r.fault(n.Pos, place, "%s (one of %s)", r.faults.Unknown(f.Name(), n.Text, enum.Names()), strings.Join(enum.Names(), ", "))
		}
	case set(v, n.Text):
	case commaNumber.MatchString(n.Text):
		r.fault(n.Pos, place, commaAdvice, describe(n))
	default:
		r.fault(n.Pos, place, "%s takes %s, not %s", f.Name(), wanted(v), describe(n))
	}
}

// unwrapConst finds the value in {$type: Const, value: 1} and {Const: 1}, and the name in {Nearest: {}}.
func unwrapConst(n *syntax.Node) *syntax.Node {
	kind, entries := typeOf(n), meaningful(n)
	switch {
	case kind != nil && len(entries) == 0:
		return kind
	case len(entries) != 1:
		return n
	}
	if key := kinds.Fold(entries[0].Key.Text); key == "const" && kind == nil ||
		key == "value" && (kind == nil || kinds.Fold(kinds.Unqualified(kind.Text)) == "const") {
		return unwrapConst(entries[0].Value)
	}
	return n
}

func wanted(v reflect.Value) string {
	switch v.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.Float32:
		return "a plain number, within 3.4e38 of 0"
	case reflect.Int:
		return "a whole number, within 2147483647 of 0"
	case reflect.Uint64:
		return "a whole number, 0 or more"
	}
	return "a name"
}

// set stores text in v, if it is of v's type.
func set(v reflect.Value, text string) bool {
	if v.Kind() == reflect.String {
		v.SetString(text)
		return true
	}
	x, ok := number(text)
	switch v.Kind() {
	case reflect.Bool:
		on, isFlag := flag(text)
		v.SetBool(on || ok && x == 1)
		return isFlag || ok && (x == 0 || x == 1)
	case reflect.Float32:
		if x, err := strconv.ParseFloat(strings.TrimSpace(text), 32); ok && err == nil {
			v.SetFloat(x)
			return true
		}
	case reflect.Int:
		if ok && x == math.Trunc(x) && math.Abs(x) <= math.MaxInt32 {
			v.SetInt(int64(x))
			return true
		}
	case reflect.Uint64:
		if whole, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64); err == nil {
			v.SetUint(whole)
			return true
		}
		if ok && x == math.Trunc(x) && x >= 0 && x <= 1<<53 {
			v.SetUint(uint64(x))
			return true
		}
	}
	return false
}

// number reads a decimal number. A leading zero does not mean octal.
func number(text string) (float64, bool) {
	text = strings.TrimSpace(text)
	if text == "" || strings.Trim(text, "0123456789+-.eE") != "" || strings.ContainsAny(text, "xX") {
		return 0, false
	}
	x, err := strconv.ParseFloat(text, 64)
	return x, err == nil
}

func flag(text string) (on, ok bool) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "true", "yes", "on":
		return true, true
	case "false", "no", "off":
		return false, true
	}
	return false, false
}
