package mapfile

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// wallSource is the walls that one kind of mark gives in one layer.
type wallSource struct {
	layer string
	mark  mark
	// entry selects just these walls in Options.Layer. It is "" if no name does.
	entry string
	// fixed walls count whatever the options are.
	fixed   bool
	cells   cellSet // nil until there is one
	slivers []placedSliver
	leftOut []string
}

// placedSliver is a sliver by the indices of its cells.
type placedSliver struct {
	at     int32
	beside [2]int32
	speck  bool
}

func (c *canvas) source(layer string, m mark, entry string) *wallSource {
	s := &wallSource{layer: layer, mark: m, entry: entry}
	c.sources = append(c.sources, s)
	return s
}

// block adds some cells to a source. The caller checks the budget.
func (c *canvas) block(s *wallSource, floor int, cells image.Rectangle) {
	if s.cells == nil {
		s.cells = newCellSet(len(c.costs))
		c.work += 2 * len(s.cells)
	}
	c.eachRow(floor, cells, s.cells.add)
}

// blockCover adds what a shape covers, moved by some cells.
func (c *canvas) blockCover(s *wallSource, floor int, covered cover, by image.Point) {
	for _, run := range covered.runs {
		c.block(s, floor, run.Add(by))
		c.work += 1 + run.Dx()/16
	}
	for _, thin := range covered.slivers {
		index := func(p image.Point) int32 { return int32(c.index(floor, p.Add(by))) }
		c.work += 8
		if at := index(thin.at); at != offCanvas {
			c.block(s, floor, image.Rectangle{})
			s.slivers = append(s.slivers, placedSliver{at, [2]int32{index(thin.beside[0]), index(thin.beside[1])}, thin.speck})
		}
	}
}

// marked lists the sources that have one of some marks, and any walls.
func (c *canvas) marked(marks ...mark) []*wallSource {
	return slices.DeleteFunc(slices.Clone(c.sources), func(s *wallSource) bool { return s.cells == nil || !slices.Contains(marks, s.mark) })
}

// joined is some walls with those of some sources. It settles their slivers, each of which is a wall only
// where no wider thing beside it has closed the gap already.
func joined(walls cellSet, sources []*wallSource) cellSet {
	all := slices.Clone(walls)
	addAll := func() {
		for _, s := range sources {
			all.addAll(s.cells)
		}
	}
	for _, specks := range []bool{false, true} {
		addAll()
		for _, s := range sources {
			for _, thin := range s.slivers {
				if thin.speck == specks && !all.has(int(thin.beside[0])) && !all.has(int(thin.beside[1])) {
					s.cells.add(int(thin.at), int(thin.at)+1)
				}
			}
		}
	}
	addAll()
	return all
}

func isFixed(s *wallSource) bool { return s.fixed }

func adding(sources []*wallSource, walls cellSet) []*wallSource {
	return slices.DeleteFunc(slices.Clone(sources), func(s *wallSource) bool { return s.cells.countBeyond(walls) == 0 })
}

// settleWalls applies the rule for walls. Marks all count together. Layers that are named as walls count when
// there is no mark of collision, and are a fault when there is one and they would add to the walls.
func (c *canvas) settleWalls(k *marker, at *element) (cellSet, []WallCount, error) {
	marks, names := c.marked(stated, collision), c.marked(named)
	walls := joined(newCellSet(len(c.costs)), marks)
	withNames := joined(walls, names)
	if len(adding(c.marked(collision), nil)) > 0 {
		if more := adding(names, walls); len(more) > 0 {
			entries := entriesFor(marks, walls)
			return nil, nil, at.errorf("the layers disagree about the walls. Collision is marked in %s, but by name %s would add more. "+
				"If that is only art, write %s; if it is walls too, write %s",
				described(adding(marks, nil), nil), described(more, walls), layerLine(entries), layerLine(withEntries(entries, more)))
		}
		c.warnOfOtherStops(k, at, marks)
		return walls, c.counts(stated), nil
	}
	if more, labelled := adding(names, walls), adding(slices.DeleteFunc(slices.Clone(marks), isFixed), nil); len(more) > 0 && len(labelled) > 0 {
		entries := entriesFor(marks, walls)
		k.warn(at.errorf("things are named as walls in %s, and by name %s added more. If that is only art, write %s; to keep it, write %s",
			described(labelled, nil), described(more, walls), layerLine(entries), layerLine(withEntries(entries, more))))
	}
	doubts := c.marked(doubtful)
	joined(withNames, doubts)
	if more := adding(doubts, withNames); len(more) > 0 {
		entries := withEntries(entriesFor(marks, walls), names)
		k.warn(at.errorf("%s may be only art, or stop something other than walkers, and gave no walls. To say so, write %s; to have them, write %s",
			described(more, withNames), layerLine(entries), layerLine(withEntries(entries, more))))
	}
	return withNames, c.counts(named), nil
}

// warnOfOtherStops tells of the layers of collision that have added walls, and whose names say that they may stop something else.
func (c *canvas) warnOfOtherStops(k *marker, at *element, marks []*wallSource) {
	var others, rest []*wallSource
	walls := newCellSet(len(c.costs))
	for _, s := range marks {
		if s.mark == collision && namesWhatStops(s.entry) {
			others = append(others, s)
		} else {
			rest = append(rest, s)
			walls.addAll(s.cells)
		}
	}
	if more := adding(others, walls); k.guess && len(more) > 0 {
		k.warn(at.errorf("%s gave walls, but may stop something other than walkers. If so, take the word for collision out of the name, "+
			"or list the other layers in layer:; to keep the walls, write %s", described(more, walls), layerLine(withEntries(entriesFor(rest, walls), more))))
	}
}

// counts tells how many walls each layer gave, by marks from some strength up.
func (c *canvas) counts(least mark) []WallCount {
	return countsOf(slices.DeleteFunc(slices.Clone(c.sources), func(s *wallSource) bool { return s.mark < least || s.cells == nil }), nil)
}

// countsOf counts for each layer the walls of some sources that are not among others.
func countsOf(sources []*wallSource, beyond cellSet) (counts []WallCount) {
	byLayer := map[string][]*wallSource{}
	for _, s := range sources {
		byLayer[s.layer] = append(byLayer[s.layer], s)
	}
	for _, first := range sources {
		if byLayer[first.layer][0] != first {
			continue
		}
		count, cells := WallCount{Layer: first.layer}, make(cellSet, len(first.cells))
		for _, s := range byLayer[first.layer] {
			cells.addAll(s.cells)
			count.LeftOut = append(count.LeftOut, s.leftOut...)
		}
		if count.Walls = cells.countBeyond(beyond); count.Walls > 0 {
			counts = append(counts, count)
		}
	}
	return counts
}

func described(sources []*wallSource, beyond cellSet) string {
	var parts []string
	for _, count := range countsOf(sources, beyond) {
		parts = append(parts, fmt.Sprintf("%s (%d)", quote(count.Layer), count.Walls))
	}
	return strings.Join(firstOf(parts), ", ")
}

// firstOf shortens a list for a message.
func firstOf(names []string) []string {
	const shown = 40
	if len(names) > shown {
		return append(names[:shown:shown], "...")
	}
	return names
}

// entriesFor is what Options.Layer must have to give just the walls of the marks: the names of layers, if those will do.
func entriesFor(marks []*wallSource, walls cellSet) []string {
	selected := make(cellSet, len(walls))
	for _, s := range marks {
		if s.entry != "" || s.fixed {
			selected.addAll(s.cells)
		}
	}
	if walls.countBeyond(selected) > 0 {
		return []string{marksEntry}
	}
	return withEntries(nil, marks)
}

func withEntries(entries []string, sources []*wallSource) []string {
	entries = slices.Clone(entries)
	for _, s := range sources {
		if s.entry != "" && !slices.Contains(entries, s.entry) {
			entries = append(entries, s.entry)
		}
	}
	return entries
}

var plainEntry = regexp.MustCompile(`^[\pL(][\pL\pN_.()-]*( [\pL\pN_.()-]+)*$`)

// layerLine is the line of a config that selects some walls.
func layerLine(entries []string) string {
	if len(entries) == 0 {
		entries = []string{marksEntry}
	}
	var written []string
	for _, entry := range entries {
		written = append(written, yamlText(entry))
	}
	return "layer: [" + strings.Join(written, ", ") + "]"
}

// yamlText is a name as a config must have it.
func yamlText(name string) string {
	if !plainEntry.MatchString(name) || oneOf(name, []string{"null", "true", "false"}) {
		return strconv.Quote(name)
	}
	return name
}
