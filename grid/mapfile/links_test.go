package mapfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/throng/throng/grid/mapfile"
)

// linksOn stacks some maps, and shows each link by the column and the floor of its ends.
func linksOn(floors ...string) string {
	var levels []*mapfile.Level
	for _, text := range floors {
		l, err := loadLevel(text, mapfile.Options{Links: []string{"Stairs", "Rope Ladder"}})
		if err != nil {
			return err.Error()
		}
		levels = append(levels, l)
	}
	stack, err := mapfile.Stack(levels...)
	if err != nil {
		return err.Error()
	}
	links, err := stack.Links()
	if err != nil {
		return err.Error()
	}
	var all []string
	for _, l := range links {
		arrow := map[bool]string{false: ">", true: "="}[l.Mutual]
		all = append(all, fmt.Sprintf("%s %d/%d%s%d/%d", l.Name, int(l.From.At.X), l.From.Floor, arrow, int(l.To.At.X), l.To.Floor))
	}
	return strings.Join(all, ", ")
}

func TestLinksInTiled(t *testing.T) {
	// An object's id is one more than its column.
	at := func(x int, attributes string, properties ...string) string {
		return box(x, fmt.Sprintf(`id="%d" %s`, x+1, attributes), "<properties>"+strings.Join(properties, "")+"</properties>")
	}
	ref := func(name string, x int) string {
		return fmt.Sprintf(`<property name=%q type="object" value="%d"/>`, name, x+1)
	}
	text := func(name, value string) string { return fmt.Sprintf(`<property name=%q value=%q/>`, name, value) }
	const stairs = `type="stairs"`
	for _, c := range []struct {
		floors []string
		want   string
	}{
		{[]string{at(0, stairs, ref("other", 2)) + at(2, stairs, ref("other", 0))}, "Stairs 0/0=2/0"},
		{[]string{at(0, `name="Stairs"`, ref("other", 2)) + at(1, `name="Stairs"`) + at(2, `name="Stairs"`, ref("other", 0))}, "Stairs 0/0=2/0"},
		{[]string{at(0, stairs, ref("exit", 2)) + at(2, "")}, "Stairs 0/0>2/0"},
		{[]string{at(0, stairs, ref("key", 1), ref("exit", 2)) + at(1, "") + at(2, stairs)}, "Stairs 0/0>2/0"},
		{[]string{at(0, "", ref("rope_ladder", 3)) + at(3, "")}, "Rope Ladder 0/0>3/0"},
		{[]string{at(0, "", text("link", "Stairs"), ref("to", 3)) + at(3, "") + at(1, `type="Guard"`, ref("post", 0))}, "Stairs 0/0>3/0"},
		{[]string{`<object type="Stairs"><polyline points="5,5 15,25 35,5"/></object>`}, "Stairs 0/0>3/0"},
		{[]string{at(0, stairs, text("to", "Landing")), at(2, `name="landing"`)}, "Stairs 0/0>2/1"},
		{[]string{at(0, stairs+` name="east"`), at(1, stairs+` name="East"`), at(2, stairs+` name="east"`)}, "Stairs 0/0=1/1, Stairs 1/1=2/2"},
		{[]string{at(0, stairs+` name="up"`) + at(3, stairs+` name="up"`), at(0, stairs) + at(3, stairs)}, "Stairs 0/0=0/1, Stairs 3/0=3/1"},
		{[]string{at(0, stairs, ref("to", 1)) + at(1, ""), at(0, stairs, ref("to", 1)) + at(1, "")}, "Stairs 0/0>1/0, Stairs 0/1>1/1"},
		{[]string{at(0, stairs+` name="a"`) + at(3, stairs+` name="a"`)}, "Stairs 0/0=3/0"},
		{[]string{at(0, stairs), at(1, stairs)}, `maps/m: object 1 ("stairs") of the layer "a" is an end of the link "Stairs", but has no other`},
		{[]string{at(0, stairs, ref("to", 3))}, `maps/m: object 1 ("stairs") of the layer "a" has "4" as its "to", which must be`},
		{[]string{at(0, "", text("link", "Lift"))}, `maps/m: object 1 ("") of the layer "a" has the unknown link "Lift"`},
		{[]string{at(0, stairs, ref("a", 1), ref("b", 2)) + at(1, "") + at(2, "")}, `maps/m: object 1 ("stairs") of the layer "a" refers to 2 places`},
	} {
		for i, floor := range c.floors {
			c.floors[i] = level("", objects("a", floor))
		}
		if got := linksOn(c.floors...); got != c.want && !(strings.HasPrefix(c.want, "maps/") && strings.HasPrefix(got, c.want)) {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestLinksInLDtk(t *testing.T) {
	text := project("Free", wallDef,
		room("A", 0, 0, 0, entities(entity("Stairs", "a", 0, 0, refTo("link", "b")), entity("Stairs", "c", 1, 0, refTo("link", "not read")),
			entity("Rope_ladder", "d", 1, 1, fieldOf("end", "Point", `{"cx": 2, "cy": 1}`)))),
		room("B", 0, 0, 1, entities(entity("Stairs", "b", 2, 0, refTo("link", "a")))))
	if got := linksOn(text); got != "Stairs 0/0=2/1, Rope Ladder 1/0>2/0" {
		t.Error(got)
	}
}
