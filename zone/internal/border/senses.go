package border

import (
	"fmt"
	"math"
	"reflect"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
)

// Senses is how far the agents of a config take notice of others.
type Senses struct {
	// Reach is the longest distance that the config bounds, and Farthest says whose it is.
	Reach    float32
	Farthest string
	// Landing is the longest distance at which a cast that takes time still lands.
	Landing float32
	// Unbounded names a query whose range is an expression with no known limit, if there is one.
	Unbounded string
}

// SensesOf goes through the queries, the validators, the abilities and the bodies of a config.
func SensesOf(p *program.Program) (s Senses) {
	config := reflect.ValueOf(p.Config.Config)
	for n := range config.NumField() {
		table := config.Field(n)
		if table.Kind() != reflect.Slice {
			continue
		}
		for _, record := range table.Seq2() {
			s.include(p, record.FieldByName("Name").String(), record)
		}
	}
	s.include(p, "global_ai_settings", reflect.ValueOf(p.Config.Settings))
	return s
}

func (s *Senses) include(p *program.Program, name string, record reflect.Value) {
	note := func(what string, reach float32) {
		switch what = fmt.Sprintf("%s %q", what, name); {
		case reach == unbounded && s.Unbounded == "":
			s.Unbounded = what
		case reach != unbounded && reach > s.Reach:
			s.Reach, s.Farthest = reach, what
		}
	}
	visit(record, func(node any) {
		switch d := node.(type) {
		case defs.SphereQuery:
			note("a query of", most(p, d.Radius))
		case defs.ConeQuery:
			note("a query of", most(p, d.Range))
		case defs.DistanceLessThan:
			note("a validator of", d.MaxDistance)
		case defs.MoveStraight:
			// A speed with no known limit is taken on trust.
			if speed := most(p, d.Speed); d.Hits != nil && speed != unbounded {
				note("a step of a MoveStraight of", speed/p.Rate)
			}
		case defs.Ability:
			note("the ability", d.Range)
			if d.Range > 0 && d.CastTime > 0 {
				s.Landing = max(s.Landing, d.Range+*d.Leeway)
			}
		case defs.Archetype:
			note("the body of", 2*d.Radius)
		}
	})
}

const unbounded = math.MaxFloat32

// most is a limit to the value of a number, or unbounded.
func most(p *program.Program, number defs.Number) float32 {
	if value, constant := eval.Constant(number); constant {
		return value
	}
	switch d := number.(type) {
	case defs.StatValue:
		return p.Stats.Get(d.StatTag).Max
	case defs.Clamp:
		return min(most(p, d.Max), max(most(p, d.Value), most(p, d.Min)))
	case defs.Choose:
		return max(most(p, d.Then), most(p, d.Else))
	case defs.RandomRange:
		return max(most(p, d.Min), most(p, d.Max))
	case defs.Math:
		a, b := most(p, d.A), most(p, d.B)
		if d.Op == defs.Min || d.Op == defs.Max || d.Op == defs.Add && max(a, b) != unbounded {
			return eval.Operator(d.Op)(a, b)
		}
	}
	return unbounded
}

// visit calls a function with every struct in a part of a config.
func visit(v reflect.Value, each func(node any)) {
	switch v.Kind() {
	case reflect.Struct:
		each(v.Interface())
		for n := range v.NumField() {
			if v.Type().Field(n).IsExported() {
				visit(v.Field(n), each)
			}
		}
	case reflect.Interface, reflect.Pointer:
		visit(v.Elem(), each)
	case reflect.Slice, reflect.Map:
		for _, item := range v.Seq2() {
			visit(item, each)
		}
	}
}
