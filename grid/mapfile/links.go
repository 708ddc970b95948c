package mapfile

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
)

// Link joins the places of two objects.
type Link struct {
	// Name is one of Options.Links.
	Name string
	// From and To are the ends. Where one object gives both, as a line does, To is that object at the other place.
	From, To Object
	// Mutual is set if neither end comes first: they refer to each other, or were paired by name or by place.
	Mutual bool
}

// Links lists those that the level's objects make, of the kinds in Options.Links. An end that leads nowhere is an
// error, so stack the floors first.
func (l *Level) Links() ([]Link, error) {
	if len(l.linkNames) == 0 {
		return nil, nil
	}
	if l.unread != nil {
		return nil, l.unread
	}
	f := linkFinder{Level: l, used: map[int]bool{}, made: map[linkKey]int{}, byID: map[objectKey][]int{}, byName: map[string][]int{}}
	for i, o := range l.objects {
		id, name := objectKey{o.File, strconv.Itoa(o.ID)}, strings.ToLower(o.Name)
		f.byID[id], f.byName[name] = append(f.byID[id], i), append(f.byName[name], i)
		f.kinds = append(f.kinds, linkOf(l.linkNames, o))
	}
	for i, o := range l.objects {
		if err := f.follow(i); err != nil {
			return nil, fmt.Errorf("%s: %v %w", o.File, o, err)
		}
	}
	f.pairByName(false)
	f.pairByPlace()
	f.pairByName(true)
	for i, o := range l.objects {
		if f.kinds[i] != "" && !f.used[i] {
			return nil, fmt.Errorf("%s: %v is an end of the link %s, but has no other; refer to that with a property, "+
				"give the two one name, or put them at one place on neighbouring floors", o.File, o, quote(f.kinds[i]))
		}
	}
	return f.links, nil
}

func linkNamed(names []string, name string) string {
	if i := indexOfName(names, name); i >= 0 {
		return names[i]
	}
	return ""
}

// namesLink is true of the property that says which kind of link an object is an end of.
func namesLink(p Property) bool {
	return oneOf(p.Name, []string{"link"}) && (p.Type == "" || p.Type == "string") && p.Value != ""
}

// linkOf is the kind of link that an object is an end of, by its property link or else by its class. One that has no
// class goes by its name, if it refers to another.
func linkOf(names []string, o Object) string {
	if i := slices.IndexFunc(o.Properties, namesLink); i >= 0 {
		return linkNamed(names, o.Properties[i].Value)
	}
	if o.Class == "" && slices.ContainsFunc(o.Properties, func(p Property) bool { return p.Type == "object" && p.Value != "0" }) {
		return linkNamed(names, o.Name)
	}
	return linkNamed(names, o.Class)
}

// linkFinder knows objects by their indices.
type linkFinder struct {
	*Level
	kinds  []string
	used   map[int]bool
	byID   map[objectKey][]int
	byName map[string][]int
	made   map[linkKey]int
	links  []Link
}

type objectKey struct{ file, id string }

type linkKey struct {
	name     string
	from, to int
}

// end is where a reference leads: to an object, or to a place, and then the index is that of the object that refers.
type end struct {
	index  int
	object Object
}

func (f *linkFinder) add(name string, from int, to end, mutual bool) {
	f.used[from], f.used[to.index] = true, true
	if _, again := f.made[linkKey{name, from, to.index}]; again && from != to.index {
		return
	}
	if back, ok := f.made[linkKey{name, to.index, from}]; ok && from != to.index {
		f.links[back].Mutual = true
		return
	}
	f.made[linkKey{name, from, to.index}] = len(f.links)
	f.links = append(f.links, Link{name, f.objects[from], to.object, mutual})
}

// targetNames are those of a property that plainly gives the other end.
var targetNames = []string{"to", "target", "destination", "link"}

// follow makes the links that one object's references give. Its error follows the object's description.
func (f *linkFinder) follow(i int) error {
	o, kind := f.objects[i], f.kinds[i]
	var plain, alike, others []end
	for _, p := range o.Properties {
		if namesLink(p) && kind == "" {
			return fmt.Errorf("has the unknown link %s; the links are %q", quote(p.Value), firstOf(f.linkNames))
		}
		byProperty := linkNamed(f.linkNames, p.Name)
		if namesLink(p) || byProperty == "" && kind == "" {
			continue
		}
		isPlain := oneOf(p.Name, targetNames)
		ends, err := f.endsOf(i, p, isPlain)
		if err != nil {
			return err
		}
		for _, to := range ends {
			switch {
			case byProperty != "":
				f.add(byProperty, i, to, false)
			case isPlain:
				plain = append(plain, to)
			case to.index != i && f.kinds[to.index] == kind:
				alike = append(alike, to)
			default:
				others = append(others, to)
			}
		}
	}
	ends := plain
	switch {
	case plain != nil || kind == "":
	case alike != nil:
		ends = alike
	case len(o.Points) > 1:
		ends = []end{f.moved(i, Property{At: o.Points[len(o.Points)-1]})}
	case len(others) > 1 && !f.used[i]:
		return fmt.Errorf(`refers to %d places; call the property that gives the other end of the link %s "to"`, len(others), quote(kind))
	case !f.used[i]:
		ends = others
	}
	for _, to := range ends {
		f.add(kind, i, to, false)
	}
	return nil
}

func (f *linkFinder) moved(i int, to Property) end {
	o := f.objects[i]
	o.At = to.At
	return end{i, o}
}

// endsOf follows one property. A text counts only if byName is set, and may name an object of any floor.
func (f *linkFinder) endsOf(i int, p Property, byName bool) (ends []end, err error) {
	o := f.objects[i]
	var found []int
	switch {
	case p.Type == "list":
		for _, item := range p.Items {
			item.Name = p.Name
			more, err := f.endsOf(i, item, byName)
			if err != nil {
				return nil, err
			}
			ends = append(ends, more...)
		}
		return ends, nil
	case p.Type == "point":
		return []end{f.moved(i, p)}, nil
	case p.Type == "object" && p.Value == "0":
		// In LDtk, that is an entity of a level that was not read.
		f.used[i] = f.used[i] || o.IID != ""
		return nil, nil
	case p.Type == "object":
		found = f.byID[objectKey{o.File, p.Value}]
		if len(found) > 1 { // the file is read as several floors
			found = slices.DeleteFunc(slices.Clone(found), func(j int) bool { return f.objects[j].Floor != o.Floor })
		}
	case byName && p.Value != "" && (p.Type == "" || p.Type == "string"):
		found = slices.DeleteFunc(slices.Clone(f.byName[strings.ToLower(strings.TrimSpace(p.Value))]), func(j int) bool { return j == i })
	default:
		return nil, nil
	}
	if len(found) != 1 || found[0] == i {
		return nil, fmt.Errorf("has %s as its %s, which must be the id or the name of one other object", quote(p.Value), quote(p.Name))
	}
	return []end{{found[0], f.objects[found[0]]}}, nil
}

// loose groups the ends that have no link yet by a key, each group in order of floor.
func loose[K comparable](f *linkFinder, keyOf func(i int) K) (groups [][]int) {
	places := map[K]int{}
	for i := range f.objects {
		if f.kinds[i] == "" || f.used[i] {
			continue
		}
		key := keyOf(i)
		if _, ok := places[key]; !ok {
			places[key], groups = len(groups), append(groups, nil)
		}
		groups[places[key]] = append(groups[places[key]], i)
	}
	for _, group := range groups {
		slices.SortStableFunc(group, func(a, b int) int { return cmp.Compare(f.objects[a].Floor, f.objects[b].Floor) })
	}
	return groups
}

// pairByName joins the ends of one name if each is on a floor of its own, or else, with oneFloor, if there are just two.
func (f *linkFinder) pairByName(oneFloor bool) {
	for _, group := range loose(f, func(i int) [2]string { return [2]string{f.kinds[i], strings.ToLower(f.objects[i].Name)} }) {
		floors := slices.CompactFunc(slices.Clone(group), func(a, b int) bool { return f.objects[a].Floor == f.objects[b].Floor })
		if f.objects[group[0]].Name == "" || len(floors) < len(group) && !(oneFloor && len(group) == 2) {
			continue
		}
		for n := 1; n < len(group); n++ {
			f.add(f.kinds[group[n]], group[n-1], end{group[n], f.objects[group[n]]}, true)
		}
	}
}

// pairByPlace joins the ends that are on the same tile of neighbouring floors.
func (f *linkFinder) pairByPlace() {
	type place struct {
		kind string
		tile image.Point
	}
	for _, group := range loose(f, func(i int) place {
		return place{f.kinds[i], vector{float64(f.objects[i].At.X), float64(f.objects[i].At.Y)}.cell()}
	}) {
		for n := 1; n < len(group); n++ {
			if below, above := group[n-1], group[n]; f.objects[above].Floor == f.objects[below].Floor+1 {
				f.add(f.kinds[above], below, end{above, f.objects[above]}, true)
			}
		}
	}
}
