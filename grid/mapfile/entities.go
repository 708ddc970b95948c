package mapfile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"strconv"
	"strings"
)

// numberEntities gives each entity's iid its ID, since a field may refer to one that comes later.
func (w *ldtkWorld) numberEntities() map[string]int {
	ids, count := map[string]int{}, 0
	for _, level := range w.levels {
		for _, layer := range level.layers {
			for e := range layer.all("entityInstances") {
				if layer.get("__type") == "Entities" {
					count++
					ids[e.get("iid")] = count
				}
			}
		}
	}
	return ids
}

// appendEntities reads those of a layer, and lays the terrain and the walls that they give.
func (w *ldtkWorld) appendEntities(objects []Object, l ldtkLayer, ids map[string]int) ([]Object, error) {
	for e := range l.e.all("entityInstances") {
		var at, pivot [2]float64
		size, err := e.vector("width", "height")
		if err := cmp.Or(err, decode(w, e, "px", 1, &at), decode(w, e, "__pivot", 1, &pivot)); err != nil {
			return nil, err
		}
		if e.child("px") == nil || max(at[0], -at[0], at[1], -at[1], pivot[0], -pivot[0], pivot[1], -pivot[1]) > 1e9 {
			return nil, e.errorf("this entity has no place; px must be a pair of pixels such as [16, 32]")
		}
		corner := l.corner.plus(vector{at[0], at[1]}).minus(size.times(vector{pivot[0], pivot[1]}))
		outline := box(size).moved(func(v vector) vector { return w.inTiles(v.plus(corner)) })
		fields, err := w.fieldsOf(e, l, ids)
		if err != nil {
			return nil, err
		}
		o := Object{
			ID: len(objects) + 1, IID: e.get("iid"), Class: e.get("__identifier"), File: w.root.src.name, Layer: l.name, Floor: l.floor,
			At: outline.centre.point(), Properties: public(fields),
		}
		if name, ok := propertyNamed(fields, "name"); ok && name.Type == "string" {
			o.Name = strings.TrimSpace(name.Value)
		}
		objects = append(objects, o)
		if err := cmp.Or(w.paintEntity(l, o.Class, outline, fields), w.spend(e, 0)); err != nil {
			return nil, err
		}
	}
	return objects, nil
}

// paintEntity goes by an entity's fields, or else by its kind.
func (w *ldtkWorld) paintEntity(l ldtkLayer, class string, outline shape, fields []property) error {
	laid, errTerrain := w.terrainOf(fields, class)
	own, err := w.markOf(fields, w.says(fields, "", ""))
	if err := cmp.Or(errTerrain, err); err != nil {
		return err
	}
	w.paintShape(l.floor, outline, laid)
	k := w.byKey[kindKey{l.name, class}]
	if own == collision {
		if k.byField == nil {
			k.byField = w.source(k.entry(), collision, "")
		}
		w.blockCover(k.byField, l.floor, outline.cover(w.area, &w.budget), image.Point{})
	}
	if own != open && k.mark >= named {
		w.blockCover(w.wallsOf(k), l.floor, outline.cover(w.area, &w.budget), image.Point{})
	}
	return nil
}

// fieldTypes gives Tiled's name for a type of field. Any other is a string.
var fieldTypes = map[string]string{
	"Int": "int", "Float": "float", "Bool": "bool", "Color": "color", "FilePath": "file", "EntityRef": "object", "Point": "point", "Tile": "",
}

// fieldsOf leaves out the fields and items that are not set, and those that are pictures.
func (w *ldtkWorld) fieldsOf(entity *element, l ldtkLayer, ids map[string]int) (fields []property, err error) {
	for e := range entity.all("fieldInstances") {
		written, isList := strings.CutPrefix(strings.TrimSuffix(e.get("__type"), ">"), "Array<")
		typeName, known := fieldTypes[written]
		if !known {
			typeName = "string"
		}
		values := make([]json.RawMessage, 1)
		if isList {
			err = decode(w, e, "__value", 64, &values)
		} else {
			err = decode(w, e, "__value", 0, &values[0])
		}
		if err != nil {
			return nil, err
		}
		var items []Property
		for _, value := range values {
			if value == nil || string(value) == "null" || typeName == "" {
				continue
			}
			item, ok := w.fieldValue(typeName, value, l, ids)
			if !ok {
				return nil, e.errorf("the field %s is %s, which is not of its type, %s", quote(e.get("__identifier")), quote(string(value)), quote(written))
			}
			items = append(items, item)
		}
		if name := e.get("__identifier"); isList {
			fields = append(fields, property{listOf(name, items), e})
		} else if items != nil {
			items[0].Name = name
			fields = append(fields, property{items[0], e})
		}
	}
	return fields, nil
}

// fieldValue gives a reference to an entity that was not read, as in another world, the ID 0.
func (w *ldtkWorld) fieldValue(typeName string, value json.RawMessage, l ldtkLayer, ids map[string]int) (p Property, ok bool) {
	p = Property{Type: typeName, Value: string(value)}
	var members struct {
		EntityIid string
		Cx, Cy    int32
	}
	switch typeName {
	case "object":
		ok = json.Unmarshal(value, &members) == nil && members.EntityIid != ""
		p.Value = strconv.Itoa(ids[members.EntityIid])
	case "point":
		ok = json.Unmarshal(value, &members) == nil
		p.At = w.inTiles(vector{float64(members.Cx) + 0.5, float64(members.Cy) + 0.5}.times(l.cell).plus(l.corner)).point()
		p.Value = fmt.Sprint(p.At.X, ",", p.At.Y)
	default:
		ok = value[0] != '"' || json.Unmarshal(value, &p.Value) == nil
	}
	return p, ok
}
