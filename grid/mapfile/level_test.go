package mapfile_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/grid/mapfile"
)

const template = `<template><tileset firstgid="1" source="t.tsx"/><object name="orc" type="Foe" gid="4" width="10" height="20">
<properties><property name="hp" type="int" value="5"/><property name="slow" value="3"/></properties></object></template>`

const objectsXML = `<map orientation="orthogonal" infinite="1" width="2" height="2" tilewidth="10" tileheight="10">
<tileset firstgid="11" source="../sets/t.tsx"/>
<layer><data encoding="csv"><chunk x="-1" y="0" width="1" height="1">11</chunk></data></layer>
<objectgroup name="Cast">
<object id="1" template="../sets/orc.tx" x="0" y="20"><properties><property name="hp" type="int" value="9"/></properties></object>
<object id="2" name=" beat " x="10" y="5" rotation="90"><polyline points="0,0 10,0"/>
<properties><property name="type">Road</property><property name="a" type="class"><properties><property name="b" value="1"/></properties></property></properties>
</object></objectgroup></map>`

func TestObjects(t *testing.T) {
	l, err := loadLevel(objectsXML, mapfile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	want := []mapfile.Object{
		{ID: 1, Name: "orc", Class: "Foe", File: "maps/m", Layer: "Cast", At: grid.Point{X: 1.5, Y: 1}, Properties: []mapfile.Property{
			{Name: "hp", Type: "int", Value: "9"}, {Name: "slow", Value: "3"}, {Name: "solid", Value: "true"},
		}},
		{ID: 2, Name: "beat", Class: "Road", File: "maps/m", Layer: "Cast", At: grid.Point{X: 2, Y: 0.5}, Facing: 90,
			Points: []grid.Point{{X: 2, Y: 0.5}, {X: 2, Y: 1.5}}, Properties: []mapfile.Property{{Name: "type", Value: "Road"}, {Name: "a.b", Value: "1"}}},
	}
	if got, err := l.Objects(); err != nil || !cmp.Equal(want, got) {
		t.Error(err, cmp.Diff(want, got))
	}
	if got := drawing(l.Grid); got != ".#. .#." {
		t.Errorf("the solid object gives %s", got)
	}
}
