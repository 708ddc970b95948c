package expression

import (
	"reflect"
	"unicode/utf16"

	"github.com/expr-lang/expr/parser/lexer"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

// Handles are the parts of an expression that an editor lets a designer drag. Offsets count UTF-16 units, as a page does.
type Handles struct {
	Numbers []NumberHandle `json:"numbers"`
	Curves  []CurveHandle  `json:"curves"`
}

// NumberHandle is a plain number, with its sign.
type NumberHandle struct {
	From  int     `json:"from"`
	To    int     `json:"to"`
	Value float64 `json:"value"`
}

// CurveHandle is the list of points of a curve. Input is the text of its first argument.
type CurveHandle struct {
	Input  string       `json:"input"`
	Points [][2]float64 `json:"points"`
	From   int          `json:"from"`
	To     int          `json:"to"`
}

// HandlesOf finds the handles of an expression. One that cannot be read has none.
func HandlesOf(text string) Handles {
	tokens, _ := tokenize(text)
	runes := []rune(text)
	units := func(at int) int { return len(utf16.Encode(runes[:at])) }
	h := Handles{Numbers: []NumberHandle{}, Curves: []CurveHandle{}}
	f := finder{tokens: tokens}
	for at, t := range tokens {
		number, ok := readNumeral(t.Value)
		if t.Kind != lexer.Number || !ok {
			continue
		}
		handle := NumberHandle{units(t.From), units(t.To), number.value}
		if f.is(at-1, lexer.Operator, "-") && (at == 1 || f.is(at-2, lexer.Operator) || f.is(at-2, lexer.Bracket, "(", "[")) {
			handle.From, handle.Value = units(tokens[at-1].From), -number.value
		}
		h.Numbers = append(h.Numbers, handle)
	}
	for at, t := range tokens {
		if t.Kind != lexer.Identifier || functions[kinds.Fold(t.Value)].kind != kinds.Of(reflect.TypeFor[defs.Curve]()) || !f.is(at+1, lexer.Bracket, "(") {
			continue
		}
		starts := items(tokens, at+1)
		if len(starts) != 3 || starts[1] == starts[0]+1 || !f.is(starts[1], lexer.Bracket, "[") {
			continue
		}
		points := items(tokens, starts[1])
		curve := CurveHandle{Input: string(runes[tokens[starts[0]].From:tokens[starts[1]-2].To]),
			From: units(tokens[starts[1]].From), To: units(tokens[points[len(points)-1]-1].To)}
		var inside []float64
		for _, number := range h.Numbers {
			if curve.From < number.From && number.To < curve.To {
				inside = append(inside, number.Value)
			}
		}
		if len(inside) == 0 || len(inside) != 2*(len(points)-1) {
			continue
		}
		for i := 0; i < len(inside); i += 2 {
			curve.Points = append(curve.Points, [2]float64{inside[i], inside[i+1]})
		}
		h.Curves = append(h.Curves, curve)
	}
	return h
}
