package tests

import (
	"fmt"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

const scriptedRats = `
stat_definition: [{name: Health, defaultValue: 10}, {name: Bite, defaultValue: 1}]
scene:
  actors: [{name: rat, count: 3, stats: {Bite: 2}}, {name: cat, stats: {Bite: 5}}, {name: ratking}]
  script: [%s]`

func TestAScriptStepAppliesToEachMember(t *testing.T) {
	const bite = "effect: {ModifyStat: {stat: Health, value: -self.Bite}}}"
	for _, c := range []struct {
		script string
		want   [5]float32
	}{
		{"{actor: rat, " + bite, [5]float32{8, 8, 8, 10, 10}},
		{"{actor: rat, source: cat, " + bite, [5]float32{5, 5, 5, 10, 10}},
		{"{actor: cat, source: rat, " + bite, [5]float32{10, 10, 10, 4, 10}},
		{"{actor: rat#2, " + bite, [5]float32{10, 8, 10, 10, 10}},
		{"{actor: rat#2, effect: Destroy}, {actor: cat, source: rat, " + bite, [5]float32{10, 0, 10, 6, 10}},
		{"{actor: rat, effect: Destroy}, {actor: cat, source: rat, " + bite, [5]float32{0, 0, 0, 10, 10}},
	} {
		text := fmt.Sprintf(scriptedRats, c.script)
		s := newScenario(t, text).through(0)
		var got [5]float32
		for n := range got {
			got[n] = s.Stat(throng.Actor(n+1), hostMust(s.StatID("Health")))
		}
		expect(t, c.script, got, c.want)
		matchesReference(t, text, 2)
	}
}

func TestAScriptStepMustNameSomebody(t *testing.T) {
	for _, name := range []string{"rats", "rat#4", "rat#0", "rat#01", "cat#1"} {
		_, err := scene.New(hostMust(defs.Parse("test.yaml", fmt.Appendf(nil, scriptedRats, "{actor: "+name+", effect: Destroy}"))), throng.Options{})
		hostFault(t, err, `unknown actor "`+name+`"`)
	}
}
