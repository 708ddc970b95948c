package mapfile

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

// kind is a thing in an LDtk layer that may be a wall: a value of an IntGrid, the tiles of a tile layer, or an entity.
type kind struct {
	kindKey
	at *element
	// name and group are those of a value, and may be empty.
	name, group string
	isValue     bool
	// says is what its names say, and mark what counts under the options.
	says, mark mark
	ground     ground
	// walls is nil until it is first drawn. byField has the entities that a field of their own makes walls.
	walls, byField *wallSource
}

// kindKey has the number of a value, the identifier of an entity, or nothing for tiles.
type kindKey struct{ layer, member string }

// entry selects the kind in Options.Layer.
func (k *kind) entry() string {
	return strings.TrimSuffix(k.layer+"."+cmp.Or(k.name, k.member), ".")
}

// names are all that select it. The name of its layer does not, if it is known to be ground.
func (k *kind) names() []string {
	names := []string{k.entry(), k.layer + "." + k.member, k.layer + "." + k.group}
	if !k.isValue || k.ground == noGround && k.says != open {
		names = append(names, k.layer)
	}
	return names
}

func (w *ldtkWorld) addKind(k *kind) {
	if w.byKey[k.kindKey] == nil {
		w.byKey[k.kindKey], w.kinds = k, append(w.kinds, k)
	}
}

// readKinds tells which are walls and terrain, and takes the size of a tile from their layers.
func (w *ldtkWorld) readKinds() error {
	for def := range w.root.child("defs").all("layers") {
		name := def.get("identifier")
		if def.get("__type") == "Tiles" {
			w.addKind(&kind{kindKey: kindKey{layer: name}, at: def, says: markOfLayer(name), ground: noGround})
		} else if def.get("__type") == "IntGrid" {
			w.readValues(def)
		}
	}
	for _, l := range w.levels {
		for _, layer := range l.layers {
			for e := range layer.all("entityInstances") {
				key := kindKey{layer.get("__identifier"), e.get("__identifier")}
				if w.byKey[key] == nil {
					w.addKind(&kind{kindKey: key, at: e, says: cmp.Or(w.byClass(key.member), markOfLayer(key.layer)), ground: noGround})
				}
			}
		}
	}
	chosen, unknown := choose(w.options.Layer, w.kinds, (*kind).names, func(k *kind) []string { return []string{k.name, k.group, k.member} })
	if unknown != "" {
		return w.root.errorf("no layer or value is named %s; the project has %s", quote(unknown), entriesOf(w.kinds))
	}
	for _, k := range w.kinds {
		if k.mark, _ = w.markOf(nil, k.says); chosen[k] {
			k.mark = collision
		}
	}
	if name := w.options.CostLayer; name != "" && !slices.ContainsFunc(w.kinds, func(k *kind) bool { return k.ground.cost != noCost }) {
		return w.root.errorf("no IntGrid layer is named %s; the project has %s", quote(name), w.layerNames())
	}
	return w.chooseTileSize()
}

// readValues reads those of an IntGrid layer. Each goes by its name, or else by its group's, or else by its layer's.
func (w *ldtkWorld) readValues(def *element) {
	layer, groups := def.get("identifier"), map[string]string{}
	for group := range def.all("intGridValuesGroups") {
		groups[group.get("uid")] = group.get("identifier")
	}
	var values []*kind
	for e := range def.all("intGridValues") {
		k := &kind{kindKey: kindKey{layer, e.get("value")}, at: e, name: e.get("identifier"), group: groups[e.get("groupUid")], isValue: true, ground: noGround}
		for _, name := range []string{k.name, k.group} {
			if k.ground.terrain == noTerrain && (k.says == unmarked || k.says == doubtful) {
				k.ground.terrain = w.options.terrainNamed(name)
				k.says = cmp.Or(markOfValue(name), k.says)
			}
		}
		if k.says == unmarked {
			k.ground.terrain = cmp.Or(k.ground.terrain, w.options.terrainNamed(layer))
		}
		if w.options.CostLayer != "" && oneOf(layer, []string{w.options.CostLayer}) {
			k.ground.cost, _ = strconv.Atoi(k.member)
		}
		if k.ground.terrain != noTerrain || k.ground.cost != noCost && k.says < named {
			k.says = open
		}
		values = append(values, k)
		w.addKind(k)
	}
	if markOfLayer(layer) < named {
		return
	}
	// A layer of collisions often has ladders and water too, so its name stands only for values that nothing tells apart.
	someWall := slices.ContainsFunc(values, func(k *kind) bool { return k.says == collision })
	alike := len(values) == 1 || !slices.ContainsFunc(values, func(k *kind) bool { return k.says != open && k.name+k.group != "" })
	for _, k := range values {
		switch {
		case k.says != unmarked:
		case alike:
			k.says = collision
		case !someWall || k.name == "":
			k.says = doubtful
		}
	}
}

func markOfValue(name string) mark {
	switch m := markOfName(name); {
	case m >= named:
		return collision
	case slices.Equal(wordsOf(name, fillers), []string{"floor"}):
		return open
	default:
		return m
	}
}

// chooseTileSize takes the finest grid of the layers of walls, or else of terrain, or else of any IntGrid.
func (w *ldtkWorld) chooseTileSize() error {
	sizes := map[string]int{}
	for def := range w.root.child("defs").all("layers") {
		size, err := def.whole("gridSize", 1, 1<<20)
		if err != nil {
			return err
		}
		sizes[def.get("identifier")] = size
	}
	for _, counts := range []func(*kind) bool{
		func(k *kind) bool { return (k.isValue || k.member == "") && k.mark == collision },
		func(k *kind) bool { return k.member == "" && k.mark == named },
		func(k *kind) bool { return k.ground != noGround },
		func(k *kind) bool { return k.isValue },
	} {
		w.tileSize = math.Inf(1)
		for _, k := range w.kinds {
			if counts(k) {
				w.tileSize = min(w.tileSize, float64(sizes[k.layer]))
			}
		}
		if !math.IsInf(w.tileSize, 1) {
			return nil
		}
	}
	size, err := w.root.whole("defaultGridSize", 1, 1<<20)
	w.tileSize = float64(size)
	return err
}

// checkKinds tells of the values that are drawn, but whose names say nothing. They are a fault if they may well be walls.
func (w *ldtkWorld) checkKinds() error {
	if name := w.options.Property; name != "" && !w.found {
		return w.root.errorf("no entity has the field %s", quote(name))
	}
	var untold []*kind
	var walls, more []string
	unsure := false
	for _, k := range w.kinds {
		switch {
		case k.walls == nil || !w.guess:
		case k.mark >= named:
			walls = append(walls, k.entry())
		case k.isValue && k.says != open:
			untold, more, unsure = append(untold, k), append(more, k.entry()), unsure || k.says == doubtful
		}
	}
	switch {
	case untold == nil:
	case unsure || walls == nil:
		return untold[0].at.errorf("the names do not tell which values are walls: %s. Write %s, less those that are not; or name the walls as such in LDtk",
			entriesOf(untold), layerLine(append(walls, more...)))
	default:
		w.warn(untold[0].at.errorf("these values are neither walls nor terrain by their names, so they are open ground: %s. "+
			"To say so, write %s, and add any that are walls", entriesOf(untold), layerLine(walls)))
	}
	return nil
}

func entriesOf(kinds []*kind) string {
	var entries []string
	for _, k := range kinds {
		entries = append(entries, quote(k.entry()))
	}
	return strings.Join(firstOf(entries), ", ")
}
