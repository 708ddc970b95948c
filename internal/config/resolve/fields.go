package resolve

import (
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

// The functions of this file take a shallow copy of a value, and in place make it a deep copy in
// plain form, by the rules in the table of kinds.

func (r *resolver) fields(v reflect.Value, at *site) {
	k := kinds.Of(v.Type())
	for _, f := range k.Fields {
		r.field(v, k, f, at)
	}
}

func (r *resolver) field(owner reflect.Value, k *kinds.Kind, f *kinds.Field, at *site) {
	v := f.In(owner)
	if v.Kind() == reflect.Interface && concrete(v.Interface()) == nil {
		v.SetZero()
	}
	if v.Kind() != reflect.Struct && v.IsZero() {
		if f.Need {
			r.missing(k.Name(), f.Name(), at)
		}
		if v.Kind() != reflect.Interface || f.Optional || f.Need {
			return
		}
	}
	if owner.Kind() == reflect.Struct || owner.Kind() == reflect.Slice {
		at = at.field(f.Name())
		at.it, at.labels = at.it || f.It, at.labels || f.Labels
		at.instant = at.instant || f.Instant
		if f.It {
			at.itIsPlace = k.Type == reflect.TypeFor[defs.BestPlace]()
			if at.itIsPlace {
				at.placesTried = placesTried(owner.Interface().(defs.BestPlace), at)
			}
		}
	}
	r.fill(v, f, at)
}

func (r *resolver) missing(kind, field string, at *site) {
	if !at.field(field).place.IsFaulty() {
		r.fault(at, "%s needs %s", kind, field)
	}
}

// fill resolves the field f, or an item of it.
func (r *resolver) fill(v reflect.Value, f *kinds.Field, at *site) {
	switch v.Kind() {
	case reflect.Interface:
		r.node(v, f, at)
	case reflect.Struct:
		r.structure(v, at)
	case reflect.Pointer:
		own := reflect.New(v.Type().Elem())
		own.Elem().Set(v.Elem())
		v.Set(own)
		r.fill(own.Elem(), f, at)
	case reflect.Slice, reflect.Array:
		detach(v)
		for i := range v.Len() {
			r.fill(v.Index(i), f, at.item(i))
		}
	case reflect.Map:
		v.Set(reflect.ValueOf(r.amounts(v.Interface().(map[string]float32), f, at)))
	case reflect.String:
		if f.Ref != "" {
			v.SetString(r.refer(f.Ref, v.String(), at))
		}
	case reflect.Float32:
		r.inRange(v.Float(), f, at)
	case reflect.Int:
		r.inRange(float64(v.Int()), f, at)
	case reflect.Uint8:
		if enum := kinds.EnumOf(v.Type()); enum.Name(v.Uint()) == "" {
			r.fault(at, "%d is not a value of %s (one of %s)", v.Uint(), f.Name(), strings.Join(enum.Names(), ", "))
			v.SetZero()
		}
	}
}

// detach gives a slice an array of its own.
func detach(v reflect.Value) {
	if v.Kind() == reflect.Slice && !v.IsNil() {
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
	}
}

func (r *resolver) amounts(in map[string]float32, f *kinds.Field, at *site) map[string]float32 {
	out := make(map[string]float32, len(in))
	for _, key := range slices.Sorted(maps.Keys(in)) {
		name := r.refer(f.Ref, key, at.field(key))
		if _, twice := out[name]; twice {
			r.fault(at.field(key), "duplicate key: %s is given by name and by id", quote(name))
		}
		out[name] = in[key]
		r.inRange(float64(in[key]), f, at.field(key))
	}
	return out
}

func (r *resolver) inRange(x float64, f *kinds.Field, at *site) {
	switch {
	case math.IsNaN(x) || math.IsInf(x, 0):
		r.fault(at, "%s must be a finite number, not %v", f.Name(), x)
	case x < f.Min && f.Min == 0:
		r.fault(at, "%s cannot be negative, but is %s", f.Name(), Format(defs.Const(x)))
	case x < f.Min || x > f.Max:
		r.fault(at, "%s must be from %.0f to %.0f, not %s", f.Name(), f.Min, f.Max, Format(defs.Const(x)))
	}
}

// node resolves a field that takes a family of kinds.
func (r *resolver) node(v reflect.Value, f *kinds.Field, at *site) {
	switch p := v.Addr().Interface().(type) {
	case *defs.Number:
		*p = r.number(*p, at)
		if constant, ok := (*p).(defs.Const); ok && float64(constant) < f.Min {
			r.inRange(float64(constant), f, at)
		}
	case *defs.Condition:
		*p = r.condition(*p, at)
	case *defs.Target:
		*p = r.target(*p, f.Actor, at)
	case *defs.Value:
		*p, _ = r.copied(*p, at)
	case *defs.Task:
		*p = r.task(*p, at)
	case *defs.Effect:
		at.effect = true
		*p = resolved(r, *p, defs.Effect(defs.Effects{}), at)
	case *defs.Validator:
		*p = r.validator(*p, at)
	case *defs.Extractor:
		*p = resolved(r, *p, nil, at)
	default:
		if node := resolved[any](r, v.Interface(), nil, at); node != nil {
			v.Set(reflect.ValueOf(node))
		} else {
			r.fault(at, "this %s is nil", kinds.FamilyOf(v.Type()).Name)
		}
	}
}

// concrete is the node that a pointer points at, or nil, or else the node itself.
func concrete[T any](node T) T {
	v := reflect.ValueOf(node)
	if v.Kind() != reflect.Pointer {
		return node
	}
	var none T
	if v.IsNil() {
		return none
	}
	if pointee, ok := v.Elem().Interface().(T); ok {
		return pointee
	}
	return node
}

// resolved is a node with its fields in plain form, or the fallback if there is none.
func resolved[T any](r *resolver, node, fallback T, at *site) T {
	v := reflect.ValueOf(concrete(node))
	if !v.IsValid() {
		return fallback
	}
	k := kinds.Of(v.Type())
	if k == nil {
		r.fault(at, "%T is not a node of package defs", node)
		return fallback
	}
	if len(k.Fields) == 0 {
		return v.Interface().(T)
	}
	own := reflect.New(k.Type).Elem()
	own.Set(v)
	r.structure(own, at)
	return own.Interface().(T)
}
